/* The mechanics of every game in which marks go into the cells of a rectangle until k equal ones
 * stand in a line: tic-tac-toe, its larger boards and its disguises. Names and texts are theirs.
 *
 * Cells count from 0 in the order a1, b1, c1, a2… A state is a bit for each cell that holds an X,
 * the same for O, and a byte with the Winner. */
#pragma once

#include "game/cell-name.h"
#include "game/position.h"

typedef enum { MARK_X, MARK_O, MARK_NONE } Mark;

typedef enum {
  GOAL_NORMAL,      /* the maker of a line wins */
  GOAL_MISERE,      /* its maker loses */
  GOAL_LINE_FIRST,  /* any line wins for the first player, and a full board for the second */
  GOAL_LINE_SECOND, /* the other way round */
} Goal;

typedef struct {
  int width, height, k;
  Goal goal;
  gboolean is_wild; /* either player writes either mark */
} LinesSettings;

/* An unbroken run of equal marks, from one end to the other. */
typedef struct {
  Cell from, to;
} Run;
enum { LINES_DIRECTIONS = 4 };

/* For Rules.configure. */
void lines_configure(Game *game, LinesSettings settings);

/* Callbacks for Rules. */
Result lines_outcome(const Position *position);
void lines_list_moves(const Position *position, GArray *moves);
void lines_play(Position *position, Move move);
void lines_list_pieces(const Position *position, GArray *placements);
void lines_canonicalize(Position *position);
guint lines_count_twins(const Position *position);
gboolean lines_foresee(const Position *position, Forecast *forecast);
void lines_reduce_to_key(Position *position);
/* Those that every game of the family has. */
#define LINES_MECHANICS                                                                            \
  .outcome = lines_outcome, .play = lines_play, .list_pieces = lines_list_pieces,                  \
  .canonicalize = lines_canonicalize

static inline const LinesSettings *lines_settings(const Game *game) {
  return game->settings;
}

static inline int lines_cell_count(const LinesSettings *settings) {
  return settings->width * settings->height;
}

static inline Cell lines_cell(const LinesSettings *settings, int index) {
  return (Cell){index % settings->width, index / settings->width};
}

static inline int lines_index(const LinesSettings *settings, Cell cell) {
  return cell.row * settings->width + cell.column;
}

static inline gboolean lines_has_cell(const LinesSettings *settings, Cell cell) {
  return cell.column >= 0 && cell.column < settings->width && cell.row >= 0 &&
         cell.row < settings->height;
}

/* Only in wild play is the mark a part of the move. Otherwise the move is the cell's index. */
static inline Move lines_move(const LinesSettings *settings, int index, Mark mark) {
  return settings->is_wild ? 2 * index + (int)mark : index;
}

static inline int lines_move_index(const LinesSettings *settings, Move move) {
  return settings->is_wild ? move / 2 : move;
}

static inline Mark lines_move_mark(const LinesSettings *settings, Move move, Player mover) {
  return (settings->is_wild ? move % 2 == 0 : mover == PLAYER_FIRST) ? MARK_X : MARK_O;
}

Mark lines_mark_at(const Position *position, int index);

/* Fills up to LINES_DIRECTIONS runs of k or more marks through a cell, and returns how many. */
guint lines_runs_through(const Position *position, int index, Run *runs);
