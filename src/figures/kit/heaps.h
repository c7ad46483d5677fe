/* Heaps of any number and size. Each is a pyramid of pebbles that is taken from the top, with its
 * count under it; one that is too large to count by eye is a mound. The smallest print has only the
 * counts. Heaps are places for marks, named by their numbers from 1. */
#pragma once

#include "figures/board.h"

typedef struct {
  int size;
  int most;          /* the size to leave room for, so that the board stands still */
  int previewed;     /* how many stones the move in preview takes; negative if it adds some */
  const char *count; /* the size in words, or NULL for the bare number */
  const char *label; /* under that, or NULL */
  gint64 choice;     /* what a click on a mound chooses; 0 for nothing */
} Heap;

/* Stones that a move took. They are drawn in outline, with the piece's number if it has one. */
typedef struct {
  int heap, count;
  Piece piece;
} Taking;

typedef struct {
  const Heap *heaps;
  int count;
  const GArray *takings; /* Taking, the latest first; or NULL */
  /* Optional: the legal move that takes so many stones from a heap, or MOVE_NONE. The stone down to
   * which it takes can be clicked. */
  Move (*move_of)(const Position *position, int heap, int take);
} Heaps;

/* Draws from y = 0 within the board's width, and returns the box of it all. */
Rect draw_heaps(Scene *scene, const Board *board, const Heaps *heaps);
