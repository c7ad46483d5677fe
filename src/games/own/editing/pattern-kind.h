/* Which common kind of move or ending a picture is, however it is drawn. A kind says all that the
 * picture does; anything more is PATTERN_OTHER. */
#pragma once

#include "games/own/notation/pattern.h"

typedef enum {
  PATTERN_OTHER,
  PATTERN_CELL,   /* one cell, with `piece` before and `other` after */
  PATTERN_LINE,   /* `length` cells in a line, each the same */
  PATTERN_BLOCK,  /* likewise a full rectangle, `length` wide and `height` high */
  PATTERN_CORNER, /* likewise three cells of a square of four, in every turn */
  PATTERN_STEP,   /* `piece` goes to the next cell, which holds `other` */
  PATTERN_KNIGHT, /* the same by any move of a knight */
  PATTERN_JUMP,   /* `piece` goes over `other` to the empty cell behind it */
  PATTERN_LONER,  /* `piece` is put on an empty cell, and its neighbours become holes */
  PATTERN_EDGE,   /* `piece` has no cell next to it */
} PatternShape;

typedef enum {
  WAY_UP = 1 << 0,
  WAY_DOWN = 1 << 1,
  WAY_LEFT = 1 << 2,
  WAY_RIGHT = 1 << 3,
  WAY_UP_LEFT = 1 << 4,
  WAY_UP_RIGHT = 1 << 5,
  WAY_DOWN_LEFT = 1 << 6,
  WAY_DOWN_RIGHT = 1 << 7,
  WAYS_STRAIGHT = 0x0F,
  WAYS_DIAGONAL = 0xF0,
} Ways;

typedef struct {
  PatternShape shape;
  char piece, other; /* as in a StampCell, TILE_ANY is a cell that is left alone */
  int length, height;
  guint ways;     /* a line runs right, down, or down to either side */
  gboolean takes; /* a jump removes what it passes */
} PatternKind;

PatternKind pattern_kind(const Pattern *pattern);
