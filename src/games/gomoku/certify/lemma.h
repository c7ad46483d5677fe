/* Lemmas: ways to win with the defender to move, each with the condition under which it works.
 * A lemma names no position, so it serves every one that meets its condition. */
#pragma once

#include "games/gomoku/certify/arena.h"
#include "games/gomoku/certify/facts.h"

/* A place in the library, or 0 for none. A lemma refers only to earlier ones. */
typedef guint32 LemmaId;

/* The attacker's move after a defence, and how to go on. */
typedef struct {
  LemmaId lemma;
  Spot move;
  Spot defence; /* SPOT_NONE for all that have no answer of their own */
} Answer;

typedef enum {
  LEMMA_ANSWERS, /* the first is the usual one, and the others are in the order of defences */
  LEMMA_FIVE,    /* answers[0].move is the middle, and `turn` the direction */
  LEMMA_MIRROR,  /* of answers[0].lemma, under the symmetry `turn` */
  LEMMA_OPENING, /* see opening.h; the first answer drifts, `turn` is its radius; no condition */
} LemmaKind;

enum { SYMMETRIES = 8, NO_LIMIT = -1 };

typedef struct {
  Prints prints;
  LemmaId next; /* in its bucket */
  guint32 mark; /* for whoever walks the library */
  float weight; /* the size of its tree */
  guint16 count;
  guint8 kind, turn;
  gint8 limit; /* how many stones the defender may have in a window far away */
  guint8 left, right, bottom, top;
  Answer answers[]; /* and then the forbidden facts within the box */
} Lemma;

typedef struct {
  Arena arena;
  gboolean is_exact;
  int first, last; /* the rows and columns that the mirrors exchange */
  Facts draft[SPOTS], room[SPOTS], merged[SPOTS];
} Library;

static inline int symmetry_inverse(int symmetry) {
  return symmetry == 5 || symmetry == 6 ? symmetry ^ 3 : symmetry;
}

static inline gboolean answers_agree(Answer a, Answer b) {
  return a.lemma == b.lemma && a.move == b.move;
}

static inline Lemma *library_get(const Library *library, LemmaId id) {
  return (Lemma *)&library->arena.words[id];
}

static inline SpotBox lemma_box(const Lemma *lemma) {
  return (SpotBox){lemma->left, lemma->right, lemma->bottom, lemma->top};
}

static inline const Facts *lemma_row(const Lemma *lemma, int row) {
  return (const Facts *)&lemma->answers[lemma->count] +
         (gsize)(row - lemma->bottom) * (gsize)(lemma->right - lemma->left + 1);
}

static inline Facts facts_above(int limit) {
  return (FACT_COUNTS << (limit + 1) & FACT_COUNTS) * 0x01010101U;
}

static inline Facts lemma_forbids(const Lemma *lemma, Spot spot) {
  return spot_box_holds(lemma_box(lemma), spot)
             ? lemma_row(lemma, spot_row(spot))[spot_column(spot) - lemma->left]
             : facts_above(lemma->limit);
}

/* The one after it, which is the arena's `used` at the end. The first is 1. */
static inline LemmaId library_next(const Library *library, LemmaId id) {
  const Lemma *lemma = library_get(library, id);
  gsize bytes = (gsize)((const char *)lemma_row(lemma, lemma->top + 1) - (const char *)lemma);
  return id + (LemmaId)((bytes + sizeof(guint64) - 1) / sizeof(guint64));
}

static inline Spot library_mirror_spot(const Library *library, Spot spot, int symmetry) {
  if (spot == SPOT_NONE)
    return SPOT_NONE;
  int both = library->first + library->last;
  int column = symmetry & 1 ? both - spot_column(spot) : spot_column(spot);
  int row = symmetry & 2 ? both - spot_row(spot) : spot_row(spot);
  return symmetry & 4 ? spot_at(row, column) : spot_at(column, row);
}
