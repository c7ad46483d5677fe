/* The session without a window: moves, steps, pasted text and values. */
#include "app/harness.h"
#include "figures/headline.h"
#include "figures/move-table.h"
#include "record/step.h"
#include "support/fixtures.h"

#define GAME "determinant"

static void assert_at(SarrusSession *session, const char *moves) {
  g_autoptr(Line) expected = fixture_line(GAME, moves);
  Board board = sarrus_session_get_board(session);
  g_assert_cmpmem(board.line->moves->data, board.line->moves->len * sizeof(Move),
                  expected->moves->data, expected->moves->len * sizeof(Move));
  g_assert_true(position_equal(board.line->end, expected->end));
  g_assert_true(position_equal(board.solution->position, expected->end));
  g_assert_true(position_equal(sarrus_session_get_node(session)->position, expected->end));
}

static void step(SarrusSession *session, Step which, const char *expected) {
  const Node *node =
      step_from(sarrus_session_get_node(session), sarrus_session_get_path(session), which);
  g_assert_nonnull(node);
  sarrus_session_go_to(session, node);
  assert_at(session, expected);
}

static void test_variation(void) {
  g_autoptr(SarrusSession) session = harness_session(GAME);
  const Node *root = sarrus_session_get_node(session);
  harness_play(session, "3_5 5_8");
  step(session, STEP_START, "");
  harness_play(session, "3_5");
  g_assert_false(node_is_fork(root));
  step(session, STEP_BACK, "");
  harness_play(session, "4_1");
  g_assert_true(node_is_fork(root));
  g_assert_true(sarrus_session_get_node(session) == root->last_child);
  step(session, STEP_PREVIOUS_VARIATION, "3_5");
  step(session, STEP_END, "3_5 5_8");
}

static void test_steps(void) {
  g_autoptr(SarrusSession) session = harness_session(GAME);
  g_assert_null(
      step_from(sarrus_session_get_node(session), sarrus_session_get_path(session), STEP_BACK));
  g_assert_null(
      step_from(sarrus_session_get_node(session), sarrus_session_get_path(session), STEP_FORWARD));
  harness_play(session, "3_5 5_8 1_2 4_6");
  harness_play(session, "3_5 5_8 2_1 9_9");
  g_assert_null(
      step_from(sarrus_session_get_node(session), sarrus_session_get_path(session), STEP_END));
  step(session, STEP_PREVIOUS_FORK, "3_5 5_8");
  step(session, STEP_PREVIOUS_FORK, "");
  step(session, STEP_NEXT_FORK, "3_5 5_8");
  /* Forward follows the line last visited, not the main one. */
  step(session, STEP_FORWARD, "3_5 5_8 2_1");
  g_assert_null(step_from(sarrus_session_get_node(session), sarrus_session_get_path(session),
                          STEP_NEXT_VARIATION));
  step(session, STEP_PREVIOUS_VARIATION, "3_5 5_8 1_2");
  g_assert_null(step_from(sarrus_session_get_node(session), sarrus_session_get_path(session),
                          STEP_PREVIOUS_VARIATION));
  step(session, STEP_NEXT_FORK, "3_5 5_8 1_2 4_6");
  step(session, STEP_BACK, "3_5 5_8 1_2");
  step(session, STEP_NEXT_VARIATION, "3_5 5_8 2_1");
  step(session, STEP_START, "");
  step(session, STEP_END, "3_5 5_8 2_1 9_9");
}

static void test_pasted_forms(void) {
  static const char *const forms[] = {"3_5 5_8 1_2", "3₅ 5₈ 1₂", "$3_{5}$ $5_{8}$ $1_{2}$"};
  for (gsize i = 0; i < G_N_ELEMENTS(forms); i++) {
    g_autoptr(SarrusSession) session = harness_session(GAME);
    harness_play(session, forms[i]);
    assert_at(session, "3_5 5_8 1_2");
  }
}

