/* The part of "Why?" that speaks of the board: the idea of a move with its grounds, or the move of
 * best play that settles the game. Each text is translated, and empty if there is nothing to say.
 */
#pragma once

#include "analysis/idea.h"

typedef struct {
  Engine *engine;
  IdeaMethod find_idea; /* may be NULL */
  Monitor *monitor;     /* may be NULL */
  gboolean is_brief;    /* names ideas, and leaves their grounds and the later play to the caller */
} Reasoner;

/* The idea of a move from `position` to that of `after`. If the move `is_refuted`, the grounds of
 * its result are left to reason_of_refutation(). */
char *reason_of_move(const Reasoner *reasoner, const Position *position, Move move,
                     const Solution *after, gboolean is_refuted);
/* Follows a sentence that names the best move of `after`. `move_has_idea` spares the obvious. */
char *reason_of_refutation(const Reasoner *reasoner, const Solution *after, gboolean move_has_idea);
/* How a winning move pays off later, if its own idea does not say. */
char *reason_of_win(const Reasoner *reasoner, const Position *position, Move move,
                    const Solution *after);
/* How one of the moves that do not hold a draw is beaten. */
char *reason_of_draw(const Reasoner *reasoner, const Solution *before);

/* Adds a sentence, which may be NULL or empty, after a space. */
void reason_append(GString *text, const char *sentence);
