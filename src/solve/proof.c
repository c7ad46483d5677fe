#include "solve/proof.h"

typedef struct {
  guint first, count; /* in the proof's branches */
} Span;

struct Proof {
  Position *start;
  Player winner;
  GArray *steps;       /* Span */
  GArray *branches;    /* ProofBranch */
  ProofUnfold *unfold; /* or NULL */
  gpointer data;
  GDestroyNotify free_data;
};

Proof *proof_new(const Position *start, Player winner) {
  Proof *proof = g_new(Proof, 1);
  *proof = (Proof){position_copy(start), winner, g_array_new(FALSE, TRUE, sizeof(Span)),
                   g_array_new(FALSE, FALSE, sizeof(ProofBranch))};
  proof_add_step(proof);
  return proof;
}

Proof *proof_new_unfolding(const Position *start, Player winner, ProofUnfold *unfold, gpointer data,
                           GDestroyNotify free_data) {
  Proof *proof = proof_new(start, winner);
  proof->unfold = unfold;
  proof->data = data;
  proof->free_data = free_data;
  return proof;
}

void proof_free(Proof *proof) {
  if (proof->unfold)
    proof->free_data(proof->data);
  position_free(proof->start);
  g_array_unref(proof->steps);
  g_array_unref(proof->branches);
  g_free(proof);
}

guint proof_add_step(Proof *proof) {
  g_array_set_size(proof->steps, proof->steps->len + 1);
  return proof->steps->len - 1;
}

void proof_set_branches(Proof *proof, guint step, const ProofBranch *branches, guint count) {
  g_array_index(proof->steps, Span, step) = (Span){proof->branches->len, count};
  g_array_append_vals(proof->branches, branches, count);
}

const Position *proof_start(const Proof *proof) {
  return proof->start;
}

Player proof_winner(const Proof *proof) {
  return proof->winner;
}

guint proof_count_steps(const Proof *proof) {
  return proof->steps->len;
}

const ProofBranch *proof_branches(const Proof *proof, guint step, guint *count) {
  if (proof->unfold)
    return proof->unfold(proof->data, step, count);
  Span span = g_array_index(proof->steps, Span, step);
  *count = span.count;
  return span.count ? &g_array_index(proof->branches, ProofBranch, span.first) : NULL;
}
