/* The last six cells. With five left, one pass scores all 120 completions, and tables of trios turn
 * the mask of those that reach the target into the mask of all winning steps; completions.h
 * explains slots and trios. With six left, a few such passes settle all 36 steps. */
#pragma once

#include "games/determinant/engine/kernel-ranking.h"

/* In a mask of moves: the first number slot of each of six cells, and a cell's six number slots. */
#define EVERY_CELL G_GUINT64_CONSTANT(0x41041041)
#define EVERY_NUMBER G_GUINT64_CONSTANT(0x3F)
#define MOVES_OF_FIVE ((guint32)(EVERY_CELL >> SLOT_STRIDE) * 0x1F)
#define MOVES_OF_SIX (EVERY_CELL * EVERY_NUMBER)

/* However four cells lie in the grid, the lines cut at most six different subsets out of them. */
enum { MOST_TERMS = 6 };

/* The score as a polynomial in the contents of the last four cells. Lane `i` of a coefficient holds
 * it for number slot `i` in the first cell. */
typedef struct {
  Ints constant;
  Ints coefficients[16]; /* by subset of the four cells; 0 for the empty subset */
  int terms[MOST_TERMS]; /* the subsets that occur, padded with the empty one */
} Polynomial;

INLINED void expand_score(const Node *node, Ints first_values, Polynomial *score) {
  guint64 slots = completions_slots_by_line(node->empty, 5);
  Ints factors[2] = {(Ints)bits_of(1), first_values};
  guint subsets = 0;
  UNROLLED
  for (int subset = 0; subset < 16; subset++)
    score->coefficients[subset] = (Ints){0};
  UNROLLED
  for (int line = 0; line < GRID_LINES; line++) {
    guint in_line = slots >> 8 * line & 31;
    score->coefficients[in_line >> 1] += factors[in_line & 1] * node->weights[line];
    subsets |= 1U << (in_line >> 1);
  }
  score->constant = score->coefficients[0];
  score->coefficients[0] = (Ints){0};
  subsets &= ~1U;
  UNROLLED
  for (int term = 0; term < MOST_TERMS; term++, subsets &= subsets - 1)
    score->terms[term] = __builtin_ctz(subsets | 1U << 16) & 15;
}

/* A bit for each group, in the lanes of the completions that reach the target with number slot
 * `first` in the first cell. */
INLINED Bits reaching_completions(const Polynomial *score, const Products *products, int first,
                                  gint32 target) {
  Ints sums[COMPLETION_GROUPS] = {{0}}, reaching = {0};
  UNROLLED
  for (int term = 0; term < MOST_TERMS; term++) {
    int subset = score->terms[term];
    UNROLLED
    for (int group = 0; group < COMPLETION_GROUPS; group++)
      sums[group] += (Ints)bits_load(products->of_cells[subset] + group * GROUP_SIZE) *
                     score->coefficients[subset][first];
  }
  gint32 too_little = target - 1 - score->constant[first];
  UNROLLED
  for (int group = 0; group < COMPLETION_GROUPS; group++)
    reaching |= (sums[group] > too_little) & 1 << (first * COMPLETION_GROUPS + group);
  return (Bits)reaching;
}

/* The moves that leave the opponent a trio of which no completion reaches the target. */
INLINED guint32 refuted_moves(const Completions *completions, Bits reaching, int first_lane) {
  Bits whole[2] = {bits_of(G_MAXUINT32), bits_of(G_MAXUINT32)};
  UNROLLED
  for (int lane = 0; lane < GROUP_HALF; lane++) {
    guint32 spoilers = reaching[first_lane + lane];
    const guint32 *low = completions->whole[lane][0][spoilers & 0xFF].moves;
    const guint32 *high = completions->whole[lane][1][spoilers >> 8].moves;
    whole[0] &= bits_load(low) & bits_load(high);
    whole[1] &= bits_load(low + LANES) & bits_load(high + LANES);
  }
  return bits_union(whole[0] | whole[1]);
}

static inline guint32 swap_last_two_cells(guint32 moves) {
  guint32 differing = (moves ^ moves >> SLOT_STRIDE) & (guint32)EVERY_NUMBER << 3 * SLOT_STRIDE;
  return moves ^ differing ^ differing << SLOT_STRIDE;
}

static guint32 winning_moves_of_five(const Completions *completions, const Node *node,
                                     gint32 target) {
  const Products *products[5];
  Ints values = {0};
  guint left = node->unused;
  UNROLLED
  for (int slot = 0; slot < 5; slot++, left &= left - 1) {
    values |= (LANE_INDEX == slot) & node->settings->numbers[__builtin_ctz(left)];
    products[slot] = completions_products(completions, node->unused ^ (left & -left));
  }
  Polynomial score;
  expand_score(node, values, &score);
  Bits by_parity[2] = {{0}};
  UNROLLED
  for (int first = 0; first < 5; first++)
    by_parity[first % 2] |= reaching_completions(&score, products[first], first, target);
  /* Even completions go to the low lanes. The odd ones mirror them, so one table serves both. */
  Bits reaching = by_parity[0] | bits_swap_halves(by_parity[1]);
  return MOVES_OF_FIVE & ~refuted_moves(completions, reaching, 0) &
         ~swap_last_two_cells(refuted_moves(completions, reaching, GROUP_HALF));
}

