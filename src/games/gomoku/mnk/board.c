#include "games/gomoku/mnk/board.h"

static gboolean is_inside(const MnkShape *shape, int column, int row) {
  return column >= 0 && column < shape->width && row >= 0 && row < shape->height;
}

static void add_lines(MnkShape *shape, int right, int up) {
  int reach = shape->k - 1;
  for (int cell = 0; cell < shape->cells; cell++) {
    int column = cell % shape->width, row = cell / shape->width;
    if (is_inside(shape, column - right, row - up))
      continue;
    for (; is_inside(shape, column + reach * right, row + reach * up); column += right, row += up)
      shape->lines[shape->line_count++] =
          (MnkLine){row * shape->width + column, up * shape->width + right};
  }
}

MnkShape *mnk_shape_new(int width, int height, int k) {
  MnkShape *shape = g_new0(MnkShape, 1);
  shape->width = width;
  shape->height = height;
  shape->k = k;
  shape->cells = width * height;
  add_lines(shape, 1, 0);
  add_lines(shape, 0, 1);
  add_lines(shape, 1, 1);
  add_lines(shape, -1, 1);
  for (int cell = 0; cell < shape->cells; cell++)
    shape->centrality[cell] = MNK_MOST_CENTRALITY - 1 - ABS(2 * (cell % width) + 1 - width) -
                              ABS(2 * (cell / width) + 1 - height);
  shape->symmetry_count = width == height ? MNK_SYMMETRIES : MNK_SYMMETRIES / 2;
  for (guint symmetry = 0; symmetry < shape->symmetry_count; symmetry++)
    for (int cell = 0; cell < shape->cells; cell++) {
      int column = symmetry & 1 ? width - 1 - cell % width : cell % width;
      int row = symmetry & 2 ? height - 1 - cell / width : cell / width;
      shape->images[symmetry][cell] =
          (gint16)(symmetry & 4 ? column * width + row : row * width + column);
    }
  return shape;
}

MnkBoard mnk_board_after(const MnkBoard *board, int cell) {
  MnkBoard next = *board;
  next.marks[cell] = (guint8)board->to_move;
  next.to_move = player_other(board->to_move);
  return next;
}

int mnk_board_count_empty(const MnkShape *shape, const MnkBoard *board) {
  int count = 0;
  for (int cell = 0; cell < shape->cells; cell++)
    count += board->marks[cell] == MARK_NONE;
  return count;
}

gboolean mnk_board_is_empty(const MnkShape *shape, const MnkBoard *board) {
  return mnk_board_count_empty(shape, board) == shape->cells;
}

guint mnk_board_symmetries(const MnkShape *shape, const MnkBoard *board) {
  guint symmetries = 0;
  for (guint symmetry = 1; symmetry < shape->symmetry_count; symmetry++) {
    int cell = 0;
    while (cell < shape->cells && board->marks[cell] == board->marks[shape->images[symmetry][cell]])
      cell++;
    symmetries |= (guint)(cell == shape->cells) << symmetry;
  }
  return symmetries;
}

Winner mnk_board_outcome(const MnkShape *shape, const MnkBoard *board) {
  for (guint i = 0; i < shape->line_count; i++) {
    MnkLine line = shape->lines[i];
    Mark mark = board->marks[line.first];
    int run = 1;
    while (mark != MARK_NONE && run < shape->k &&
           board->marks[line.first + run * line.step] == mark)
      run++;
    if (run == shape->k)
      return winner_of((Player)mark);
  }
  return mnk_board_count_empty(shape, board) ? WINNER_UNKNOWN : WINNER_DRAW;
}
