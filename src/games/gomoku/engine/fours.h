/* Wins by fours alone, where every reply is forced. */
#pragma once

#include "games/gomoku/engine/field.h"

enum { MOST_FOURS = 24 };

/* The attacker's moves and the blocks by turns. The last spot makes five. */
typedef struct {
  guint length;
  Spot spots[2 * MOST_FOURS + 3];
} FourChain;

/* Looks for a chain that starts on one of `firsts`, and in which each later four shares a window
 * with the one before. That is quick and finds most; the prover finds the others. The defender
 * must have no five to make, unless on the only first spot. A chain that was found is found again
 * from its first spot alone. */
gboolean fours_win(Field *field, Player attacker, const Spot *firsts, guint count,
                   FourChain *chain);
