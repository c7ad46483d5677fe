/* Games in which positions repeat, have no end or have no value, and the teaching of written ones.
 */
#include <string.h>

#include "analysis/explanation.h"
#include "analysis/hints.h"
#include "analysis/levels.h"
#include "analysis/problems/problem-set.h"
#include "analysis/sage/follower.h"
#include "analysis/sage/repair-plan.h"
#include "games/own/rules.h"
#include "rig.h"
#include "support/plain-solver.h"

/* From 5 one may win by way of 2, or go to 6, from where the only move leads back. */
#define DETOUR                                                                                     \
  "start: n = 5\nmove: n = 6 if n = 5\nmove: n = 5 if n = 6\nmove: n = 2 if n = 5\n"               \
  "move: n -= 1 if n <= 2\n"
#define RING "start: n = 0\nmove: n = (n + 1) % 4\n"
#define TAKE "start: n = 10\nmove: n -= k for k in 1..2\n"
#define BROKEN "start: n = 3\nmove: n -= n / (n - 2) / n\n"
#define EXAM                                                                                       \
  "start: a = 7, b = 20\nmove: a += 1\nmove: b += 1\nmove: a *= 2\nmove: b *= 2\n"                 \
  "win: a + b >= 41\n"

static Rig rig_of(const char *rules, const char *strategy) {
  g_autofree char *spec = own_spec(rules);
  return rig_new(spec, "", strategy);
}

static Census *census_of(const char *rules) {
  g_autofree char *spec = own_spec(rules);
  g_autoptr(Game) game = fixture_game(spec);
  g_autoptr(Monitor) monitor = monitor_new(NULL, NO_TIME_LIMIT);
  return catalog_census(game, 1 << 20, monitor);
}

static void test_census(void) {
  g_autoptr(Census) ring = census_of(RING), take = census_of(TAKE), broken = census_of(BROKEN);
  g_autoptr(Census) ray = census_of("start: n = 0\nmove: n += 1\n");
  g_assert_true(census_is_endless(ring) && census_is_complete(ring));
  g_assert_null(census_count(ring, COUNT_GAMES));
  g_assert_cmpuint(mpz_get_ui(census_count(ring, COUNT_POSITIONS)), ==, 4);
  g_assert_false(census_is_endless(take));
  g_assert_cmpuint(mpz_get_ui(census_count(take, COUNT_GAMES)), ==, 89);
  g_assert_false(census_check(broken, NULL));
  g_assert_null(census_count(ray, COUNT_POSITIONS));
}

static void test_endless_draw(void) {
  g_auto(Rig) rig = rig_of(RING, "perfect");
  g_autoptr(Verification) drawn = rig_verify(&rig);
  g_assert_cmpint(drawn->verdict, ==, VERDICT_HOLDS);
  g_assert_null(verification_games(drawn));
  rig.aim = AIM_WIN;
  g_autoptr(Verification) not_won = rig_verify(&rig);
  g_autoptr(Counterexample) example = verification_counterexample(not_won);
  g_assert_true(example->is_endless);
  g_assert_cmpuint(example->line->moves->len, ==, 4);
  assert_says(sage_verdict(not_won), "for ever");
}

static void test_broken_rules(void) {
  g_auto(Rig) rig = rig_of(BROKEN, "guess: 1");
  g_autoptr(GError) error = NULL;
  g_autoptr(Verification) verification = verification_new(&rig, &error);
  g_assert_null(verification);
  g_assert_nonnull(error);
  g_autoptr(Hints) hints = hints_new(rig.engine, NULL, rig.start->end, rig.monitor);
  assert_contains(hints->steps[0], "division by zero");
  g_autoptr(Explanation) why = explain_proved_move(rig.engine, NULL, rig.start->end,
                                                   fixture_move(rig.start->end, "2"), rig.monitor);
  assert_contains(why->text, "division by zero");
  g_autoptr(Position) stuck = fixture_position(rig.start->game->name, "2");
  for (Level level = 0; level < LEVELS; level++) {
    g_autoptr(Opponent) opponent = level_opponent_new(level, 1);
    g_assert_cmpint(opponent_decide(opponent, rig.engine, stuck, rig.monitor).move, ==, MOVE_NONE);
  }
}

static Repair *repair_of(const Rig *rig, const char *strategy) {
  g_autoptr(Handbook) base = handbook_new(rig->start, strategy);
  return repair_new(rig, base, rig->start->game->entry->strategies, NULL);
}

/* The guess is true of the losing positions and no others, and yet does not win. */
static void test_no_progress(void) {
  const char *guess = "guess: n = 2 or n = 6";
  g_auto(Rig) rig = rig_of(DETOUR, guess);
  g_autoptr(Verification) verification = rig_verify(&rig);
  g_assert_cmpint(verification->aim, ==, AIM_WIN);
  g_assert_cmpint(verification->verdict, ==, VERDICT_FAILS);
  g_autoptr(Repair) repair = repair_of(&rig, guess);
  g_assert_cmpint(repair->outcome, ==, REPAIR_DONE);
  g_assert_cmpuint(repair->added, ==, 1);
  assert_counts(repair->check, "1 0 0 0");
}

