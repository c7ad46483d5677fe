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
  guint skipped, following; /* moves that come before the first result, and after the last */
} Graph;

/* Each target's item is the number of moves made. Every result is drawn, however narrow the
 * graph; if they are not the whole game, a caption says which moves they are. */
Scene *graph_scene(const Graph *graph, double width, double height);
