/* Drop-downs for narrow panels. */
#pragma once

#include <gtk/gtk.h>

/* Shortens the choice on the button, which would otherwise set the least width of the window. */
void chooser_let_shrink(GtkDropDown *chooser);
