/* Puts off the signals that would end the program, while there are files to tidy away. */
#pragma once

#include <glib.h>

/* Holds may overlap, on any threads. A signal that is caught or ignored already is left alone. When
 * the last hold ends, a signal that came meanwhile ends the program as it would have. */
void signal_hold_begin(void);
void signal_hold_end(void);

/* Whether a signal waits, so that long work had better be undone than finished. */
gboolean signal_hold_is_pressed(void);
