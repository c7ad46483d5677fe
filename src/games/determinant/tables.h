/* Searches over the full tables of Determinant, where the order of the moves does not matter.
 * A set of numbers has a bit for each index into the game's `numbers`. Transposing a table swaps
 * the players, so what is found for columns holds for rows too. */
#pragma once

#include "games/determinant/rules.h"
#include "solve/monitor.h"

typedef struct {
  int value;
  guint8 cells[DETERMINANT_MOST_CELLS]; /* indices into `numbers` */
} FullTable;

/* The least and the greatest sum of the column products. FALSE if the monitor said stop. */
gboolean determinant_extreme_sums(const DeterminantSettings *settings, Monitor *monitor,
                                  FullTable *least, FullTable *greatest);

/* Whether a line of these numbers wins for its owner however the rest is filled. If so, `worst` has
 * them in its first column, and the least margin. FALSE also if the monitor, which may be NULL,
 * said stop. */
gboolean determinant_line_decides(const DeterminantSettings *settings, guint numbers,
                                  Monitor *monitor, FullTable *worst);
