/* The board of tic-tac-toe at any size. X and O have the colour of whoever wrote them. In wild play
 * an empty cell has a half for each mark, so that one click chooses both. */
#pragma once

#include "figures/board.h"
#include "games/lines/rules.h"

extern const BoardFigure marks_figure;

/* One X or O, `size` wide. */
void stroke_mark(Scene *scene, Point centre, double size, Mark mark, Pen pen);
/* The same, with the pen of the screen. */
void draw_mark(Scene *scene, Point centre, double size, Mark mark, Ink ink);
