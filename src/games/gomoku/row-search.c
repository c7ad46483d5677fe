#include "games/gomoku/row-search.h"

#include <string.h>

enum { EMPTY = 2, MOST_POSITIONS = 60000 };

typedef struct {
  int start, step; /* as indices of cells */
  guint8 marks[2]; /* of each Player */
} Window;

/* The cells have an empty rim around them, so that a look past the end of a window is safe. */
struct RowBoard {
  int width, height, k;
  gboolean is_exact;
  int stride, size;
  guint8 *owners; /* a Player, or EMPTY */
  Window *windows;
  int n_windows;
  int *window_at; /* by first cell and direction: an index into `windows` plus one, or 0 */
  int positions_left;
};

static const Cell directions[LINES_DIRECTIONS] = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};

static int index_of(const RowBoard *board, Cell cell) {
  return (cell.row + 1) * board->stride + cell.column + 1;
}

static Cell cell_at(const RowBoard *board, int index) {
  return (Cell){index % board->stride - 1, index / board->stride - 1};
}

static int step_of(const RowBoard *board, int direction) {
  return directions[direction].row * board->stride + directions[direction].column;
}

static void add_windows_from(RowBoard *board, Cell cell) {
  for (int direction = 0; direction < LINES_DIRECTIONS; direction++) {
    int column = cell.column + (board->k - 1) * directions[direction].column;
    int row = cell.row + (board->k - 1) * directions[direction].row;
    if (column < 0 || column >= board->width || row >= board->height)
      continue;
    int start = index_of(board, cell);
    board->windows[board->n_windows++] = (Window){start, step_of(board, direction)};
    board->window_at[start * LINES_DIRECTIONS + direction] = board->n_windows;
  }
}

RowBoard *row_board_new(int width, int height, int k, gboolean is_exact) {
  RowBoard *board = g_new(RowBoard, 1);
  *board = (RowBoard){width, height, k, is_exact, width + 2, (width + 2) * (height + 2)};
  gsize size = (gsize)board->size;
  board->owners = g_malloc(size);
  memset(board->owners, EMPTY, size);
  board->windows = g_new0(Window, size * LINES_DIRECTIONS);
  board->window_at = g_new0(int, size *LINES_DIRECTIONS);
  for (int i = 0; i < width * height; i++)
    add_windows_from(board, (Cell){i % width, i / width});
  return board;
}

void row_board_free(RowBoard *board) {
  g_free(board->owners);
  g_free(board->windows);
  g_free(board->window_at);
  g_free(board);
}

/* `change` is +1 to put a mark, and −1 to take it back. */
static void mark(RowBoard *board, int index, Player player, int change) {
  board->owners[index] = change > 0 ? (guint8)player : EMPTY;
  for (int direction = 0; direction < LINES_DIRECTIONS; direction++) {
    int step = step_of(board, direction);
    for (int i = 0, start = index; i < board->k && start >= 0; i++, start -= step) {
      int number = board->window_at[start * LINES_DIRECTIONS + direction];
      if (number > 0) {
        guint8 *marks = &board->windows[number - 1].marks[player];
        *marks = (guint8)(*marks + change);
      }
    }
  }
}

void row_board_put(RowBoard *board, Cell cell, Player player) {
  mark(board, index_of(board, cell), player, +1);
}

static gboolean is_usable(const RowBoard *board, const Window *window, Player player, int moves) {
  if (window->marks[player] + moves < board->k || window->marks[player_other(player)] > 0)
    return FALSE;
  return !board->is_exact || (board->owners[window->start - window->step] != player &&
                              board->owners[window->start + board->k * window->step] != player);
}

/* Raises the level of each empty cell of a window that `player` can fill in `moves` moves to the
 * number of marks in it, plus one. Returns how many cells it raised from zero. */
static int find_cells(const RowBoard *board, Player player, int moves, guint8 *levels) {
  int count = 0;
  for (int i = 0; i < board->n_windows; i++) {
    const Window *window = &board->windows[i];
    if (!is_usable(board, window, player, moves))
      continue;
    for (int j = 0, index = window->start; j < board->k; j++, index += window->step)
      if (board->owners[index] == EMPTY) {
        count += levels[index] == 0 ? 1 : 0;
        levels[index] = (guint8)MAX(levels[index], window->marks[player] + 1);
      }
  }
  return count;
}

/* The cells worth trying, as int, those of the fullest windows first. `own` and `other` are the
 * moves that each player has left. A threat to win leaves only its block. */
static GArray *list_tries(const RowBoard *board, Player mover, int own, int other) {
  g_autofree guint8 *levels = g_malloc0((gsize)board->size);
  if (other == 0 || find_cells(board, player_other(mover), 1, levels) == 0) {
    find_cells(board, mover, own, levels);
    find_cells(board, player_other(mover), other, levels);
  }
  GArray *tries = g_array_new(FALSE, FALSE, sizeof(int));
  for (int level = board->k; level > MAX(0, board->k - MAX(own, other)); level--)
    for (int index = 0; index < board->size; index++)
      if (levels[index] == level)
        g_array_append_val(tries, index);
  return tries;
}

