/* What is proved of a position, for the player to move. Each of winning and losing has bounds on
 * the moves that it takes, so that a part of a game without end still tells something. */
#pragma once

#include "analysis/map.h"
#include "games/own/engine/moves.h"

#define NEVER G_MAXUINT32
#define SOMETIME (NEVER - 1)

/* Beside GRUNDY_NONE, which here is one that is not known yet. */
enum { GRUNDY_ENDLESS = -2 };

typedef struct {
  guint32 least, most;
} Distance;

typedef struct {
  Distance win, loss;
  gint32 grundy;
  gboolean is_over; /* by an ending line */
} Label;

#define LABEL_UNKNOWN ((Label){{0, NEVER}, {0, NEVER}, GRUNDY_NONE})

static inline Label label_exact(Fate fate, guint32 moves) {
  guint32 win = fate == FATE_WIN ? moves : NEVER, loss = fate == FATE_LOSS ? moves : NEVER;
  return (Label){{win, win}, {loss, loss}, GRUNDY_NONE};
}

static inline Label label_of_end(Fate fate, gboolean is_over) {
  Label label = label_exact(fate, 0);
  return fate == FATE_TROUBLE ? LABEL_UNKNOWN : (Label){label.win, label.loss, 0, is_over};
}

/* FATE_OPEN while it is not proved. */
static inline Fate label_fate(Label label) {
  if (label.win.most != NEVER || label.loss.most != NEVER)
    return label.win.most != NEVER ? FATE_WIN : FATE_LOSS;
  return label.win.least == NEVER && label.loss.least == NEVER ? FATE_DRAW : FATE_OPEN;
}

static inline Result label_result(Label label, Player to_move) {
  Fate fate = label_fate(label);
  if (fate == FATE_OPEN || fate == FATE_DRAW)
    return (Result){fate == FATE_DRAW ? WINNER_DRAW : WINNER_UNKNOWN,
                    .remoteness = REMOTENESS_NONE};
  Distance moves = fate == FATE_WIN ? label.win : label.loss;
  return (Result){winner_of(fate == FATE_WIN ? to_move : player_other(to_move)),
                  .remoteness = moves.least == moves.most ? (gint32)moves.most : REMOTENESS_NONE};
}

/* How much to prove: who wins, or the length of every win and loss up to these. */
typedef struct {
  gboolean is_winner_enough;
  guint32 win_horizon, loss_horizon;
} Need;

#define NEED_WINNER ((Need){TRUE})
#define NEED_VALUE ((Need){FALSE, SOMETIME, SOMETIME})

static inline gboolean label_meets(Label label, Need need) {
  if (need.is_winner_enough)
    return label_fate(label) != FATE_OPEN;
  return (label.win.least > need.win_horizon || label.win.least == label.win.most) &&
         (label.loss.least > need.loss_horizon || label.loss.least == label.loss.most);
}
