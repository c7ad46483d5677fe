#include "app/strategy/strategy-page-board.h"

#include "analysis/sage/sage-wording.h"

static Spot add_line(SarrusSession *session, const Line *line) {
  Spot spot = sarrus_session_get_spot(session);
  spot.node = spot.record->root;
  for (guint i = 0; i < line->moves->len; i++)
    spot.node = history_play(sarrus_session_get_history(session), spot, line_move(line, i));
  return spot;
}

void strategy_board_open_line(SarrusSession *session, const Line *line) {
  sarrus_session_show(session, add_line(session, line));
}

static void add_comment(History *history, Spot spot, const char *remark) {
  const char *old = node_text(spot.node, PROPERTY_COMMENT);
  if (strstr(old, remark))
    return;
  g_autofree char *text = g_strconcat(old, *old ? "\n\n" : "", remark, NULL);
  history_set_values(history, spot, PROPERTY_COMMENT, (const char *const[]){text, NULL});
}

void strategy_board_open_example(SarrusSession *session, const Verification *verification,
                                 const Counterexample *example) {
  History *history = sarrus_session_get_history(session);
  const Fault *fault = example->fault;
  Spot spot = add_line(session, example->line);
  /* In silence the better move is only named: played, it would become the move tree's answer. */
  if (fault && fault->edge) {
    spot.node = node_ancestor(spot.node, example->fault_at + 1);
    if (fault->better != MOVE_NONE)
      history_play(history, (Spot){spot.record, spot.node->parent}, fault->better);
    if (node_opinion(spot.node) != OPINION_BAD)
      markup_set_opinion(history, spot, OPINION_BAD);
  }
  if (fault) {
    g_autofree char *remark = sage_fault(verification, fault);
    add_comment(history, spot, remark);
  }
  sarrus_session_show(session, spot);
}
