/* The value of a game move by move: the margin, or in a game without one just who is winning. */
#pragma once

#include "game/game.h"
#include "scene/scene.h"

typedef struct {
  const Game *game;
  const Result *results; /* of the start, and after each move */
  guint count;
  gint64 current;   /* the number of moves to mark, or TARGET_NONE */
  gboolean solving; /* an unknown value is still being computed */
  Typeface face;
  /* The length of the game, for an axis of move numbers; or 0 for none. If there are fewer results
   * than positions, they are spread evenly over the game. */
  guint moves;
} Graph;

/* The number of moves made before the result with this index. */
guint graph_moves_at(const Graph *graph, guint index);

/* Each target's item is the number of moves made. Every result is drawn, however narrow the graph.
 */
Scene *graph_scene(const Graph *graph, double width, double height);
