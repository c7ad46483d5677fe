/* What a strategy advises in one position, set beside the true values. Making it never solves, so
 * the main thread may. */
#pragma once

#include "analysis/sage/handbook.h"

typedef struct {
  GHashTable *moves;   /* a set of Move; empty where the strategy is silent */
  GHashTable *leaders; /* the same, each replaced by the first of its symmetric twins */
  char *text;          /* translated: the moves or the reason for them, and whether they err */
} Advice;

/* For the unfinished position of `solution`, from which perfect play takes its move. `rules` are
 * those of the game's family. */
Advice *advice_new(const Handbook *handbook, const RuleOfThumb *rules, const Solution *solution);
void advice_free(Advice *advice);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Advice, advice_free)