static void test_computer_hurries(void) {
  g_auto(Rig) rig = rig_of(DETOUR, "perfect");
  g_autoptr(Opponent) opponent = level_opponent_new(LEVEL_PERFECT, 1);
  g_assert_cmpint(opponent_decide(opponent, rig.engine, rig.start->end, rig.monitor).move, ==,
                  fixture_move(rig.start->end, "2"));
}

/* Whoever plays the second side has no choice, so only the computer can end the game. */
static void assert_gets_out(const Rig *rig, Opponent *opponent) {
  g_autoptr(Position) position = position_copy(rig->start->end);
  for (int turn = 0; turn < 200 && !position_is_over(position); turn++)
    position_play(position, opponent_decide(opponent, rig->engine, position, rig->monitor).move);
  g_assert_cmpint(position_outcome(position).winner, ==, WINNER_FIRST);
  opponent_unref(opponent);
}

static void test_nobody_shuffles(void) {
  g_auto(Rig) rig = rig_of(DETOUR, "perfect");
  const Game *game = rig.start->game;
  for (guint32 seed = 0; seed < 20; seed++) {
    for (Level level = 0; level < LEVELS; level++)
      assert_gets_out(&rig, level_opponent_new(level, seed));
    Strategy *guess = strategy_new_named(game->entry->strategies, game, "guess: n % 2 = 0", NULL);
    assert_gets_out(&rig, follower_new(guess, seed));
  }
}

/* Both moves from 9 win. The first, to 8, needs two more exceptions; the guess knows the rest of
 * the way from 7. */
static void test_fewest_exceptions(void) {
  const char *guess = "guess: n = 1";
  g_auto(Rig) rig = rig_of("start: n = 9\nmove: n = k for k in {8, 7} if n = 9\n"
                           "move: n = k for k in {20, 30} if n = 8\nmove: n = 11 if n >= 20\n"
                           "move: n = 10 if n = 11\nmove: n = 2 if n = 7\nmove: n = 1 if n = 2\n"
                           "move: n = 10 if n = 1\nmove: n = 0 if n = 10\n",
                           guess);
  g_autoptr(Repair) repair = repair_of(&rig, guess);
  g_assert_cmpint(repair->outcome, ==, REPAIR_DONE);
  g_assert_cmpuint(repair->added, ==, 1);
}

static void test_what_can_be_searched(void) {
  static const char *const rules[] = {TAKE, DETOUR, BROKEN,
                                      "start: n = 0\nmove: n += k for k in 1..99\n"};
  for (gsize i = 0; i < G_N_ELEMENTS(rules); i++) {
    g_auto(Rig) rig = rig_of(rules[i], "perfect");
    g_assert_cmpint(repair_plan_can_search(rig.start->end, rig.monitor), ==, i == 0);
  }
}

static void test_refusals_give_titles(void) {
  g_auto(Rig) rig = rig_of("title: Ten\nplayers: Ann, Bob\n" TAKE, "perfect");
  g_auto(Rig) namesake = rig_of("title: Ten\n" RING, "perfect"), other = rig_of(RING, "perfect");
  g_autoptr(Handbook) handbook = handbook_new(rig.start, NULL);
  g_autoptr(GError) same = NULL, differs = NULL;
  g_assert_false(handbook_check_game(handbook, namesake.start->game, &same));
  assert_contains(same->message, "also called “Ten”");
  g_assert_false(handbook_check_game(handbook, other.start->game, &differs));
  assert_contains(differs->message, "“Ten”, not for “Your own game”");
  handbook->terms.values[TERM_SIDE] = PLAYER_SECOND;
  assert_says(sage_handbook_guide(handbook, NULL), "Side: Bob.");
}

static char *random_graph(GRand *dice) {
  GString *rules = g_string_new("start: n = 1\n");
  for (int arrow = 0; arrow < 12; arrow++) {
    int to = g_rand_int_range(dice, 0, 7);
    g_string_append_printf(rules, "move: n = %d if n = %d\n", to, arrow % 6 + 1);
  }
  return g_string_free(rules, FALSE);
}

static void test_random_graphs(void) {
  g_autoptr(GRand) dice = g_rand_new_with_seed(1);
  g_autoptr(GHashTable) winners = g_hash_table_new(NULL, NULL);
  for (int round = 0; round < 100; round++) {
    g_autofree char *rules = random_graph(dice);
    g_auto(Rig) rig = rig_of(rules, "guess: 1");
    g_autoptr(PlainSolver) plain = plain_solver_new();
    Result value = plain_solver_value(plain, rig.start->end);
    g_assert_true(result_equal(engine_value(rig.engine, rig.start->end, SCOPE_VALUE, NULL), value));
    g_hash_table_add(winners, GINT_TO_POINTER(value.winner));
    rig.player = value.winner == WINNER_SECOND ? PLAYER_SECOND : PLAYER_FIRST;
    g_autoptr(Verification) verification = rig_verify(&rig);
    g_autoptr(Counterexample) example = verification_counterexample(verification);
    g_assert_true(!example || example->is_endless != position_is_over(example->line->end));
    g_assert_true(!example || example->is_endless || example->fault);
    g_autoptr(Repair) repair = repair_of(&rig, "guess: 1");
    g_assert_cmpint(repair->outcome, ==, REPAIR_DONE);
  }
  g_assert_cmpuint(g_hash_table_size(winners), ==, 3);
}

