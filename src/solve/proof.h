/* The proof of a win, as steps that a person or a checker can walk through.
 *
 * Step 0 is the start, and the players take turns from there. The winner's step has one branch. The
 * loser's has one for each defence that needs an answer of its own, the most stubborn first. Any
 * other move loses as one of those does, or as the branch whose move is MOVE_NONE: that one, always
 * the last, shows what the winner threatens. A step without branches is the end of the game.
 *
 * Lines that meet share their steps, so a proof drawn as a tree can be far larger than its count.
 */
#pragma once

#include "game/position.h"

typedef struct {
  Move move;
  guint next; /* a step */
} ProofBranch;

typedef struct Proof Proof;

/* Copies the position. The proof has step 0 alone. */
Proof *proof_new(const Position *start, Player winner);
/* A proof too large to hold. `unfold` gives the branches of any step that it has named, which must
 * stay until the proof frees `data`. Only one thread at a time may read it. */
typedef const ProofBranch *ProofUnfold(gpointer data, guint step, guint *count);
Proof *proof_new_unfolding(const Position *start, Player winner, ProofUnfold *unfold, gpointer data,
                           GDestroyNotify free_data);
void proof_free(Proof *proof);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Proof, proof_free)

guint proof_add_step(Proof *proof);
/* Once for each step. */
void proof_set_branches(Proof *proof, guint step, const ProofBranch *branches, guint count);

const Position *proof_start(const Proof *proof);
Player proof_winner(const Proof *proof);
guint proof_count_steps(const Proof *proof);
const ProofBranch *proof_branches(const Proof *proof, guint step, guint *count);
