#include "figures/map-grid.h"

#include <math.h>

#include "base/i18n.h"
#include "figures/map-legend.h"
#include "figures/style.h"

#define LARGEST_CELL 88.0
#define LEAST_READABLE 15.0
#define LEAST_DOTTED 9.0
#define LEAST_RULED 6.0
#define LEAST_BLOCK 3.0
#define DIGIT_WIDTH 7.5
#define MARGIN 22.0

enum { MOST_ARROWS = 12 };

typedef struct {
  Scene *scene;
  const MapGrid *grid;
  GridLayout at;
} Drawing;

static gboolean is_strip(const MapGrid *grid) {
  return grid->lesson->axes == 1;
}

static MapRange range_across(const MapGrid *grid) {
  return grid->lesson->ranges[grid->lesson->range_count - 1];
}

static MapRange range_down_the_side(const MapGrid *grid) {
  return grid->lesson->ranges[grid->lesson->range_count - grid->lesson->axes];
}

/* A strip is broken at round numbers. */
static int count_columns(const MapGrid *grid) {
  static const int lines[] = {10, 20, 50, 100, 200, 500};
  int length = (int)(range_across(grid).to - range_across(grid).from + 1);
  if (!is_strip(grid) || length <= 12)
    return length;
  for (gsize i = 0; i < G_N_ELEMENTS(lines); i++)
    if (length <= 3 * lines[i] * lines[i] / 2)
      return lines[i];
  return 1000;
}

static int count_rows(const MapGrid *grid) {
  return ((int)grid->lesson->count - 1) / count_columns(grid) + 1;
}

static int count_characters(gint64 number) {
  char text[24];
  return g_snprintf(text, sizeof text, "%" G_GINT64_FORMAT, number);
}

static double number_width(MapRange range) {
  return DIGIT_WIDTH * MAX(count_characters(range.from), count_characters(range.to));
}

GridLayout map_grid_layout(const MapGrid *grid, Rect view) {
  GridLayout at = {count_columns(grid), count_rows(grid)};
  double side = MAX(number_width(range_down_the_side(grid)) + 10, MARGIN);
  double width = MAX(view.width - side - MARGIN, 1), height = MAX(view.height - 2 * MARGIN, 1);
  at.cell = MIN(grid->zoom * MIN(width / at.columns, height / at.rows), LARGEST_CELL);
  at.is_closest = at.cell >= LARGEST_CELL;
  if (at.cell >= LEAST_READABLE)
    at.cell = floor(at.cell);
  at.columns_shown = (int)CLAMP(width / at.cell + 0.01, 1, at.columns);
  at.rows_shown = (int)CLAMP(height / at.cell + 0.01, 1, at.rows);
  at.left =
      (int)CLAMP(round(grid->centre.x - at.columns_shown / 2.0), 0, at.columns - at.columns_shown);
  at.top = (int)CLAMP(round(grid->centre.y - at.rows_shown / 2.0), 0, at.rows - at.rows_shown);
  at.plot = rect_around((Point){side + width / 2, MARGIN + height / 2}, at.columns_shown * at.cell,
                        at.rows_shown * at.cell);
  at.plot.x = round(at.plot.x);
  at.plot.y = round(at.plot.y);
  return at;
}

gboolean map_grid_shows_label(const MapGrid *grid, guint start) {
  return grid->last_step == LESSON_NO_STEP || (grid->guessed && grid->guessed[start]) ||
         lesson_step_of(grid->lesson, start) <= grid->last_step;
}

Point map_grid_place(const MapGrid *grid, guint start) {
  int columns = count_columns(grid), line = (int)start / columns;
  return (Point){(int)start % columns + 0.5,
                 (is_strip(grid) ? line : count_rows(grid) - 1 - line) + 0.5};
}

static int start_in(const MapGrid *grid, const GridLayout *at, int column, int row) {
  int start = (is_strip(grid) ? row : at->rows - 1 - row) * at->columns + column;
  return start < (int)grid->lesson->count ? start : LESSON_NO_START;
}

