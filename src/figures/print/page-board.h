/* A board among the text of a page, at a size that suits its game. */
#pragma once

#include "figures/print/print-options.h"

/* At a `scale` of 1 there is room to write in the cells, and two boards fit across a page. `marked`
 * may be NULL. */
Scene *page_board_scene(const BoardFigure *figure, const Line *line, const Node *marked,
                        const PrintOptions *options, double scale);
