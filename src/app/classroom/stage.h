/* Holds the window's pages, and presents the board or the map to a class: on the whole screen, with
 * the problem's words in large type. Meanwhile all that surrounds the stage is hidden, and so are
 * the side panels and every widget with the style class "backstage". */
#pragma once

#include <adwaita.h>

#include "app/model/session.h"

#define SARRUS_TYPE_STAGE (sarrus_stage_get_type())
G_DECLARE_FINAL_TYPE(SarrusStage, sarrus_stage, SARRUS, STAGE, GtkWidget)

/* Puts a stage between the pages and their parent, which must have the property "child". Their
 * window gets the actions "win.present" and "problem.*", and the keys for them. */
void sarrus_stage_install(AdwViewStack *pages, SarrusSession *session);
