/* Short wins of k in a row, where each player has their own mark and a line wins for its maker.
 *
 * A *window* is k cells in a line. A player with n moves left can use only the windows that hold
 * none of the opponent's marks and lack at most n of their own, so a move in no such window of
 * either player is no better than a pass. That keeps an exhaustive search small. */
#pragma once

#include "games/lines/rules.h"

typedef struct RowBoard RowBoard;

/* An empty board. With `is_exact`, a line longer than k does not win. */
RowBoard *row_board_new(int width, int height, int k, gboolean is_exact);
void row_board_free(RowBoard *board);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RowBoard, row_board_free)

void row_board_put(RowBoard *board, Cell cell, Player player);

/* As a WinFinder, but it appends each Cell, row by row. */
gboolean row_board_find_wins(RowBoard *board, Player mover, int depth, GArray *cells);

/* A move such as a casual player makes, who completes and mostly blocks lines, and looks no
 * further. The board must have an empty cell. */
Cell row_board_casual_move(const RowBoard *board, Player mover, GRand *dice);
