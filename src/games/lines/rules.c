#include "games/lines/rules.h"

#include <string.h>

#include "game/line.h"
#include "games/lines/forecast.h"

enum {
  SMALL_CELLS = 16, /* a board of no more is worked on as two 16-bit masks */
  SMALL_BYTES = SMALL_CELLS / 8,
  MOST_CELLS = CELL_NAME_MOST_SIDE * CELL_NAME_MOST_SIDE,
  MOST_BYTES = (MOST_CELLS + 7) / 8,
  SYMMETRIES = 8,
};

typedef struct {
  LinesSettings settings; /* first, so that lines_settings() finds it */
  int cells;
  gsize plane_size; /* the bytes that one mark takes in a state */
  /* For small boards: the lines, and what each symmetry makes of each byte of a mask. */
  LineIndex line_index;
  guint16 images[SMALL_BYTES][256][SYMMETRIES];
  guint16 cell_images[MOST_CELLS][SYMMETRIES]; /* for large boards */
} Tables;

static const Cell directions[LINES_DIRECTIONS] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};

static const Tables *tables_of(const Position *position) {
  return position->game->settings;
}

static Cell step(Cell from, Cell direction, int count) {
  return (Cell){from.column + count * direction.column, from.row + count * direction.row};
}

/* Only a square can be transposed, so an oblong has each of its four symmetries twice. */
static int image_of(const LinesSettings *settings, int index, int symmetry) {
  Cell cell = lines_cell(settings, index);
  if (symmetry & 1)
    cell.column = settings->width - 1 - cell.column;
  if (symmetry & 2)
    cell.row = settings->height - 1 - cell.row;
  if (symmetry & 4 && settings->width == settings->height)
    cell = (Cell){cell.row, cell.column};
  return lines_index(settings, cell);
}

static void tabulate_lines(Tables *tables, int index) {
  const LinesSettings *settings = &tables->settings;
  Cell start = lines_cell(settings, index);
  for (int d = 0; d < LINES_DIRECTIONS; d++) {
    if (!lines_has_cell(settings, step(start, directions[d], settings->k - 1)))
      continue;
    guint16 line = 0;
    for (int i = 0; i < settings->k; i++)
      line |= (guint16)(1U << lines_index(settings, step(start, directions[d], i)));
    line_index_add(&tables->line_index, line);
  }
}

static void tabulate_images(Tables *tables, int index) {
  for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
    guint16 image = (guint16)(1U << image_of(&tables->settings, index, symmetry));
    for (int byte = 0; byte < 256; byte++)
      if (byte >> index % 8 & 1)
        tables->images[index / 8][byte][symmetry] |= image;
  }
}

void lines_configure(Game *game, LinesSettings settings) {
  game->mechanics = g_strdup_printf("lines %d %d %d %d %d", settings.width, settings.height,
                                    settings.k, settings.goal, settings.is_wild);
  Tables *tables = game->settings = g_new0(Tables, 1);
  tables->settings = settings;
  tables->cells = lines_cell_count(&settings);
  tables->plane_size = (gsize)MAX((tables->cells + 7) / 8, SMALL_BYTES);
  for (int index = 0; tables->cells <= SMALL_CELLS && index < tables->cells; index++) {
    tabulate_lines(tables, index);
    tabulate_images(tables, index);
  }
  for (int index = 0; index < tables->cells; index++)
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++)
      tables->cell_images[index][symmetry] = (guint16)image_of(&settings, index, symmetry);
  game->state_size = 2 * tables->plane_size + 1;
  game->has_symmetry = TRUE;
}

static guint small_mask(const Position *position, Mark mark) {
  const guint8 *plane = position->state + (gsize)mark * SMALL_BYTES;
  return plane[0] | (guint)plane[1] << 8;
}

static void set_bit(guint8 *plane, int index) {
  plane[index / 8] |= (guint8)(1U << index % 8);
}

Mark lines_mark_at(const Position *position, int index) {
  const guint8 *byte = position->state + index / 8;
  if (byte[0] >> index % 8 & 1)
    return MARK_X;
  return byte[tables_of(position)->plane_size] >> index % 8 & 1 ? MARK_O : MARK_NONE;
}

static int count_equal(const Position *position, int index, Cell direction, int sign) {
  const LinesSettings *settings = lines_settings(position->game);
  for (int count = 0;; count++) {
    Cell cell = step(lines_cell(settings, index), direction, sign * (count + 1));
    if (!lines_has_cell(settings, cell) ||
        lines_mark_at(position, lines_index(settings, cell)) != lines_mark_at(position, index))
      return count;
  }
}

