/* An author's marks on a printed board, where they must show in one ink and on any piece. */
#pragma once

#include "figures/board.h"

void print_author_marks(Scene *scene, const Board *board, const Node *node);
