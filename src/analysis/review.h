/* Judging the moves of a record by the results in a ledger. It never solves. */
#pragma once

#include "analysis/judgement.h"
#include "analysis/ledger.h"
#include "record/record.h"

/* Unknown for the root and for void nodes. */
Judgement review_node(const Ledger *ledger, const Node *node);

typedef struct {
  guint mistakes, unjudged;
  const Node *first_mistake; /* in the main line if it has one, else in the first variation */
} Review;

Review review_record(const Ledger *ledger, const Record *record);
