/* The Determinant game (V. Pereyaslavsky, Kvant 1981, no. 10). The players fill a square table with
 * given numbers; the margin is the sum of the column products less the sum of the row products.
 *
 * States and moves always speak of the table, with cells counted from 0, row by row. The matrix
 * form is a disguise that shows and names those cells in other places. */
#pragma once

#include "game/position.h"

enum { DETERMINANT_MOST_SIZE = 4, DETERMINANT_MOST_CELLS = 16 };

typedef struct {
  int size, cells;
  int numbers[DETERMINANT_MOST_CELLS]; /* ascending; of equal ones, the first stands for all */
  gboolean is_matrix;
  guint8 cell_shown_at[DETERMINANT_MOST_CELLS]; /* place on the board → cell of the table */
  guint8 place_of_cell[DETERMINANT_MOST_CELLS];
  gint32 balance; /* the 71 of 1…9; 0 where m is undefined */
} DeterminantSettings;

typedef struct {
  guint8 cells[DETERMINANT_MOST_CELLS]; /* 0 if empty, else 1 + an index into `numbers` */
} DeterminantState;

extern const Rules determinant_rules;

static inline const DeterminantSettings *determinant_settings(const Game *game) {
  return game->settings;
}

static inline const DeterminantState *determinant_state(const Position *position) {
  return (const DeterminantState *)position->state;
}

/* `index` is that of the first of equal numbers. The game's own order of moves is by number, then
 * by place on the board: in the matrix form that is not the order of these codes. */
static inline Move determinant_move(int index, int cell) {
  return index * DETERMINANT_MOST_CELLS + cell;
}

static inline int determinant_move_index(Move move) {
  return move / DETERMINANT_MOST_CELLS;
}

static inline int determinant_move_cell(Move move) {
  return move % DETERMINANT_MOST_CELLS;
}

/* The translated rules, without a word on m. */
char *determinant_rules_text(const Game *game);

/* The index of the first number equal to the one at `index`. */
int determinant_first_equal(const DeterminantSettings *settings, int index);

/* A bit for each index into `numbers` that is still free. Of equal numbers the last go first, so
 * the bit of the first is set for as long as any is left. */
guint determinant_unused(const Position *position);

/* The cell at `step` along a column or a row; both count from 0. */
static inline int determinant_line_cell(int size, gboolean is_column, int line, int step) {
  return is_column ? step * size + line : line * size + step;
}

/* Multiplies the numbers written in a line, and returns whether it is complete. */
gboolean determinant_product(const Position *position, gboolean is_column, int line,
                             gint32 *product);

/* The figure m of a line, whose `part` is "row" or "column" and whose `amount` is its product.
 * Returns FALSE if the line is incomplete or m is undefined. */
gboolean determinant_line_measure(const Position *position, gboolean is_column, int line,
                                  Measure *measure);
