/* Labels a box in one pass, in an order in which most moves lead to cells that have their labels.
 *
 * The order is a guess, and nothing rests on it: a cell with a move to one that has no label yet,
 * to an unfinished position outside the box, or with no value, gets no label. */
#pragma once

#include "games/own/engine/box.h"

/* For a game without heaps. The box holds `wanted`, and grows while cells of that are left without
 * labels by moves out of it, up to `growth_memory`. NULL if even the first takes more than
 * `memory`. */
Box *sweep_box(Mover *mover, const Hull *wanted, gboolean wants_grundy, gsize memory,
               gsize growth_memory);
