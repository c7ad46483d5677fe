/* How promising a move looks. These opinions order the search and prove nothing. */
#pragma once

#include "games/gomoku/engine/traits.h"

/* A move with no traits, and how many steps of a weight make 1. */
#define PROMISE_OF_NOTHING (-4.0F)
enum { PROMISE_STEPS = 100 };

/* The binary logarithm of the odds that the attack wins, as fitted to the prover's own searches. */
float promise_of_attack(const Outlook *outlook, Spot spot);

/* The outlooks of both players on one position, for rating the moves of the one to move. */
typedef struct {
  Outlook own, other;
} Outlooks;

Outlooks promise_outlooks(const Field *field, Player mover);
float promise_of_defence(const Outlooks *outlooks, Spot spot);
/* For a player who may attack or defend. Fives and blocks of fives come before all else. */
float promise_of_move(const Outlooks *outlooks, Spot spot);

#define PROMISE_OF_FIVE 2000.0F
#define PROMISE_OF_BLOCK 1000.0F

typedef struct {
  Spot spot;
  float promise;
} RatedSpot;

/* Moves the `wanted` most promising to the front, in order. Among equals the earlier wins. */
void promise_sort(RatedSpot *spots, guint count, guint wanted);
