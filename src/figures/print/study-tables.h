/* The tables of a report. Each is cut short if it is very long, with a sentence that says so. */
#pragma once

#include "analysis/study.h"
#include "figures/print/flow.h"

enum { MOST_PRINTED_ROWS = 300 };

/* The legal moves, best first, with one row for each class of equivalent moves. */
void flow_legal_moves(Flow *flow, const Study *study, guint most_rows);

/* The moves that were played, each with its value, its judgement and a better move. */
void flow_played_moves(Flow *flow, const Study *study);

/* The names of the first `most` of an array of Move. Wide spaces part them, since a subscript
 * beside an ordinary space runs into the next name. */
char *name_moves_apart(const Game *game, const GArray *moves, guint most);
