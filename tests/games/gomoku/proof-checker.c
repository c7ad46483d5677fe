#include "games/gomoku/proof-checker.h"

#include "games/gomoku/rules.h"

static gboolean survives_every_defence(const Proof *proof, guint step, const Position *position,
                                       int plies);

static gboolean attack_wins(const Proof *proof, guint step, const Position *position, int plies) {
  guint count;
  const ProofBranch *branch = proof_branches(proof, step, &count);
  if (plies < 1 || count != 1 || !position_check_move(position, branch->move, NULL))
    return FALSE;
  g_autoptr(Position) next = position_after(position, branch->move);
  if (position_is_over(next))
    return position_outcome(next).winner == winner_of(proof_winner(proof));
  return survives_every_defence(proof, branch->next, next, plies - 1);
}

/* A defence without a branch of its own must fall to the play of some other branch. */
static gboolean defence_fails(const Proof *proof, guint step, const Position *position, Move move,
                              int plies) {
  guint count;
  const ProofBranch *branches = proof_branches(proof, step, &count);
  g_autoptr(Position) next = position_after(position, move);
  if (position_is_over(next))
    return FALSE;
  for (guint i = 0; i < count; i++)
    if (branches[i].move == move)
      return attack_wins(proof, branches[i].next, next, plies - 1);
  for (guint i = count; i-- > 0;)
    if (attack_wins(proof, branches[i].next, next, plies - 1))
      return TRUE;
  return FALSE;
}

/* The five that the last branch threatens on the spot, or MOVE_NONE. */
static Move threatened_five(const Proof *proof, guint step, const Position *position) {
  guint count;
  const ProofBranch *branches = proof_branches(proof, step, &count);
  const ProofBranch *threat =
      count ? proof_branches(proof, branches[count - 1].next, &count) : NULL;
  return threat && position_check_move(position, threat->move, NULL) &&
                 gomoku_completes(position, gomoku_cell(threat->move), proof_winner(proof))
             ? threat->move
             : MOVE_NONE;
}

static gboolean survives_every_defence(const Proof *proof, guint step, const Position *position,
                                       int plies) {
  g_autoptr(GArray) moves = position_moves(position);
  Move five = threatened_five(proof, step, position);
  for (guint i = 0; i < moves->len; i++) {
    Move move = g_array_index(moves, Move, i);
    /* This saves only the copying of positions. */
    gboolean fails = five != MOVE_NONE && move != five
                         ? !gomoku_completes(position, gomoku_cell(move), position->to_move)
                         : defence_fails(proof, step, position, move, plies);
    if (!fails)
      return FALSE;
  }
  return moves->len > 0 && plies >= 2;
}

static gboolean holds(const Proof *proof, const Position *position, int plies) {
  return position->to_move == proof_winner(proof)
             ? attack_wins(proof, 0, position, plies)
             : survives_every_defence(proof, 0, position, plies);
}

gboolean proof_holds_from(const Proof *proof, const Position *position) {
  return holds(proof, position, G_MAXINT);
}

gboolean proof_holds_within(const Proof *proof, int plies) {
  return holds(proof, proof_start(proof), plies);
}

gboolean proof_holds(const Proof *proof) {
  return proof_holds_from(proof, proof_start(proof));
}
