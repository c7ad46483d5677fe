/* Judging the moves of a record by the results in a ledger. It never solves. */
#pragma once

#include "analysis/judgement.h"
#include "analysis/ledger.h"
#include "record/record.h"
#include "solve/solution.h"

/* Of the move that leads to a node, which is neither the root nor void. */
MoveResults review_results(const Ledger *ledger, const Node *node);
void review_note(Ledger *ledger, const Node *node, MoveResults results);

/* Brings the ledger and a solution of the node's position to agree on that position and on the
 * moves that the record has from it: each takes what only the other has proved. */
void review_reconcile(Ledger *ledger, const Node *node, Solution **solution);

/* Unknown for the root and for void nodes. */
Judgement review_node(const Ledger *ledger, const Node *node);

enum { REVIEW_MOST_LISTED = 20 };

/* Of one line of play. A move is given by its number, which is the depth of its node. */
typedef struct {
  guint mistakes, unjudged;
  guint listed[REVIEW_MOST_LISTED]; /* the first of the mistakes */
  /* The last result that is proved, and the move after which it has been so without a break. */
  Winner winner;
  guint settled;
} Review;

/* `path` holds the nodes of the line, from the root on. */
Review review_line(const Ledger *ledger, const GPtrArray *path);
