/* Tables for looking at all the ways to fill the last four or five cells at once. They are computed
 * from the game's numbers when a search first needs them, and only read while it runs.
 *
 * A "slot" counts the empty cells, or the unused numbers, from the lowest. A completion pairs the
 * cell slots with the number slots, so it is a permutation, and is even or odd.
 *
 * With three cells left, each move leaves the opponent a choice of one even and one odd completion,
 * and every such pair can be offered. So the mover scores the lesser of the best even and the best
 * odd completion. With four cells left, therefore, a move reaches a target exactly if all three of
 * its even completions do, or all three of its odd ones. Call such three a "trio". */
#pragma once

#include "games/determinant/engine/node.h"

enum {
  /* The 24 completions of four cells lie in three groups of eight. In each group the first four are
   * even, and the last four are the same with the numbers of the last two cells swapped. */
  COMPLETIONS_OF_FOUR = 24,
  COMPLETION_GROUPS = 3,
  GROUP_SIZE = 8,
  GROUP_HALF = 4,
  /* The 16 moves with four cells left. */
  TRIOS = 16,
  /* In a mask of moves, the bit of a move is `cell slot * SLOT_STRIDE + number slot`. */
  SLOT_STRIDE = 6,
};

/* For a set of four numbers: what each completion multiplies into each subset of the cell slots. */
typedef struct {
  _Alignas(32) gint32 of_cells[16][COMPLETIONS_OF_FOUR];
} Products;

/* For each reply, a mask of the moves with five cells left after which that reply's even trio is
 * still whole. */
typedef struct {
  _Alignas(64) guint32 moves[TRIOS];
} WholeTrios;

typedef struct {
  /* The 60 even completions of five cells lie in four lanes of 15 bits: bit `3 * i + group` has
   * number slot `i` in the first cell. Indexed by lane, by byte of the lane, and by the bits in
   * that byte of the completions that spoil their trios. */
  WholeTrios whole[GROUP_HALF][2][256];
  guint8 orders[COMPLETIONS_OF_FOUR][4]; /* the number slot in each cell slot */
  guint8 trios[TRIOS][3];                /* the even completions after each move */
  guint16 place_of_set[1 << GRID_CELLS]; /* in `products`, or 0 if not computed */
  guint16 sets;
  Products products[];
} Completions;

/* The most memory that the tables can take. */
gsize completions_size(const DeterminantSettings *settings);
Completions *completions_new(const DeterminantSettings *settings);
void completions_free(Completions *completions);

/* Makes the tables ready for every position that can follow `node`. */
void completions_prepare(Completions *completions, const Node *node);

static inline const Products *completions_products(const Completions *completions, guint numbers) {
  return &completions->products[completions->place_of_set[numbers]];
}

/* A byte for each line, with a bit for each of the `count` cell slots that lies in it. */
static inline guint64 completions_slots_by_line(guint empty, int count) {
  guint64 slots = 0, one = 1;
  for (int slot = 0; slot < count; slot++, empty &= empty - 1) {
    int cell = __builtin_ctz(empty);
    slots |= (one << 8 * cell_row(cell) | one << 8 * cell_column(cell)) << slot;
  }
  return slots;
}

/* The exact score of a node with four empty cells. */
gint32 completions_score_of_four(const Completions *completions, const Node *node);
