#include "analysis/review.h"

Judgement review_node(const Ledger *ledger, const Node *node) {
  if (!node->parent || node->is_void)
    return JUDGEMENT_UNKNOWN;
  return judge_move(node->position->game, ledger_result(ledger, node->parent->position),
                    ledger_result(ledger, node->position));
}

Review review_record(const Ledger *ledger, const Record *record) {
  Review review = {0};
  for (const Node *node = record->root; (node = node_next_in(node, record->root));) {
    Judgement judgement = review_node(ledger, node);
    review.unjudged += judgement == JUDGEMENT_UNKNOWN ? 1 : 0;
    if (judgement == JUDGEMENT_MISTAKE && review.mistakes++ == 0)
      review.first_mistake = node;
  }
  return review;
}
