/* What a tree shows at each node: the moves that lead there, perhaps the board, and the result. */
#pragma once

#include "figures/print/game-tree.h"
#include "figures/print/print-options.h"
#include "figures/print/tree-parts.h"

typedef enum { CARDS_BOARDS, CARDS_NAMES, CARDS_ON_ONE_LINE } CardStyle;

/* How wide the tree's boards must be to be read, in points. */
double tree_board_width(const GameTree *tree, const PrintJob *job);

/* An array of TreeCard, one for each node. */
GArray *tree_cards(const GameTree *tree, const PrintJob *job, const PrintOptions *options,
                   CardStyle style);
