/* The condition of a lemma: the facts that a position must not have for the lemma to win it. */
#pragma once

#include "games/gomoku/check/certificate.h"

/* Facts about a cell, a bit each. Bit n of byte d: the window in direction d with this cell in its
 * middle is live for the defender, and holds n of the defender's stones. */
typedef guint32 Bits;
enum {
  COUNTS = 0x3f,
  EACH_WINDOW = 0x01010101,
  ALL_COUNTS = COUNTS * EACH_WINDOW,
  NOT_ATTACKERS = 1 << 6,
  DEFENDERS = 1 << 7,
  ATTACKERS = 1 << 14,
};

/* How far beyond the sheet a condition may differ from what it says of far cells. */
enum { RIM = 3, SPAN = CERTIFICATE_MOST_SIDE + 2 * RIM };

static const int step_x[4] = {1, 0, 1, -1}, step_y[4] = {0, 1, 1, 1};

typedef struct {
  int left, right, bottom, top;
} Bounds;

/* The facts that a lemma forbids: those in `within`, row by row, and `beyond` of every other cell.
 */
typedef struct {
  Bounds box;
  Bits beyond;
  Bits within[];
} Condition;

typedef struct Deriver Deriver;

/* `known` has a place for the condition of each lemma. The caller fills it, and frees all. */
Deriver *deriver_new(const Certificate *certificate, Condition *const *known);

/* Both need the conditions of the lemmas that are referred to. They return NULL if one cell is
 * needed for two things, and put it in `clash`. */
Condition *condition_of_lemma(Deriver *deriver, const Claim *lemma, Site *clash);
/* With the attacker to move. */
Condition *condition_of_reply(Deriver *deriver, const Reply *reply, Site *clash);

Bits condition_forbids(const Condition *condition, int x, int y);
gsize condition_bytes(const Condition *condition);
