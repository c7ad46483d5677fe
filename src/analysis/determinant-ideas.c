#include "analysis/idea.h"
#include "game/i18n.h"
#include "rules/determinant.h"

/* A line of the larger table leaves 12! ways to fill the rest, too many to try. */
enum { TRIPLE = 3 };

static const Idea deciding_triple = {
    N_("It completes a deciding triple: that line wins for its owner whatever else is played."),
    N_("That completes a deciding triple, which wins whatever else is played."),
    N_("You can complete a triple that decides the game.")};

static gboolean always_wins(const Position *position, Player owner) {
  if (position_is_over(position))
    return position_outcome(position).winner == winner_of(owner);
  g_autoptr(GArray) moves = position_moves(position);
  /* The order of the moves does not matter, so one cell is filled at a time. */
  int cell = determinant_move_cell(g_array_index(moves, Move, 0));
  for (guint i = 0; i < moves->len; i++) {
    Move move = g_array_index(moves, Move, i);
    if (determinant_move_cell(move) != cell)
      continue;
    g_autoptr(Position) next = position_after(position, move);
    if (!always_wins(next, owner))
      return FALSE;
  }
  return TRUE;
}

/* The line must win by itself, without the help of the other numbers on the board. */
static gboolean line_decides(const Position *position, gboolean is_column, int line) {
  const DeterminantSettings *settings = determinant_settings(position->game);
  g_autoptr(Position) alone = position_new(position->game);
  for (int step = 0; step < TRIPLE; step++) {
    int cell = determinant_line_cell(TRIPLE, is_column, line, step);
    int written = determinant_state(position)->cells[cell];
    if (written == 0)
      return FALSE;
    position_play(alone, determinant_move(determinant_first_equal(settings, written - 1), cell));
  }
  return always_wins(alone, is_column ? PLAYER_FIRST : PLAYER_SECOND);
}

const Idea *determinant_idea(const Position *position, Move move, Result after) {
  if (determinant_settings(position->game)->size != TRIPLE)
    return NULL;
  g_autoptr(Position) next = position_after(position, move);
  int cell = determinant_move_cell(move);
  return line_decides(next, TRUE, cell % TRIPLE) || line_decides(next, FALSE, cell / TRIPLE)
             ? &deciding_triple
             : NULL;
}
