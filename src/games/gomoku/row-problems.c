/* The problems of m,n,k games and of five in a row. */
#include "games/gomoku/entry.h"
#include "games/gomoku/row-search.h"
#include "games/gomoku/rules.h"

enum { MOST_SOLVED_CELLS = 16, MOST_CELLS_IN_REACH = 25, MOST_MOVES_IN_REACH = 14 };
enum { MOST_UNBOUNDED_SIDE = 64 };

static gboolean is_plain(const LinesSettings *settings) {
  return settings->goal == GOAL_NORMAL && !settings->is_wild;
}

static RowBoard *mnk_board(const Position *position) {
  const LinesSettings *settings = lines_settings(position->game);
  RowBoard *board = row_board_new(settings->width, settings->height, settings->k, FALSE);
  for (int index = 0; index < lines_cell_count(settings); index++) {
    Mark mark = lines_mark_at(position, index);
    if (mark != MARK_NONE)
      row_board_put(board, lines_cell(settings, index),
                    mark == MARK_X ? PLAYER_FIRST : PLAYER_SECOND);
  }
  return board;
}

static gboolean find_mnk_wins(const Position *position, int depth, GArray *moves) {
  g_autoptr(RowBoard) board = mnk_board(position);
  g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(Cell));
  gboolean is_settled = row_board_find_wins(board, position->to_move, depth, cells);
  for (guint i = 0; i < cells->len; i++) {
    Move move = lines_index(lines_settings(position->game), g_array_index(cells, Cell, i));
    g_array_append_val(moves, move);
  }
  return is_settled;
}

static WinFinder mnk_finder(const Game *game) {
  const LinesSettings *settings = lines_settings(game);
  if (lines_cell_count(settings) <= MOST_SOLVED_CELLS)
    return NULL;
  return is_plain(settings) ? find_mnk_wins : find_wins_plainly;
}

static gboolean mnk_is_in_reach(const Position *position) {
  const LinesSettings *settings = lines_settings(position->game);
  g_autoptr(GArray) moves = position_moves(position);
  return lines_cell_count(settings) <= MOST_CELLS_IN_REACH &&
         (is_plain(settings) || moves->len <= MOST_MOVES_IN_REACH);
}

static Move mnk_casual_move(const Position *position, GRand *dice) {
  const LinesSettings *settings = lines_settings(position->game);
  if (mnk_finder(position->game) != find_mnk_wins)
    return MOVE_NONE;
  g_autoptr(RowBoard) board = mnk_board(position);
  return lines_index(settings, row_board_casual_move(board, position->to_move, dice));
}

const ProblemMethod mnk_problems = {mnk_finder, mnk_is_in_reach, mnk_casual_move};

/* The unbounded board is cut off where no window reaches a stone: a line out there takes five
 * moves, more than a short win has. `corner` gets the cell that the board starts from. NULL if the
 * stones lie too far apart. */
static RowBoard *gomoku_board(const Position *position, Cell *corner) {
  G_STATIC_ASSERT((int)SHORT_WIN_MOST_DEPTH < (int)GOMOKU_LINE);
  const GomokuSettings *settings = gomoku_settings(position->game);
  Cell least = GOMOKU_HOME, most = GOMOKU_HOME, size = {settings->size, settings->size};
  *corner = (Cell){0, 0};
  if (settings->size == GOMOKU_UNBOUNDED) {
    if (!gomoku_extent(position, &least, &most))
      least = most = GOMOKU_HOME;
    *corner = (Cell){least.column - GOMOKU_LINE, least.row - GOMOKU_LINE};
    size = (Cell){most.column - corner->column + GOMOKU_LINE + 1,
                  most.row - corner->row + GOMOKU_LINE + 1};
  }
  if (MAX(size.column, size.row) > MOST_UNBOUNDED_SIDE)
    return NULL;
  RowBoard *board = row_board_new(size.column, size.row, GOMOKU_LINE, settings->is_exact);
  g_autoptr(GArray) stones = gomoku_stones(position);
  for (guint i = 0; i < stones->len; i++) {
    GomokuStone stone = g_array_index(stones, GomokuStone, i);
    row_board_put(board, (Cell){stone.cell.column - corner->column, stone.cell.row - corner->row},
                  stone.player);
  }
  return board;
}

static Move move_from(Cell corner, Cell cell) {
  return gomoku_move((Cell){corner.column + cell.column, corner.row + cell.row});
}

static gboolean find_gomoku_wins(const Position *position, int depth, GArray *moves) {
  Cell corner;
  g_autoptr(RowBoard) board = gomoku_board(position, &corner);
  g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(Cell));
  gboolean is_settled = board && row_board_find_wins(board, position->to_move, depth, cells);
  for (guint i = 0; i < cells->len; i++) {
    Move move = move_from(corner, g_array_index(cells, Cell, i));
    g_array_append_val(moves, move);
  }
  return is_settled;
}

static WinFinder gomoku_finder(const Game *game) {
  return find_gomoku_wins;
}

static Move gomoku_casual_move(const Position *position, GRand *dice) {
  Cell corner;
  g_autoptr(RowBoard) board = gomoku_board(position, &corner);
  return board ? move_from(corner, row_board_casual_move(board, position->to_move, dice))
               : MOVE_NONE;
}

const ProblemMethod gomoku_problems = {gomoku_finder, .casual_move = gomoku_casual_move};
