#include "analysis/review.h"

MoveResults review_results(const Ledger *ledger, const Node *node) {
  return (MoveResults){ledger_result(ledger, node->parent->position),
                       ledger_result(ledger, node->position)};
}

void review_note(Ledger *ledger, const Node *node, MoveResults results) {
  results = move_results_infer(results, node->parent->position->to_move);
  ledger_note(ledger, node->parent->position, results.before);
  ledger_note(ledger, node->position, results.after);
}

/* For the move and for those symmetric to it. */
static void learn_move(Solution **solution, Move move, Result result) {
  g_autoptr(Solution) old = *solution;
  *solution = solution_copy(old);
  guint leader = G_MAXUINT;
  for (guint i = 0; i < old->moves->len; i++)
    if (solution_move(old, i)->move == move)
      leader = solution_move(old, i)->leader;
  for (guint i = 0; i < old->moves->len; i++)
    if (solution_move(old, i)->leader == leader)
      g_array_index((*solution)->moves, MoveValue, i).result = result;
}

void review_reconcile(Ledger *ledger, const Node *node, Solution **solution) {
  for (const Node *child = node->first_child; child; child = child->next) {
    if (child->is_void)
      continue;
    MoveResults kept = review_results(ledger, child);
    Result listed = solution_result_of(*solution, child->move);
    review_note(ledger, child, (MoveResults){kept.before, result_merge(listed, kept.after)});
    if (!result_is_known(listed) && result_is_known(kept.after))
      learn_move(solution, child->move, kept.after);
  }
  solution_learn(solution, ledger_result(ledger, node->position));
}

Judgement review_node(const Ledger *ledger, const Node *node) {
  if (!node->parent || node->is_void)
    return JUDGEMENT_UNKNOWN;
  return judge_move(node->position->game, ledger_result(ledger, node->parent->position),
                    ledger_result(ledger, node->position));
}

Review review_line(const Ledger *ledger, const GPtrArray *path) {
  Review review = {.winner = RESULT_UNKNOWN.winner};
  Result before = RESULT_UNKNOWN;
  for (guint made = 0; made < path->len; made++) {
    const Node *node = path->pdata[made];
    Result after = node->is_void ? RESULT_UNKNOWN : ledger_result(ledger, node->position);
    if (result_is_known(after) && after.winner != before.winner) {
      review.winner = after.winner;
      review.settled = made;
    }
    if (made > 0 && (!result_is_known(before) || !result_is_known(after)))
      review.unjudged++;
    else if (made > 0 && after.winner != before.winner && review.mistakes++ < REVIEW_MOST_LISTED)
      review.listed[review.mistakes - 1] = made;
    before = after;
  }
  return review;
}
