/* A scrolled window asks for the height of its contents on one line, so wrapped text is cut off. */
#pragma once

#include <gtk/gtk.h>

/* Makes `bin`, whose only child is a GtkScrolledWindow, ask for the height that the contents need
 * at the actual width. They scroll only where there is less room than that. */
void fitted_scroller_install(GtkWidget *bin);
