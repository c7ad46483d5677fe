/* Labels positions of one set of rules by whichever method serves: Grundy values for heaps that do
 * not interact, a sweep of a box for many positions of numbers, a search of bit masks for a board
 * whose play must end, and else a graph. It keeps what it
 * learns. docs/development/own-games.md has the arguments. */
#pragma once

#include "games/own/engine/box.h"

typedef struct Solver Solver;

/* The rulebook must outlive it. Grundy values are found only where the rules define them. */
Solver *solver_new(const Rulebook *book, const gint64 *values, gboolean wants_grundy, gsize memory);
void solver_free(Solver *solver);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Solver, solver_free)

/* Forgets what was wanted. The monitor, which may be NULL, serves until the next call. */
void solver_begin(Solver *solver, Need need, Monitor *monitor);

/* Until the next beginning, a long work calls this when it has proved more. It may read labels. */
void solver_watch(Solver *solver, void (*tell)(gpointer data), gpointer data);

/* Says that most positions in these bounds will be wanted. */
void solver_expect(Solver *solver, const Hull *hull);
/* For reading many labels quickly; NULL if there is none. Valid until the next work. */
const Box *solver_box(const Solver *solver);

/* What is proved so far. */
Label solver_label(Solver *solver, State state, Player player);
/* Returns TRUE if the label meets the need already; else the next work is to prove it. */
gboolean solver_want(Solver *solver, State state, Player player);

typedef enum { EFFORT_BRIEF, EFFORT_FULL } Effort;

/* Fails only if what is wanted depends on a move with no value. */
gboolean solver_work(Solver *solver, Effort effort, GError **error);
/* Whether the last work used up the memory. The next begins by forgetting its graph. */
gboolean solver_is_full(const Solver *solver);
