/* Makes it safe for several threads to set text at once.
 *
 * cairo keeps ten font files open, and to open another it closes one without asking whether some
 * thread has just begun to read it. It never closes a locked face, and nothing stops two threads
 * from opening faces together. So faces are opened one at a time, before Pango first reads them,
 * and stay locked until the program ends. */
#pragma once

/* Each thread calls it before it sets any text, the toolkit's included. */
void open_fonts_keep(void);
