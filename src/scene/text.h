/* One line of text, measured and drawn by Pango the same way at every scale and on every surface.
 *
 * Text is never markup. Its one convention is that Unicode subscript digits, as in "3₅", are set as
 * smaller, lowered digits, so that they need no support from the font. Any thread may call these.
 */
#pragma once

#include <pango/pangocairo.h>

#include "scene/geometry.h"
#include "scene/theme.h"

typedef enum { TYPEFACE_SANS, TYPEFACE_SERIF } Typeface;
typedef enum { WEIGHT_REGULAR, WEIGHT_MEDIUM, WEIGHT_BOLD } Weight;
typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
  double size; /* of the em, in scene units */
  Ink ink;
  Weight weight;
  Align align;
  gboolean italic;
  double room; /* if above zero, text that is wider than this is set smaller */
} TextStyle;

/* With a space for each control character but a tab or a line's end, and U+FFFD for each
 * noncharacter or stray byte, which PDF and XML cannot hold. All text here is set that way. */
char *text_printable(const char *text);

/* Whether the fonts of this machine have all its letters. One that they lack is drawn as a box. */
gboolean text_has_glyphs(Typeface face, const char *text);

/* The advance width; `room` is not considered. */
double text_width(Typeface face, TextStyle style, const char *text);

/* The box of the ink, and drawing. `at.x` follows the alignment, and `at.y` is half-way up a
 * capital letter, so that a point at the centre of a shape centres the text in it. */
Rect text_ink(Typeface face, TextStyle style, Point at, const char *text);
void text_draw(cairo_t *cr, Typeface face, TextStyle style, Point at, const char *text);

/* Breaks a paragraph into lines no wider than `width`. */
GStrv text_wrap(Typeface face, TextStyle style, const char *text, double width);
