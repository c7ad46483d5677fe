/* The moves that keep the result of a position, and solving in stages to find them. */
#pragma once

#include "solve/engine.h"

typedef struct {
  guint moves;   /* 0 unless the winner after every move is proved */
  guint classes; /* the same, with symmetric moves counted once */
} RightMoves;

RightMoves right_moves_count(const Solution *solution);

/* Solves `*solution` again under a wider scope. If the monitor stops that before it has proved as
 * much, or the engine has no room for it, the old solution stays. */
void solution_deepen(Solution **solution, Engine *engine, Scope scope, Monitor *monitor);

/* What either of two solutions of one position and scope proves; otherwise as `newer`. */
Solution *solution_merge(const Solution *newer, const Solution *older);