int map_grid_start_at(const MapGrid *grid, Rect view, Point point) {
  GridLayout at = map_grid_layout(grid, view);
  if (!rect_contains(at.plot, point))
    return LESSON_NO_START;
  return start_in(grid, &at, at.left + (int)((point.x - at.plot.x) / at.cell),
                  at.top + (int)((point.y - at.plot.y) / at.cell));
}

static Rect cell_box(const GridLayout *at, int column, int row) {
  return (Rect){at->plot.x + (column - at->left) * at->cell,
                at->plot.y + (row - at->top) * at->cell, at->cell, at->cell};
}

static Rect start_box(const Drawing *drawing, guint start) {
  Point place = map_grid_place(drawing->grid, start);
  return cell_box(&drawing->at, (int)place.x, (int)place.y);
}

static gboolean is_in_sight(const Drawing *drawing, guint start) {
  return rect_contains(drawing->at.plot, rect_centre(start_box(drawing, start)));
}

static Ink fill_of(const MapGrid *grid, int start) {
  if (start == LESSON_NO_START || !map_grid_shows_label(grid, start))
    return INK_NONE;
  return map_cell_fill(grid->lesson->labels[start]);
}

static gboolean is_found(const MapGrid *grid, int start) {
  return grid->marks && grid->marks->found && start != LESSON_NO_START && grid->marks->found[start];
}

/* A block whose cells differ has a tint of its own, so that it neither hides nor swells any. What
 * is found must be seen, though, even where there is no room for its dot. */
static Ink block_fill(const Drawing *drawing, int column, int row, int side) {
  const GridLayout *at = &drawing->at;
  const MapGrid *grid = drawing->grid;
  gboolean fills_found = at->cell < LEAST_DOTTED && grid->marks && !grid->marks->is_by_label;
  Ink fill = fill_of(grid, start_in(grid, at, column, row));
  for (int y = row; y < MIN(row + side, at->top + at->rows_shown); y++)
    for (int x = column; x < MIN(column + side, at->left + at->columns_shown); x++) {
      int start = start_in(grid, at, x, y);
      if (fills_found && is_found(grid, start))
        return INK_MARK;
      if (fill_of(grid, start) != fill)
        fill = INK_MIXED_CELLS;
    }
  return fill;
}

/* Boxes that met inside a pixel would leave a seam. */
static Rect on_pixels(Rect box) {
  double x = round(box.x), y = round(box.y);
  return (Rect){x, y, round(rect_right(box)) - x, round(rect_bottom(box)) - y};
}

static void draw_fills(const Drawing *drawing) {
  const GridLayout *at = &drawing->at;
  int side = (int)ceil(LEAST_BLOCK / at->cell);
  int right = at->left + at->columns_shown, bottom = at->top + at->rows_shown;
  for (int row = at->top; row < bottom; row += side) {
    Ink run = INK_NONE;
    for (int column = at->left, from = column; column < right + side; column += side) {
      Ink fill = column < right ? block_fill(drawing, column, row, side) : INK_NONE;
      if (fill == run)
        continue;
      Rect last = cell_box(at, MIN(column, right) - 1, MIN(row + side, bottom) - 1);
      if (run != INK_NONE)
        scene_box(drawing->scene, on_pixels(rect_union(cell_box(at, from, row), last)), 0,
                  pen_fill(run));
      run = fill;
      from = column;
    }
  }
}

/* Cells that are too small to read are still ruled, so that they can be counted. */
static void draw_rules(const Drawing *drawing) {
  const GridLayout *at = &drawing->at;
  Rect plot = at->plot;
  Pen pen = pen_line(INK_RULE, 0.4);
  for (int i = 1; i < at->columns_shown; i++)
    scene_line(drawing->scene, (Point){plot.x + i * at->cell, plot.y},
               (Point){plot.x + i * at->cell, rect_bottom(plot)}, pen);
  for (int i = 1; i < at->rows_shown; i++)
    scene_line(drawing->scene, (Point){plot.x, plot.y + i * at->cell},
               (Point){rect_right(plot), plot.y + i * at->cell}, pen);
}

