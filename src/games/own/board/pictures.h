/* The ways to draw the numbers of a position. Each draws from y = 0 within the board's width, and
 * sets the scene's frame. One that returns FALSE cannot hold the numbers, and has drawn nothing. */
#pragma once

#include "figures/board.h"
#include "games/own/rules.h"

/* On screen, the height of every picture that stands above a tray. */
#define STAGE_HEIGHT 260.0

enum { MOST_IN_ONE_ROW = 5 }; /* numbers, on a blackboard or as heaps */

typedef struct {
  const Board *board;
  const Rulebook *book;
  State now;
  State opening, start; /* of the game, and of the line */
  const GArray *moves;  /* the legal ones */
} Sitting;

void draw_blackboard(Scene *scene, const Sitting *sitting);
gboolean draw_stone_heaps(Scene *scene, const Sitting *sitting);
gboolean draw_chocolate(Scene *scene, const Sitting *sitting);
/* It has a target for every move, and names its places. */
gboolean draw_piece_on_grid(Scene *scene, const Sitting *sitting);

static inline const char *number_name(const Rulebook *book, guint number) {
  return book->definitions[book->constant_count + number].name;
}

static inline gboolean state_is_within(State state, gint64 most) {
  for (guint i = 0; i < state.length; i++)
    if (state.cells[i] < 0 || state.cells[i] > most)
      return FALSE;
  return TRUE;
}

/* The state after so many moves of a line. */
static inline State state_after(const Line *line, guint moves) {
  return moves ? own_move_state(line->game, line_move(line, moves - 1)) : own_state(line->start);
}
