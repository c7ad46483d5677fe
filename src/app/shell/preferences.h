/* Preferences: the solver's time, threads and memory, and the look of the board. */
#pragma once

#include <gtk/gtk.h>

/* Makes the budget follow the settings, for as long as `owner` lives. */
void preferences_follow(GObject *owner);

void preferences_present(GtkWindow *parent);
