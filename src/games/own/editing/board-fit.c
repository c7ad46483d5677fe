#include "games/own/editing/board-fit.h"

#include "base/i18n.h"
#include "games/own/engine/evaluate.h"
#include "games/own/notation/stamps.h"

Tiles own_opening_tiles(const Rulebook *book, const gint64 *values) {
  Evaluation evaluation = {.span = 1};
  for (guint slot = 0; slot < rulebook_count_definitions(book); slot++)
    evaluation.slots[slot].at = values[slot];
  int width = (int)evaluate(book->board_width, &evaluation).at;
  return (Tiles){width, (int)evaluate(book->board_height, &evaluation).at, book->board.cells};
}

char *own_misfit_warning(const Rulebook *book, const gint64 *values, const MoveLine *line) {
  if (!line->pattern.stamps)
    return NULL;
  Tiles board = own_opening_tiles(book, values);
  for (guint i = 0; i < line->pattern.stamp_count; i++)
    if (stamp_has_room(&line->pattern.stamps[i], board.width, board.height))
      return NULL;
  return g_strdup_printf(_("This move has no room on a board of %d by %d."), board.width,
                         board.height);
}
