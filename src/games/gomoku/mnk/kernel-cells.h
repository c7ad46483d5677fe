/* A set of cells in CELL_WORDS words. */
#pragma once

#include "games/gomoku/mnk/board.h"

#ifndef CELL_WORDS
#define CELL_WORDS 1
#endif

enum { MOST_CELLS = 64 * CELL_WORDS };

typedef struct {
  guint64 words[CELL_WORDS];
} Cells;

#define NO_CELLS ((Cells){{0}})

static inline Cells cells_or(Cells a, Cells b) {
  for (int i = 0; i < CELL_WORDS; i++)
    a.words[i] |= b.words[i];
  return a;
}

static inline Cells cells_and(Cells a, Cells b) {
  for (int i = 0; i < CELL_WORDS; i++)
    a.words[i] &= b.words[i];
  return a;
}

static inline Cells cells_minus(Cells a, Cells b) {
  for (int i = 0; i < CELL_WORDS; i++)
    a.words[i] &= ~b.words[i];
  return a;
}

static inline void cells_join(Cells *to, const Cells *from) {
  for (int i = 0; i < CELL_WORDS; i++)
    to->words[i] |= from->words[i];
}

static inline gboolean cells_any(Cells set) {
  guint64 any = 0;
  for (int i = 0; i < CELL_WORDS; i++)
    any |= set.words[i];
  return any != 0;
}

static inline gboolean cells_several(Cells set) {
  guint64 seen = 0;
  for (int i = 0; i < CELL_WORDS; i++) {
    if (set.words[i] && (seen || set.words[i] & (set.words[i] - 1)))
      return TRUE;
    seen |= set.words[i];
  }
  return FALSE;
}

static inline int cells_count(Cells set) {
  int count = 0;
  for (int i = 0; i < CELL_WORDS; i++)
    count += set.words[i] ? __builtin_popcountll(set.words[i]) : 0;
  return count;
}

static inline guint word_of(int cell) {
  return CELL_WORDS == 1 ? 0 : (guint)cell / 64;
}

static inline gboolean cells_has(const Cells *set, int cell) {
  return (set->words[word_of(cell)] >> (guint)cell % 64 & 1) != 0;
}

static inline void cells_add(Cells *set, int cell) {
  set->words[word_of(cell)] |= (guint64)1 << (guint)cell % 64;
}

static inline void cells_remove(Cells *set, int cell) {
  set->words[word_of(cell)] &= ~((guint64)1 << (guint)cell % 64);
}

/* Removes the first cell and returns it; MNK_NO_CELL if there is none. */
static inline int cells_pop(Cells *set) {
  for (int i = 0; i < CELL_WORDS; i++)
    if (set->words[i]) {
      int cell = 64 * i + __builtin_ctzll(set->words[i]);
      set->words[i] &= set->words[i] - 1;
      return cell;
    }
  return MNK_NO_CELL;
}

static inline guint64 cells_hash(Cells set, guint64 hash) {
  for (int i = 0; i < CELL_WORDS; i++) {
    hash = (hash ^ set.words[i]) * 0x9E3779B97F4A7C15U;
    hash ^= hash >> 29;
  }
  return hash;
}

static inline int cells_first(Cells set) {
  return cells_pop(&set);
}
