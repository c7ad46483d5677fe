/* What the rules say of one position: whether it is finished, and where its moves lead. */
#pragma once

#include "games/own/engine/evaluate.h"
#include "games/own/engine/tiles.h"
#include "solve/monitor.h"

/* Of the player to move. */
typedef enum { FATE_OPEN, FATE_WIN, FATE_LOSS, FATE_DRAW, FATE_TROUBLE } Fate;

/* The rules with their constants, and room to work. One thread uses it. */
typedef struct {
  const Rulebook *book;
  gboolean is_partisan; /* it matters who is to move */
  Monitor *monitor;     /* or NULL */
  Evaluation evaluation;
  Tiles tiles;  /* of the position at hand, if there is a board */
  guint row;    /* of the last line that was tried */
  guint64 work; /* since the monitor was polled */
  gboolean is_stopped;
} Mover;

/* `values` begins with those of the constants. */
void mover_init(Mover *mover, const Rulebook *book, const gint64 *values);
/* Counts work, and returns whether to go on. */
gboolean mover_spend(Mover *mover, guint64 work);

static inline Linear *mover_numbers(Mover *mover) {
  return mover->evaluation.slots + mover->book->constant_count;
}

/* Who stands for `player` in a table: where both have the same game, the first. */
static inline Player mover_side(const Mover *mover, Player player) {
  return mover->is_partisan ? player : PLAYER_FIRST;
}

/* What the ending lines say. The second is for the numbers and the span that are set already. */
Fate mover_ending(Mover *mover, State state, Player player);
Fate mover_ending_along(Mover *mover, Player player);
Fate mover_stuck(const Mover *mover);

/* Legal moves of one line whose results lie evenly along a straight line; or one with no value. */
typedef struct {
  const MoveLine *line;
  gint64 count;
  Trouble trouble;
  guint heap;    /* the index of the one that the pieces replace */
  Laying laying; /* of the line's picture, if it has one */
  Linear numbers[RULEBOOK_MOST_NUMBERS];
  Linear pieces[RULEBOOK_MOST_PIECES];
} MoveRun;

/* Tries `run->line` on the names and the span that are set. FALSE if it gives no move. */
gboolean mover_try(Mover *mover, MoveRun *run);

/* The visitors return whether to go on, and so do these: FALSE after a visitor or the monitor has
 * said stop, and after TROUBLE_TOO_MANY. Moves come in the game's own order, and may repeat. A
 * visitor must not use the same mover. */
typedef gboolean (*RunVisitor)(gpointer data, const MoveRun *run);
gboolean mover_visit_runs(Mover *mover, State state, Player player, RunVisitor visit,
                          gpointer data);
/* The same for only the lines that have loops. */
gboolean mover_visit_loops(Mover *mover, State state, Player player, RunVisitor visit,
                           gpointer data);

/* `next` is valid during the call; it is the `t`th of the run. Moves with no value are not visited:
 * `trouble` receives that of the first, or TROUBLE_TOO_MANY. */
typedef gboolean (*MoveVisitor)(gpointer data, State next, const MoveRun *run, gint64 t);
gboolean mover_visit_moves(Mover *mover, State state, Player player, MoveVisitor visit,
                           gpointer data, Trouble *trouble);

/* A position with its rules and the values of their constants. */
typedef struct {
  const Rulebook *book;
  const gint64 *values;
  State state;
  Player player;
} Standing;

/* As mover_visit_moves(), but a finished game has none. */
void standing_visit_moves(Standing standing, MoveVisitor visit, gpointer data);

/* Fails, with the line and the position, if an ending or a move there has no value. */
gboolean mover_check(Mover *mover, State state, Player player, GError **error);
