/* How a board looks in the window and in a book. A game lays its board out once, for
 * `board->style.width`, and asks here for type, pens and signs.
 *
 * The window's board is one picture at every scale. A printed one is laid out in points, so that
 * type and lines keep their weight; whose piece is whose shows in its shape, weight or fill, and
 * colour only repeats that. */
#pragma once

#include "figures/board.h"

/* The least type and the thinnest line of print. */
#define PRINT_SMALL_TYPE 6.0
#define PRINT_HAIRLINE 0.3
/* A smaller cell has no room for its number in a corner. */
#define LEAST_NUMBERED_CELL 18.5

BoardStyle style_for_print(const Board *board, double width, gboolean mono, BoardSigns *signs);

/* The size of labels in a printed figure of this width, beside text of this size or of 0. */
double style_type_size(double width, double text_size);
/* The room on either side of a small board that keeps its margins. It depends on no layer. */
double style_margin(const Board *board);
/* For type that would grow with a cell: in print it stops at the size of the document's headings,
 * or where that is not known grows slowly. */
double style_temper(const Board *board, double size);

/* Centred type for labels: grey on screen and black in print. */
TextStyle style_label(const Board *board);
/* The same, smaller if `most` asks for it. */
TextStyle style_small_label(const Board *board, double most);
/* The size of a number that is written in a cell, before it is tempered. */
double style_piece_size(const Board *board, double side);
/* Centred type for what a player has written, tempered. In print the first player's is bold. */
TextStyle style_piece_type(const Board *board, Player owner, double size, double room);
/* Whether the text fits `style.room` without going below PRINT_SMALL_TYPE. */
gboolean style_fits(const Board *board, TextStyle style, const char *text);

/* For the lines between cells and around free cards. */
Pen style_hairline(const Board *board);
/* The ground of the last move. */
Ink style_shade(const Board *board, Player player);
/* The first player's token is solid and the second's hollow; the type on it is bold. */
Pen style_token_pen(const Board *board, Player owner);
Ink style_token_ink(Player owner);

/* What a move leads to: on screen a pill that fills `box`, in print a sign in its middle. */
void draw_move_value(Scene *scene, const Board *board, Rect box, Result result);
/* The symbol of a result and, if `style.room` allows, its amount, centred on `at`. */
void draw_value_sign(Scene *scene, const Board *board, Point at, TextStyle style, Result result);
/* A move that is only suggested: a broken square. */
void draw_suggestion_sign(Scene *scene, const Board *board, Point at, double size);
void draw_broken_square(Scene *scene, Point at, double size);

/* An italic letter and upright text after it, as in "m = 71/15". */
void draw_formula(Scene *scene, Point at, TextStyle style, const char *letter, const char *rest);
/* The number of a move as it stands beside a piece: "3.". Nothing for 0, a piece of the set-up. */
void draw_move_number(Scene *scene, Point at, TextStyle style, guint number);
/* Where a ground would not show, the last move has a turned corner. */
void draw_corner(Scene *scene, Rect box, Ink ink);
