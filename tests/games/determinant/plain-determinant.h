/* A plain solver of the Determinant game: textbook alpha-beta with a table of bounds under whole
 * keys, and no symmetry, move ordering or other bounds. It shares nothing with the tuned engine,
 * and is both the oracle of its tests and the baseline of its speed. One thread at a time. */
#pragma once

#include "games/determinant/rules.h"

typedef struct PlainDeterminant PlainDeterminant;

/* The table has 2 to the power `table_bits` entries of 32 bytes. */
PlainDeterminant *plain_determinant_new(const Game *game, int table_bits);
void plain_determinant_free(PlainDeterminant *solver);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PlainDeterminant, plain_determinant_free)

/* The margin at the end of best play. */
gint32 plain_determinant_margin(PlainDeterminant *solver, const Position *position);
