/* What comes back at the next start: the size of the window that was closed last, its record, and
 * the place in it. Unsaved work is not kept here: the person has discarded it, or else
 * recovery-offer.h brings it back. */
#pragma once

#include "app/model/workspace.h"

/* For a main window that is closing. */
void last_visit_remember(GtkWindow *window);

/* For one that is not yet on screen. */
void last_visit_restore_size(GtkWindow *window);
/* Reads off the main thread, and does nothing if the window is in use by then. */
void last_visit_restore_record(GtkWindow *window);
