/* The installed certificates of the empty board. Each is read once for the whole process, and
 * counts only after the checker has passed it on this machine. Any thread may call these. */
#pragma once

#include "games/gomoku/book/book.h"
#include "solve/monitor.h"

/* Whether the game has one. It only looks for the file. */
gboolean shelf_has(const Game *game);

/* The book that has the position, as book_find says, or NULL. It may first have to check the
 * certificate; if `monitor` stops that, a later call goes on with it. `memory` is the engine's:
 * with little, it uses only a certificate that has been read already. */
const Book *shelf_find(const Position *position, gsize memory, Monitor *monitor, BookMove *found);
