/* The root of an SGF game: where it starts. */
#pragma once

#include "game/line.h"
#include "record/sgf-scanner.h"

/* Reads the first node, and with it the nodes without a move that follow. Single stones are moves
 * if they are placed in turn, and else a part of the set-up. */
GArray *sgf_root_scan(SgfScanner *scanner);

/* The start of the game. It removes from `root` the set-up and all that describes the file. `rest`
 * stands after the root. */
Line *sgf_root_take_start(GArray *root, const Game *game, SgfScanner rest, GError **error);

/* Whether a save makes this property of the root from the game and its start. */
gboolean sgf_is_written_anew(const SgfProperty *property, const SgfSpelling *spelling);

/* B and W; AB, AW and AE; and whose a property of either kind is. */
gboolean sgf_is_move(const SgfProperty *property);
gboolean sgf_is_set_up(const SgfProperty *property);
Player sgf_player(const SgfProperty *property);
/* The player that PL names. */
Player sgf_player_to_move(const SgfProperty *property);
/* A node's one AB or AW with one stone, if it has no move and no other set-up: some programs write
 * moves so. Else NULL. */
SgfProperty *sgf_lone_placement(const GArray *properties);
/* Reads a value as the name of a move, legal or not. */
Move sgf_read_move(const Game *game, const char *value, GError **error);
