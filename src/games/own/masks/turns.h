/* The turns and mirror images of a board that leave its rules as they are. */
#pragma once

#include "games/own/notation/rulebook.h"

/* A turn is a sum of these, done in this order. */
enum { TURN_MIRRORS = 1, TURN_UPENDS = 2, TURN_TRANSPOSES = 4, TURN_COUNT = 8 };

typedef struct {
  int right, down;
} Site;

static inline Site turn_place(guint turn, Site place, int width, int height) {
  int right = turn & TURN_MIRRORS ? width - 1 - place.right : place.right;
  int down = turn & TURN_UPENDS ? height - 1 - place.down : place.down;
  return turn & TURN_TRANSPOSES ? (Site){down, right} : (Site){right, down};
}

/* A bit for each such turn but 0, which does nothing. Only a square is transposed. */
guint turns_of_rules(const Rulebook *book, int width, int height);
