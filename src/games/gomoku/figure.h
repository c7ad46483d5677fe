/* The board of five in a row: crosses and noughts on squared paper, or stones on lines. It pans.
 *
 * Everything after `gomoku_figure` is shared by the figure's own files. */
#pragma once

#include "figures/area.h"
#include "games/gomoku/rules.h"

extern const BoardFigure gomoku_figure;

/* Which cells are in sight: `locate`, `home` and `crop` of the figure. */
Area paper_locate(const Game *game, Move move);
Area paper_home(const Line *line);
Area paper_crop(const Board *board, int margin);
