/* Whatever chooses the computer's moves: a function, its data and its dice. An opponent is counted
 * atomically, and threads may share it. */
#pragma once

#include "solve/engine.h"

typedef struct {
  Move move;             /* legal; MOVE_NONE only if the rules give no move a value */
  gboolean is_guess;     /* it asked the solver, which did not prove the move in time */
  gboolean is_unadvised; /* its strategy was silent, so the move is any legal one */
} Decision;

/* For an unfinished game. It may solve, so keep it off the window's main thread. */
typedef Decision (*DecideFunc)(gconstpointer data, Engine *engine, const Position *position,
                               GRand *dice, Monitor *monitor);

typedef struct Opponent Opponent;

/* Takes `data`; `free_data` may be NULL, and may be called on any thread. With one seed the dice
 * fall alike in the same position, unless positions may repeat: there a careless move, made again
 * at each return, would keep the game going for ever. */
Opponent *opponent_new(DecideFunc decide, gpointer data, GDestroyNotify free_data, guint32 seed);
Opponent *opponent_ref(Opponent *opponent);
void opponent_unref(Opponent *opponent);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Opponent, opponent_unref)

/* `monitor` may be NULL for no limit. */
Decision opponent_decide(Opponent *opponent, Engine *engine, const Position *position,
                         Monitor *monitor);
