#include "figures/kit/grid.h"

#include <math.h>

#define SCREEN_LABEL_ROOM 30.0

/* In the order left, top, right, bottom. */
enum { SIDES = 4 };
enum { MOST_SMALL_COLUMNS = 4 };

Rect grid_box(const Grid *grid) {
  return (Rect){0, 0, grid->area.columns * grid->side, grid->area.rows * grid->side};
}

Rect grid_cell_box(const Grid *grid, Cell cell) {
  Area area = grid->area;
  return (Rect){(cell.column - area.column) * grid->side,
                (area.row + area.rows - 1 - cell.row) * grid->side, grid->side, grid->side};
}

Cell grid_cell(const Grid *grid, int index) {
  Area area = grid->area;
  return (Cell){area.column + index % area.columns, area.row + index / area.columns};
}

gboolean grid_shows(const Grid *grid, Cell cell) {
  return area_holds(grid->area, (Area){cell.column, cell.row, 1, 1});
}

Point grid_point(const Grid *grid, Cell cell) {
  Point point = rect_centre(grid_cell_box(grid, cell));
  Rect rim = rect_inset(grid_box(grid), -grid->rim / 2);
  return (Point){CLAMP(point.x, rim.x, rect_right(rim)), CLAMP(point.y, rim.y, rect_bottom(rim))};
}

static gboolean is_edge(const Grid *grid, int side) {
  Area a = grid->area, b = grid->whole;
  const gboolean meets[SIDES] = {a.column == b.column, a.row + a.rows == b.row + b.rows,
                                 a.column + a.columns == b.column + b.columns, a.row == b.row};
  return b.columns > 0 && meets[side];
}

/* The box of the cells, drawn in by `inset` at an edge and let out to the rim elsewhere. */
static Rect bounds(const Grid *grid, double inset) {
  Rect box = grid_box(grid);
  double in[SIDES];
  for (int side = 0; side < SIDES; side++)
    in[side] = is_edge(grid, side) ? inset : -grid->rim;
  return (Rect){in[0], in[1], box.width - in[0] - in[2], box.height - in[1] - in[3]};
}

static double corner_radius(const Grid *grid) {
  return grid->board->style.is_print || grid->rim > 0 ? 0 : MIN(0.07 * grid->side, 11);
}

void grid_draw_paper(const Grid *grid) {
  if (!grid->board->style.is_print)
    scene_box(grid->scene, bounds(grid, 0), corner_radius(grid), pen_fill(INK_PAPER));
}

void grid_light(const Grid *grid, Rect box, Ink ink) {
  double gap = grid->board->style.is_print ? 0 : 0.03 * grid->side + 0.5;
  scene_box(grid->scene, rect_inset(box, gap), 1.5 * gap, pen_fill(ink));
}

void grid_draw_rules(const Grid *grid) {
  Scene *scene = grid->scene;
  BoardStyle style = grid->board->style;
  Pen rule = style_hairline(grid->board), edge = pen_line(INK_TEXT, style.rule);
  /* The lines of squared paper are fainter than those that stones stand on. */
  if (style.is_print ? grid->rim > 0 && !grid->on_lines : grid->on_lines)
    rule.stroke = INK_FAINT;
  double shift = grid->on_lines ? grid->side / 2 : 0;
  Rect box = bounds(grid, shift);
  for (int i = is_edge(grid, 0); i < grid->area.columns + !grid->on_lines - is_edge(grid, 2); i++) {
    double x = i * grid->side + shift;
    scene_line(scene, (Point){x, box.y}, (Point){x, rect_bottom(box)}, rule);
  }
  for (int i = is_edge(grid, 1); i < grid->area.rows + !grid->on_lines - is_edge(grid, 3); i++) {
    double y = i * grid->side + shift;
    scene_line(scene, (Point){box.x, y}, (Point){rect_right(box), y}, rule);
  }
  if (grid->rim == 0 && !grid->is_open)
    scene_box(scene, box, corner_radius(grid), edge);
  const Point corners[SIDES] = {{box.x, rect_bottom(box)},
                                {box.x, box.y},
                                {rect_right(box), box.y},
                                {rect_right(box), rect_bottom(box)}};
  for (int side = 0; grid->rim > 0 && side < SIDES; side++)
    if (is_edge(grid, side))
      scene_line(scene, corners[side], corners[(side + 1) % SIDES], edge);
}

