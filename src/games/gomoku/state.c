#include "games/gomoku/state.h"

#include <stdlib.h>
#include <string.h>

enum { SYMMETRIES = 8, CELLS_PER_WORD = 16 };

/* A stone is its move, doubled, plus its player. On the unbounded board `words` lists the stones in
 * ascending order, then zeros. On others it has two bits for each cell, since a record keeps a
 * position for every move: none set, or one more than the stone's player. */
typedef struct {
  guint16 count, winner;
  guint32 words[];
} State;

static const Cell directions[LINES_DIRECTIONS] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};

static const State *state_of(const Position *position) {
  return (gconstpointer)position->state;
}

static guint32 pack(Cell cell, Player player) {
  return (guint32)gomoku_move(cell) << 1 | player;
}

static GomokuStone unpack(guint32 stone) {
  return (GomokuStone){gomoku_cell((Move)(stone >> 1)), (Player)(stone & 1)};
}

static Cell step(Cell from, Cell direction, int count) {
  return (Cell){from.column + count * direction.column, from.row + count * direction.row};
}

static guint capacity(const GomokuSettings *settings) {
  return settings->size ? (guint)(settings->size * settings->size) : GOMOKU_MOST_STONES;
}

static gsize count_words(const GomokuSettings *settings) {
  return settings->size ? (capacity(settings) + CELLS_PER_WORD - 1) / CELLS_PER_WORD
                        : GOMOKU_MOST_STONES;
}

gsize gomoku_state_size(const GomokuSettings *settings) {
  return sizeof(State) + count_words(settings) * sizeof(guint32);
}

static guint bits_at(const State *state, int index) {
  return state->words[index / CELLS_PER_WORD] >> index % CELLS_PER_WORD * 2 & 3;
}

gboolean gomoku_has_cell(const GomokuSettings *settings, Cell cell) {
  int least = settings->size ? 0 : -GOMOKU_MOST_COORDINATE - 1;
  int end = settings->size ? settings->size : GOMOKU_MOST_COORDINATE;
  return cell.column >= least && cell.column < end && cell.row >= least && cell.row < end;
}

guint gomoku_count_stones(const Position *position) {
  return state_of(position)->count;
}

GArray *gomoku_stones(const Position *position) {
  const GomokuSettings *settings = gomoku_settings(position->game);
  const State *state = state_of(position);
  int size = settings->size;
  GArray *stones = g_array_sized_new(FALSE, FALSE, sizeof(GomokuStone), state->count);
  for (guint i = 0; size == GOMOKU_UNBOUNDED && i < state->count; i++) {
    GomokuStone stone = unpack(state->words[i]);
    g_array_append_val(stones, stone);
  }
  for (int word = 0; size > 0 && word < (int)count_words(settings); word++)
    for (guint32 bits = state->words[word]; bits; bits &= bits - 1) {
      int bit = __builtin_ctz(bits), index = word * CELLS_PER_WORD + bit / 2;
      GomokuStone stone = {{index % size, index / size}, (Player)(bit % 2)};
      g_array_append_val(stones, stone);
    }
  return stones;
}

