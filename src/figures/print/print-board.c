#include "figures/print/print-board.h"

#include "figures/author-marks.h"

/* A narrower board has no notes in its margins. */
#define LEAST_ANNOTATED_WIDTH 96.0
/* Smaller cells cannot show what is in them. */
#define LEAST_PLACE 2.8

Board print_board_of(const Line *line, const Solution *solution, const Node *marked,
                     const PrintOptions *options) {
  Board board = board_of(line);
  board.solution = solution;
  board.marked = options->layers.marks ? marked : NULL;
  board.face = options->face;
  board.text_size = options->text_size;
  board.look = options->look;
  board.layers = options->layers;
  /* The shade of the last move would pass for one of the author's. */
  if (board.marked && (node_has_mark(marked, MARK_FILL) || node_has_mark(marked, MARK_HATCH) ||
                       node_has_mark(marked, MARK_SYMMETRY)))
    board.layers.last_move = FALSE;
  return board;
}

double print_least_type(const Scene *scene) {
  double least = G_MAXDOUBLE;
  for (guint i = 0; i < scene->shapes->len; i++) {
    const Shape *shape = &g_array_index(scene->shapes, Shape, i);
    if (shape->kind != SHAPE_TEXT)
      continue;
    TextStyle style = shape->style;
    double width = style.room > 0 ? text_width(scene->face, style, shape->text) : 0;
    least = MIN(least, width > style.room ? style.size * style.room / width : style.size);
  }
  return least;
}

static Scene *draw(const BoardFigure *figure, const Board *board, gboolean mono, double width,
                   BoardSigns *signs) {
  *signs = (BoardSigns){0};
  g_autoptr(Scene) scene = scene_new(board->face);
  Board styled = *board;
  styled.style = style_for_print(board, width, mono, signs);
  figure->draw(scene, &styled);
  if (board->marked)
    draw_author_marks(scene, &styled);
  if (board->keeps_margins && scene->frame.width < width)
    scene->frame = rect_around(rect_centre(scene->frame), width, scene->frame.height);
  scene->frame = rect_union(scene->frame, scene_ink(scene));
  /* Strokes and italics reach a little past what a figure reckons with. */
  double scale = scene->frame.width > 0.95 * width ? width / scene->frame.width : 1;
  Scene *fitted = scene_new(board->face);
  scene_place(fitted, scene, (Point){0, 0}, scale);
  fitted->frame = (Rect){0, 0, scale * scene->frame.width, scale * scene->frame.height};
  for (guint i = 0; i < scene->places->len; i++) {
    const Place *place = &g_array_index(scene->places, Place, i);
    scene_name_place(fitted,
                     (Rect){scale * (place->box.x - scene->frame.x),
                            scale * (place->box.y - scene->frame.y), scale * place->box.width,
                            scale * place->box.height},
                     place->name);
  }
  return fitted;
}

static gboolean is_legible(const Scene *scene) {
  return print_least_type(scene) >= PRINT_LEAST_TYPE &&
         (scene->places->len == 0 ||
          g_array_index(scene->places, Place, 0).box.width >= LEAST_PLACE);
}

/* Takes away the layer that is missed least; FALSE if none is left. */
static gboolean shed_layer(Board *board) {
  gboolean *const layers[] = {&board->layers.measures, &board->layers.products,
                              &board->layers.coordinates, &board->keeps_margins,
                              &board->look.numbers};
  for (gsize i = 0; i < G_N_ELEMENTS(layers); i++) {
    if (*layers[i]) {
      *layers[i] = FALSE;
      return TRUE;
    }
  }
  return g_steal_pointer(&board->solution) != NULL;
}

Scene *print_board_draw(const BoardFigure *figure, const Board *board, gboolean mono, double width,
                        PrintedBoard *printed) {
  BoardSigns signs;
  Board shown = *board;
  if (figure->crop && shown.area.columns == 0)
    shown.area = figure->crop(board, width < LEAST_ANNOTATED_WIDTH ? 1 : 2);
  if (width < LEAST_ANNOTATED_WIDTH)
    shown.layers.measures = FALSE;
  if (width < (board->keeps_margins ? PRINT_LEAST_PRODUCTS_WIDTH : LEAST_ANNOTATED_WIDTH))
    shown.layers.products = FALSE;
  if (width < PRINT_LEAST_NAMED_WIDTH)
    shown.layers.coordinates = FALSE;
  Scene *scene = draw(figure, &shown, mono, width, &signs);
  while (!is_legible(scene) && shed_layer(&shown)) {
    scene_free(scene);
    scene = draw(figure, &shown, mono, width, &signs);
  }
  if (printed)
    *printed = (PrintedBoard){is_legible(scene) && shown.solution == board->solution &&
                                  shown.look.numbers == board->look.numbers,
                              signs};
  return scene;
}

Scene *print_board_scene(const BoardFigure *figure, const Line *line, const Solution *solution,
                         const Node *marked, const PrintOptions *options, double width) {
  Board board = print_board_of(line, solution, marked, options);
  return print_board_draw(figure, &board, options->mono, width, NULL);
}
