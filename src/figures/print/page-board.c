#include "figures/print/page-board.h"

#include "figures/print/print-board.h"

/* In millimetres. */
enum { WIDEST = 76, TALLEST = 66, LOW = 36, CELL = 11, RIM = 9 };

Scene *page_board_scene(const BoardFigure *figure, const Line *line, const Node *marked,
                        const PrintOptions *options, double scale) {
  const Game *game = line->game;
  double unit = scale * POINTS_PER_MM;
  double width = unit * (game->width > 0 ? MIN(RIM + CELL * game->width, WIDEST) : WIDEST);
  g_autoptr(Scene) board = print_board_scene(figure, line, NULL, marked, options, width);
  /* A row of cards or heaps that is nearly low enough for three to a page is made so. */
  gboolean is_low = game->width == 0 && board->frame.height < 1.3 * LOW * unit;
  double tallest = unit * (is_low ? LOW : TALLEST);
  if (board->frame.height <= tallest)
    return g_steal_pointer(&board);
  width *= MAX(tallest / board->frame.height, 0.6);
  return print_board_scene(figure, line, NULL, marked, options, width);
}
