/* The terms on which the sage tries a strategy. */
#pragma once

#include "analysis/sage/strategy.h"

typedef enum {
  AIM_BY_VALUE, /* a draw if the start is drawn, else a win */
  AIM_WIN,
  AIM_DRAW, /* or better */
} Aim;

typedef struct {
  const Line *start;
  Strategy *strategy;
  Player player; /* who follows the strategy */
  Aim aim;
  Choices choices;
  gboolean symmetry; /* the opponent's first move is tried once for each class */
  Engine *engine;
  Monitor *monitor;
  gsize memory; /* for the sage's own tables */
} Trial;

/* Refuses a game whose replies cannot all be tried. */
gboolean trial_check(const Trial *trial, GError **error);

/* The winner of the start. An open-ended engine gets only a moment, to leave time for the trial. */
Result trial_value(const Trial *trial);

/* The same terms with AIM_BY_VALUE decided. It solves; if the value is out of reach, the aim is to
 * win. */
Trial trial_settle(const Trial *trial);

/* Whether a known result meets a settled aim. */
gboolean trial_accepts(const Trial *trial, Result result);
