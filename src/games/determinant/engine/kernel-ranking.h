/* Move ordering. A step is ranked by the mean score of all the full tables that can follow it.
 * Only speed depends on these figures. */
#pragma once

#include "games/determinant/engine/kernels.h"
#include "games/determinant/engine/lanes.h"

/* The opponent moves next, so the mover's unfinished lines end below their means, and the
 * opponent's above. By the gaps in the line; found by counting the positions that searches visit.
 */
static const float own_emphasis[GRID_SIDE + 1] = {1, 0.8F, 0.88F, 0.97F, 1.06F};
static const float other_emphasis[GRID_SIDE + 1] = {1, 1.1F, 1.1F, 1.1F, 1.1F};

/* The mean score after a step is the sum of the shares of its row and of its column.
 * Each lane stands for the number that the step writes. */
typedef struct {
  Floats of_line[GRID_LINES];
} Shares;

/* The mean product of k numbers out of n is their k-th elementary symmetric sum, over C(n, k). This
 * finds it for the numbers that are left after the one `written`. */
INLINED void mean_products(const Node *node, Floats written, Floats means[GRID_SIDE + 1]) {
  float sums[GRID_SIDE + 1] = {1}, scale = 1;
  FOR_EACH_BIT (number, node->unused) {
    UNROLLED
    for (int k = GRID_SIDE; k > 0; k--)
      sums[k] += sums[k - 1] * (float)node->settings->numbers[number];
  }
  Floats sum_without = means[0] = floats_of(1);
  UNROLLED
  for (int k = 1; k <= GRID_SIDE; k++) {
    sum_without = sums[k] - written * sum_without;
    scale *= (float)k / (float)MAX(node->empties - k, 1);
    means[k] = sum_without * scale;
  }
}

/* Fills the shares of one player's lines, and returns what they add up to if the step misses them.
 */
INLINED Floats share_lines(const Node *node, int first_line, Floats written, const Floats *means,
                           Shares *shares) {
  const float *emphasis = first_line == node_own_lines(node) ? own_emphasis : other_emphasis;
  Floats expected[GRID_SIDE + 1] = {means[0]}, gains[GRID_SIDE + 1] = {{0}}, missed = {0};
  UNROLLED
  for (int gaps = 1; gaps <= GRID_SIDE; gaps++) {
    expected[gaps] = means[gaps] * emphasis[gaps];
    gains[gaps] = written * expected[gaps - 1] - expected[gaps];
  }
  UNROLLED
  for (int line = first_line; line < first_line + GRID_SIDE; line++) {
    float weight = (float)node->weights[line];
    missed += expected[node->gaps[line]] * weight;
    shares->of_line[line] = gains[node->gaps[line]] * weight;
  }
  return missed;
}

INLINED void find_shares(const Node *node, Floats written, Shares *shares) {
  Floats means[GRID_SIDE + 1];
  mean_products(node, written, means);
  Floats elsewhere = share_lines(node, 0, written, means, shares) +
                     share_lines(node, GRID_SIDE, written, means, shares);
  UNROLLED
  for (int row = 0; row < GRID_SIDE; row++)
    shares->of_line[row] += elsewhere;
}

/* The mean scores of the steps into a cell as unsigned numbers in the same order, with the low byte
 * left free to name the step. */
INLINED Bits ranks_in_cell(const Shares *shares, int cell) {
  Bits mean = (Bits)(shares->of_line[cell_row(cell)] + shares->of_line[cell_column(cell)]);
  return (mean ^ (bits_spread_top(mean) | 1U << 31)) & ~0xFFU;
}

static void rank_steps(const Node *node, Ranking *ranking) {
  ranking->empty = node->empty;
  for (int first = 0; first < GRID_CELLS; first += LANES) {
    Shares shares;
    Ints numbers = (Ints)bits_load(node->settings->numbers + first);
    find_shares(node, __builtin_convertvector(numbers, Floats), &shares);
    FOR_EACH_BIT (cell, node->empty) {
      Bits ranks = ranks_in_cell(&shares, cell) | (Bits)((LANE_INDEX + first) * GRID_CELLS + cell);
      memcpy(ranking->of_cell[cell] + first, &ranks, sizeof ranks);
    }
  }
}

/* Turns a rank into its opposite, and keeps the name of its step. */
#define RANK_REVERSAL (~0xFFU)

INLINED Step top_step(const Ranking *ranking, const StepSet *among, guint32 reversal) {
  typedef guint16 Halves __attribute__((vector_size(16)));
  Halves halves[2];
  memcpy(halves, among->cells, sizeof halves);
  Bits low = __builtin_convertvector(halves[0], Bits), top = {0};
  Bits high = __builtin_convertvector(halves[1], Bits);
  FOR_EACH_BIT (cell, ranking->empty) {
    Bits of_low = bits_load(ranking->of_cell[cell]) ^ reversal;
    Bits of_high = bits_load(ranking->of_cell[cell] + LANES) ^ reversal;
    top = bits_max(top, bits_max(of_low & bits_spread_top(low << (31 - cell)),
                                 of_high & bits_spread_top(high << (31 - cell))));
  }
  guint32 rank = bits_greatest(top);
  return rank ? (Step)(rank & 0xFF) : STEP_NONE;
}

static Step best_step(const Ranking *ranking, const StepSet *among) {
  return top_step(ranking, among, 0);
}

static Step worst_step(const Ranking *ranking, const StepSet *among) {
  return top_step(ranking, among, RANK_REVERSAL);
}
