/* Answers one kind of question: is the score of this position at least so much?
 *
 * It is an alpha-beta search with a window of no width, on a stack of its own. A question about a
 * quick win limits the depth by itself, so the same search serves for iterative deepening. Only
 * positions whose question was answered enter the table. */
#pragma once

#include "game/position.h"
#include "solve/generic-score.h"
#include "solve/monitor.h"

typedef struct GenericProver GenericProver;

/* `memory` covers the table and the stack. */
GenericProver *generic_prover_new(const Game *game, gsize memory);
void generic_prover_free(GenericProver *prover);

/* The questions of one search lie between these two. The table outlasts them. */
void generic_prover_begin(GenericProver *prover, Monitor *monitor);
void generic_prover_end(GenericProver *prover);

/* Lets the following questions visit about this many positions between them. */
void generic_prover_allow(GenericProver *prover, guint64 visits);

/* Narrows `bounds`, which must be true of the position, until they decide `goal`. Returns FALSE if
 * the allowance ran out first, or the prover has halted. */
gboolean generic_prover_decide(GenericProver *prover, const Position *position, Score goal,
                               Bounds *bounds);

/* Whether this search is over: the monitor said stop, or the memory is too small to go on. */
gboolean generic_prover_halted(const GenericProver *prover);
