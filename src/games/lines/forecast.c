#include "games/lines/forecast.h"

enum { HAS_FATAL_CELL = 0x80 };

void line_index_add(LineIndex *index, guint16 line) {
  guint number = index->count++;
  guint64 member = G_GUINT64_CONSTANT(1) << number;
  index->lines[number] = line;
  index->all |= member;
  for (guint byte = 0; byte < 256; byte++) {
    for (guint half = 0; half < 2; half++) {
      guint shared = (guint)line >> 8 * half & byte;
      index->touching[half][byte] |= shared ? member : 0;
      index->crossing[half][byte] |= shared & (shared - 1) ? member : 0;
    }
    index->cells[number / 8][byte] |= byte >> number % 8 & 1 ? line : 0;
  }
}

/* Without a flag for the processor, the compiler's own count is a call into its library. */
static int count_cells(guint mask) {
  mask -= mask >> 1 & 0x5555;
  mask = (mask & 0x3333) + (mask >> 2 & 0x3333);
  mask = (mask + (mask >> 4)) & 0x0F0F;
  return (int)((mask + (mask >> 8)) & 0x1F);
}

static guint64 open_lines(const SmallBoard *board, const LineIndex *index, Mark mark) {
  return line_index_within(index, board->marks[mark] | board->empty);
}

static guint cells_of(const LineIndex *index, guint64 lines) {
  guint cells = 0;
  for (guint byte = 0; 8 * byte < index->count; byte++)
    cells |= index->cells[byte][lines >> 8 * byte & 0xFF];
  return cells;
}

/* Those of the lines that lack only one mark. */
static guint64 nearly_made(const SmallBoard *board, const LineIndex *index, guint64 lines) {
  guint low = board->empty & 0xFF, high = board->empty >> 8;
  return lines & ~(index->crossing[0][low] | index->crossing[1][high] |
                   (index->touching[0][low] & index->touching[1][high]));
}

static guint completing_cells(const SmallBoard *board, const LineIndex *index, Mark mark) {
  return cells_of(index, nearly_made(board, index, open_lines(board, index, mark))) & board->empty;
}

/* The fewest marks that complete one of the lines; more than any board holds if there is none. */
static int fewest_missing(const SmallBoard *board, const LineIndex *index, guint64 lines) {
  if (nearly_made(board, index, lines))
    return 1;
  int fewest = LINE_INDEX_MOST_LINES;
  for (; lines && fewest > 2; lines &= lines - 1) {
    int missing = count_cells(index->lines[__builtin_ctzll(lines)] & board->empty);
    fewest = MIN(fewest, missing);
  }
  return fewest;
}

/* The cells that lose on the spot with either mark. They stay so, and are left until last. */
static guint fatal_cells(const SmallBoard *board, const LineIndex *index,
                         const LinesSettings *settings) {
  if (settings->goal != GOAL_MISERE || !settings->is_wild)
    return 0;
  return completing_cells(board, index, MARK_X) & completing_cells(board, index, MARK_O);
}

/* The soonest move that can complete a line, for each player. The mover has the odd moves. */
static void time_lines(const SmallBoard *board, const LineIndex *index, gboolean is_wild,
                       Player mover, int *soonest) {
  guint64 of_x = open_lines(board, index, MARK_X), of_o = open_lines(board, index, MARK_O);
  if (is_wild) {
    int missing = fewest_missing(board, index, of_x | of_o);
    soonest[mover] = missing | 1;
    soonest[player_other(mover)] = missing + missing % 2;
    return;
  }
  soonest[PLAYER_FIRST] = 2 * fewest_missing(board, index, of_x);
  soonest[PLAYER_SECOND] = 2 * fewest_missing(board, index, of_o);
  soonest[mover]--;
}

Forecast small_board_forecast(const SmallBoard *board, const LineIndex *index,
                              const LinesSettings *settings, Player mover) {
  int line[2], left = count_cells(board->empty);
  time_lines(board, index, settings->is_wild, mover, line);
  Forecast forecast = {.latest = left};
  Player maker = mover; /* who gains by a line of the mover's */
  if (settings->goal == GOAL_NORMAL || settings->goal == GOAL_MISERE) {
    maker = settings->goal == GOAL_NORMAL ? mover : player_other(mover);
    forecast.soonest[maker] = line[mover];
    forecast.soonest[player_other(maker)] = line[player_other(mover)];
    forecast.may_draw = TRUE;
  } else {
    maker = settings->goal == GOAL_LINE_FIRST ? PLAYER_FIRST : PLAYER_SECOND;
    forecast.soonest[maker] = MIN(line[PLAYER_FIRST], line[PLAYER_SECOND]);
    forecast.soonest[player_other(maker)] = left;
  }
  guint fatal = fatal_cells(board, index, settings);
  if (fatal) {
    forecast.latest = left - count_cells(fatal) + 1;
    forecast.may_draw = FALSE;
  }
  if (maker == mover && line[mover] == 1) {
    forecast.soonest[player_other(mover)] = 2;
    forecast.latest = 1;
    forecast.may_draw = FALSE;
  }
  return forecast;
}

guint8 small_board_blot(SmallBoard *board, const LineIndex *index, const LinesSettings *settings) {
  guint cells = board->marks[MARK_X] | board->marks[MARK_O] | board->empty;
  guint fatal = fatal_cells(board, index, settings);
  board->empty &= ~fatal;
  guint64 open = open_lines(board, index, MARK_X) | open_lines(board, index, MARK_O);
  guint idle = cells & ~cells_of(index, open), spare = (guint)count_cells(idle & board->empty);
  board->marks[MARK_X] |= idle;
  board->marks[MARK_O] |= idle;
  board->empty &= ~idle;
  return (guint8)(spare | (fatal ? HAS_FATAL_CELL : 0));
}