static void draw_reach(const Drawing *drawing) {
  const GArray *reach = drawing->grid->reach;
  Point last = {-LEAST_BLOCK, -LEAST_BLOCK};
  for (guint i = 0; reach && i < reach->len; i++) {
    guint start = g_array_index(reach, guint, i);
    Rect box = start_box(drawing, start);
    if (!is_in_sight(drawing, start) || hypot(box.x - last.x, box.y - last.y) < 1)
      continue;
    last = (Point){box.x, box.y};
    if (fill_of(drawing->grid, (int)start) == INK_NONE)
      scene_box(drawing->scene, box, 0, pen_fill(INK_REACHED_CELL));
    else if (box.width >= LEAST_READABLE)
      scene_box(drawing->scene, rect_inset(box, 1.5), 0, pen_line(INK_ACCENT, 2));
  }
}

/* What a cell has for a number that does not exist or is not proved is a dash. */
static char *cell_text(const MapGrid *grid, guint start) {
  MapLabel label = grid->lesson->labels[start];
  gint32 number = grid->show == GRID_GRUNDY ? label.grundy : label.remoteness;
  if (label.winner == WINNER_UNKNOWN || grid->show == GRID_WINNERS)
    return g_strdup(map_cell_letter(label.winner));
  return number < 0 ? g_strdup("–") : g_strdup_printf("%d", number);
}

static char *cell_name(const MapGrid *grid, guint start) {
  if (!map_grid_shows_label(grid, start))
    return lesson_start_name(grid->lesson, start);
  g_autofree char *verdict = lesson_verdict(grid->lesson, start), *text = cell_text(grid, start);
  if (grid->show == GRID_WINNERS)
    return g_steal_pointer(&verdict);
  return g_strdup_printf("%s. %s: %s", verdict,
                         grid->show == GRID_GRUNDY ? _("Grundy value") : _("Moves left"), text);
}

static gboolean has_numbered_cells(const Drawing *drawing) {
  return is_strip(drawing->grid) && drawing->at.cell >= 2 * LEAST_READABLE;
}

static void draw_cell(const Drawing *drawing, guint start) {
  const MapGrid *grid = drawing->grid;
  Rect box = start_box(drawing, start);
  gboolean is_chosen = grid->chosen == (int)start;
  gboolean is_dark =
      map_grid_shows_label(grid, start) && grid->lesson->labels[start].winner == WINNER_SECOND;
  Ink inverse = is_dark ? INK_PAPER : INK_ON_ACCENT;
  gboolean is_numbered = has_numbered_cells(drawing);
  Point middle = rect_centre(box);
  scene_box(drawing->scene, box, 0, pen_line(INK_RULE, 0.6));
  if (is_chosen && !is_dark)
    scene_box(drawing->scene, box, 3, pen_fill(INK_ACCENT));
  if (is_numbered)
    scene_printf(drawing->scene, (Point){middle.x, box.y + 0.24 * box.height},
                 (TextStyle){MAX(0.22 * box.width, 10), is_dark || is_chosen ? inverse : INK_MUTED,
                             .align = ALIGN_CENTRE, .room = box.width - 4},
                 "%" G_GINT64_FORMAT, range_across(grid).from + start);
  if (map_grid_shows_label(grid, start)) {
    if (grid->lesson->labels[start].is_over)
      draw_corner(drawing->scene, rect_inset(box, 1.5), is_dark ? INK_PAPER : INK_TEXT);
    g_autofree char *text = cell_text(grid, start);
    Ink light = grid->show == GRID_WINNERS && !is_numbered ? INK_MUTED : INK_TEXT;
    middle.y += is_numbered ? 0.14 * box.height : 0;
    scene_text(drawing->scene, middle,
               (TextStyle){MAX(0.36 * box.width, 10), is_dark || is_chosen ? inverse : light,
                           is_dark ? WEIGHT_BOLD : WEIGHT_REGULAR, ALIGN_CENTRE,
                           .room = box.width - 3},
               text);
  }
  g_autofree char *name = cell_name(grid, start);
  const char *mark = is_found(grid, (int)start) ? C_("a start on a map", "found") : NULL;
  scene_target(drawing->scene,
               (Target){box, 3, TARGET_NONE, start, g_strjoin(" · ", name, mark, NULL)});
}

