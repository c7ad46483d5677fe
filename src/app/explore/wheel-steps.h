#pragma once

#include <gtk/gtk.h>

/* The wheel over `widget` then steps through the game, unless something inside scrolls with it. */
void wheel_steps_attach(GtkWidget *widget);
