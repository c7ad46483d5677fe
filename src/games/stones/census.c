#include "games/stones/census.h"

#include "games/stones/rules.h"
#include "solve/census-walk.h"

void census_of_stones(Census *census, const Game *game, gsize memory, Monitor *monitor) {
  const StonesSettings *settings = stones_settings(game);
  if (!settings->takes_any || settings->heap_count > 1 || settings->largest_heap == 0) {
    census_by_walking(census, game, memory, monitor);
    return;
  }
  /* Either player may face any size but the two largest. A game is a choice of cuts in the gaps of
   * a row of stones. */
  guint size = (guint)settings->largest_heap;
  count_set(census_finish(census, COUNT_POSITIONS), 2 * (guint64)size);
  count_set(census_finish(census, COUNT_CLASSES), 2 * (guint64)size);
  mpz_ui_pow_ui(census_finish(census, COUNT_GAMES), 2, size - 1);
}
