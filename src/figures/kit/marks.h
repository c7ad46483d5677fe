/* What players put into the cells of a grid: crosses, noughts and stones. */
#pragma once

#include "figures/kit/grid.h"

/* A bare X or O, `size` wide. */
void draw_mark(const Grid *grid, Point centre, double size, gboolean is_cross, Ink ink);
/* An X or an O in `box`, with the piece's number if it has one. A light one is drawn thin. */
void grid_draw_mark(const Grid *grid, Rect box, gboolean is_cross, Piece piece, gboolean is_light);
/* The first player's stone is solid and the second's hollow. It bears the piece's number, or a dot
 * if it is the last. */
void grid_draw_stone(const Grid *grid, Rect box, Piece piece, Ink ink);

/* Shows a cell as that of the last move: its ground in print and in a small cell, or else a dot. */
void grid_draw_last(const Grid *grid, Rect box, Player player);
/* The stroke through a line that has ended the game, between the centres of its end cells. */
void grid_strike(const Grid *grid, Point from, Point to, Player maker);
