/* The search's own form of a Determinant position: a small plain value, seen from the side of the
 * player to move, who always wants the greatest score.
 *
 * A table of any size sits in the top left corner of a 4×4 grid. The grid's lines are its four rows
 * and then its four columns. A "number" is an index into the game's ascending numbers. */
#pragma once

#include <string.h>

#include "games/determinant/rules.h"

enum { GRID_SIDE = 4, GRID_CELLS = 16, GRID_LINES = 8 };

/* Beyond every score: eight products of four numbers up to 99 stay below it. */
enum { SCORE_INFINITE = 1 << 30 };

/* Runs the next statement with `bit` set to the place of each 1 in `mask`, from the lowest. */
#define FOR_EACH_BIT(bit, mask)                                                                    \
  for (int bit##_left = (int)(mask), (bit) = 0;                                                    \
       bit##_left && ((bit) = __builtin_ctz(bit##_left), TRUE); bit##_left &= bit##_left - 1)

/* A move in the grid's terms; it fits in a byte. */
typedef int Step;
enum { STEP_NONE = -1, MOST_STEPS = 256 };

static inline Step step_of(int number, int cell) {
  return number * GRID_CELLS + cell;
}

static inline int step_number(Step step) {
  return step >> 4;
}

static inline int step_cell(Step step) {
  return step & 15;
}

typedef struct {
  guint16 cells[GRID_CELLS]; /* for each number, a bit for each cell */
} StepSet;

static inline gboolean step_set_has(const StepSet *set, Step step) {
  return set->cells[step_number(step)] >> step_cell(step) & 1;
}

static inline void step_set_add(StepSet *set, Step step) {
  set->cells[step_number(step)] |= 1U << step_cell(step);
}

static inline void step_set_remove(StepSet *set, Step step) {
  set->cells[step_number(step)] &= ~(1U << step_cell(step));
}

static inline void step_set_subtract(StepSet *restrict set, const StepSet *restrict other) {
  for (int number = 0; number < GRID_CELLS; number++)
    set->cells[number] &= ~other->cells[number];
}

static inline int step_set_count(const StepSet *set) {
  guint64 words[sizeof(StepSet) / sizeof(guint64)];
  memcpy(words, set, sizeof words);
  int count = 0;
  for (gsize i = 0; i < G_N_ELEMENTS(words); i++)
    count += __builtin_popcountll(words[i]);
  return count;
}

static inline int cell_row(int cell) {
  return cell >> 2;
}

/* As a line of the grid. */
static inline int cell_column(int cell) {
  return GRID_SIDE + (cell & 3);
}

static inline guint line_cells(int line) {
  return line < GRID_SIDE ? 0xFU << GRID_SIDE * line : 0x1111U << (line - GRID_SIDE);
}

typedef struct {
  /* The product of what each line holds so far, negated in the opponent's lines, and 0 in lines
   * outside the table. The score of a full table is their sum. */
  gint32 weights[GRID_LINES];
  guint8 gaps[GRID_LINES];             /* empty cells in each line */
  guint64 placed;                      /* the cell of each written number, four bits to a number */
  const DeterminantSettings *settings; /* borrowed from the game */
  guint16 empty, unused;               /* a bit for each cell, and for each number */
  guint8 empties;
  guint8 mover; /* Player */
} Node;

Node node_from_position(const Position *position);

/* The first of the mover's four lines. */
static inline int node_own_lines(const Node *node) {
  return node->mover == PLAYER_FIRST ? GRID_SIDE : 0;
}

/* The step that makes a legal move of the rules. */
Step node_step_for(const Node *node, Move move);

StepSet node_steps(const Node *node);
/* Without steps that only repeat another, with an equal number or in another blank line. */
StepSet node_distinct_steps(const Node *node);

static inline void node_play(Node *restrict child, const Node *restrict node, Step step) {
  int number = step_number(step), cell = step_cell(step), value = node->settings->numbers[number];
  *child = *node;
  for (int line = 0; line < GRID_LINES; line++)
    child->weights[line] = -node->weights[line];
  child->weights[cell_row(cell)] *= value;
  child->weights[cell_column(cell)] *= value;
  child->gaps[cell_row(cell)]--;
  child->gaps[cell_column(cell)]--;
  child->placed |= (guint64)cell << 4 * number;
  child->empty ^= 1U << cell;
  child->unused ^= 1U << number;
  child->empties--;
  child->mover ^= 1;
}

/* The whole position, so that keys cannot collide. Positions that differ only in the order of their
 * rows and columns share a key. */
typedef struct {
  guint64 placed;
  guint32 rest; /* never 0 before the game ends; greater for more empty cells */
} NodeKey;

NodeKey node_key(const Node *node);

static inline guint64 node_key_hash(NodeKey key) {
  guint64 hash = key.placed ^ key.rest * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15);
  return (hash ^ hash >> 32) * G_GUINT64_CONSTANT(0xD6E8FEB86659FD93);
}
