/* What is proved about one position and its moves. Whatever is not proved is unknown, MOVE_NONE or
 * empty. Once a search has handed a solution out it never changes, and threads may share it. */
#pragma once

#include "game/position.h"

/* How much to prove. Each scope includes those before it. */
typedef enum {
  SCOPE_WINNER, /* who wins */
  SCOPE_VALUE,  /* the margin or the remoteness too */
  SCOPE_BEST,   /* one best move and a line of best play */
  SCOPE_ALL,    /* the value of every legal move */
} Scope;

typedef struct {
  Move move;
  guint leader;  /* the index of the first move that leads to a symmetric twin; often its own */
  Result result; /* of the position after the move */
} MoveValue;

typedef struct {
  Position *position;
  Result result;
  Move best;     /* among equals, the first in the game's own order */
  GArray *line;  /* Move: best play to the end, starting with `best` */
  GArray *moves; /* MoveValue: every legal move in the game's own order; empty below SCOPE_ALL */
  /* On a board without edges `moves` holds only those near the stones: this is the result after
   * any of the others. */
  Result elsewhere;
  /* Move: a few that look promising, the likeliest first. They are opinions and prove nothing. */
  GArray *suggestions;
  GArray *likely_line; /* Move: how play might go on from the first of those; as much an opinion */
} Solution;

/* A solution with nothing proved but the outcome of a finished game. It does not search. */
Solution *solution_new(const Position *position, Scope scope);
Solution *solution_copy(const Solution *solution);
Solution *solution_ref(const Solution *solution);
void solution_unref(Solution *solution);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Solution, solution_unref)

static inline const MoveValue *solution_move(const Solution *solution, guint index) {
  return &g_array_index(solution->moves, MoveValue, index);
}

/* Replaces the solution with one that has this result for its position, if that proves more. */
void solution_learn(Solution **solution, Result result);

/* The result after a move, or unknown. It takes time in proportion to the number of moves. */
Result solution_result_of(const Solution *solution, Move move);

/* Whether nothing is left to prove of a result in this game: it has the margin, if there is one. */
gboolean result_is_final(Result result, const Game *game);

/* How many moves have each winner, indexed by Winner, and how many have a final result. */
typedef struct {
  guint by_winner[WINNER_DRAW + 1];
  guint final;
} MoveTally;

MoveTally solution_tally(const Solution *solution);
