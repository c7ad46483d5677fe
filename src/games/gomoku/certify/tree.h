/* The certifier's table of positions. It only guides the search: a position is known by a hash,
 * and any may be forgotten, since all that is proved lies in the lemmas. */
#pragma once

#include "games/gomoku/certify/library.h"
#include "games/gomoku/engine/store.h"

/* A move with the numbers last seen below it. It is proved once its answer has a lemma. */
typedef struct {
  Answer answer; /* an attack is in `move`, and a defence in `defence` */
  ProofNumbers numbers;
  float odds;   /* of an attack, as in Edge */
  guint8 flags; /* EdgeFlag */
} Branch;

typedef struct {
  guint64 key;
  ProofNumbers numbers;
  Answer answer;          /* its proof; until then, at the defender's turn, the usual answer */
  guint32 next, branches; /* places in the tree */
  guint32 work;           /* positions expanded below it */
  guint32 recalled;       /* the time of the last look into Recall */
  float omitted;          /* as in Vertex */
  guint16 count, active;
  guint8 stage;    /* DefenceStage */
  gint8 pass_need; /* the limit asked of the answer to a pass */
} Fork;

typedef Arena Tree;

Fork *tree_find(const Tree *tree, guint64 key);
/* Copies a draft in, without branches. */
Fork *tree_add(Tree *tree, const Fork *draft);
/* Makes room for more branches, and returns the first of them. */
Branch *tree_grow(Tree *tree, Fork *fork, guint more);

static inline Fork *tree_fork(const Tree *tree, guint32 place) {
  return (Fork *)&tree->words[place];
}

static inline Branch *tree_branches(const Tree *tree, const Fork *fork) {
  return (Branch *)&tree->words[fork->branches];
}
