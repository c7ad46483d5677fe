/* The first number is the bottom row. A move is clicked at the first square that it eats. */
#include "figures/style.h"
#include "figures/verdict-mark.h"
#include "games/own/board/pictures.h"

#define LARGEST_SIDE 76.0

enum { MOST_ROWS = 12, MOST_COLUMNS = 24 };

typedef struct {
  Scene *scene;
  const Sitting *sitting;
  Point corner; /* the bottom left one */
  double side;
} Bar;

static gint64 row_length(State state, guint row) {
  return row < state.length ? state.cells[row] : 0;
}

static Rect square_box(const Bar *bar, gint64 column, guint row) {
  return (Rect){bar->corner.x + (double)column * bar->side, bar->corner.y - (row + 1) * bar->side,
                bar->side, bar->side};
}

static void draw_square(const Bar *bar, Rect box, gboolean is_bitten) {
  const Board *board = bar->sitting->board;
  double side = bar->side;
  if (board->style.is_print) {
    scene_box(bar->scene, box, 0, (Pen){INK_SHADE, INK_TEXT, board->style.hairline});
    return;
  }
  scene_box(bar->scene, rect_inset(box, 0.03 * side), 0.1 * side,
            (Pen){INK_FAINT, is_bitten ? INK_ACCENT : INK_MUTED, is_bitten ? 3 : 1.2});
  scene_box(bar->scene, rect_inset(box, 0.16 * side), 0.06 * side, pen_line(INK_MUTED, 1));
}

static void draw_row(const Bar *bar, guint row) {
  const Sitting *sitting = bar->sitting;
  const Board *board = sitting->board;
  gint64 length = row_length(sitting->now, row), kept = length;
  if (board->preview != MOVE_NONE && !sitting->book->has_heaps)
    kept = row_length(own_move_state(board->line->game, board->preview), row);
  for (gint64 column = length; column < row_length(sitting->start, row); column++)
    scene_box(bar->scene, rect_inset(square_box(bar, column, row), 0.1 * bar->side),
              0.08 * bar->side, (Pen){INK_NONE, INK_FAINT, board->style.hairline, TRUE});
  for (gint64 column = 0; column < length; column++)
    draw_square(bar, square_box(bar, column, row), column >= kept);
  if (!board->layers.coordinates || row >= sitting->book->number_count)
    return;
  TextStyle style = style_small_label(board, 0.8 * bar->side);
  style.italic = TRUE;
  style.room = 1.6 * board->style.type;
  scene_text(bar->scene,
             (Point){bar->corner.x - board->style.type, rect_centre(square_box(bar, 0, row)).y},
             style, number_name(sitting->book, row));
}

static void draw_bites(const Bar *bar) {
  const Sitting *sitting = bar->sitting;
  const Board *board = sitting->board;
  gboolean is_used[MOST_ROWS][MOST_COLUMNS] = {{0}};
  for (guint i = 0; i < sitting->moves->len; i++) {
    Move move = g_array_index(sitting->moves, Move, i);
    State next = own_move_state(board->line->game, move);
    guint row = 0;
    while (row < next.length && next.cells[row] == sitting->now.cells[row])
      row++;
    if (row == next.length || next.cells[row] > sitting->now.cells[row] ||
        is_used[row][next.cells[row]])
      continue;
    is_used[row][next.cells[row]] = TRUE;
    Rect box = square_box(bar, next.cells[row], row);
    Winner winner = board_result_of(board, move).winner;
    Rect tile = rect_inset(box, 0.16 * bar->side);
    if (board->solution && !board->style.is_print) {
      draw_move_tile(bar->scene, tile, 0.06 * bar->side, winner, board->line->end->to_move,
                     board->solving);
    } else if (board->solution) {
      scene_box(bar->scene, tile, 0.06 * bar->side, winner_ground(winner));
      draw_winner_symbol(bar->scene, rect_centre(box), 0.28 * bar->side, winner, board->solving);
    }
    board_move_target(bar->scene, board, box, 0.1 * bar->side, move, NULL);
  }
}

gboolean draw_chocolate(Scene *scene, const Sitting *sitting) {
  const BoardStyle *style = &sitting->board->style;
  guint rows = MAX(MAX(sitting->now.length, sitting->start.length), 1);
  if (rows > MOST_ROWS || !state_is_within(sitting->now, MOST_COLUMNS) ||
      !state_is_within(sitting->start, MOST_COLUMNS))
    return FALSE;
  gint64 columns = 1;
  for (guint row = 0; row < rows; row++)
    columns = MAX(columns, MAX(row_length(sitting->now, row), row_length(sitting->start, row)));
  double names = sitting->board->layers.coordinates ? 2 * style->type : 0, rim = style->rule;
  double side = MIN((style->width - names - 2 * rim) / (double)columns,
                    style->is_print ? style->width / MAX(rows, 4)
                                    : MIN((STAGE_HEIGHT - 2 * rim) / rows, LARGEST_SIDE));
  scene->frame = (Rect){0, 0, style->width, rows * side + 2 * rim};
  Point corner = {(style->width + names - (double)columns * side) / 2, rim + rows * side};
  Bar bar = {scene, sitting, corner, side};
  for (guint row = 0; row < rows; row++)
    draw_row(&bar, row);
  /* Heaps change places as they shrink, so no square stands for a move. */
  if (!style->is_print && !sitting->book->has_heaps)
    draw_bites(&bar);
  return TRUE;
}
