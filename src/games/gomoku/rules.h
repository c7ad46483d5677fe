/* Five in a row, on a square board or on one without edges.
 *
 * A move is a cell, with the same number on every board. The numbers ascend in the game's own
 * order: a1, b1, c1… and then the next row up. A cell beyond a1…z26 is named "(x,y)", where a1 is
 * "(1,1)". The unbounded board lists the empty cells within GOMOKU_REACH of a stone, or h8 alone
 * while it is empty, and allows any other empty cell too. Its game has a `width` of 0. */
#pragma once

#include "games/lines/rules.h"

enum {
  GOMOKU_LINE = 5,
  GOMOKU_UNBOUNDED = 0, /* as a size */
  GOMOKU_REACH = 5,     /* in steps of a chess king */
  /* What a position on the unbounded board can hold. These limit the input and not the game: x and
   * y of "(x,y)" go this far either way, and a position with this many stones lists no moves. */
  GOMOKU_MOST_COORDINATE = 9999,
  GOMOKU_MOST_STONES = 1000,
  GOMOKU_AXIS_BITS = 15,
  GOMOKU_AXIS_ZERO = 1 << (GOMOKU_AXIS_BITS - 1),
};

/* h8, where the view of the unbounded board starts. */
#define GOMOKU_HOME ((Cell){7, 7})

typedef struct {
  int size;          /* or GOMOKU_UNBOUNDED */
  gboolean is_exact; /* six or more in a row do not win, for either player */
} GomokuSettings;

typedef struct {
  Cell cell;
  Player player;
} GomokuStone;

extern const Rules gomoku_rules;
extern const Formats gomoku_formats;

static inline gboolean game_is_gomoku(const Game *game) {
  return game->rules == &gomoku_rules;
}

static inline const GomokuSettings *gomoku_settings(const Game *game) {
  return game->settings;
}

/* The spec of the game with these settings. */
char *gomoku_spec(GomokuSettings settings);

/* Also good for cells some thousands beyond the limit. */
static inline Move gomoku_move(Cell cell) {
  return (cell.row + GOMOKU_AXIS_ZERO) << GOMOKU_AXIS_BITS | (cell.column + GOMOKU_AXIS_ZERO);
}

static inline Cell gomoku_cell(Move move) {
  return (Cell){(move & ((1 << GOMOKU_AXIS_BITS) - 1)) - GOMOKU_AXIS_ZERO,
                (move >> GOMOKU_AXIS_BITS) - GOMOKU_AXIS_ZERO};
}

gboolean gomoku_has_cell(const GomokuSettings *settings, Cell cell);

/* "h8" or "(-3,12)". */
char *gomoku_cell_name(Cell cell);
/* Reads either form in lower case. The cell may lie beyond any board and any limit. */
gboolean gomoku_cell_read(const char *name, Cell *cell);

guint gomoku_count_stones(const Position *position);
/* GomokuStone, in the game's own order. */
GArray *gomoku_stones(const Position *position);
/* `player` may be NULL. */
gboolean gomoku_stone_at(const Position *position, Cell cell, Player *player);

/* The lower left and upper right corners of the least rectangle with every stone; FALSE if none. */
gboolean gomoku_extent(const Position *position, Cell *least, Cell *most);

/* Whether a stone of `player` in this cell would win. */
gboolean gomoku_completes(const Position *position, Cell cell, Player player);
/* The first empty cell that does so, or MOVE_NONE. */
Move gomoku_completing_move(const Position *position, Player player);

/* Fills up to LINES_DIRECTIONS runs that have won the game, and returns how many. */
guint gomoku_winning_runs(const Position *position, Run *runs);