/* The cell and the number in each slot. */
typedef struct {
  int cells[ENDGAME_MOST], numbers[ENDGAME_MOST];
} Slots;

INLINED void list_slots(const Node *node, int count, Slots *slots) {
  guint empty = node->empty, unused = node->unused;
  UNROLLED
  for (int slot = 0; slot < count; slot++, empty &= empty - 1, unused &= unused - 1) {
    slots->cells[slot] = __builtin_ctz(empty);
    slots->numbers[slot] = __builtin_ctz(unused);
  }
}

static inline Step step_in_slots(const Slots *slots, int move) {
  return step_of(slots->numbers[move % SLOT_STRIDE], slots->cells[move / SLOT_STRIDE]);
}

INLINED void rank_six(const Node *node, const Slots *slots, Bits ranks[ENDGAME_MOST]) {
  Ints values = {0};
  UNROLLED
  for (int slot = 0; slot < ENDGAME_MOST; slot++)
    values |= (LANE_INDEX == slot) & node->settings->numbers[slots->numbers[slot]];
  Shares shares;
  find_shares(node, __builtin_convertvector(values, Floats), &shares);
  UNROLLED
  for (int slot = 0; slot < ENDGAME_MOST; slot++)
    ranks[slot] =
        ranks_in_cell(&shares, slots->cells[slot]) | (Bits)(LANE_INDEX + slot * SLOT_STRIDE);
}

INLINED int top_of_six(const Bits ranks[ENDGAME_MOST], guint64 among, guint32 reversal) {
  Bits top = {0};
  UNROLLED
  for (int slot = 0; slot < ENDGAME_MOST; slot++) {
    Bits numbers = bits_of(among >> slot * SLOT_STRIDE & EVERY_NUMBER) << (Bits)(31 - LANE_INDEX);
    top = bits_max(top, (ranks[slot] ^ reversal) & bits_spread_top(numbers));
  }
  return (int)(bits_greatest(top) & 0xFF);
}

/* Renumbers the slots of replies to `move` as they were before it. */
static inline guint64 widen_replies(guint64 replies, int move) {
  guint64 lower_numbers = EVERY_CELL * ((1U << move % SLOT_STRIDE) - 1);
  guint64 lower_cells = (G_GUINT64_CONSTANT(1) << (move - move % SLOT_STRIDE)) - 1;
  replies = (replies & lower_numbers) | (replies & ~lower_numbers) << 1;
  return (replies & lower_cells) | (replies & ~lower_cells) << SLOT_STRIDE;
}

/* The same plan as in prover.c: the best step, then a few decoys, then whatever is left. */
static Step winning_step_of_six(const Completions *completions, const Node *node, gint32 target) {
  Slots slots;
  Bits ranks[ENDGAME_MOST];
  list_slots(node, ENDGAME_MOST, &slots);
  rank_six(node, &slots, ranks);
  guint64 open = MOVES_OF_SIX, decoys = MOVES_OF_SIX;
  for (int tried = 0; open; tried++) {
    gboolean is_decoy = tried >= 1 && tried <= DECOYS;
    int move = top_of_six(ranks, is_decoy ? decoys : open, is_decoy ? RANK_REVERSAL : 0);
    int number = move % SLOT_STRIDE;
    if (is_decoy)
      decoys &= ~(EVERY_CELL << number | EVERY_NUMBER << (move - number));
    Node child;
    node_play(&child, node, step_in_slots(&slots, move));
    guint32 replies = winning_moves_of_five(completions, &child, 1 - target);
    if (!replies)
      return step_in_slots(&slots, move);
    open &= ~(widen_replies(replies, move) | G_GUINT64_CONSTANT(1) << move);
  }
  return STEP_NONE;
}

static gboolean endgame_wins(const Completions *completions, const Node *node, gint32 target,
                             StepSet *wins) {
  if (node->empties == ENDGAME_MOST) {
    Step step = winning_step_of_six(completions, node, target);
    if (step != STEP_NONE)
      step_set_add(wins, step);
    return step != STEP_NONE;
  }
  Slots slots;
  list_slots(node, ENDGAME_FEWEST, &slots);
  guint32 moves = winning_moves_of_five(completions, node, target);
  FOR_EACH_BIT (move, moves)
    step_set_add(wins, step_in_slots(&slots, move));
  return moves != 0;
}
