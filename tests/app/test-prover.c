/* The session with an open-ended engine: its time limits, and proofs put into the tree. */
#include "app/harness.h"
#include "support/fixtures.h"

#define DOUBLE_THREE "h8 a1 i8 o15 j9 a15 j10 o1 j8"

static void test_ends_by_itself(void) {
  g_autoptr(SarrusSession) session = harness_session("gomoku");
  Analyst *analyst = sarrus_session_get_analyst(session);
  harness_play(session, "h8 h9 i8 i9 j8");
  g_assert_false(analyst_may_think_longer(analyst));
  double limit = analyst_time_limit(analyst);
  g_assert_cmpfloat(limit, >, NO_TIME_LIMIT);
  wait_until(analyst_state(analyst) == ANALYST_IDLE);
  g_assert_true(analyst_may_think_longer(analyst));

  guint proved = solution_tally(analyst_solution(analyst)).final;
  g_assert_cmpuint(proved, >, 0);
  analyst_think_longer(analyst);
  g_assert_cmpint(analyst_state(analyst), ==, ANALYST_SOLVING_FOCUS);
  g_assert_cmpfloat(analyst_time_limit(analyst), >, limit);
  g_assert_cmpuint(solution_tally(analyst_solution(analyst)).final, >=, proved);
}

static void test_proof(void) {
  g_autoptr(SarrusSession) session = harness_session("gomoku:size=unbounded");
  Analyst *analyst = sarrus_session_get_analyst(session);
  harness_play(session, DOUBLE_THREE);
  const Node *start = sarrus_session_get_node(session);
  wait_until(analyst_may_prove(analyst));
  analyst_prove(analyst);
  wait_until(start->first_child);
  g_assert_true(sarrus_session_get_node(session) == start);
  for (const Node *node = start; node; node = node_next_in(node, start))
    if (!node->first_child)
      g_assert_cmpint(position_outcome(node->position).winner, ==, WINNER_FIRST);

  sarrus_session_show(session, history_undo(sarrus_session_get_history(session)));
  g_assert_null(start->first_child);
}

static void test_proof_is_cancelled(void) {
  g_autoptr(SarrusSession) session = harness_session("gomoku");
  Analyst *analyst = sarrus_session_get_analyst(session);
  harness_play(session, DOUBLE_THREE);
  const Node *start = sarrus_session_get_node(session);
  wait_until(analyst_may_prove(analyst));
  analyst_prove(analyst);
  sarrus_session_go_to(session, start->parent);
  wait_until(result_is_known(analyst_solution(analyst)->result));
  g_assert_null(start->first_child);
  g_assert_false(node_is_fork(start->parent));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/prover/ends-by-itself", test_ends_by_itself);
  g_test_add_func("/prover/proof", test_proof);
  g_test_add_func("/prover/proof-is-cancelled", test_proof_is_cancelled);
  int status = g_test_run();
  harness_wait_for_solvers();
  return status;
}
