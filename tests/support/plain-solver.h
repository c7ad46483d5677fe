/* The reference for every engine of a game without a margin: it tries all moves, remembers each
 * position, and knows no symmetry and no pruning. It recurses, so the game must be short.
 * Where positions may repeat it labels all that can follow, in rounds from the end. */
#pragma once

#include "game/position.h"

typedef struct PlainSolver PlainSolver;

PlainSolver *plain_solver_new(void);
void plain_solver_free(PlainSolver *solver);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PlainSolver, plain_solver_free)

Result plain_solver_value(PlainSolver *solver, const Position *position);
Result plain_solver_value_after(PlainSolver *solver, const Position *position, Move move);
/* The first of the best moves of an unfinished game. */
Move plain_solver_best(PlainSolver *solver, const Position *position);

/* The result one move earlier. */
Result result_a_move_before(Result result);
