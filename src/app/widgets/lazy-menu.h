#pragma once

#include <gtk/gtk.h>

/* Gives the button its menu when it is first pressed. Menus are many widgets, and building them all
 * would delay the window. */
void lazy_menu_attach(GtkMenuButton *button, GMenuModel *menu);
