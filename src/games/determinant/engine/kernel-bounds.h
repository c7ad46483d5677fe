/* A floor under the score of every full table that can follow a step. Most of a proof lies behind a
 * bad move or two, and there the floor alone reaches the target.
 *
 * The rows share out the unused numbers among themselves, and so do the columns. The floor lets the
 * two do so independently: the mover's lines for the least sum, the opponent's for the greatest.
 * The first then depends only on which of the mover's lines the step writes in, and the second only
 * on which of the opponent's, so eight vectors bound all steps. Each lane stands for a number.
 *
 * Both halves need weights that are not negative, and unused numbers above zero. */
#pragma once

#include "games/determinant/engine/kernels.h"
#include "games/determinant/engine/lanes.h"

/* Every sum below has terms of one sign and under 40 roundings of 2⁻²⁴ behind it. Moving each by
 * this share towards the safe side makes the floor a proof. */
#define ROUNDING 1e-5F

enum { FLOAT_ONE = 0x3F800000, FLOAT_OCTAVE = 1 << 23, LEVEL_HALVINGS = 5 };

/* The numbers that are left after a step, in ascending order. */
typedef struct {
  Floats written;
  Floats runs[GRID_CELLS][GRID_SIDE + 1]; /* products of consecutive ones, by start and length */
  int count;
} Leftovers;

/* `values` are the unused numbers, padded with ones; lane 0 writes the one at `first`. */
INLINED void list_leftovers(const float *values, int empties, int first, Leftovers *left) {
  left->written = (Floats)bits_load(values + first);
  left->count = empties - 1;
  Floats runs[GRID_SIDE + 1];
  UNROLLED
  for (int length = 0; length <= GRID_SIDE; length++)
    left->runs[left->count][length] = runs[length] = floats_of(1);
  for (int start = left->count - 1; start >= 0; start--) {
    Floats value = floats_select(LANE_INDEX > start - first, floats_of(values[start]),
                                 floats_of(values[start + 1]));
    UNROLLED
    for (int length = GRID_SIDE; length > 0; length--)
      left->runs[start][length] = runs[length] = value * runs[length - 1];
    left->runs[start][0] = runs[0];
  }
}

/* One player's four lines after a step, which writes in the first of them. */
typedef struct {
  Floats weights[GRID_SIDE];
  int gaps[GRID_SIDE];
} Half;

INLINED void half_after_step(const float *weights, const guint8 *gaps, int chosen, Floats written,
                             Half *half) {
  UNROLLED
  for (int line = 0; line < GRID_SIDE; line++) {
    half->weights[line] = floats_of(weights[line ^ chosen]);
    half->gaps[line] = gaps[line ^ chosen];
  }
  half->weights[0] *= written;
  half->gaps[0]--;
}

/* The sum is greatest when each line takes a run of consecutive numbers. It remains to find the
 * best order of the lines, subset by subset. */
INLINED Floats greatest_sum(const Half *half, const Leftovers *left) {
  Floats best[16];
  int taken[16];
  best[0] = floats_of(0);
  taken[0] = 0;
  UNROLLED
  for (int lines = 1; lines < 16; lines++) {
    int lowest = __builtin_ctz(lines);
    taken[lines] = taken[lines & (lines - 1)] + half->gaps[lowest];
    UNROLLED
    for (int last = 0; last < GRID_SIDE; last++) {
      int before = lines ^ 1 << last;
      if (before > lines)
        continue;
      Floats run = left->runs[taken[before]][half->gaps[last]];
      Floats sum = floats_multiply_add(half->weights[last], run, best[before]);
      best[lines] = last == lowest ? sum : floats_max(best[lines], sum);
    }
  }
  return best[15] * (1 + ROUNDING);
}

/* A float's bits are nearly its logarithm, in units of FLOAT_OCTAVE. */
INLINED Ints rough_log(Floats value) {
  return (Ints)value - FLOAT_ONE;
}

/* Bisects for the level that, clamped to each line's range, makes about the given product. */
INLINED Floats find_level(const Floats *least, const Floats *most, float product) {
  /* A rough logarithm is 0.057 too low on average, and four of them are compared with one. */
  Ints goal = rough_log(floats_of(product)) - (gint32)(3 * 0.057 * FLOAT_OCTAVE);
  Ints level = goal >> 2;
  UNROLLED
  for (int halving = 0; halving < LEVEL_HALVINGS; halving++) {
    Ints logs[GRID_SIDE];
    UNROLLED
    for (int line = 0; line < GRID_SIDE; line++)
      logs[line] = ints_min(ints_max(level, rough_log(least[line])), rough_log(most[line]));
    gint32 stride = 2 * FLOAT_OCTAVE >> halving;
    level += stride - (((logs[0] + logs[1]) + (logs[2] + logs[3]) > goal) & 2 * stride);
  }
  return (Floats)(level + FLOAT_ONE);
}

