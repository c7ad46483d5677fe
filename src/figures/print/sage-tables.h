/* A handbook and the sage's findings as tables for print. Nothing here solves. */
#pragma once

#include "analysis/sage/handbook.h"
#include "analysis/sage/verification.h"
#include "figures/print/print-table.h"

enum { SAGE_MOST_FAULTS = 12 };

/* The first `most_rows` entries, shorter lines first. Fails past HANDBOOK_MOST_MOVES. */
PrintTable *handbook_table(const Handbook *handbook, guint most_rows, GError **error);
/* What else an entry covers, and the rule for all other positions. `rules` may be NULL. */
char *handbook_legend(const Handbook *handbook, const RuleOfThumb *rules);

/* How many games were won, drawn and lost. */
PrintTable *sage_counts_table(const Verification *verification);
/* The first wrong moves that cost the most games. */
PrintTable *sage_faults_table(const Verification *verification);
