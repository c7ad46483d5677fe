/* Colours by meaning. A scene names inks, and a theme turns them into colours when it is painted.
 */
#pragma once

#include <glib.h>

typedef enum {
  INK_NONE,
  INK_TEXT,
  INK_MUTED, /* secondary text */
  INK_FAINT, /* what is used up or out of play */
  INK_RULE,  /* thin lines */
  INK_PAPER, /* the face of a board or a card */
  INK_SHADE, /* a cell under the pointer; a chosen row */
  INK_ACCENT,
  INK_ON_ACCENT,
  INK_FAILURE, /* where a strategy breaks */
  INK_MARK,    /* what an author adds to a board */
  INK_MARK_TINT,
  /* Each player has a strong ink, a pale one for a move that is not made yet, and a tint to fill
   * with. */
  INK_FIRST,
  INK_FIRST_GHOST,
  INK_FIRST_TINT,
  INK_SECOND,
  INK_SECOND_GHOST,
  INK_SECOND_TINT,
  INK_COUNT,
} Ink;

typedef enum {
  THEME_LIGHT, /* also for print */
  THEME_DARK,
  THEME_MONO, /* for print in one ink: black, and greys of it */
  THEME_COUNT,
} Theme;

typedef struct {
  double red, green, blue, alpha;
} Colour;

Colour theme_colour(Theme theme, Ink ink);