static void test_refused_paste(void) {
  static const char *const refused[] = {"1_2 4_2", "1_2 1_3", "1_2 nonsense", "10_1"};
  g_autoptr(SarrusSession) session = harness_session(GAME);
  harness_play(session, "3_5 5_8");
  guint revision = sarrus_session_get_record(session)->revision;
  for (gsize i = 0; i < G_N_ELEMENTS(refused); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_false(sarrus_session_play_text(session, refused[i], &error));
    g_assert_nonnull(error);
    g_assert_cmpuint(sarrus_session_get_record(session)->revision, ==, revision);
    assert_at(session, "3_5 5_8");
  }
}

static void test_sign(void) {
  g_autoptr(SarrusSession) session = harness_session(GAME);
  for (int ply = 0; ply < 9; ply++) {
    wait_until(!sarrus_session_is_solving(session));
    const Solution *solution = sarrus_session_get_board(session).solution;
    Move best = solution->best;
    g_assert_cmpint(solution->result.margin, ==, 40);
    g_assert_cmpint(solution_result_of(solution, best).margin, ==, 40);
    sarrus_session_play(session, &best, 1);
  }
  g_assert_cmpint(position_outcome(sarrus_session_get_line(session)->end).margin, ==, 40);
}

static void test_zugzwang(void) {
  g_autoptr(SarrusSession) session = harness_session(GAME);
  const Analyst *analyst = sarrus_session_get_analyst(session);
  harness_play(session, "3_1 4_2 5_3 6_4 7_7");
  wait_until(!sarrus_session_is_solving(session));
  const Solution *solution = analyst_solution(analyst);
  g_autofree char *text = headline_text(
      &(Headline){solution->position, solution->result, FALSE, analyst_is_zugzwang(analyst)});
  assert_contains(text, "Zugzwang: the second player");
  step(session, STEP_START, "");
  wait_until(!sarrus_session_is_solving(session));
  g_assert_false(analyst_is_zugzwang(analyst));
}

static void test_good_moves_come_first(void) {
  g_autoptr(SarrusSession) session = harness_session(GAME);
  harness_play(session, "3_5");
  wait_until(!sarrus_session_is_solving(session));
  Board board = sarrus_session_get_board(session);
  g_autoptr(GArray) rows = rank_moves(board.solution, RANK_BY_VALUE, FALSE);
  g_autoptr(Scene) list =
      move_table_scene(&(MoveTable){&board, rows, RANK_BY_VALUE}, (Rect){0, 0, 300, 100});
  g_autoptr(GString) words = g_string_new(NULL);
  for (guint i = 0; i < list->shapes->len; i++) {
    const char *text = g_array_index(list->shapes, Shape, i).text;
    if (text && *text)
      g_string_append_printf(words, "%s|", text);
  }
  g_assert_cmpstr(words->str, ==,
                  "Winning moves|1₄|and 1 like it|Second|9|"
                  "Losing moves|8₂|and 1 like it|First|9|");
}

static void test_huge_list(void) {
  g_autoptr(SarrusSession) session = harness_session("stones:heap=150000,take=any");
  harness_play(session, "1");
  const Analyst *analyst = sarrus_session_get_analyst(session);
  g_assert_cmpuint(analyst_solution(analyst)->moves->len, ==, 0);
  wait_until(!sarrus_session_is_solving(session));
  MoveTally tally = solution_tally(analyst_solution(analyst));
  g_assert_cmpuint(tally.by_winner[WINNER_SECOND], ==, 1);
  g_assert_cmpuint(tally.by_winner[WINNER_FIRST], ==, 149998);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/session/variation", test_variation);
  g_test_add_func("/session/steps", test_steps);
  g_test_add_func("/session/pasted-forms", test_pasted_forms);
  g_test_add_func("/session/refused-paste", test_refused_paste);
  g_test_add_func("/session/sign", test_sign);
  g_test_add_func("/session/zugzwang", test_zugzwang);
  g_test_add_func("/session/good-moves-come-first", test_good_moves_come_first);
  g_test_add_func("/session/huge-list", test_huge_list);
  int status = g_test_run();
  harness_wait_for_solvers();
  return status;
}
