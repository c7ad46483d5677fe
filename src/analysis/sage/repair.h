/* Mending a strategy into a handbook that holds. It solves. */
#pragma once

#include "analysis/sage/handbook.h"
#include "analysis/sage/verification.h"

typedef enum {
  REPAIR_DONE,
  REPAIR_IMPOSSIBLE, /* the aim cannot be forced from the start */
  REPAIR_UNFINISHED, /* time or memory ran out */
} RepairOutcome;

typedef struct {
  RepairOutcome outcome;
  Aim aim;            /* settled */
  Result value;       /* of the start */
  Handbook *handbook; /* these two only if it is done; it states the terms of the check */
  Verification *check;
  guint added; /* entries that are new or changed */
} Repair;

/* `base` is the strategy to mend; a built-in rule is a handbook without entries. Its entries are
 * kept unless an exception replaces them. The trial's own strategy and `symmetry` are not used.
 * Fails if the handbook's rule does not exist, or the result would be past HANDBOOK_MOST_MOVES. */
Repair *repair_new(const Trial *trial, const Handbook *base, const RuleOfThumb *rules,
                   GError **error);
void repair_free(Repair *repair);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Repair, repair_free)
