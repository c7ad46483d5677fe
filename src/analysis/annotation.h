/* A line of play with every move judged. It solves, so keep it off the window's main thread. */
#pragma once

#include "analysis/judgement.h"
#include "game/line.h"
#include "solve/engine.h"

typedef struct {
  Move move;
  Player player;
  Result before, after;
  Judgement judgement;
  Move best; /* in the position before the move; MOVE_NONE if not proved */
  guint n_measures;
  Measure measures[MEASURES_PER_MOVE];
} AnnotatedMove;

/* An array of AnnotatedMove, one for each move of the line. If the monitor stops the work, what is
 * not proved stays unknown; the last moves are proved first, since they are the cheapest. An
 * open-ended engine's time is shared out: the monitor's limit, or without one a second or less for
 * each move. */
GArray *annotate_line(Engine *engine, const Line *line, Monitor *monitor);
