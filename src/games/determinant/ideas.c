#include "base/i18n.h"
#include "games/determinant/entry.h"
#include "games/determinant/tables.h"

/* A line of the larger table leaves millions of ways to fill the rest, too many for a hint. */
enum { TRIPLE = 3 };

static const Idea deciding_triple = {
    N_("It completes a deciding triple: that line wins for its owner whatever else is played."),
    N_("That completes a deciding triple, which wins whatever else is played."),
    N_("You can complete a triple that decides the game.")};

/* The line must win by itself, without the help of the other numbers on the board. */
static gboolean line_decides(const Position *position, gboolean is_column, int line) {
  const DeterminantSettings *settings = determinant_settings(position->game);
  guint numbers = 0;
  for (int step = 0; step < TRIPLE; step++) {
    int cell = determinant_line_cell(TRIPLE, is_column, line, step);
    int written = determinant_state(position)->cells[cell];
    if (written == 0)
      return FALSE;
    int index = determinant_first_equal(settings, written - 1);
    while (numbers >> index & 1)
      index++;
    numbers |= 1U << index;
  }
  FullTable worst;
  return determinant_line_decides(settings, numbers, NULL, &worst);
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