/* The lines' final products z multiply to a known P, and each has a range. So for any level λ their
 * sum is λ ln P + Σ (z − λ ln z), where each term is least at z′, the level clamped to the range.
 * With ln r ≥ 1 − 1/r that gives Σ z ≥ Σ z′ + λ (1 − Π z′ / P). A rough level only loosens it.
 *
 * A line that holds a zero comes with weight 1, and is `lost`: its greatest product is taken off.
 */
INLINED Floats least_sum(const Half *half, const Leftovers *left, float product, guint lost) {
  Floats least[GRID_SIDE], most[GRID_SIDE], sum = {0}, ratio = floats_of(1 / product);
  UNROLLED
  for (int line = 0; line < GRID_SIDE; line++) {
    int gaps = half->gaps[line];
    least[line] = half->weights[line] * left->runs[0][gaps];
    most[line] = half->weights[line] * left->runs[left->count - gaps][gaps];
  }
  Floats level = find_level(least, most, product);
  UNROLLED
  for (int line = 0; line < GRID_SIDE; line++) {
    Floats clamped = floats_min(floats_max(level, least[line]), most[line]);
    sum += clamped;
    ratio *= clamped;
  }
  sum = (sum + level) * (1 - ROUNDING) - level * ratio * (1 + ROUNDING);
  UNROLLED
  for (int line = 0; lost && line < GRID_SIDE; line++)
    if (lost >> line & 1)
      sum -= most[line] * (1 + ROUNDING);
  return sum;
}

/* A node in the terms of the floor. */
typedef struct {
  float values[GRID_CELLS + 1];
  float weights[GRID_LINES]; /* without their signs */
  float product;             /* of the mover's lines in a full table */
  int own, other;            /* the first line of the mover, and of the opponent */
  guint lost;                /* a bit for each of the mover's lines that is worth 0 */
} Outlook;

INLINED void survey(const Node *node, Outlook *outlook) {
  outlook->own = node_own_lines(node);
  outlook->other = GRID_SIDE - outlook->own;
  outlook->lost = 0;
  outlook->product = 1;
  UNROLLED
  for (int line = 0; line < GRID_SIDE; line++) {
    gint32 weight = node->weights[outlook->own + line];
    outlook->lost |= (guint)(weight == 0) << line;
    outlook->product *= outlook->weights[outlook->own + line] = (float)MAX(weight, 1);
    outlook->weights[outlook->other + line] = (float)-node->weights[outlook->other + line];
  }
  UNROLLED
  for (int slot = 0; slot <= GRID_CELLS; slot++)
    outlook->values[slot] = 1;
  int slot = 0;
  FOR_EACH_BIT (number, node->unused)
    outlook->product *= outlook->values[slot++] = (float)node->settings->numbers[number];
}

/* The bits of `lines` in the order of half_after_step(). */
static inline guint reorder_lines(guint lines, int chosen) {
  guint reordered = 0;
  FOR_EACH_BIT (line, lines)
    reordered |= 1U << (line ^ chosen);
  return reordered;
}

/* For each of eight number slots from `first`, the cells where the floor reaches the target. */
INLINED Bits sure_cells(const Node *node, const Outlook *outlook, int first, gint32 target) {
  Leftovers left;
  Half half;
  Floats floors[GRID_LINES];
  int own = outlook->own, other = outlook->other;
  list_leftovers(outlook->values, node->empties, first, &left);
  for (int line = 0; line < GRID_SIDE; line++)
    if (node->gaps[other + line]) {
      half_after_step(outlook->weights + other, node->gaps + other, line, left.written, &half);
      floors[other + line] = -greatest_sum(&half, &left);
    }
  for (int line = 0; line < GRID_SIDE; line++)
    if (node->gaps[own + line]) {
      half_after_step(outlook->weights + own, node->gaps + own, line, left.written, &half);
      floors[own + line] =
          least_sum(&half, &left, outlook->product, reorder_lines(outlook->lost, line));
    }
  Ints cells = {0};
  FOR_EACH_BIT (cell, node->empty)
    cells |= (floors[cell_row(cell)] + floors[cell_column(cell)] >= (float)target) & 1 << cell;
  return (Bits)(cells & (LANE_INDEX < node->empties - first));
}

static gboolean sure_wins(const Node *node, gint32 target, StepSet *wins) {
  const int *numbers = node->settings->numbers;
  if (numbers[0] < 0 || numbers[__builtin_ctz(node->unused)] == 0)
    return FALSE;
  Outlook outlook;
  survey(node, &outlook);
  guint found = 0, unused = node->unused;
  for (int first = 0; first < node->empties; first += LANES) {
    Bits cells = sure_cells(node, &outlook, first, target);
    found |= bits_union(cells);
    for (int lane = 0; lane < LANES && unused; lane++, unused &= unused - 1)
      wins->cells[__builtin_ctz(unused)] |= cells[lane];
  }
  return found != 0;
}
