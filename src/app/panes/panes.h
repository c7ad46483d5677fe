/* A page's frame: the widget "center" between the side panels "start" and "end", either of which
 * may be missing or invisible. A panel is resized by its edge, and folds away where the middle
 * would be cramped. If only one has room, it is the one last asked for, at first "main-side". In a
 * narrow window it stands beneath the middle; in one that is low too, it waits to be asked for,
 * and then takes the middle's place.
 *
 * While it is on screen, its window has the actions "panel.start" and "panel.end", whose state
 * says whether the panel is in sight. Widths and hidden panels are kept under the widget's name. */
#pragma once

#include <gtk/gtk.h>

#define SARRUS_TYPE_PANES (sarrus_panes_get_type())
G_DECLARE_FINAL_TYPE(SarrusPanes, sarrus_panes, SARRUS, PANES, GtkWidget)

/* A bare frame gives all its room to the middle, and forgets nothing of its panels. */
void sarrus_panes_set_bare(SarrusPanes *self, gboolean is_bare);

/* For a middle that has much to show: a second panel folds away rather than leave it less. */
void sarrus_panes_set_roomy_width(SarrusPanes *self, int width);

/* For a page that has just put its answer in the middle, which a panel may be covering. */
void sarrus_panes_uncover(SarrusPanes *self);
