/* Seeded Determinant positions, for tests and benchmarks. */
#pragma once

#include "game/line.h"

typedef enum {
  NUMBERS_DEFAULT,
  NUMBERS_POSITIVE,
  NUMBERS_WITH_ZERO, /* and none below it */
  NUMBERS_SIGNED,
  NUMBERS_REPEATED, /* a few small values of either sign, each many times */
  NUMBERS_LARGEST,  /* close to 99 */
  NUMBERS_EXTREME,  /* close to 99 and to −99 */
  NUMBERS_KINDS,
} NumbersKind;

Game *random_determinant_game(GRand *rand, int size, NumbersKind kind);

/* Random moves, until `empties` cells are left. */
Line *random_determinant_line(GRand *rand, const Game *game, int empties);
