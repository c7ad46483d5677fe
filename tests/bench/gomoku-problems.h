/* Positions of five in a row on 15×15 with a forced result, as tab-separated text. */
#pragma once

#include "game/line.h"

typedef struct {
  char *id, *moves;
  Line *line;
  Winner winner;       /* unknown if the file gives no verdict */
  double milliseconds; /* another program's time, or 0 */
} GomokuProblem;

/* An array of GomokuProblem. The first line names the columns, in any order: "moves", and
 * optionally "id", "verdict" ("win" or "loss" for the player to move) and one that ends in "_ms",
 * whose name goes to `reference`. */
GArray *problems_read(const char *path, char **reference, GError **error);