static void test_guess(void) {
  g_auto(Rig) right = rig_of(TAKE, "Guess: n % 3 = 0"), wrong = rig_of(TAKE, "guess: n % 4 = 0");
  g_autoptr(Verification) holds = rig_verify(&right), fails = rig_verify(&wrong);
  assert_counts(holds, "8 0 0 0");
  g_assert_cmpint(fails->verdict, ==, VERDICT_FAILS);
  const Game *game = right.start->game;
  g_assert_null(strategy_new_named(game->entry->strategies, game, "guess: m = 0", NULL));
}

static void test_guess_of_heaps(void) {
  g_auto(Rig) rig =
      rig_of("let: n = 10\nheaps: n\nmove: h -> h - k for k in 1..2\n", "guess: n % 3 = 0");
  g_autoptr(Verification) holds = rig_verify(&rig);
  assert_counts(holds, "8 0 0 0");
}

static void test_handbook(void) {
  g_auto(Rig) rig = rig_of("let: N = 4\nheaps: N\nmove: h -> h - 1\n", "perfect");
  g_autoptr(Handbook) handbook = handbook_new(rig.start, "guess: N > 0");
  g_autoptr(GBytes) bytes = handbook_write(handbook, NULL);
  g_autoptr(Handbook) read =
      handbook_read(bytes, &(HandbookReading){catalog_game_new, catalog_strategies}, NULL);
  g_assert_true(read && game_equal(read->origin->game, rig.start->game));
  assert_says(sage_handbook_guide(read, rig.start->game->entry->strategies), "the guess is true");
}

static void test_why(void) {
  g_auto(Rig) rig = rig_of(TAKE, "perfect");
  const Position *start = rig.start->end;
  g_autoptr(Explanation) why = explain_proved_move(rig.engine, start->game->entry->idea, start,
                                                   fixture_move(start, "9"), rig.monitor);
  assert_contains(why->text, "That is a losing position");
}

/* What the plain solver says to "wins on the second move" with this `a`. */
static char *plain_wins_on_2(const Game *game, PlainSolver *plain, gint64 a) {
  GString *answer = g_string_new("b");
  for (gint64 b = 1; a + b < 41; b++) {
    g_autoptr(Position) start = own_position(game, (State){(gint64[]){a, b}, 2}, PLAYER_FIRST);
    if (plain_solver_value(plain, start).remoteness == 3)
      g_string_append_printf(answer, "%s%d", answer->len > 1 ? ", " : " = ", (int)b);
  }
  return g_string_free(answer, FALSE);
}

static void test_exam(void) {
  g_auto(Rig) rig = rig_of(EXAM, "perfect");
  const Game *game = rig.start->game;
  g_autoptr(PlainSolver) plain = plain_solver_new();
  g_autoptr(GHashTable) questions = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  Setter setter = {rig.engine, game->entry->problems, game->entry->idea, rig.monitor};
  for (guint32 seed = 0; seed < 4; seed++) {
    gboolean are_all = FALSE;
    g_autoptr(GPtrArray) set = problems_draw(&setter, DIFFICULTY_MEDIUM, 2, seed, &are_all);
    g_assert_cmpuint(set->len, ==, 2);
    const Problem *problem = set->pdata[1];
    assert_contains(problem->question, "At the start, a = ");
    gint64 a = g_ascii_strtoll(problem->question + strlen("At the start, a = "), NULL, 10);
    g_autofree char *expected = plain_wins_on_2(game, plain, a);
    g_assert_cmpstr(problem->answer, ==, expected);
    g_assert_cmpuint(problem->reasons->len, >, 0);
    g_hash_table_add(questions, g_strdup(problem->question));
  }
  g_assert_cmpuint(g_hash_table_size(questions), >, 1);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/cycles/census", test_census);
  g_test_add_func("/cycles/endless-draw", test_endless_draw);
  g_test_add_func("/cycles/broken-rules", test_broken_rules);
  g_test_add_func("/cycles/no-progress", test_no_progress);
  g_test_add_func("/cycles/computer-hurries", test_computer_hurries);
  g_test_add_func("/cycles/nobody-shuffles", test_nobody_shuffles);
  g_test_add_func("/cycles/fewest-exceptions", test_fewest_exceptions);
  g_test_add_func("/cycles/what-can-be-searched", test_what_can_be_searched);
  g_test_add_func("/teaching/refusals-give-titles", test_refusals_give_titles);
  g_test_add_func("/cycles/random-graphs", test_random_graphs);
  g_test_add_func("/teaching/guess", test_guess);
  g_test_add_func("/teaching/guess-of-heaps", test_guess_of_heaps);
  g_test_add_func("/teaching/handbook", test_handbook);
  g_test_add_func("/teaching/why", test_why);
  g_test_add_func("/teaching/exam", test_exam);
  return g_test_run();
}
