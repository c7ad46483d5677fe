#include "figures/print/page-board.h"

#include "figures/print/print-board.h"

/* In millimetres. */
enum { WIDEST = 76, TALLEST = 66, TALLEST_WITHOUT_CELLS = 37, CELL = 11, RIM = 9 };

Scene *page_board_scene(const BoardFigure *figure, const Line *line, const Node *marked,
                        const PrintOptions *options, double scale) {
  const Game *game = line->game;
  double unit = scale * POINTS_PER_MM;
  gboolean has_cells = game->width > 0 || figure->home;
  double width = unit * (game->width > 0 ? MIN(RIM + CELL * game->width, WIDEST) : WIDEST);
  double tallest = unit * (has_cells ? TALLEST : TALLEST_WITHOUT_CELLS);
  g_autoptr(Scene) board = print_board_scene(figure, line, NULL, marked, options, width);
  if (board->frame.height <= tallest)
    return g_steal_pointer(&board);
  width *= MAX(tallest / board->frame.height, 0.6);
  return print_board_scene(figure, line, NULL, marked, options, width);
}
