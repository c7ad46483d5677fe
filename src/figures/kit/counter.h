/* A counter is a box with a name on it: a card, a road sign, the button of a move. Beside the name
 * it has room for one note, the value of its move or the number of the move that took it. */
#pragma once

#include "figures/board.h"

typedef enum {
  COUNTER_FREE,
  COUNTER_TAKEN,     /* by `owner` */
  COUNTER_PREVIEWED, /* where `owner` would put it */
  COUNTER_GONE,      /* the place that it has left */
} CounterState;

typedef struct {
  const char *name;
  Move move; /* that takes it, or MOVE_NONE */
  CounterState state;
  Player owner;
  gboolean has_value;
  Result value;
  guint turn; /* the move of the line that took it, from 1; 0 if none did */
  gboolean is_numbered, is_last;
  gboolean is_lit;    /* solid on screen, underlined in print */
  const char *letter; /* of a lit one, the letter in `name` to underline; or NULL */
  gboolean is_bare;   /* without an edge while it is free */
  const char *deed;   /* what its move does, to stand under the name; or NULL */
} Counter;

/* The counter that `move` takes, with all that the board knows of it. `holder` is NULL while it is
 * free. It borrows `name`. */
Counter counter_of(const Board *board, Move move, const char *name, const Player *holder);

/* `size` is that of the name. The note stands under it, or beside it in a wide box. */
void draw_counter(Scene *scene, const Board *board, Rect box, double size, const Counter *counter);
/* A target that takes a free counter, with its name as the shortcut, or tells whose it is. */
void counter_target(Scene *scene, const Board *board, Rect box, const Counter *counter);