static int count_completions(const RowBoard *board, Player player) {
  g_autofree guint8 *levels = g_malloc0((gsize)board->size);
  return find_cells(board, player, 1, levels);
}

static gboolean move_wins(RowBoard *board, Player attacker, int index, int depth);

static gboolean attack_wins(RowBoard *board, Player attacker, int depth) {
  if (count_completions(board, attacker) > 0)
    return TRUE;
  gboolean wins = FALSE;
  for (int within = 2; within <= depth && !wins; within++) {
    g_autoptr(GArray) tries = list_tries(board, attacker, within, within - 1);
    for (guint i = 0; i < tries->len && !wins && board->positions_left > 0; i++)
      wins = move_wins(board, attacker, g_array_index(tries, int, i), within);
  }
  return wins;
}

/* The defender is to move, and the attacker has `depth` moves after that. */
static gboolean defence_fails(RowBoard *board, Player attacker, int depth) {
  Player defender = player_other(attacker);
  int threats = count_completions(board, attacker);
  if ((threats < 2 && depth == 1) || count_completions(board, defender) > 0)
    return FALSE;
  if (threats > 1)
    return TRUE;
  gboolean fails = attack_wins(board, attacker, depth); /* after a pass */
  g_autoptr(GArray) tries = fails ? list_tries(board, defender, depth, depth) : NULL;
  for (guint i = 0; fails && i < tries->len; i++) {
    mark(board, g_array_index(tries, int, i), defender, +1);
    fails = attack_wins(board, attacker, depth);
    mark(board, g_array_index(tries, int, i), defender, -1);
  }
  return fails;
}

/* For a move that completes no line. */
static gboolean move_wins(RowBoard *board, Player attacker, int index, int depth) {
  board->positions_left--;
  mark(board, index, attacker, +1);
  gboolean wins = defence_fails(board, attacker, depth - 1);
  mark(board, index, attacker, -1);
  return wins;
}

static int compare_indices(gconstpointer a, gconstpointer b) {
  return *(const int *)a - *(const int *)b;
}

gboolean row_board_find_wins(RowBoard *board, Player mover, int depth, GArray *cells) {
  g_autoptr(GArray) tries = list_tries(board, mover, depth, depth - 1);
  g_array_sort(tries, compare_indices);
  board->positions_left = MOST_POSITIONS;
  for (guint i = 0; i < tries->len && board->positions_left > 0; i++) {
    int index = g_array_index(tries, int, i);
    Cell cell = cell_at(board, index);
    if (depth == 1 || move_wins(board, mover, index, depth))
      g_array_append_val(cells, cell);
  }
  return board->positions_left > 0;
}

static void add_appeal(const RowBoard *board, Player player, gint64 weight, gint64 *appeal) {
  for (int i = 0; i < board->n_windows; i++) {
    const Window *window = &board->windows[i];
    gint64 marks = window->marks[player];
    if (marks == 0 || !is_usable(board, window, player, board->k))
      continue;
    gint64 worth = marks + 1 == board->k ? (gint64)1 << (32 + 4 * weight) : weight * marks * marks;
    for (int j = 0; j < board->k; j++)
      appeal[window->start + j * window->step] += worth;
  }
}

static int count_marks(const RowBoard *board) {
  int count = 0;
  for (int index = 0; index < board->size; index++)
    count += board->owners[index] == EMPTY ? 0 : 1;
  return count;
}

Cell row_board_casual_move(const RowBoard *board, Player mover, GRand *dice) {
  /* On a roomy board the first marks are scattered, or all games would begin alike. */
  int reach = (board->k + 1) / 2;
  gboolean is_roomy = MIN(board->width, board->height) > 2 * reach + 1;
  while (is_roomy && count_marks(board) < 2 * board->k - 2) {
    int across = g_rand_int_range(dice, -reach, reach + 1);
    int up = g_rand_int_range(dice, -reach, reach + 1);
    Cell cell = {board->width / 2 + across, board->height / 2 + up};
    if (board->owners[index_of(board, cell)] == EMPTY)
      return cell;
  }
  g_autofree gint64 *appeal = g_new0(gint64, (gsize)board->size);
  add_appeal(board, mover, 3, appeal);
  /* On a tight board two watchful players always draw. */
  if (is_roomy || g_rand_boolean(dice))
    add_appeal(board, player_other(mover), 2, appeal);
  Cell best = {board->width / 2, board->height / 2};
  appeal[index_of(board, best)] += 2;
  gint64 most = 0;
  for (int i = 0; i < board->width * board->height; i++) {
    Cell cell = {i % board->width, i / board->width};
    int index = index_of(board, cell);
    gint64 whim = (appeal[index] + 1) * g_rand_int_range(dice, 8, 24);
    if (board->owners[index] == EMPTY && whim > most) {
      most = whim;
      best = cell;
    }
  }
  return best;
}
