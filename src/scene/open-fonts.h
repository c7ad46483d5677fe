/* Makes it safe for several threads to set text at once.
 *
 * cairo keeps ten font files open, and to open another it closes one without asking whether some
 * thread has just begun to read it. It never closes a locked face, so every face that a scene uses
 * is locked until the program ends. */
#pragma once

#include <pango/pangocairo.h>

/* Call it when the layout is complete, before it is measured or drawn. */
void open_fonts_keep(PangoLayout *layout);
