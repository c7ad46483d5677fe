/* Help for the player to move, in steps that each give away a little more. It solves, so keep it
 * off the window's main thread. */
#pragma once

#include "analysis/idea.h"
#include "solve/engine.h"

enum { HINT_STEPS = 3 };

typedef struct {
  /* What the position is worth; the idea, or how many moves keep that; the move. There are fewer
   * steps, but at least one, where less is proved. */
  char *steps[HINT_STEPS];
  guint count;
  Move move; /* that the last step names, or MOVE_NONE */
} Hints;

/* For an unfinished game. `find_idea` and `monitor` may be NULL. */
Hints *hints_new(Engine *engine, IdeaMethod find_idea, const Position *position, Monitor *monitor);
void hints_free(Hints *hints);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Hints, hints_free)