guint lines_runs_through(const Position *position, int index, Run *runs) {
  const LinesSettings *settings = lines_settings(position->game);
  Cell cell = lines_cell(settings, index);
  guint count = 0;
  for (int d = 0; d < LINES_DIRECTIONS && lines_mark_at(position, index) != MARK_NONE; d++) {
    int before = count_equal(position, index, directions[d], -1);
    int after = count_equal(position, index, directions[d], 1);
    if (before + 1 + after >= settings->k)
      runs[count++] = (Run){step(cell, directions[d], -before), step(cell, directions[d], after)};
  }
  return count;
}

static gboolean makes_line(const Position *position, int index, Mark mark) {
  const Tables *tables = tables_of(position);
  if (tables->cells > SMALL_CELLS) {
    Run runs[LINES_DIRECTIONS];
    return lines_runs_through(position, index, runs) > 0;
  }
  guint mask = small_mask(position, mark);
  return line_index_within(&tables->line_index, mask) != 0;
}

static gboolean is_full(const Position *position) {
  int cells = tables_of(position)->cells;
  if (cells <= SMALL_CELLS)
    return (small_mask(position, MARK_X) | small_mask(position, MARK_O)) == (1U << cells) - 1;
  for (int index = 0; index < cells; index++)
    if (lines_mark_at(position, index) == MARK_NONE)
      return FALSE;
  return TRUE;
}

void lines_play(Position *position, Move move) {
  static const guint8 after_line[][2] = {
      [GOAL_NORMAL] = {WINNER_FIRST, WINNER_SECOND},
      [GOAL_MISERE] = {WINNER_SECOND, WINNER_FIRST},
      [GOAL_LINE_FIRST] = {WINNER_FIRST, WINNER_FIRST},
      [GOAL_LINE_SECOND] = {WINNER_SECOND, WINNER_SECOND},
  };
  static const guint8 without_line[] = {
      [GOAL_NORMAL] = WINNER_DRAW,
      [GOAL_MISERE] = WINNER_DRAW,
      [GOAL_LINE_FIRST] = WINNER_SECOND,
      [GOAL_LINE_SECOND] = WINNER_FIRST,
  };
  const Tables *tables = tables_of(position);
  const LinesSettings *settings = &tables->settings;
  int index = lines_move_index(settings, move);
  Mark mark = lines_move_mark(settings, move, position->to_move);
  guint8 *winner = position->state + 2 * tables->plane_size;
  set_bit(position->state + mark * tables->plane_size, index);
  if (makes_line(position, index, mark))
    *winner = after_line[settings->goal][position->to_move];
  else if (is_full(position))
    *winner = without_line[settings->goal];
}

Result lines_outcome(const Position *position) {
  Winner winner = position->state[2 * tables_of(position)->plane_size];
  return winner == WINNER_UNKNOWN ? RESULT_UNKNOWN : result_from_winner(winner, 0);
}

void lines_list_moves(const Position *position, GArray *moves) {
  const Tables *tables = tables_of(position);
  Move found[2 * MOST_CELLS];
  guint count = 0;
  for (int first = 0; first < tables->cells; first += 8) {
    const guint8 *byte = position->state + first / 8;
    guint on_board = (1U << MIN(tables->cells - first, 8)) - 1;
    guint empty = on_board & ~(guint)(byte[0] | byte[tables->plane_size]);
    for (; empty; empty &= empty - 1) {
      int index = first + __builtin_ctz(empty);
      found[count++] = lines_move(&tables->settings, index, MARK_X);
      if (tables->settings.is_wild)
        found[count++] = lines_move(&tables->settings, index, MARK_O);
    }
  }
  g_array_append_vals(moves, found, count);
}

/* A wild mark has no owner. All go to whoever moved last, who has made the line if there is one. */
void lines_list_pieces(const Position *position, GArray *placements) {
  const LinesSettings *settings = lines_settings(position->game);
  for (int index = 0; index < lines_cell_count(settings); index++) {
    Mark mark = lines_mark_at(position, index);
    Player owner = mark == MARK_X ? PLAYER_FIRST : PLAYER_SECOND;
    Placement piece = {lines_move(settings, index, mark),
                       settings->is_wild ? player_other(position->to_move) : owner};
    if (mark != MARK_NONE)
      g_array_append_val(placements, piece);
  }
}

