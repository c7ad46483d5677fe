/* The board of five in a row: crosses and noughts on squared paper, or stones on lines. It pans.
 * An edge of the board is a heavy line; where the paper only goes out of sight, its lines run out.
 *
 * Everything after `gomoku_figure` is shared by the figure's own files. */
#pragma once

#include "figures/area.h"
#include "games/gomoku/rules.h"

extern const BoardFigure gomoku_figure;

typedef struct {
  Scene *scene;
  const Board *board;
  Area area;
  double side; /* of a cell */
} Paper;

/* gomoku-paper.c */
Area paper_locate(Move move);
Area paper_home(const Line *line);
Area paper_crop(const Board *board, int margin);
/* The lines alone. Where the board has no edge they run on for `rim` past the last cells. */
void paper_draw_rules(const Paper *paper, double rim, Pen rule, Pen edge);
/* Chooses the area if the board names none, draws the lines and coordinates, and sets the frame. */
Paper paper_draw(Scene *scene, const Board *board);
Rect paper_cell_box(const Paper *paper, Cell cell);
/* The middle of a cell, or the nearest point of the paper's rim if it is out of sight. */
Point paper_point(const Paper *paper, Cell cell);
gboolean paper_shows(const Paper *paper, Cell cell);

/* gomoku-values.c */
/* What an empty cell says to the player to move. */
typedef enum {
  SIGN_WIN,
  SIGN_DRAW,
  SIGN_LEFT, /* unknown, where most moves are proved to lose */
  SIGN_SUGGESTED,
  SIGN_LOSS,
  SIGNS,
} Sign;

/* Whether no move is proved to win, and most are proved to lose. */
gboolean gomoku_is_cornered(const Solution *solution);
/* SIGNS for none. */
Sign gomoku_sign_of(const Solution *solution, Move move, gboolean cornered);
void paper_draw_values(const Paper *paper);
void gomoku_draw_key(Scene *scene, const Board *board, double width);
