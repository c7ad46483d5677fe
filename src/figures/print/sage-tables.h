/* A handbook and the sage's findings as tables for print. Nothing here solves. */
#pragma once

#include "analysis/sage/sage-wording.h"
#include "figures/print/print-table.h"

enum { SAGE_MOST_FAULTS = 12 };

/* A table that goes out as plain strings has no notes under it. It takes `terms`, an array of
 * TermText or NULL, as further columns that are filled in its first row. */

/* The first `most_rows` entries, shorter lines first. Fails past HANDBOOK_MOST_MOVES. */
PrintTable *handbook_table(const Handbook *handbook, guint most_rows, const GArray *terms,
                           GError **error);
/* Its stated terms, and its rule for other positions. `rules` may be NULL. */
GArray *handbook_term_texts(const Handbook *handbook, const RuleOfThumb *rules);
/* What else an entry covers. */
char *handbook_legend(const Handbook *handbook);

/* How many games were won, drawn and lost. */
PrintTable *sage_counts_table(const Verification *verification, const GArray *terms);
/* The first wrong moves that cost the most games. */
PrintTable *sage_faults_table(const Verification *verification);
