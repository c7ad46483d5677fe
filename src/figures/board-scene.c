/* A board and its overview for the window, as board.h declares them. */
#include "figures/advice-flags.h"
#include "figures/author-marks.h"
#include "figures/board.h"

Scene *board_scene(const BoardFigure *figure, const Board *board) {
  Scene *scene = scene_new(board->face);
  BoardSigns signs = {0};
  Board shown = *board;
  shown.style =
      (BoardStyle){.width = BOARD_WIDTH, .type = 15, .hairline = 1.2, .rule = 2.2, .signs = &signs};
  shown.layers = (BoardLayers){TRUE, TRUE, TRUE, TRUE, TRUE, TRUE};
  /* Values would take the cells from the labels that are being put there. */
  shown.solution = board->marking ? NULL : board->solution;
  figure->draw(scene, &shown);
  draw_advice_flags(scene, board->advice);
  if (board->marked)
    draw_author_marks(scene, &shown);
  if (board->marking)
    target_places(scene);
  return scene;
}

Scene *board_overview_scene(const BoardFigure *figure, const Board *board, double width) {
  if (!figure->draw_overview || !board->solution || board->solution->moves->len == 0)
    return NULL;
  Scene *scene = scene_new(board->face);
  figure->draw_overview(scene, board, width);
  if (scene->frame.height <= 0) {
    scene_free(scene);
    return NULL;
  }
  draw_advice_flags(scene, board->advice);
  return scene;
}
