/* Latin letters from a keyboard that is set to another alphabet. */
#pragma once

#include <gtk/gtk.h>

/* The small letter that the key has on a Latin layout, so that "b2" can be typed on a Russian one;
 * 0 if it has none, or has just typed ASCII. */
gunichar latin_keys_letter(GdkEvent *event);

/* GTK matches Ctrl+S on a Russian layout only if a Latin layout is installed beside it. After this
 * call, shortcuts work without one too, in every window. Call it once, after GTK has started. */
void latin_keys_install(void);
