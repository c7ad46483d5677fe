/* The value of a game move by move: the margin, or in a game without one just who is winning. */
#pragma once

#include "game/game.h"
#include "scene/scene.h"

typedef struct {
  const Game *game;
  const Result *results; /* of the start, and after each move */
  guint count;
  gint64 current;   /* the index to mark, or TARGET_NONE */
  gboolean solving; /* an unknown value is still being computed */
  Typeface face;
  guint skipped; /* moves that come before the first result */
} Graph;

/* Each target's item is the number of moves made. A game too long for the width shows the stretch
 * around the current move. */
Scene *graph_scene(const Graph *graph, double width, double height);
