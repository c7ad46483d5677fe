/* Steps forward through the line in view by itself, slowly enough to follow. */
#pragma once

#include <gtk/gtk.h>

#include "app/model/session.h"

/* Goes on until `depth` moves are made. A key, a click, the wheel or any other change of the
 * position stops it, and so does the end of the window that holds `widget`. */
void playback_start(GtkWidget *widget, SarrusSession *session, guint depth);
