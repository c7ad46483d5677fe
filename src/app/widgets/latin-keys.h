/* Latin letters from a keyboard that is set to another alphabet. */
#pragma once

#include <gtk/gtk.h>

/* The small letter that the key has on a Latin layout, so that "b2" can be typed on a Russian one;
 * 0 if it has none, or has just typed ASCII. */
gunichar latin_keys_letter(GdkEvent *event);

/* On a Russian layout GTK matches Ctrl+S only if a Latin layout is installed beside it, and GTK 4.8
 * misses Ctrl+Shift+S even then. After this call all such shortcuts work, in every window. Call it
 * once, after GTK has started. */
void latin_keys_install(void);
