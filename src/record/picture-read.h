/* A picture of the board in text, as a set-up position of any game whose moves are cells: rows of
 * ".", "X" and "O", perhaps with letters above and numbers beside. X has moved first, so the counts
 * tell who is to move. The game is found as for a list of moves. */
#pragma once

#include "record/formats.h"

extern const RecordForm picture_form;

/* Whether the moves of the game are named by cells, as in "b2" or "Xb2". */
gboolean game_names_cells(const Game *game);
