/* What a game's board figure is given, and what it must draw. A figure serves the window, where it
 * is clicked, and print.
 *
 * Clicking is the same in every game. A target with a `move` plays it. A target with an `item`
 * makes that the `choice`, the first half of a move (a number, say), and the figure is drawn again
 * with targets for the second half. */
#pragma once

#include "analysis/sage/advice.h"
#include "game/line.h"
#include "record/node.h"
#include "scene/scene.h"
#include "solve/solution.h"

/* Boards are drawn about this wide, with type no smaller than 13, and scaled to fit. */
#define BOARD_WIDTH 560.0

/* How a person likes a large board to be drawn. */
typedef struct {
  gboolean stones;       /* stones on lines, and not crosses and noughts in cells */
  gboolean numbers;      /* of the moves */
  gboolean threats;      /* fours and open threes */
  gboolean winding;      /* roads wind, as on a map */
  gboolean grid_alone;   /* of a disguise: only its names, in the grid of the game that it hides */
  gboolean even_pebbles; /* as large in a small heap as in the largest, for boards side by side */
} BoardLook;

/* What a printed board shows besides its pieces; the window shows all. A game passes over those
 * that it does not have. The numbers of the moves are in BoardLook, and values come with a
 * solution. */
typedef struct {
  gboolean measures; /* m */
  gboolean products;
  gboolean coordinates; /* or the numbers of cells and heaps */
  gboolean last_move;
  gboolean winning_line;
  gboolean marks; /* the person's own */
} BoardLayers;

/* A rectangle of cells, from its bottom left one; a1 is {0, 0}. */
typedef struct {
  int column, row, columns, rows;
} Area;

/* The signs of values that a board has used, for its legend. */
typedef struct {
  gboolean winners[WINNER_DRAW + 1];
  gboolean amount, suggestion;
  gboolean blank; /* an empty cell without a sign: not proved, or one of the bulk */
} BoardSigns;

/* All that tells a book's picture from the window's; see style.h. */
typedef struct {
  gboolean is_print; /* lengths are points */
  gboolean mono;
  double width;      /* to fill */
  double type;       /* the size of labels */
  double hairline;   /* the width of the thinnest lines */
  double rule;       /* and of a frame */
  BoardSigns *signs; /* to be filled in */
} BoardStyle;

typedef struct {
  const Line *line;         /* its end is the position to draw */
  const Solution *solution; /* the values of its moves, or NULL to show none */
  gboolean solving;         /* an unknown value is still being computed */
  gboolean interactive;     /* draw what only a player needs, and add the targets */
  gint64 choice;            /* or TARGET_NONE */
  Move preview;             /* a legal move to show as if it were made, or MOVE_NONE */
  Typeface face;
  double text_size;       /* in print, of the document around it; 0 if that is not known */
  gboolean keeps_margins; /* in print, room for notes on both sides, whether it has any or not */
  /* Beside a disguise, this board of the standard game shows that game's names for the moves. */
  const Game *disguise;
  const Node *marked;   /* whose marks to draw, or NULL */
  gboolean marking;     /* the targets are the figure's places, and not its moves */
  const Advice *advice; /* whose moves to flag, or NULL */
  BoardLook look;
  BoardLayers layers;
  Area area; /* of a figure that pans, the cells in sight; without columns the figure chooses */
  BoardStyle style; /* set by board_scene() or print_board_draw() */
} Board;

/* A still picture without values. Change the fields for more. */
Board board_of(const Line *line);

typedef struct {
  /* Draws into an empty scene and sets its frame, which depends on the game and on `interactive`
   * alone, so that the board stands still during play; that of a figure that pans depends on the
   * area. It names its places for marks. */
  void (*draw)(Scene *scene, const Board *board);
  /* Optional: the values of all moves at a glance, exactly `width` wide, with type of about 12. */
  void (*draw_overview)(Scene *scene, const Board *board, double width);
  /* Optional. The cells to show until the person chooses others, for a figure that print crops;
   * and the cell of a move, for any figure that can draw an `area`. Its board has the game's width
   * and height, or no edges if those are zero. */
  Area (*home)(const Line *line);
  Area (*locate)(const Game *game, Move move);
  /* The cells that print shows of such a figure, with `margin` free ones around the play. */
  Area (*crop)(const Board *board, int margin);
} BoardFigure;

/* Whether the window pans and zooms this game's board. */
gboolean board_pans(const BoardFigure *figure, const Game *game);

/* In the style of the window, with every layer. */
Scene *board_scene(const BoardFigure *figure, const Board *board);
/* NULL if the game has no overview, or there are no moves to show. */
Scene *board_overview_scene(const BoardFigure *figure, const Board *board, double width);

/* For figures. The value of a move; unknown if the board shows none. */
Result board_result_of(const Board *board, Move move);
/* Whether the board shows what its moves lead to. */
gboolean board_has_values(const Board *board);

/* A placement of the board's line, with what the look and the layers want to be shown of it. */
typedef struct {
  Move move;
  Player player;
  guint number; /* 0 for none */
  gboolean is_last;
} Piece;

/* An array of Piece, in the order of play. */
GArray *board_pieces(const Board *board);

/* A target that plays `move`, named with the move and its value. `shortcut` may be NULL. */
void board_move_target(Scene *scene, const Board *board, Rect box, double radius, Move move,
                       const char *shortcut);
/* A target that makes a choice, or takes it back. It takes `name`. */
void board_choice_target(Scene *scene, const Board *board, Rect box, double radius, gint64 choice,
                         char *name, const char *shortcut);
