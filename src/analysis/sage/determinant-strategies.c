#include "analysis/sage/strategy.h"

#include "analysis/wording.h"
#include "game/i18n.h"
#include "rules/determinant.h"

/* A way to complete a line, and its m. */
typedef struct {
  Move move;
  Measure measure;
} Completion;

static gboolean has_measures(const Game *game) {
  return game->has_measures;
}

/* The only empty cell of a line, or -1. */
static int last_gap(const Position *position, gboolean is_column, int line) {
  int size = determinant_settings(position->game)->size, gap = -1, gaps = 0;
  for (int step = 0; step < size; step++) {
    int cell = determinant_line_cell(size, is_column, line, step);
    if (!determinant_state(position)->cells[cell]) {
      gap = cell;
      gaps++;
    }
  }
  return gaps == 1 ? gap : -1;
}

/* Above zero if the mover prefers `a`: their own lines far from balance, the opponent's near it. */
static gint64 prefer(const Position *position, Measure a, Measure b) {
  gint64 excess = (gint64)a.numerator * b.denominator - (gint64)b.numerator * a.denominator;
  return a.is_column == (position->to_move == PLAYER_FIRST) ? excess : -excess;
}

/* Fills the ways to complete a line, the preferred first, and returns how many there are. */
static int rank_completions(const Position *position, gboolean is_column, int line,
                            Completion *ranked) {
  const DeterminantSettings *settings = determinant_settings(position->game);
  int gap = last_gap(position, is_column, line), count = 0;
  if (gap < 0)
    return 0;
  guint unused = determinant_unused(position);
  g_autoptr(Position) next = position_copy(position);
  for (int index = 0; index < settings->cells; index++) {
    if (!(unused >> index & 1) || determinant_first_equal(settings, index) != index)
      continue;
    Completion way = {determinant_move(index, gap)};
    position_assign(next, position);
    position_play(next, way.move);
    determinant_line_measure(next, is_column, line, &way.measure);
    int at = count++;
    for (; at > 0 && prefer(position, way.measure, ranked[at - 1].measure) > 0; at--)
      ranked[at] = ranked[at - 1];
    ranked[at] = way;
  }
  return count;
}

static void advise_71(const Position *position, GArray *moves) {
  int size = determinant_settings(position->game)->size;
  for (int line = 0; line < 2 * size; line++) {
    Completion ranked[DETERMINANT_MOST_CELLS];
    int count = rank_completions(position, line >= size, line % size, ranked);
    for (int i = 0; i < count && prefer(position, ranked[i].measure, ranked[0].measure) == 0; i++)
      g_array_append_val(moves, ranked[i].move);
  }
}

static gboolean is_above_balance(const Position *position, Completion way) {
  return way.measure.product > determinant_settings(position->game)->balance;
}

/* On one side of the balance the order is plain, so the real rival is the best of the other side.
 */
static Completion rival_of_best(const Position *position, const Completion *ranked, int count) {
  for (int i = 1; i < count; i++)
    if (is_above_balance(position, ranked[i]) != is_above_balance(position, ranked[0]))
      return ranked[i];
  return ranked[1];
}

static char *compare_completions(const Position *position, const Completion *ranked, int count) {
  Completion rival = rival_of_best(position, ranked, count);
  g_autofree char *best = game_move_name(position->game, ranked[0].move, NOTATION_UNICODE);
  g_autofree char *next = game_move_name(position->game, rival.move, NOTATION_UNICODE);
  g_autofree char *best_m = wording_fraction(ranked[0].measure);
  g_autofree char *next_m = wording_fraction(rival.measure);
  gboolean is_own = ranked[0].measure.is_column == (position->to_move == PLAYER_FIRST);
  return g_strdup_printf(is_own ? _("%s gives the greatest m, %s, against %s for %s.")
                                : _("%s gives the least m, %s, against %s for %s."),
                         best, best_m, next_m, next);
}

static char *reason_71(const Position *position) {
  int size = determinant_settings(position->game)->size;
  g_autoptr(GString) text = g_string_new(NULL);
  for (int line = 0; line < 2 * size; line++) {
    Completion ranked[DETERMINANT_MOST_CELLS];
    int count = rank_completions(position, line >= size, line % size, ranked);
    if (count < 2)
      continue;
    g_autofree char *sentence = compare_completions(position, ranked, count);
    g_string_append_printf(text, "%s%s", text->len ? " " : "", sentence);
  }
  return text->len ? g_strdup(text->str) : NULL;
}

const RuleOfThumb determinant_strategies[] = {
    {"71", N_("Strategy 71"),
     N_("Complete a line of your own with the number that gives the greatest m, or one of the "
        "opponent’s with the number that gives the least."),
     has_measures, advise_71, reason_71},
    {NULL},
};
