/* "Why?": a move explained in a sentence or two that say only what is proved. It solves, so keep it
 * off the window's main thread. */
#pragma once

#include "analysis/idea.h"
#include "analysis/judgement.h"
#include "solve/engine.h"

typedef struct {
  MoveResults results; /* that the words rest on */
  Judgement judgement;
  char *question; /* "Why does 6₄ lose?" */
  char *text;     /* what the move changes; its idea and grounds; the reply or the better move */
  gsize sequel_start; /* in the text: from here on it tells how the play would go */
  /* Move: the start of the best play that bears the text out; empty if there is none to show. */
  GArray *line;
  gboolean line_replaces_move; /* it starts before the move, with a better one */
} Explanation;

/* `move` is legal in `position`. `known` is what the caller has proved already, which the words
 * will not fall behind. It, `find_idea` and `monitor` may be NULL. */
Explanation *explain_move(Engine *engine, IdeaMethod find_idea, const Position *position, Move move,
                          const MoveResults *known, Monitor *monitor);
/* The same without a look at the clock, for a position whose moves the engine is known to settle.
 * The text stands without the question, and leaves the grounds of an idea to the caller. */
Explanation *explain_proved_move(Engine *engine, IdeaMethod find_idea, const Position *position,
                                 Move move, Monitor *monitor);
void explanation_free(Explanation *explanation);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Explanation, explanation_free)