static guint count_before(const State *state, Cell cell) {
  guint32 key = pack(cell, PLAYER_FIRST);
  guint low = 0, high = state->count;
  while (low < high) {
    guint middle = (low + high) / 2;
    if (state->words[middle] < key)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

/* As the bits of a cell. */
static guint look_up(const State *state, Cell cell) {
  guint index = count_before(state, cell);
  if (index == state->count || (Move)(state->words[index] >> 1) != gomoku_move(cell))
    return 0;
  return 1 + unpack(state->words[index]).player;
}

gboolean gomoku_stone_at(const Position *position, Cell cell, Player *player) {
  const GomokuSettings *settings = gomoku_settings(position->game);
  if (!gomoku_has_cell(settings, cell))
    return FALSE;
  guint bits = settings->size ? bits_at(state_of(position), cell.row * settings->size + cell.column)
                              : look_up(state_of(position), cell);
  if (bits && player)
    *player = (Player)(bits - 1);
  return bits != 0;
}

static void add_stone(Position *position, GomokuStone stone) {
  int size = gomoku_settings(position->game)->size;
  State *state = (gpointer)position->state;
  if (size == GOMOKU_UNBOUNDED) {
    guint index = count_before(state, stone.cell);
    memmove(state->words + index + 1, state->words + index,
            (state->count - index) * sizeof *state->words);
    state->words[index] = pack(stone.cell, stone.player);
  } else {
    int index = stone.cell.row * size + stone.cell.column;
    state->words[index / CELLS_PER_WORD] |= (1U + stone.player) << index % CELLS_PER_WORD * 2;
  }
  state->count++;
}

gboolean gomoku_extent(const Position *position, Cell *least, Cell *most) {
  g_autoptr(GArray) stones = gomoku_stones(position);
  for (guint i = 0; i < stones->len; i++) {
    Cell cell = g_array_index(stones, GomokuStone, i).cell;
    *least = i ? (Cell){MIN(least->column, cell.column), least->row} : cell;
    *most = i ? (Cell){MAX(most->column, cell.column), cell.row} : cell;
  }
  return stones->len > 0;
}

static int count_beyond(const Position *position, GomokuStone from, Cell direction, int sign) {
  int count = 0;
  Player owner = PLAYER_FIRST;
  while (gomoku_stone_at(position, step(from.cell, direction, sign * (count + 1)), &owner) &&
         owner == from.player)
    count++;
  return count;
}

/* The stone need not be on the board. */
static guint runs_through(const Position *position, GomokuStone stone, Run *runs) {
  guint count = 0;
  for (int d = 0; d < LINES_DIRECTIONS; d++) {
    int before = count_beyond(position, stone, directions[d], -1);
    int after = count_beyond(position, stone, directions[d], 1);
    int length = before + 1 + after;
    if (gomoku_settings(position->game)->is_exact ? length == GOMOKU_LINE : length >= GOMOKU_LINE)
      runs[count++] =
          (Run){step(stone.cell, directions[d], -before), step(stone.cell, directions[d], after)};
  }
  return count;
}

gboolean gomoku_completes(const Position *position, Cell cell, Player player) {
  Run runs[LINES_DIRECTIONS];
  return runs_through(position, (GomokuStone){cell, player}, runs) > 0;
}

Move gomoku_completing_move(const Position *position, Player player) {
  g_autoptr(GArray) moves = position_moves(position);
  for (guint i = 0; i < moves->len; i++)
    if (gomoku_completes(position, gomoku_cell(g_array_index(moves, Move, i)), player))
      return g_array_index(moves, Move, i);
  return MOVE_NONE;
}

/* Every run holds the last move, so that stone lies on the most of them. */
guint gomoku_winning_runs(const Position *position, Run *runs) {
  if (state_of(position)->winner == WINNER_UNKNOWN)
    return 0;
  g_autoptr(GArray) stones = gomoku_stones(position);
  guint most = 0;
  for (guint i = 0; i < stones->len; i++) {
    Run found[LINES_DIRECTIONS];
    guint count = runs_through(position, g_array_index(stones, GomokuStone, i), found);
    if (count > most) {
      memcpy(runs, found, count * sizeof *found);
      most = count;
    }
  }
  return most;
}

Result gomoku_outcome(const Position *position) {
  Winner winner = state_of(position)->winner;
  return winner == WINNER_UNKNOWN ? RESULT_UNKNOWN : result_from_winner(winner, 0);
}

void gomoku_play(Position *position, Move move) {
  const GomokuSettings *settings = gomoku_settings(position->game);
  State *state = (gpointer)position->state;
  g_return_if_fail(state->count < capacity(settings));
  Cell cell = gomoku_cell(move);
  add_stone(position, (GomokuStone){cell, position->to_move});
  if (gomoku_completes(position, cell, position->to_move))
    state->winner = (guint16)winner_of(position->to_move);
  else if (settings->size && state->count == capacity(settings))
    state->winner = WINNER_DRAW;
}

static void append_if_empty(const Position *position, Cell cell, GArray *moves) {
  Move move = gomoku_move(cell);
  if (gomoku_has_cell(gomoku_settings(position->game), cell) &&
      !gomoku_stone_at(position, cell, NULL))
    g_array_append_val(moves, move);
}

static int compare_numbers(gconstpointer a, gconstpointer b) {
  guint32 left = *(const guint32 *)a, right = *(const guint32 *)b;
  return (left > right) - (left < right);
}

/* Lists one row. `stones` are those that reach it. */
static void list_row(const Position *position, int row, const guint32 *stones, guint count,
                     GArray *moves) {
  guint32 columns[GOMOKU_MOST_STONES];
  for (guint i = 0; i < count; i++)
    columns[i] = (guint32)(unpack(stones[i]).cell.column + GOMOKU_AXIS_ZERO);
  qsort(columns, count, sizeof *columns, compare_numbers);
  int column = G_MININT;
  for (guint i = 0; i < count; i++) {
    int centre = (int)columns[i] - GOMOKU_AXIS_ZERO;
    for (column = MAX(column, centre - GOMOKU_REACH); column <= centre + GOMOKU_REACH; column++)
      append_if_empty(position, (Cell){column, row}, moves);
  }
}

static void list_near_stones(const Position *position, GArray *moves) {
  const State *state = state_of(position);
  guint first = 0, end = 0;
  for (int row = G_MININT; first < state->count;) {
    row = MAX(row, unpack(state->words[first]).cell.row - GOMOKU_REACH);
    while (end < state->count && unpack(state->words[end]).cell.row <= row + GOMOKU_REACH)
      end++;
    list_row(position, row++, state->words + first, end - first, moves);
    while (first < end && unpack(state->words[first]).cell.row < row - GOMOKU_REACH)
      first++;
  }
}

void gomoku_list_moves(const Position *position, GArray *moves) {
  int size = gomoku_settings(position->game)->size;
  guint count = state_of(position)->count;
  for (int index = 0; index < size * size; index++)
    append_if_empty(position, (Cell){index % size, index / size}, moves);
  if (size == GOMOKU_UNBOUNDED && count == 0)
    append_if_empty(position, GOMOKU_HOME, moves);
  else if (size == GOMOKU_UNBOUNDED && count < GOMOKU_MOST_STONES)
    list_near_stones(position, moves);
}

/* The image of a cell of the rectangle from `least` to `most`, counted from the image's corner. */
static Cell image_of(Cell cell, Cell least, Cell most, int symmetry) {
  int column = symmetry & 1 ? most.column - cell.column : cell.column - least.column;
  int row = symmetry & 2 ? most.row - cell.row : cell.row - least.row;
  return symmetry & 4 ? (Cell){row, column} : (Cell){column, row};
}

/* The board may be turned and mirrored. Without edges it may be shifted too: the stones are centred
 * on (0,0), which keeps the widest position within the limits. */
void gomoku_canonicalize(Position *position) {
  int size = gomoku_settings(position->game)->size;
  State *state = (gpointer)position->state;
  Cell least = {0, 0}, most = {size - 1, size - 1};
  if (size == GOMOKU_UNBOUNDED && !gomoku_extent(position, &least, &most))
    return;
  g_autoptr(GArray) stones = gomoku_stones(position);
  gsize bytes = stones->len * sizeof(guint32);
  guint32 best[GOMOKU_MOST_STONES] = {0}, image[GOMOKU_MOST_STONES];
  for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
    Cell span = image_of(most, least, most, symmetry & 4);
    Cell corner = size ? least : (Cell){-1 - span.column / 2, -1 - span.row / 2};
    for (guint i = 0; i < stones->len; i++) {
      GomokuStone stone = g_array_index(stones, GomokuStone, i);
      image[i] = pack(step(corner, image_of(stone.cell, least, most, symmetry), 1), stone.player);
    }
    qsort(image, stones->len, sizeof *image, compare_numbers);
    if (symmetry == 0 || memcmp(image, best, bytes) < 0)
      memcpy(best, image, bytes);
  }
  state->count = 0;
  memset(state->words, 0, position->game->state_size - sizeof(State));
  for (guint i = 0; i < stones->len; i++)
    add_stone(position, unpack(best[i]));
}
