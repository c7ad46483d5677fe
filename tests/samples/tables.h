/* Plain arithmetic on the 3×3 Determinant table, independent of the rules and the engines. */
#pragma once

#include "game/line.h"

typedef enum { SUM_COLUMNS, SUM_ROWS, SUM_MARGIN, SUM_KINDS } SumKind;

typedef struct {
  int least[SUM_KINDS], most[SUM_KINDS];
} SumBounds;

/* The bounds over every way to fill the rest of the table. */
SumBounds table_bounds(const Line *line);
