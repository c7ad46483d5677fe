/* A board as a book prints it. The window's figure is one picture at every scale; a plate is laid
 * out in points for its width, so that type and lines keep their weight. Whose piece is whose shows
 * in its shape, weight or fill, and colour only repeats that.
 *
 * Each game has one function that draws its plate: `print` of its BoardFigure. */
#pragma once

#include "figures/style.h"

/* In points. */
#define PLATE_SMALL_TYPE 6.0
#define PLATE_HAIRLINE 0.3

typedef BoardSigns PlateSigns;

struct Plate {
  Scene *scene;
  const Board *board;
  PlateSigns *signs;
  gboolean mono;
  double width;    /* to fill, from x = 0 */
  double type;     /* the size of labels */
  double hairline; /* the width of the thinnest lines */
  double rule;     /* and of a frame */
};

Plate plate_new(Scene *scene, const Board *board, PlateSigns *signs, gboolean mono, double width);

/* The size of labels in a figure of this width. */
double plate_type_size(double width);
/* For type that would grow with a cell: beyond the size of a heading it grows more slowly. */
double plate_temper(double size);

/* Centred black type of the size of labels. */
TextStyle plate_label(const Plate *plate);
/* The same, smaller if `most` asks for it. */
TextStyle plate_small_label(const Plate *plate, double most);
/* Whether the text fits `style.room` without going below PLATE_SMALL_TYPE. */
gboolean plate_fits(const Plate *plate, TextStyle style, const char *text);
/* An italic letter and upright text after it, as in "m = 71/15". */
void plate_formula(Scene *scene, Point at, TextStyle style, const char *letter, const char *rest);

/* The ground of the last move. */
Ink plate_shade(const Plate *plate, Player player);
/* Where a ground would not show, the last move has a turned corner. */
void plate_corner(const Plate *plate, Rect box, Ink ink);
/* The first player's token is solid and the second's hollow; the type on it is bold. */
Pen plate_token_pen(const Plate *plate, Player owner);
Ink plate_token_ink(Player owner);

/* The symbol of a result and, if `style.room` allows, its amount, centred on `at`. */
void plate_value(const Plate *plate, Point at, TextStyle style, Result result);
/* A move that is only suggested: a broken square. */
void plate_suggestion(const Plate *plate, Point at, double size);
void plate_broken_square(Scene *scene, Point at, double size);
/* Whether the board shows what its moves lead to. */
gboolean plate_has_values(const Plate *plate);

/* The number of a move as it stands beside a piece: "3.". Nothing for 0, a piece of the set-up. */
void plate_move_number(const Plate *plate, Point at, TextStyle style, guint number);

/* An array of Piece, in the order of play. */
GArray *plate_pieces(const Plate *plate);

void print_determinant(const Plate *plate);
void print_marks(const Plate *plate);
void print_gomoku(const Plate *plate);
