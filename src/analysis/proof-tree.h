/* A proof written into a record as variations, so that a person can walk through it and save it.
 *
 * A record has no passes, so the branch for "any other move" starts with a move far from the play,
 * and its comment says so. Where it would only show that the winner wins at once, it is left out.
 */
#pragma once

#include "analysis/ledger.h"
#include "record/history.h"
#include "solve/proof.h"

/* More than anyone reads, and few enough to draw and save at once. */
enum { PROOF_TREE_MOST_MOVES = 2000 };

typedef struct {
  Node *first;     /* the first move of the proof's main line; NULL if it has none */
  guint moves;     /* in the tree, those that were there already included */
  gboolean is_cut; /* some defences are left out, and comments say where */
} ProofTree;

/* Adds the proof below `at`, whose position is its start, as one step of the history. The main line
 * comes first and then the earliest defences, each played to the end; no line is begun after
 * `most_moves`. Moves and comments that are there already stay. `ledger`, which may be NULL, gets
 * the winner of each position of the proof. */
ProofTree proof_tree_add(History *history, Spot at, const Proof *proof, guint most_moves,
                         Ledger *ledger);

/* Whether a branch is the one for "any other move", and the winner then wins on the spot. */
gboolean proof_shows_win_at_once(const Proof *proof, ProofBranch branch);
