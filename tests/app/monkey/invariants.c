#include "analysis/sweep.h"
#include "app/monkey/monkey.h"
#include "catalog/catalog.h"

#define SECOND_ENGINE_SECONDS 0.02

static void check_place(SarrusSession *session) {
  const Record *record = sarrus_session_get_record(session);
  const Node *node = sarrus_session_get_node(session);
  const GPtrArray *path = sarrus_session_get_path(session);
  const Line *line = sarrus_session_get_line(session);
  g_assert_true(g_ptr_array_find(sarrus_session_get_collection(session)->records, record, NULL));
  g_assert_true(path->pdata[0] == record->root);
  g_assert_true(path_holds(path, node));
  for (guint depth = 1; depth < path->len; depth++) {
    const Node *parent = path->pdata[depth - 1], *child = parent->first_child;
    while (child && child != path->pdata[depth])
      child = child->next;
    g_assert_nonnull(child);
  }
  g_assert_true(game_equal(line->game, record->game));
  g_assert_true(position_equal(line->end, node->position));
}

static void check_agreement(Result a, Result b) {
  if (result_is_known(a) && result_is_known(b))
    g_assert_cmpint(a.winner, ==, b.winner);
  if (a.has_margin && b.has_margin)
    g_assert_cmpint(a.margin, ==, b.margin);
}

static void check_solution(const Solution *solution) {
  Player mover = solution->position->to_move;
  if (solution->best != MOVE_NONE) {
    g_assert_true(position_check_move(solution->position, solution->best, NULL));
    check_agreement(solution->result, solution_result_of(solution, solution->best));
  }
  for (guint i = 0; result_is_known(solution->result) && i < solution->moves->len; i++) {
    Result after = solution_move(solution, i)->result;
    if (result_is_known(after))
      g_assert_cmpint(result_sign_for(after, mover), <=, result_sign_for(solution->result, mover));
  }
}

void check_session(SarrusSession *session) {
  const Analyst *analyst = sarrus_session_get_analyst(session);
  Board board = sarrus_session_get_board(session);
  check_place(session);
  if (sarrus_session_hides_answers(session) || sarrus_session_get_node(session)->is_void) {
    g_assert_null(board.solution);
    g_assert_null(board.advice);
    return;
  }
  g_assert_true(position_equal(board.solution->position, board.line->end));
  check_solution(board.solution);
  check_agreement(board.solution->result, ledger_result(analyst_ledger(analyst), board.line->end));
}

gboolean check_with_second_engine(SarrusSession *session) {
  Board board = sarrus_session_get_board(session);
  if (!board.solution || !result_is_known(board.solution->result))
    return FALSE;
  g_autoptr(Engine) engine = catalog_engine_new(board.line->game, (EngineLimits){1, 16 << 20});
  g_autoptr(Monitor) monitor = monitor_new(NULL, SECOND_ENGINE_SECONDS);
  Result result = engine_value(engine, board.line->end, SCOPE_VALUE, monitor);
  check_agreement(board.solution->result, result);
  return result_is_known(result);
}
