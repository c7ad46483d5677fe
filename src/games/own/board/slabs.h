/* A slab is one piece that covers several cells, such as a domino. A position keeps only letters,
 * so the slabs are told by a number in each cell: the same in all of one slab, and 0 for none. */
#pragma once

#include "games/own/engine/tiles.h"

enum { MOST_TILES = (BOARD_MOST_SIDE + 2) * (BOARD_MOST_SIDE + 2) };

/* Whether the rules lay this letter on neighbouring empty cells at once, and never move it. */
gboolean slabs_are_made_of(const Rulebook *book, char letter);

/* Cuts the letters of slabs into the shapes that the rules lay, in one of the ways that there may
 * be; what cannot be cut is left as single cells. Returns the greatest number that it gave. */
guint slabs_guess(const Rulebook *book, Tiles tiles, guint *slabs);
