/* Strategies as a person meets them: followed from the page, with no solver at hand. */
#include "analysis/sage/advice.h"
#include "games/determinant/entry.h"
#include "games/determinant/rules.h"
#include "games/lines/entry.h"
#include "rig.h"

/* A way to complete a line of the 3×3 table. */
typedef struct {
  gboolean is_column;
  int so_far, number, cell;
} Way;

static double m_of(Way way) {
  double product = way.so_far * way.number;
  return product >= 72 ? product / 71 : 71 / product;
}

/* The first player's best number for a line; its number is 0 unless one cell is empty. */
static Way best_way(const guint8 *cells, gboolean is_column, int line) {
  Way way = {is_column, 1}, best = way;
  int gaps = 0;
  for (int step = 0; step < 3; step++) {
    int cell = is_column ? 3 * step + line : 3 * line + step;
    gaps += !cells[cell];
    way.cell = cells[cell] ? way.cell : cell;
    way.so_far *= MAX(cells[cell], 1);
  }
  for (way.number = 1; gaps == 1 && way.number <= 9; way.number++)
    if (!memchr(cells, way.number, 9) &&
        (!best.number || (is_column ? m_of(way) > m_of(best) : m_of(way) < m_of(best))))
      best = way;
  return best;
}

static int rank_of(Way way) {
  return ((way.is_column * 100 + way.so_far) * 10 + way.number) * 10 + way.cell;
}

/* The rules 71 and 71-opponent, from their words alone. */
static void read_rule(const char *name, const Position *position, GArray *moves) {
  int least = G_MAXINT;
  for (int line = 0; line < 6; line++) {
    Way way = best_way(determinant_state(position)->cells, line >= 3, line % 3);
    if (!way.number || rank_of(way) > least)
      continue;
    if (g_str_equal(name, "71-opponent")) {
      least = rank_of(way);
      g_array_set_size(moves, 0);
    }
    Move move = determinant_move(way.number - 1, way.cell);
    g_array_append_val(moves, move);
  }
}

/* Whether the reader wins against every reply, whichever allowed move they take. */
static gboolean reader_wins(const Handbook *book, const Position *position) {
  if (position_is_over(position))
    return position_outcome(position).winner == WINNER_FIRST;
  gboolean is_own = position->to_move == PLAYER_FIRST;
  g_autoptr(GArray) moves =
      is_own ? g_array_new(FALSE, FALSE, sizeof(Move)) : position_moves(position);
  const HandbookEntry *entry = is_own ? handbook_find(book, position) : NULL;
  if (entry)
    g_array_append_vals(moves, (Move[]){handbook_answer(entry, position)}, 1);
  else if (is_own)
    read_rule(book->otherwise, position, moves);
  for (guint i = 0; i < moves->len; i++) {
    g_autoptr(Position) next = position_after(position, g_array_index(moves, Move, i));
    if (!reader_wins(book, next))
      return FALSE;
  }
  return moves->len > 0;
}

static Handbook *repair_and_reopen(const Rig *rig, const char *name) {
  g_autoptr(Handbook) base = handbook_new(rig->start, name);
  g_autoptr(Repair) repair = repair_new(rig, base, determinant_strategies, NULL);
  g_assert_cmpint(repair->outcome, ==, REPAIR_DONE);
  g_autoptr(GBytes) bytes = handbook_write(repair->handbook, NULL);
  return handbook_read(bytes, &(HandbookReading){catalog_game_new, catalog_strategies}, NULL);
}

static void test_forms_of_71(void) {
  static const struct {
    const char *name;
    guint exceptions;
    gboolean is_followed;
  } forms[] = {{"71", 335, TRUE}, {"71-opponent", 44, TRUE}, {"71-own", 123}, {"71-least", 86}};
  g_auto(Rig) rig = rig_new("determinant", "7_1", "71");
  rig.memory *= 4;
  for (gsize i = 0; i < G_N_ELEMENTS(forms); i++) {
    g_autoptr(Handbook) book = repair_and_reopen(&rig, forms[i].name);
    g_assert_cmpuint(book->entries->len, ==, forms[i].exceptions);
    g_assert_cmpint(book->terms.values[TERM_CHOICES], ==, CHOICES_ALL);
    if (forms[i].is_followed)
      g_assert_true(reader_wins(book, book->terms.start->end));
  }
}

