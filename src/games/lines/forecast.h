/* What the lines that can still be made tell about a board of up to 16 cells. Only lines.c uses it.
 *
 * A line is open to a mark while it holds none of the other mark. */
#pragma once

#include "games/lines/rules.h"

/* Two cells in a row give the most lines, and no cell starts more than one in each direction. */
enum { LINE_INDEX_MOST_LINES = 16 * LINES_DIRECTIONS };

/* Every line of a board, as a mask of cells. A set of lines has a bit for each. It starts as zeros.
 */
typedef struct {
  guint16 lines[LINE_INDEX_MOST_LINES];
  guint count;
  guint64 all;
  guint64 touching[2][256]; /* the lines that meet the low or the high byte of a mask */
  guint64 crossing[2][256]; /* those that meet it in two cells or more */
  guint16 cells[LINE_INDEX_MOST_LINES / 8][256]; /* of the lines in each byte of a set */
} LineIndex;

typedef struct {
  guint marks[2]; /* the cells of each Mark */
  guint empty;
} SmallBoard;

void line_index_add(LineIndex *index, guint16 line);

/* The lines that lie wholly in these cells. */
static inline guint64 line_index_within(const LineIndex *index, guint cells) {
  return index->all & ~(index->touching[0][~cells & 0xFF] | index->touching[1][~cells >> 8 & 0xFF]);
}

/* The game must be unfinished. */
Forecast small_board_forecast(const SmallBoard *board, const LineIndex *index,
                              const LinesSettings *settings, Player mover);

/* Writes both marks into each cell that no open line passes through, since all such cells are
 * alike. Returns a byte with what still matters of them: how many can serve to pass the turn, and
 * whether one loses on the spot with either mark. */
guint8 small_board_blot(SmallBoard *board, const LineIndex *index, const LinesSettings *settings);