/* The least of 1, 2, 5, 10, 20… cells that take `room`. */
static int tick_step(double cell, double room) {
  int step = 1;
  for (int i = 0; step * cell < room; i++)
    step = i % 3 == 1 ? step / 2 * 5 : step * 2;
  return step;
}

static void draw_axes(const Drawing *drawing) {
  const GridLayout *at = &drawing->at;
  const MapGrid *grid = drawing->grid;
  MapRange across = range_across(grid), side = range_down_the_side(grid);
  TextStyle style = {12, INK_MUTED, .align = ALIGN_RIGHT};
  TextStyle name = {14, INK_TEXT, WEIGHT_BOLD, ALIGN_LEFT};
  int step = tick_step(at->cell, 15);
  for (int row = at->top; row < at->top + at->rows_shown; row++) {
    gint64 value = side.from + (is_strip(grid) ? (gint64)row * at->columns : at->rows - 1 - row);
    if (!has_numbered_cells(drawing) && (is_strip(grid) ? row : value) % step == 0)
      scene_printf(drawing->scene, (Point){at->plot.x - 6, rect_centre(cell_box(at, 0, row)).y},
                   style, "%" G_GINT64_FORMAT, value);
  }
  scene_text(drawing->scene, (Point){at->plot.x - 16, at->plot.y - 13}, name, side.name);
  if (has_numbered_cells(drawing))
    return;
  /* Under a strip stands what to add to the number of a line. */
  if (is_strip(grid))
    across = (MapRange){"", 0, 10 * (gint64)at->columns - 1};
  style.align = ALIGN_CENTRE;
  step = tick_step(at->cell, number_width(across) + 6);
  double y = rect_bottom(at->plot) + 13;
  for (int column = at->left; column < at->left + at->columns_shown; column++)
    if ((across.from + column) % step == 0)
      scene_printf(drawing->scene, (Point){rect_centre(cell_box(at, column, 0)).x, y}, style,
                   "%s%" G_GINT64_FORMAT, is_strip(grid) ? "+" : "", across.from + column);
  if (is_strip(grid))
    return;
  double right = rect_right(at->plot);
  if (right + 6 + text_width(drawing->scene->face, name, across.name) <=
      rect_right(drawing->scene->frame)) {
    scene_text(drawing->scene, (Point){right + 5, rect_bottom(at->plot) - 5}, name, across.name);
    return;
  }
  name.align = ALIGN_RIGHT;
  scene_printf(drawing->scene, (Point){right, at->plot.y - 13}, name, "%s →", across.name);
}