static void test_solver_is_owned_up_to(void) {
  g_auto(Rig) rig = rig_new("determinant", "3_5 5_8", "71");
  rig.choices = CHOICES_BEST;
  g_autoptr(Handbook) aided = repair_and_reopen(&rig, "71");
  g_assert_false(reader_wins(aided, aided->terms.start->end));
  assert_says(sage_handbook_guide(aided, determinant_strategies), "needs a computer");
  /* This form leaves the solver nothing to choose. */
  g_autoptr(Handbook) plain = repair_and_reopen(&rig, "71-opponent");
  g_assert_cmpint(plain->terms.values[TERM_CHOICES], ==, CHOICES_ALL);
  g_assert_true(reader_wins(plain, plain->terms.start->end));
}

static gboolean loses_at_once(const Position *position, Move move) {
  g_autoptr(Position) next = position_after(position, move);
  return position_outcome(next).winner == winner_of(player_other(position->to_move));
}

static guint count_fatal(const Position *position, const GArray *moves) {
  guint count = 0;
  for (guint i = 0; i < moves->len; i++)
    count += loses_at_once(position, g_array_index(moves, Move, i));
  return count;
}

/* Whether, in seeded random games, the rule allows a move that loses at once and needlessly. */
static gboolean ever_surrenders(const RuleOfThumb *rule, const Game *game) {
  g_autoptr(GRand) dice = g_rand_new_with_seed(71);
  for (int round = 0; round < 40; round++) {
    g_autoptr(Line) line = line_new(game);
    while (!position_is_over(line->end) && line->moves->len < 16) {
      g_autoptr(GArray) legal = position_moves(line->end);
      g_autoptr(GArray) advised = g_array_new(FALSE, FALSE, sizeof(Move));
      rule->advise(line->end, advised);
      if (count_fatal(line->end, advised) && count_fatal(line->end, legal) < legal->len)
        return TRUE;
      line_play(line, g_array_index(legal, Move, g_rand_int_range(dice, 0, (gint32)legal->len)));
    }
  }
  return FALSE;
}

static void assert_default(const char *spec, const char *expected) {
  g_autoptr(Game) game = fixture_game(spec);
  const RuleOfThumb *rule = rule_default(game->entry->strategies, game);
  g_assert_cmpstr(rule ? rule->name : STRATEGY_PERFECT, ==, expected);
  g_assert_false(rule && ever_surrenders(rule, game));
}

static void test_default_advice(void) {
  static const char *const goals[] = {"normal", "misere", "line-first", "line-second"};
  static const char *const others[][2] = {
      {"determinant", "71"},
      {"determinant:size=2", "71"},
      {"determinant:form=matrix", "71"},
      {"determinant:numbers=0/1/2/3/4/5/6/7/8", "perfect"},
      {"fifteen", "win-or-block"},
      {"words", "win-or-block"},
      {"jam", "win-or-block"},
      {"gomoku:size=5,rule=exact", "win-or-block"},
      {"stones", "multiples"},
      {"stones:last=loses", "perfect"},
      {"stones:heap=3/4/5,take=any", "nim-sum"},
      {"stones:heap=1/2/3", "nim-sum"},
      {"stones:heap=3/4/5", "perfect"},
      {"stones:heap=3/4/5,take=any,last=loses", "perfect"},
  };
  for (guint i = 0; i < 4 * G_N_ELEMENTS(goals); i++) {
    g_autofree char *spec =
        g_strdup_printf("%sgoal=%s,marks=%s", i & 1 ? "mnk:k=3," : "tictactoe:", goals[i / 4],
                        i & 2 ? "wild" : "own");
    assert_default(spec, i >= 4 ? "perfect" : i & 2 ? "wild" : "win-or-block");
  }
  for (gsize i = 0; i < G_N_ELEMENTS(others); i++)
    assert_default(others[i][0], others[i][1]);
}

static void test_chosen_advice_warns(void) {
  g_autoptr(Line) line = fixture_line("tictactoe:goal=misere", "a1 b2 a2 c2");
  g_assert_true(
      ever_surrenders(rule_find(lines_strategies, line->game, "win-or-block"), line->game));
  g_autoptr(Handbook) rule = handbook_new(line, "win-or-block");
  g_autoptr(Solution) unsolved = solution_new(line->end, SCOPE_ALL);
  g_autoptr(Advice) advice = advice_new(rule, lines_strategies, unsolved);
  g_assert_cmpstr(advice->text, ==, "It advises a3. But a3 loses at once.");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/sage/reader/default-advice", test_default_advice);
  g_test_add_func("/sage/reader/chosen-advice-warns", test_chosen_advice_warns);
  g_test_add_func("/sage/reader/solver-is-owned-up-to", test_solver_is_owned_up_to);
  g_test_add_func("/sage/reader/forms-of-71", test_forms_of_71);
  return g_test_run();
}
