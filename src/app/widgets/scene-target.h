/* An invisible widget over one target of a scene. GTK gives keyboard focus and a voice only to
 * widgets, so a scene view keeps one of these for each target. The pointer passes through it.
 *
 * Enter, Space and the action "target.activate" emit "activate". */
#pragma once

#include <gtk/gtk.h>

#define SARRUS_TYPE_SCENE_TARGET (sarrus_scene_target_get_type())
G_DECLARE_FINAL_TYPE(SarrusSceneTarget, sarrus_scene_target, SARRUS, SCENE_TARGET, GtkWidget)

void sarrus_scene_target_set_label(SarrusSceneTarget *self, const char *label);