/* On a strip arrows bend, so that those along one line stay apart and pass by the letters. */
static void draw_arrow(const Drawing *drawing, Point from, Point to) {
  double length = hypot(to.x - from.x, to.y - from.y), cell = drawing->at.cell;
  if (length < 8)
    return;
  Point along = {(to.x - from.x) / length, (to.y - from.y) / length}, side = {-along.y, along.x};
  gboolean bends = is_strip(drawing->grid) && fabs(along.y) < 0.01;
  double gap = (bends ? 0.2 : 0.3) * cell, lift = bends ? 0.4 * cell : 0;
  double bend = bends ? MIN(0.2 * length, 20) : 0;
  Point tail = {from.x + gap * along.x + lift * side.x, from.y + gap * along.y + lift * side.y};
  Point tip = {to.x - gap * along.x + lift * side.x, to.y - gap * along.y + lift * side.y};
  Point top = {(tail.x + tip.x) / 2 + bend * side.x, (tail.y + tip.y) / 2 + bend * side.y};
  double angle = atan2(tip.y - top.y, tip.x - top.x), size = CLAMP(0.3 * cell, 7, 11);
  Point neck = {tip.x - 0.7 * size * cos(angle), tip.y - 0.7 * size * sin(angle)};
  Point curve[] = {tail, top, top, neck};
  Point head[] = {tip,
                  {tip.x - size * cos(angle - 0.45), tip.y - size * sin(angle - 0.45)},
                  {tip.x - size * cos(angle + 0.45), tip.y - size * sin(angle + 0.45)}};
  scene_path(drawing->scene, SHAPE_CURVE, curve, G_N_ELEMENTS(curve), pen_line(INK_ACCENT, 2));
  scene_path(drawing->scene, SHAPE_POLYGON, head, G_N_ELEMENTS(head), pen_fill(INK_ACCENT));
}

/* Too many arrows would hide the cells, which are tinted anyway. */
static void draw_chosen(const Drawing *drawing, guint chosen) {
  const GArray *arrows = drawing->grid->arrows;
  Rect box = start_box(drawing, chosen);
  double side = MAX(box.width, 9);
  scene_box(drawing->scene, rect_around(rect_centre(box), side, side), 3, pen_line(INK_ACCENT, 3));
  for (guint i = 0; arrows && arrows->len <= MOST_ARROWS && i < arrows->len; i++) {
    guint start = g_array_index(arrows, guint, i);
    if (is_in_sight(drawing, start))
      draw_arrow(drawing, rect_centre(box), rect_centre(start_box(drawing, start)));
  }
}

static void draw_marks(const Drawing *drawing, int failure) {
  const GridLayout *at = &drawing->at;
  for (int row = at->top; row < at->top + at->rows_shown && at->cell >= LEAST_DOTTED; row++)
    for (int column = at->left; column < at->left + at->columns_shown; column++)
      if (is_found(drawing->grid, start_in(drawing->grid, at, column, row)))
        map_cell_draw_found(drawing->scene, cell_box(at, column, row));
  if (failure != LESSON_NO_START && is_in_sight(drawing, failure))
    map_cell_draw_failure(drawing->scene, start_box(drawing, failure));
}

Scene *map_grid_scene(const MapGrid *grid, Rect view) {
  Drawing drawing = {scene_new(TYPEFACE_SANS), grid, map_grid_layout(grid, view)};
  const GridLayout *at = &drawing.at;
  drawing.scene->frame = (Rect){0, 0, view.width, view.height};
  if (view.width < 3 * MARGIN || view.height < 3 * MARGIN)
    return drawing.scene;
  scene_box(drawing.scene, at->plot, 0, pen_fill(INK_PAPER));
  draw_fills(&drawing);
  draw_reach(&drawing);
  if (at->cell >= LEAST_RULED && at->cell < LEAST_READABLE)
    draw_rules(&drawing);
  for (int row = 0; row < at->rows_shown && at->cell >= LEAST_READABLE; row++)
    for (int column = 0; column < at->columns_shown; column++) {
      int start = start_in(grid, at, at->left + column, at->top + row);
      if (start != LESSON_NO_START)
        draw_cell(&drawing, start);
    }
  scene_box(drawing.scene, at->plot, 0, pen_line(INK_TEXT, 1.2));
  draw_axes(&drawing);
  if (grid->chosen != LESSON_NO_START && is_in_sight(&drawing, grid->chosen))
    draw_chosen(&drawing, grid->chosen);
  if (grid->marks)
    draw_marks(&drawing, grid->marks->failure);
  return drawing.scene;
}
