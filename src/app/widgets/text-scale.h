/* The desktop's setting for large text, for what GTK does not enlarge by itself. */
#pragma once

#include <gtk/gtk.h>

/* 1 for ordinary text, and never less. */
double text_scale(void);

/* Calls `changed` with the widget whenever the scale may have changed, while the widget lives. */
void text_scale_watch(GtkWidget *widget, GCallback changed);
