/* Whether the window rests, for the test and the benchmark of idleness. */
#pragma once

#include "app/harness.h"

/* Lets the main loop run until no thread works and no timer is set, so that only the person could
 * wake it. Returns FALSE if timers went on firing with nothing to solve. */
gboolean rest_wait(SarrusWindow *window);

typedef void (*RestFunc)(SarrusWindow *window, const char *page, gpointer data);

/* Makes a move in this game of the catalog, and calls `visit` on each page in turn. */
void rest_tour(guint game, RestFunc visit, gpointer data);
