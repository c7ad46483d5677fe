/* How promising a move looks. These opinions order the search and prove nothing. All need a
 * refreshed field. */
#pragma once

#include "solve/gomoku/field.h"

/* A higher one by 1 is about twice as likely to be the right move. */
float promise_of_attack(const Field *field, Spot spot, Player attacker);
float promise_of_defence(const Field *field, Spot spot, Player defender);
/* For a player who may do either. */
float promise_of_move(const Field *field, Spot spot, Player mover);

typedef struct {
  Spot spot;
  float promise;
} RatedSpot;

/* Moves the `wanted` most promising to the front, in order. Among equals the lower spot wins. */
void promise_sort(RatedSpot *spots, guint count, guint wanted);
extern float TUNE[64];
#define T(i) TUNE[i]
