/* How far a search has got, in a line. */
#pragma once

#include <gtk/gtk.h>

#include "solve/monitor.h"

/* Also the delay before progress shows, so that quick work does not flash it. */
enum { PROGRESS_INTERVAL_MS = 200 };

char *progress_text(Progress progress);
/* Use this and not GTK's own, after which even a hidden bar asks for every frame for ever. */
void progress_bar_pulse(GtkProgressBar *bar);
/* The steps done, or a pulse while there are none. */
void progress_bar_show(GtkProgressBar *bar, Progress progress);
