/* The sage's answer: a strategy played against every reply. Making one solves; afterwards it is
 * immutable, and any thread may read it without solving. */
#pragma once

#include "analysis/sage/blame.h"
#include "analysis/sage/terms.h"

typedef enum { VERDICT_UNKNOWN, VERDICT_HOLDS, VERDICT_FAILS } Verdict;

typedef struct {
  Line *start;
  Player player;
  Aim aim;         /* settled */
  Choices choices; /* as asked; the graph tells whether the solver had to choose */
  Verdict verdict; /* an unfinished trial fails only if it has met a failed game */
  PlayGraph *graph;
  Blame *blame;
  Result value; /* of the start, if the strategy fails and the solver could tell */
  mpz_t games;  /* finished ones */
} Verification;

/* Fails by the strategy's own fault, or if the rules give a reply no value. */
Verification *verification_new(const Trial *trial, GError **error);
void verification_free(Verification *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Verification, verification_free)

/* Those that it was made on, with CHOICES_BEST only if the solver did choose. The start is the
 * verification's own. */
Terms verification_terms(const Verification *self);

/* NULL where the trial was not finished or the count is past MOST_COUNT_BITS or endless. */
mpz_srcptr verification_games(const Verification *self);
mpz_srcptr verification_count(const Verification *self, Ending ending);

/* A game in which the strategy misses its aim. */
typedef struct {
  Line *line; /* the whole game; it ends early only in silence, or when it has come round */
  gboolean is_endless; /* a draw: its last position has stood before */
  Ending ending;
  const Fault *fault; /* the first; NULL if the aim was never within reach, or none was proved */
  guint fault_at;     /* how many moves of the line come before it */
} Counterexample;

void counterexample_free(Counterexample *counterexample);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Counterexample, counterexample_free)

/* One that ends as badly as any; NULL unless the strategy fails. */
Counterexample *verification_counterexample(const Verification *self);
/* One whose first fault is this. */
Counterexample *verification_example_of(const Verification *self, const Fault *fault);

/* Where the opponent first moves: the start, or the position after the strategy's first move (of
 * several, the one that fails worst). Its edges are the replies. NULL if there is no such place. */
const Vertex *verification_replies(const Verification *self);
/* The line that leads there. */
Line *verification_line_to_replies(const Verification *self);
/* A counterexample that starts with one of those replies; NULL if the strategy holds after it. */
Counterexample *verification_example_after(const Verification *self, const Edge *reply);

/* The way to the first position, in the game's own order, where the strategy is silent, or NULL. */
Line *verification_first_silence(const Verification *self);