void grid_draw_band(const Grid *grid, Cell from, Cell to, Pen pen) {
  Cell step = {CLAMP(to.column - from.column, -1, 1), CLAMP(to.row - from.row, -1, 1)};
  int steps = MAX(ABS(to.column - from.column), ABS(to.row - from.row));
  Point ends[2] = {0};
  guint seen = 0;
  for (int i = 0; i <= steps; i++) {
    Cell cell = {from.column + i * step.column, from.row + i * step.row};
    if (grid_shows(grid, cell))
      ends[seen++ ? 1 : 0] = grid_point(grid, cell);
  }
  if (seen > 1)
    scene_line(grid->scene, ends[0], ends[1], pen);
}

static char *axis_name(const Grid *grid, gboolean is_column, int at) {
  return is_column && !grid->numbers_from_zero ? area_column_name(at)
                                               : notation_number(at + !grid->numbers_from_zero);
}

static double widest_name(const Grid *grid, TextStyle style, gboolean is_column) {
  Area area = grid->area;
  g_autofree char *first = axis_name(grid, is_column, is_column ? area.column : area.row);
  g_autofree char *last = axis_name(
      grid, is_column, (is_column ? area.column + area.columns : area.row + area.rows) - 1);
  if (g_ascii_isalpha(*first) && g_ascii_isalpha(*last))
    return 0.95 * style.size;
  return MAX(text_width(grid->board->face, style, first),
             text_width(grid->board->face, style, last));
}

/* On screen it is fixed, so that the board stands still while it pans. */
static double label_room(const Grid *grid) {
  const Board *board = grid->board;
  if (!board->style.is_print)
    return SCREEN_LABEL_ROOM;
  double room = widest_name(grid, style_label(board), FALSE) + 0.45 * board->style.type;
  if (!board->keeps_margins)
    return board->layers.coordinates ? room : 0;
  /* Small boards of every game are of one size. */
  double margin = style_margin(board);
  return 2 * (grid->area.columns <= MOST_SMALL_COLUMNS ? margin : MIN(room + 0.5, margin));
}

void grid_fit(Grid *grid, double rim) {
  BoardStyle style = grid->board->style;
  double frame = rim > 0 ? 0 : style.rule;
  grid->side = (style.width - label_room(grid) - frame) / (grid->area.columns + 2 * rim);
  grid->rim = rim * grid->side;
}

static void draw_axis(const Grid *grid, gboolean is_column) {
  const Board *board = grid->board;
  gboolean is_print = board->style.is_print;
  TextStyle style = style_small_label(board, MAX(0.7 * grid->side, PRINT_SMALL_TYPE));
  if (!is_print)
    style.size = CLAMP(0.36 * grid->side, 13, 17);
  double need = is_column ? widest_name(grid, style, TRUE) : style.size;
  int every = (int)ceil((need > style.size ? need + 2 : need) / grid->side);
  int first = is_column ? grid->area.column : grid->area.row;
  double gap = (grid->on_lines && is_print ? 0 : grid->rim) + 0.45 * board->style.type;
  if (!is_print)
    style.room =
        is_column ? MIN(every * grid->side, grid->side + 2 * grid->rim) : SCREEN_LABEL_ROOM - 5;
  for (int at = first; at < first + (is_column ? grid->area.columns : grid->area.rows); at++) {
    /* On screen a name stays with its cell while the board pans. */
    if ((is_print ? at - first : at + 1) % every != 0)
      continue;
    g_autofree char *name = axis_name(grid, is_column, at);
    Point middle = rect_centre(grid_cell_box(grid, (Cell){at, at}));
    TextStyle own = style;
    own.italic = is_print && g_ascii_isalpha(*name);
    own.align = is_column ? ALIGN_CENTRE : ALIGN_RIGHT;
    if (grid->lit && at == (is_column ? grid->lit->column : grid->lit->row)) {
      own.ink = INK_TEXT;
      own.weight = WEIGHT_BOLD;
    }
    scene_text(grid->scene,
               is_column ? (Point){middle.x, grid_box(grid).height + gap + 0.42 * style.size}
                         : (Point){-gap, middle.y},
               own, name);
  }
}

void grid_draw_coordinates(const Grid *grid) {
  for (int axis = 0; grid->board->layers.coordinates && axis < 2; axis++)
    draw_axis(grid, axis == 0);
  Rect box = rect_inset(grid_box(grid), -grid->rim);
  double room = label_room(grid);
  if (!grid->board->style.is_print)
    box = rect_inset((Rect){box.x - room, box.y, box.width + room, box.height + room},
                     grid->rim > 0 ? -2 : -6);
  grid->scene->frame = box;
}
