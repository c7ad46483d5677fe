#include "analysis/wording.h"
#include "base/i18n.h"
#include "games/determinant/entry.h"
#include "games/determinant/rules.h"

enum { MOST_ALLOWED = 2 * DETERMINANT_MOST_SIZE * DETERMINANT_MOST_CELLS };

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

static gboolean is_own_line(const Position *position, Measure measure) {
  return g_str_equal(measure.part, "column") == (position->to_move == PLAYER_FIRST);
}

/* Above zero if `a` has the greater m. */
static gint64 excess_of(Measure a, Measure b) {
  return (gint64)a.numerator * b.denominator - (gint64)b.numerator * a.denominator;
}

/* Above zero if the mover prefers `a`: their own lines far from balance, the opponent's near it. */
static gint64 prefer(const Position *position, Measure a, Measure b) {
  return is_own_line(position, a) ? excess_of(a, b) : excess_of(b, a);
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

/* Fills the completions that strategy 71 allows, and returns how many there are. */
static int list_allowed(const Position *position, Completion *allowed) {
  int size = determinant_settings(position->game)->size, total = 0;
  for (int line = 0; line < 2 * size; line++) {
    Completion ranked[DETERMINANT_MOST_CELLS];
    int count = rank_completions(position, line >= size, line % size, ranked);
    for (int i = 0; i < count && prefer(position, ranked[i].measure, ranked[0].measure) == 0; i++)
      allowed[total++] = ranked[i];
  }
  return total;
}

static void advise_71(const Position *position, GArray *moves) {
  Completion allowed[MOST_ALLOWED];
  int count = list_allowed(position, allowed);
  for (int i = 0; i < count; i++)
    g_array_append_val(moves, allowed[i].move);
}

static gboolean is_above_balance(const Position *position, Completion way) {
  return way.measure.amount > determinant_settings(position->game)->balance;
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
  gboolean is_own = is_own_line(position, ranked[0].measure);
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

/* The order in which a form of 71 takes the completions that 71 allows: below zero if `a` comes
 * before `b`. */
typedef gint64 (*Order)(const Position *position, Completion a, Completion b);

static int number_of(const Position *position, Completion way) {
  return determinant_settings(position->game)->numbers[determinant_move_index(way.move)];
}

static int place_of(const Position *position, Completion way) {
  return determinant_settings(position->game)->place_of_cell[determinant_move_cell(way.move)];
}

/* Of the numbers that stand in the line already. */
static gint64 product_so_far(const Position *position, Completion way) {
  return way.measure.amount / number_of(position, way);
}

static gint64 opponent_first(const Position *position, Completion a, Completion b) {
  if (is_own_line(position, a.measure) != is_own_line(position, b.measure))
    return is_own_line(position, a.measure) ? 1 : -1;
  return product_so_far(position, a) - product_so_far(position, b);
}

static gint64 own_first(const Position *position, Completion a, Completion b) {
  return opponent_first(position, b, a);
}

static gint64 least_m_first(const Position *position, Completion a, Completion b) {
  return excess_of(a.measure, b.measure);
}

static gboolean comes_before(const Position *position, Order order, Completion a, Completion b) {
  gint64 difference = order(position, a, b);
  if (difference == 0)
    difference = number_of(position, a) - number_of(position, b);
  return difference ? difference < 0 : place_of(position, a) < place_of(position, b);
}

static void advise_one(const Position *position, Order order, GArray *moves) {
  Completion allowed[MOST_ALLOWED];
  int count = list_allowed(position, allowed), first = 0;
  for (int i = 1; i < count; i++)
    if (comes_before(position, order, allowed[i], allowed[first]))
      first = i;
  if (count > 0)
    g_array_append_val(moves, allowed[first].move);
}

static void advise_71_opponent(const Position *position, GArray *moves) {
  advise_one(position, opponent_first, moves);
}

static void advise_71_own(const Position *position, GArray *moves) {
  advise_one(position, own_first, moves);
}

static void advise_71_least(const Position *position, GArray *moves) {
  advise_one(position, least_m_first, moves);
}

const RuleOfThumb determinant_strategies[] = {
    {"71", N_("Strategy 71"),
     N_("Complete a line of your own with the number that gives the greatest m, or one of the "
        "opponent’s with the number that gives the least."),
     has_measures, advise_71, reason_71, has_measures},
    {"71-opponent", N_("71, opponent’s line first"),
     N_("Complete a line of the opponent’s with the number that gives the least m; if you cannot, "
        "one of your own with the number that gives the greatest. Of several lines, take the one "
        "with the least product so far. In a tie, take the smaller number, then the earlier cell."),
     has_measures, advise_71_opponent},
    {"71-own", N_("71, own line first"),
     N_("Complete a line of your own with the number that gives the greatest m; if you cannot, one "
        "of the opponent’s with the number that gives the least. Of several lines, take the one "
        "with the greatest product so far. In a tie, take the smaller number, then the earlier "
        "cell."),
     has_measures, advise_71_own},
    {"71-least", N_("71, least m first"),
     N_("For each line of your own that you can complete, find the number that gives the greatest "
        "m, and for each of the opponent’s the one that gives the least. Of those moves, make the "
        "one with the least m. In a tie, take the smaller number, then the earlier cell."),
     has_measures, advise_71_least},
    {NULL},
};
