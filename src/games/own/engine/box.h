/* A label for every combination of the numbers within bounds, four bytes each.
 *
 * A code ranks what a position is worth to the player to move, so that the best move is the one to
 * the least code. Zero is no label, and as the least of all it passes to whatever depends on it. */
#pragma once

#include "games/own/engine/label.h"

/* Ranks: a loss in r moves is 1 + r, and a win RANK_TOP − r. A code is twice that, and 1 more in a
 * position that an ending line has finished. */
enum { CODE_NONE = 0, RANK_DRAW = 1 << 29, RANK_TOP = 1 << 30, BOX_MOST_CELLS = 1 << 28 };

static inline guint32 code_of_end(Fate fate, gboolean is_over) {
  guint32 rank = fate == FATE_WIN ? RANK_TOP : fate == FATE_DRAW ? RANK_DRAW : 1;
  return fate == FATE_TROUBLE ? CODE_NONE : 2 * rank + (guint32)is_over;
}

/* Of a position whose best move leads to `best`. */
static inline guint32 code_before(guint32 best) {
  guint32 rank = best / 2;
  if (rank == 0 || rank == RANK_DRAW)
    return 2 * rank;
  return 2 * (RANK_TOP - rank + (rank > RANK_DRAW ? 2 : 0));
}

static inline Label code_label(guint32 code) {
  guint32 rank = code / 2;
  if (code == CODE_NONE)
    return LABEL_UNKNOWN;
  Label label = rank < RANK_DRAW
                    ? label_exact(FATE_LOSS, rank - 1)
                    : label_exact(rank > RANK_DRAW ? FATE_WIN : FATE_DRAW, RANK_TOP - rank);
  label.is_over = (gboolean)(code % 2);
  return label;
}

/* Both ends are included. */
typedef struct {
  gint64 least[RULEBOOK_MOST_NUMBERS], most[RULEBOOK_MOST_NUMBERS];
} Hull;

Hull hull_empty(void);
void hull_include(Hull *hull, guint number, gint64 value);
gboolean hull_holds(const Hull *hull, guint count, const gint64 *numbers);

/* How the moves seem to change a number. It only guides the order of a sweep. */
typedef enum { DRIFT_NONE = 0, DRIFT_DOWN = 1, DRIFT_UP = 2, DRIFT_BOTH = 3, DRIFT_SET = 4 } Drift;

Drift number_drift(const Rulebook *book, guint number);

typedef struct {
  guint count;                           /* of numbers */
  guint order[RULEBOOK_MOST_NUMBERS];    /* the slowest first */
  gboolean rises[RULEBOOK_MOST_NUMBERS]; /* so it is swept from the top */
  gint64 strides[RULEBOOK_MOST_NUMBERS];
  gint64 sides, cells; /* where it matters who moves, the second's cell follows the first's */
  Hull hull;
  guint32 *codes;
  guint32 *grundy; /* or NULL */
} Box;

/* Without labels; NULL if it would take more than `memory`. */
Box *box_new(const Mover *mover, const Hull *hull, gboolean wants_grundy, gsize memory);
void box_free(Box *box);
/* Zeros, one for each cell; g_free() frees them. */
guint32 *box_new_table(const Box *box);
gsize box_bytes(const Box *box);

/* The cells of the first player along a stretch of numbers. FALSE if it begins outside the box; the
 * span ends where that changes. */
gboolean box_locate(const Box *box, const Linear *numbers, Evaluation *evaluation, Linear *index);
Label box_label(const Box *box, State state, Player side);
