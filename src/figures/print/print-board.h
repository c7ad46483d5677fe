/* A position for print, as every kind of export draws it. Lengths are in points. */
#pragma once

#include "figures/print/print-options.h"
#include "figures/style.h"

/* The least size of type that a figure may have: 6 points, less what fitting takes. */
#define PRINT_LEAST_TYPE 5.5
/* A narrower board that keeps its margins has no products in them. */
#define PRINT_LEAST_PRODUCTS_WIDTH 72.0
/* A narrower board has no names of its cells. */
#define PRINT_LEAST_NAMED_WIDTH 80.0

/* The board with the layers of `options`, cropped to its ink, and `width` wide unless it is much
 * taller than wide. It has the values of `solution` and the marks of `marked` unless they are NULL.
 * A layer that would not be legible is left out; from about 35 mm down to 12 a board grows plainer,
 * and has only its pieces, last move and winning line. */
Scene *print_board_scene(const BoardFigure *figure, const Line *line, const Solution *solution,
                         const Node *marked, const PrintOptions *options, double width);

/* The same in two steps, for one who sets the board's area or disguise, or takes layers away. */
Board print_board_of(const Line *line, const Solution *solution, const Node *marked,
                     const PrintOptions *options);

typedef struct {
  gboolean is_whole; /* it is legible, with the values and the move numbers that were asked for */
  BoardSigns signs;
} PrintedBoard;

/* `printed` may be NULL. */
Scene *print_board_draw(const BoardFigure *figure, const Board *board, gboolean mono, double width,
                        PrintedBoard *printed);

/* The size at which the smallest type of a scene is set; G_MAXDOUBLE if it has none. */
double print_least_type(const Scene *scene);
