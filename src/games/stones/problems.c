/* The problems of stones: heaps no larger than the game's own, each shown as a fresh game, since
 * how a heap came about is no part of the question. */
#include <string.h>

#include "base/i18n.h"
#include "games/stones/entry.h"
#include "games/stones/rules.h"

enum { MOST_LISTED = 6000, MOST_TAKES_IN_HEAP = 16, MOST_IN_NIM_HEAP = 15 };

static Position *position_of(const Game *game, const int *heaps) {
  Position *position = position_new(game);
  memcpy(position->state, heaps, game->state_size);
  return position;
}

/* Counts upwards like an odometer; FALSE once it has come round. */
static gboolean advance(int *heaps, const int *limits, int count) {
  for (int heap = 0; heap < count; heap++) {
    if (heaps[heap]++ < limits[heap])
      return TRUE;
    heaps[heap] = 0;
  }
  return FALSE;
}

/* Small heaps are the likelier, as only they give short wins. */
static void throw_heaps(int *heaps, const int *limits, int count, GRand *dice) {
  int eighths = g_rand_int_range(dice, 1, 9);
  for (int heap = 0; heap < count; heap++) {
    int most = g_rand_int_range(dice, 0, limits[heap] + 1);
    heaps[heap] = count > 3 && g_rand_int_range(dice, 0, 8) >= eighths
                      ? 0
                      : g_rand_int_range(dice, 0, most + 1);
  }
}

static GPtrArray *list_positions(const Game *game, GRand *dice, gboolean *are_all) {
  const StonesSettings *settings = stones_settings(game);
  int count = settings->heap_count, limits[STONES_MOST_HEAPS] = {0}, heaps[STONES_MOST_HEAPS] = {0};
  int largest = settings->takes_any
                    ? MOST_IN_NIM_HEAP
                    : MOST_TAKES_IN_HEAP * settings->takes[settings->take_count - 1];
  gint64 total = 1;
  for (int heap = 0; heap < count; heap++) {
    limits[heap] = MIN(settings->heaps[heap], largest);
    total = MIN(total * (limits[heap] + 1), MOST_LISTED + 1);
  }
  *are_all = total <= MOST_LISTED && settings->largest_heap <= largest;
  GPtrArray *positions = g_ptr_array_new_with_free_func((GDestroyNotify)position_free);
  if (total <= MOST_LISTED)
    while (advance(heaps, limits, count))
      g_ptr_array_add(positions, position_of(game, heaps));
  else
    while (positions->len < MOST_LISTED) {
      throw_heaps(heaps, limits, count, dice);
      g_ptr_array_add(positions, position_of(game, heaps));
    }
  return positions;
}

static Line *present(const Position *position) {
  const Game *game = position->game;
  g_autoptr(GString) spec = g_string_new("stones:heap=");
  for (int heap = 0; heap < stones_settings(game)->heap_count; heap++)
    g_string_append_printf(spec, "%s%d", heap ? "/" : "", stones_heaps(position)[heap]);
  g_string_append_printf(spec, ",take=%s,last=%s", spec_value(game->spec, "take"),
                         spec_value(game->spec, "last"));
  g_autoptr(Game) fresh = entry_game_new(&stones_entry, spec->str, NULL);
  return line_new(fresh);
}

static char *state_rules(const Game *game) {
  g_autofree char *rules = game_explain(game);
  return g_strjoin(
      " ", rules,
      stones_settings(game)->heap_count == 1
          ? _("Write a move as the number of stones taken.")
          : _("Write a move as the number of stones taken, with the heap’s number as a subscript."),
      NULL);
}

const ProblemMethod stones_problems = {.list_positions = list_positions,
                                       .present = present,
                                       .state_rules = state_rules,
                                       .explain = stones_explain,
                                       .easy_is_trivial = TRUE,
                                       .has_no_draws = TRUE,
                                       .has_heaps = TRUE};
