/* The reasons of a key, as the solutions of an exam give them. They solve. */
#pragma once

#include "analysis/map.h"

/* Translated, as the subject within a sentence: "Petya", or "the first player". */
const char *reason_subject(const Game *game, Player player);

/* How the winner of an unfinished position plays: the move to make, and the answer to each reply.
 * NULL if no win is proved. */
char *reason_for_win(Engine *engine, const Position *position, Monitor *monitor);

/* The same for a given winning move. */
char *reason_for_move(Engine *engine, const Position *position, Move move, Monitor *monitor);

/* A move after which the opponent wins on their first move, and that move; NULL if there is none.
 */
char *reason_for_slip(Engine *engine, const Position *position, Monitor *monitor);

/* Which starts of a game of one number lose; NULL unless such a law is proved. */
char *reason_law(const Game *game, const MapMethod *map, MapRange range, EngineLimits limits,
                 Monitor *monitor);
