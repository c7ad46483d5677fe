/* Who reads the messages. On the command line a message names the key or the flag to change; in the
 * window, where there are none, it names the field or the page. */
#pragma once

#include <glib.h>

/* Call it before any thread starts. */
void audience_set_window(gboolean is_window);
gboolean audience_is_window(void);
