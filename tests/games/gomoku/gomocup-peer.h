/* A Gomocup engine as a child process, seen from the manager's side. A failure ends the program. */
#pragma once

#include "game/line.h"

typedef struct Peer Peer;

Peer *peer_start(const char *const *argv);
/* Sends END, and waits for the engine; one that lingers is killed. */
void peer_end(Peer *peer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Peer, peer_end)

/* Adds the end of the line. */
void peer_send(Peer *peer, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Sends a position of a bounded board, from BOARD to DONE. The engine is to move. */
void peer_send_board(Peer *peer, const Line *line);

/* The next line that is not empty, or NULL if none comes within `seconds`. */
char *peer_read(Peer *peer, double seconds);
/* The move that a line names on the board of `game`, or MOVE_NONE. */
Move peer_move_of(const Game *game, const char *answer);
