#include "rig.h"

static void test_strategy_71(void) {
  static const struct {
    const char *moves;
    Choices choices;
    const char *counts, *verdict;
  } figures[] = {
      {"3_5 5_8", CHOICES_ALL, "4488 4 116 0", "of 4,608 games it loses 116 and draws 4."},
      {"3_5 5_8", CHOICES_BEST, "2296 0 8 0", "of 2,304 games it loses 8."},
      {"7_1", CHOICES_ALL, "143440 168 3848 32", "no move in 32 positions"},
      {"7_1", CHOICES_BEST, "73440 8 280 32", "fails"},
      {"7_1 8_4", CHOICES_ALL, "4608 0 0 0", "always wins"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(figures); i++) {
    g_auto(Rig) rig = rig_new("determinant", figures[i].moves, "71");
    rig.choices = figures[i].choices;
    g_autoptr(Verification) verification = rig_verify(&rig);
    assert_counts(verification, figures[i].counts);
    assert_says(sage_verdict(verification), figures[i].verdict);
  }
}

static void test_perfect(void) {
  g_auto(Rig) rig = rig_new("determinant", "5_5", "perfect");
  g_autoptr(Verification) whole = rig_verify(&rig);
  assert_counts(whole, "147456 0 0 0");
  rig.symmetry = TRUE;
  g_autoptr(Verification) folded = rig_verify(&rig);
  assert_counts(folded, "55296 0 0 0");
}

static void test_rules(void) {
  static const struct {
    const char *spec, *name;
    Player player;
    Verdict verdict;
    const char *words;
  } rules[] = {
      {"tictactoe:goal=misere", "mirror", PLAYER_FIRST, VERDICT_HOLDS, "never loses"},
      {"tictactoe:marks=wild", "wild", PLAYER_FIRST, VERDICT_HOLDS, "always wins"},
      {"stones:heap=10", "multiples", PLAYER_FIRST, VERDICT_HOLDS, "all 9 games"},
      {"stones:heap=12", "multiples", PLAYER_SECOND, VERDICT_HOLDS, "all 27 games"},
      {"stones:heap=3/4/5,take=any", "nim-sum", PLAYER_FIRST, VERDICT_HOLDS, "always wins"},
      {"tictactoe", "win-or-block", PLAYER_FIRST, VERDICT_FAILS, "it loses"},
      {"stones:heap=12", "multiples", PLAYER_FIRST, VERDICT_FAILS, "No strategy can force a win"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(rules); i++) {
    g_auto(Rig) rig = rig_new(rules[i].spec, "", rules[i].name);
    rig.player = rules[i].player;
    g_autoptr(Verification) verification = rig_verify(&rig);
    g_assert_cmpint(verification->verdict, ==, rules[i].verdict);
    assert_says(sage_verdict(verification), rules[i].words);
  }
}

static void test_planted_move(void) {
  g_auto(Rig) rig = rig_new("stones:heap=10", "", "perfect");
  g_autoptr(Handbook) planted =
      read_handbook("game: stones:heap=10\notherwise: perfect\n2 1 -> 1", NULL);
  rig_follow(&rig, planted);
  g_autoptr(Verification) verification = rig_verify(&rig);
  g_autoptr(Counterexample) example = verification_counterexample(verification);
  g_assert_cmpint(verification->verdict, ==, VERDICT_FAILS);
  g_assert_cmpuint(blame_faults(verification->blame)->len, ==, 1);
  g_assert_cmpuint(example->fault_at, ==, 2);
  assert_says(sage_fault(verification, example->fault), "1 turns a win into a loss. Better is 3.");
}

static int value_for(const Rig *rig, const Position *position) {
  return result_sign_for(engine_value(rig->engine, position, SCOPE_WINNER, NULL), rig->player);
}

static void assert_allowed(const Rig *rig, const Position *position, Move move) {
  g_autoptr(GArray) allowed = strategy_ask(
      rig->strategy, &(Question){position, NULL, rig->engine, rig->monitor}, rig->choices, NULL);
  gboolean found = move == MOVE_NONE && allowed->len == 0;
  for (guint i = 0; i < allowed->len; i++)
    found |= g_array_index(allowed, Move, i) == move;
  g_assert_true(found);
}

/* Takes the example. Its start must be one from which the aim is within reach. */
static void replay(const Rig *rig, Aim aim, Counterexample *taken) {
  g_autoptr(Counterexample) example = taken;
  g_autoptr(Position) position = position_copy(rig->start->end);
  int needed = aim == AIM_WIN ? 1 : 0;
  g_assert_nonnull(example->fault);
  for (guint i = rig->start->moves->len; i < example->line->moves->len; i++) {
    Move move = line_move(example->line, i);
    g_assert_true(position_check_move(position, move, NULL));
    if (position->to_move == rig->player)
      assert_allowed(rig, position, move);
    if (i == example->fault_at) {
      g_autoptr(Position) better = position_after(position, example->fault->better);
      g_assert_cmpint(value_for(rig, better), >=, needed);
    }
    position_play(position, move);
    if (i <= example->fault_at)
      g_assert_cmpint(value_for(rig, position) >= needed, ==, i < example->fault_at);
  }
  g_assert_cmpint(position_is_over(position), ==, example->ending != ENDING_SILENT);
  if (example->ending == ENDING_SILENT) {
    assert_allowed(rig, position, MOVE_NONE);
    return;
  }
  int sign = result_sign_for(position_outcome(position), rig->player);
  g_assert_cmpint(sign, ==, example->ending == ENDING_DRAWN ? 0 : -1);
  g_assert_cmpint(sign, <, needed);
}

static void replay_faults(const Rig *rig, const Verification *verification) {
  const GPtrArray *faults = blame_faults(verification->blame);
  gulong blamed = 0, failed = 0;
  for (guint i = 0; i < faults->len; i++) {
    const Fault *fault = faults->pdata[i];
    Counterexample *example = verification_example_of(verification, fault);
    g_assert_true(example->fault == fault);
    replay(rig, verification->aim, example);
    blamed += mpz_get_ui(fault->games);
  }
  for (Ending ending = verification->aim == AIM_WIN ? ENDING_DRAWN : ENDING_LOST;
       ending < ENDING_KINDS; ending++)
    failed += mpz_get_ui(verification_count(verification, ending));
  g_assert_cmpuint(blamed, ==, failed);
}

static void replay_all(const char *spec, const char *moves, const char *name, Player player) {
  g_auto(Rig) rig = rig_new(spec, moves, name);
  rig.player = player;
  g_autoptr(Verification) verification = rig_verify(&rig);
  g_assert_cmpint(verification->verdict, ==, VERDICT_FAILS);
  replay(&rig, verification->aim, verification_counterexample(verification));
  replay_faults(&rig, verification);
  const Vertex *replies = verification_replies(verification);
  g_autoptr(Line) lead = verification_line_to_replies(verification);
  guint breaking = 0;
  for (guint i = 0; i < replies->n_edges; i++) {
    Counterexample *example = verification_example_after(verification, &replies->edges[i]);
    if (!example)
      continue;
    g_assert_true(line_move(example->line, lead->moves->len) == replies->edges[i].move);
    replay(&rig, verification->aim, example);
    breaking++;
  }
  g_assert_cmpuint(breaking, >, 0);
}

static void test_counterexamples(void) {
  replay_all("determinant", "3_5 5_8", "71", PLAYER_FIRST);
  replay_all("determinant", "7_1", "71", PLAYER_FIRST);
  replay_all("tictactoe", "", "win-or-block", PLAYER_FIRST);
  replay_all("tictactoe", "", "win-or-block", PLAYER_SECOND);
}

/* The opponent has three replies in each round of four stones. */
static void test_huge_counts(void) {
  g_auto(Rig) large = rig_new("stones:heap=401", "", "multiples");
  g_autoptr(Verification) exact = rig_verify(&large);
  assert_counts(exact, "515377520732011331036461129765621272702107522001 0 0 0"); /* 3¹⁰⁰ */
  g_auto(Rig) vast = rig_new("stones:heap=4001", "", "multiples");
  g_autoptr(Verification) uncounted = rig_verify(&vast);
  g_assert_cmpint(uncounted->verdict, ==, VERDICT_HOLDS);
  g_assert_null(verification_games(uncounted));
  g_assert_null(verification_count(uncounted, ENDING_WON));
  assert_says(sage_verdict(uncounted), "more games than can be counted");
}

static void assert_claims_nothing(const Rig *rig) {
  g_autoptr(Verification) verification = rig_verify(rig);
  g_assert_cmpint(verification->verdict, ==, VERDICT_UNKNOWN);
  g_assert_null(verification_games(verification));
  g_assert_null(verification_count(verification, ENDING_LOST));
  g_assert_null(verification_counterexample(verification));
  assert_says(sage_verdict(verification), "proves nothing");
}

static void test_stopped(void) {
  g_auto(Rig) stopped = rig_new("determinant", "7_1 8_4", "71");
  monitor_stop(stopped.monitor);
  assert_claims_nothing(&stopped);
  g_auto(Rig) cramped = rig_new("determinant", "7_1 8_4", "71");
  cramped.memory = 1;
  assert_claims_nothing(&cramped);
  g_auto(Rig) drawing = rig_new("tictactoe:goal=misere", "", "mirror");
  monitor_stop(drawing.monitor);
  assert_claims_nothing(&drawing);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/sage/verify/71", test_strategy_71);
  g_test_add_func("/sage/verify/perfect", test_perfect);
  g_test_add_func("/sage/verify/rules", test_rules);
  g_test_add_func("/sage/verify/planted-move", test_planted_move);
  g_test_add_func("/sage/verify/counterexamples", test_counterexamples);
  g_test_add_func("/sage/verify/huge-counts", test_huge_counts);
  g_test_add_func("/sage/verify/stopped", test_stopped);
  return g_test_run();
}
