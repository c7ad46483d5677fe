/* Winner and remoteness as one number, which the player to move wants high.
 *
 * A win in r moves is SCORE_WON - r, a loss its negative, and a draw 0. No position scores 1 or -1:
 * as bounds they mean "some win" and "some loss", however far away. */
#pragma once

#include "game/rules.h"

typedef gint32 Score;
enum { SCORE_WON = 1 << 30, SCORE_SOME_WIN = 1 };

/* What is proved of a score. */
typedef struct {
  Score least, most;
} Bounds;

/* A game that is not over lasts at least one more move. */
#define BOUNDS_UNFINISHED ((Bounds){1 - SCORE_WON, SCORE_WON - 1})

static inline int score_drift(Score score) {
  return (score > SCORE_SOME_WIN) - (score < -SCORE_SOME_WIN);
}

/* What a move is worth to its maker, from the score of the position that it leads to; and back. */
static inline Score score_before(Score after) {
  return score_drift(after) - after;
}

static inline Score score_after(Score before) {
  return -before - score_drift(before);
}

static inline Bounds bounds_before(Bounds after) {
  return (Bounds){score_before(after.most), score_before(after.least)};
}

static inline Bounds bounds_meet(Bounds a, Bounds b) {
  return (Bounds){MAX(a.least, b.least), MIN(a.most, b.most)};
}

/* Whether the bounds tell if the score is at least `goal`. */
static inline gboolean bounds_decide(Bounds bounds, Score goal) {
  return bounds.least >= goal || bounds.most < goal;
}

static inline gboolean bounds_are_exact(Bounds bounds) {
  return bounds.least == bounds.most;
}

static inline gboolean bounds_tell_winner(Bounds bounds) {
  return bounds.least > 0 || bounds.most < 0 || bounds_are_exact(bounds);
}

static inline Bounds bounds_of_outcome(Result outcome, Player mover) {
  Score score = SCORE_WON * result_sign_for(outcome, mover);
  return (Bounds){score, score};
}

/* The most that `player` can score. */
static inline Score score_at_best(const Forecast *forecast, Player player) {
  if (forecast->soonest[player] <= forecast->latest)
    return SCORE_WON - forecast->soonest[player];
  return forecast->may_draw ? 0 : forecast->latest - SCORE_WON;
}

static inline Bounds bounds_of_forecast(const Forecast *forecast, Player mover) {
  return (Bounds){-score_at_best(forecast, player_other(mover)), score_at_best(forecast, mover)};
}

static inline Result bounds_result(Bounds bounds, Player mover) {
  if (!bounds_tell_winner(bounds))
    return RESULT_UNKNOWN;
  if (bounds.least == 0)
    return result_from_winner(WINNER_DRAW, REMOTENESS_NONE);
  return result_from_winner(winner_of(bounds.least > 0 ? mover : player_other(mover)),
                            bounds_are_exact(bounds) ? SCORE_WON - ABS(bounds.least)
                                                     : REMOTENESS_NONE);
}
