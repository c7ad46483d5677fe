/* Tables of moves and their values. One in a flow is cut short if it is very long, with a sentence
 * that says so. */
#pragma once

#include "analysis/solved-line.h"
#include "figures/print/print-table.h"

enum { MOST_PRINTED_ROWS = 300 };

typedef struct {
  guint most_rows;
  gboolean merge; /* one row for equivalent moves, and one for a long run of equal values */
} MoveListing;

/* The legal moves of a solution of SCOPE_ALL, best first. `rows` counts those left out too. */
PrintTable *legal_moves_table(const Solution *solution, MoveListing listing, guint *rows);
/* For a game whose moves put a number into a cell: a row for each number, a column for each cell.
 */
PrintTable *move_grid_table(const Solution *solution);
/* `solved` must be of SOLVED_GAME. */
PrintTable *played_moves_table(const SolvedLine *solved, guint most_rows);

/* NULL if none is. */
char *say_rows_left_out(guint rows, guint most_rows);

/* The legal moves, best first, with one row for each class of equivalent moves. */
void flow_legal_moves(Flow *flow, const SolvedLine *solved, guint most_rows);

/* The moves that were played, each with its value, its judgement and a better move. */
void flow_played_moves(Flow *flow, const SolvedLine *solved);

/* The names of the first `most` of an array of Move. Wide spaces part them, since a subscript
 * beside an ordinary space runs into the next name. */
char *name_moves_apart(const Game *game, const GArray *moves, guint most);
