/* What the certifier's search works with. */
#pragma once

#include "games/gomoku/certify/recall.h"
#include "games/gomoku/certify/tree.h"
#include "games/gomoku/engine/scout.h"

typedef struct {
  Scout scout; /* without a store */
  Survey survey;
  Prints prints;
  guint32 theme; /* a hash of the attacker's stones, forced blocks aside */
  Library *library;
  Tree tree;
  Recall recall;
  gsize memory;
  /* Scratch. */
  SpotList zone, open;
  Answer answers[SPOTS], listed[SPOTS];
} Seeker;

typedef struct {
  FactsUndo facts;
  Prints prints;
  guint32 theme;
} SeekerUndo;

/* Makes the library, the tree and the recall, which share `memory`. The field must be set up. */
void seeker_reserve(Seeker *seeker, gsize memory);
void seeker_forget(Seeker *seeker);

/* Starts from the position on the field. */
void seeker_begin(Seeker *seeker, Player attacker);
/* SPOT_NONE is a pass. */
void seeker_play(Seeker *seeker, Spot spot, gboolean is_attackers, SeekerUndo *undo);
void seeker_take_back(Seeker *seeker, const SeekerUndo *undo);

/* Whether the answer wins here, by a lemma whose limit is `need` or more. Without a move it asks
 * about the lemma alone. */
gboolean seeker_accepts(Seeker *seeker, Answer answer, int need);
/* The best answer filed after the time `since` that wins here. Failing that it has no lemma, and
 * its move is a hint or SPOT_NONE. */
Answer seeker_recall(Seeker *seeker, int need, guint32 since);
/* Files an answer that wins here. */
void seeker_remember(Seeker *seeker, Answer answer);
Answer seeker_answer_by_fours(Seeker *seeker, const FourChain *chain);

/* Whether no symmetry of the position takes the spot to one of the others. */
gboolean seeker_is_novel(const Seeker *seeker, Spot spot, const Edge *others, guint count);

static inline gsize seeker_bytes(const Seeker *seeker) {
  return (seeker->library->arena.used + seeker->tree.used) * sizeof(guint64) + seeker->recall.bytes;
}

static inline gboolean seeker_is_full(const Seeker *seeker) {
  return seeker_bytes(seeker) >= seeker->memory;
}

static inline gboolean seeker_must_pause(const Seeker *seeker) {
  return seeker->scout.expanded >= seeker->scout.pause_at || seeker_is_full(seeker);
}
