/* Taking stones from one heap or from several. A move takes an allowed number from one heap, and
 * moves are ordered by heap, then by that number. Heaps are counted from 0 here, and from 1 in
 * everything that a person reads. */
#pragma once

#include "game/position.h"

enum {
  STONES_MOST_HEAPS = 10,
  STONES_MOST_IN_HEAP = 1000000,
  STONES_MOST_TAKES = 1000,
  /* Under take=any every stone is a legal move, and each is listed with its value. */
  STONES_MOST_MOVES = 3000000,
  STONES_TAKE_BITS = 20,
};

typedef struct {
  int heap_count;
  int heaps[STONES_MOST_HEAPS]; /* at the start */
  int largest_heap;
  gboolean takes_any;
  int take_count;
  int takes[STONES_MOST_TAKES]; /* rising, without repeats; none if `takes_any` */
  gboolean last_loses;
} StonesSettings;

extern const Rules stones_rules;

static inline const StonesSettings *stones_settings(const Game *game) {
  return game->settings;
}

/* The stones left in each heap. */
static inline const int *stones_heaps(const Position *position) {
  return (const int *)(const void *)position->state;
}

static inline Move stones_move(int heap, int take) {
  return heap << STONES_TAKE_BITS | take;
}

static inline int stones_move_heap(Move move) {
  return move >> STONES_TAKE_BITS;
}

static inline int stones_move_take(Move move) {
  return move & ((1 << STONES_TAKE_BITS) - 1);
}

/* The allowed takes, in rising order from index 0. */
static inline int stones_take(const StonesSettings *settings, int index) {
  return settings->takes_any ? index + 1 : settings->takes[index];
}

/* How many of them a heap of `size` allows. */
int stones_count_takes(const StonesSettings *settings, int size);