static void canonicalize_small(Position *position) {
  const Tables *tables = tables_of(position);
  guint8 *state = position->state;
  const guint16 *x_low = tables->images[0][state[0]], *x_high = tables->images[1][state[1]];
  const guint16 *o_low = tables->images[0][state[2]], *o_high = tables->images[1][state[3]];
  guint32 least = G_MAXUINT32, least_swapped = G_MAXUINT32;
  for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
    guint32 x = x_low[symmetry] | x_high[symmetry], o = o_low[symmetry] | o_high[symmetry];
    least = MIN(least, o << 16 | x);
    least_swapped = MIN(least_swapped, x << 16 | o);
  }
  least = GUINT32_TO_LE(tables->settings.is_wild ? MIN(least, least_swapped) : least);
  memcpy(state, &least, sizeof least);
}

static void map_plane(const Tables *tables, const guint8 *plane, int symmetry, guint8 *image) {
  for (gsize byte = 0; byte < tables->plane_size; byte++)
    for (guint bits = plane[byte]; bits; bits &= bits - 1)
      set_bit(image, tables->cell_images[8 * byte + (gsize)__builtin_ctz(bits)][symmetry]);
}

static int count_symmetries(const Tables *tables) {
  return (tables->settings.is_wild ? 2 : 1) * SYMMETRIES;
}

/* `image` starts as zeros. The twins from SYMMETRIES on have their marks exchanged. */
static void map_planes(const Position *position, int twin, guint8 *image) {
  const Tables *tables = tables_of(position);
  gsize x_plane = twin < SYMMETRIES ? 0 : tables->plane_size;
  map_plane(tables, position->state, twin % SYMMETRIES, image + x_plane);
  map_plane(tables, position->state + tables->plane_size, twin % SYMMETRIES,
            image + tables->plane_size - x_plane);
}

static void canonicalize_large(Position *position) {
  const Tables *tables = tables_of(position);
  gsize size = 2 * tables->plane_size;
  guint8 least[2 * MOST_BYTES];
  memcpy(least, position->state, size);
  for (int twin = 1; twin < count_symmetries(tables); twin++) {
    guint8 image[2 * MOST_BYTES] = {0};
    map_planes(position, twin, image);
    if (memcmp(image, least, size) < 0)
      memcpy(least, image, size);
  }
  memcpy(position->state, least, size);
}

/* The board may be turned and mirrored. In wild play X and O may also change places. */
void lines_canonicalize(Position *position) {
  if (tables_of(position)->cells <= SMALL_CELLS)
    canonicalize_small(position);
  else
    canonicalize_large(position);
}

/* Each twin is the image under as many symmetries as leave the position unchanged. */
guint lines_count_twins(const Position *position) {
  const Tables *tables = tables_of(position);
  guint unchanged = 1;
  for (int twin = 1; twin < count_symmetries(tables); twin++) {
    guint8 image[2 * MOST_BYTES] = {0};
    map_planes(position, twin, image);
    unchanged += memcmp(image, position->state, 2 * tables->plane_size) == 0;
  }
  return (guint)count_symmetries(tables) / unchanged;
}

static SmallBoard small_board(const Position *position) {
  guint x = small_mask(position, MARK_X), o = small_mask(position, MARK_O);
  return (SmallBoard){{x, o}, ((1U << tables_of(position)->cells) - 1) & ~(x | o)};
}

gboolean lines_foresee(const Position *position, Forecast *forecast) {
  const Tables *tables = tables_of(position);
  if (tables->cells > SMALL_CELLS)
    return FALSE;
  SmallBoard board = small_board(position);
  *forecast =
      small_board_forecast(&board, &tables->line_index, &tables->settings, position->to_move);
  return TRUE;
}

/* An unfinished game has no winner, so that byte is free for what the blots hide. */
void lines_reduce_to_key(Position *position) {
  const Tables *tables = tables_of(position);
  if (tables->cells <= SMALL_CELLS) {
    SmallBoard board = small_board(position);
    position->state[2 * tables->plane_size] =
        small_board_blot(&board, &tables->line_index, &tables->settings);
    guint32 planes = GUINT32_TO_LE(board.marks[MARK_O] << 16 | board.marks[MARK_X]);
    memcpy(position->state, &planes, sizeof planes);
  }
  lines_canonicalize(position);
}
