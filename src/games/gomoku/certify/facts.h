/* A position as a word of facts for each spot, seen by the attacker. A lemma forbids facts, so it
 * holds where the two have no bit in common. docs/development/certificates.md has the argument. */
#pragma once

#include "games/gomoku/engine/field.h"

/* Byte d speaks of the window in direction d whose middle is the spot: bit n says that it is live
 * for the defender and has n stones. Three spare bits speak of the spot itself. */
typedef guint32 Facts;

enum {
  FACT_COUNTS = 0x3f,
  FACT_LACKED = 1 << 6,   /* the attacker has no stone here */
  FACT_DEFENDED = 1 << 7, /* the defender has one */
  FACT_OWNED = 1 << 14,   /* the attacker has one */
  FACT_WINDOWS = FACT_COUNTS * 0x01010101,
  HALF_WINDOW = WINDOW / 2,
};

/* What one stone changed. */
typedef struct {
  Facts old[DIRECTIONS][WINDOW + 2];
  SpotBox busy;
} FactsUndo;

typedef struct {
  gboolean is_exact;
  SpotBox busy; /* beyond it no live window has a stone */
  Facts at[SPOTS];
} Survey;

void survey_reset(Survey *survey, const Field *field, Player attacker);
void survey_put(Survey *survey, Spot spot, gboolean is_attackers, FactsUndo *undo);
void survey_take_back(Survey *survey, Spot spot, const FactsUndo *undo);

static inline Facts facts_of_direction(int direction) {
  return (Facts)FACT_COUNTS << (8 * direction);
}

/* The counts with one stone less. */
static inline Facts facts_lowered(Facts facts) {
  return (facts & FACT_WINDOWS) >> 1 & FACT_WINDOWS;
}

/* In steps of a chess king. */
static inline int spot_distance(Spot a, Spot b) {
  return MAX(ABS(spot_column(a) - spot_column(b)), ABS(spot_row(a) - spot_row(b)));
}

static inline SpotBox spot_box_with(SpotBox box, Spot spot, int margin) {
  int column = spot_column(spot), row = spot_row(spot);
  return (SpotBox){MIN(box.left, column - margin), MAX(box.right, column + margin),
                   MIN(box.bottom, row - margin), MAX(box.top, row + margin)};
}

static inline SpotBox spot_box_join(SpotBox a, SpotBox b) {
  return (SpotBox){MIN(a.left, b.left), MAX(a.right, b.right), MIN(a.bottom, b.bottom),
                   MAX(a.top, b.top)};
}

#define SPOT_BOX_EMPTY ((SpotBox){FIELD_SIDE, 0, FIELD_SIDE, 0})

/* A set of spots folded onto 16 by 16, for a quick first test. */
typedef struct {
  guint64 words[4];
} Print;

static inline void print_add(Print *print, Spot spot) {
  int bit = spot_row(spot) % 16 * 16 + spot_column(spot) % 16;
  print->words[bit / 64] |= (guint64)1 << bit % 64;
}

/* The stones of the two players, or what a lemma needs: the attacker's stones, and spots that are
 * free of the defender's. */
typedef struct {
  Print attacker, defender;
} Prints;

static inline gboolean prints_allow(const Prints *needed, const Prints *stones) {
  guint64 clash = 0;
  for (int i = 0; i < 4; i++)
    clash |= (needed->attacker.words[i] & ~stones->attacker.words[i]) |
             (needed->defender.words[i] & stones->defender.words[i]);
  return !clash;
}
