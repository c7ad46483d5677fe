#include "figures/map-layout.h"

#include <math.h>

#define WINDOW_TYPE 12.0
/* The rest are in units of the type size. */
#define LARGEST_CELL 3.7
#define LARGEST_PRINTED_CELL 2.3
#define LEAST_SPACED_CELL 1.7
#define THIN_CELL 1.4
#define DIGIT_WIDTH 0.66
#define HEAD_ROOM 2.0
#define FOOT_ROOM 2.0
#define SPACED_GAP 3.2

static gint64 length_of(MapRange range) {
  return range.to - range.from + 1;
}

double map_layout_number_width(const MapLayout *layout, MapRange range) {
  char digits[24];
  int from = g_snprintf(digits, sizeof digits, "%" G_GINT64_FORMAT, range.from);
  int to = g_snprintf(digits, sizeof digits, "%" G_GINT64_FORMAT, range.to);
  return MAX(from, to) * DIGIT_WIDTH * layout->type;
}

static double largest_cell(const MapLayout *layout) {
  return (layout->figure->print_type > 0 ? LARGEST_PRINTED_CELL : LARGEST_CELL) * layout->type;
}

/* Rows of 5, 10, 15… cells, as few as let every cell keep its number. */
static gboolean plan_spaced(MapLayout *layout, Rect room) {
  double number = map_layout_number_width(layout, layout->figure->ranges[0]) + layout->type / 2;
  double least = MAX(LEAST_SPACED_CELL * layout->type, number), best = 0;
  for (gint64 step = 5; step < layout->count + 5; step += step < 10 ? 5 : 10) {
    gint64 columns = MIN(step, layout->count), rows = (layout->count + columns - 1) / columns;
    if (layout->count < step + 10 && room.width / (double)layout->count >= 1.3 * least) {
      columns = layout->count;
      rows = 1;
    }
    double width = MIN(room.width / (double)columns, MAX(largest_cell(layout), least));
    double height = MIN(room.height / (double)rows - SPACED_GAP * layout->type, width);
    if (width < least)
      break;
    height = MIN(height, largest_cell(layout));
    if (height < LEAST_SPACED_CELL * layout->type || height < best)
      continue;
    best = layout->height = height;
    layout->width = MAX(height, least);
    layout->columns = columns;
    layout->rows = rows;
  }
  return best > 0;
}

/* Rows of 10, 20, 50, 100… cells, whichever gives the largest. */
static void plan_packed(MapLayout *layout, Rect room) {
  double best = -1;
  for (gint64 power = 10; power <= 100000; power *= 10) {
    for (gint64 times = 1; times <= 5; times = times * 5 / 2) {
      gint64 columns = MIN(power * times, layout->count);
      gint64 rows = (layout->count + columns - 1) / columns;
      double side = MIN(room.width / (double)columns, room.height / (double)rows);
      if (MIN(side, largest_cell(layout)) < best)
        continue;
      best = MIN(side, largest_cell(layout));
      layout->columns = columns;
      layout->rows = rows;
    }
  }
}

/* Cells are square, unless that would leave a long table too thin to see. */
static void fit_cells(MapLayout *layout, Rect room) {
  double width = room.width / (double)layout->columns, height = room.height / (double)layout->rows;
  double side = MAX(MIN(MIN(width, height), largest_cell(layout)), THIN_CELL * layout->type);
  gboolean is_long = MAX(width, height) > 3 * MIN(width, height) && layout->figure->print_type <= 0;
  side = is_long ? side : MIN(side, MIN(width, height));
  layout->width = MIN(width, side);
  layout->height = MIN(height, side);
}

/* Returns the room for cells. */
static Rect plan(MapLayout *layout, MapView view) {
  const MapFigure *figure = layout->figure;
  double type = layout->type;
  Rect room = {type / 2, type / 2, MAX(view.width - type, 1), MAX(view.height - type, 1)};
  layout->is_spaced = figure->range_count == 1 && plan_spaced(layout, room);
  if (layout->is_spaced)
    return room;
  double left = map_layout_number_width(layout, figure->ranges[figure->range_count - 1]) + type;
  room = (Rect){left, HEAD_ROOM * type, MAX(view.width - left - 2.5 * type, 1),
                MAX(view.height - (HEAD_ROOM + FOOT_ROOM + 1) * type, 1)};
  if (figure->range_count == 1)
    plan_packed(layout, room);
  fit_cells(layout, room);
  return room;
}

MapLayout map_layout(const MapFigure *figure, MapView view) {
  MapLayout layout = {figure, .columns = length_of(figure->ranges[0]),
                      .rows = figure->range_count > 1 ? length_of(figure->ranges[1]) : 1,
                      .type = figure->print_type > 0 ? figure->print_type : WINDOW_TYPE};
  layout.count = layout.columns * layout.rows;
  Rect room = plan(&layout, view);
  double largest = largest_cell(&layout);
  layout.most_zoom = layout.is_spaced ? 1 : MAX(largest / MIN(layout.width, layout.height), 1);
  view.zoom = CLAMP(view.zoom, 1, layout.most_zoom);
  layout.width = MIN(layout.width * view.zoom, MAX(largest, layout.width));
  layout.height = MIN(layout.height * view.zoom, largest);
  layout.pitch = layout.height + (layout.is_spaced ? SPACED_GAP * layout.type : 0);
  double width = (double)layout.columns * layout.width, height = (double)layout.rows * layout.pitch;
  layout.sight = rect_around(rect_centre(room), MIN(width, room.width), MIN(height, room.height));
  view.pan.x = CLAMP(view.pan.x, 0, width - layout.sight.width);
  view.pan.y = CLAMP(view.pan.y, 0, height - layout.sight.height);
  layout.corner = (Point){layout.sight.x - view.pan.x,
                          layout.sight.y - view.pan.y + (layout.pitch - layout.height) * 0.55};
  layout.view = view;
  return layout;
}

gint64 map_layout_cell(const MapLayout *layout, gint64 column, gint64 row) {
  if (layout->figure->range_count > 1)
    return column * layout->rows + layout->rows - 1 - row;
  gint64 cell = row * layout->columns + column;
  return cell < layout->count ? cell : -1;
}

Rect map_layout_box(const MapLayout *layout, gint64 column, gint64 row) {
  return (Rect){layout->corner.x + (double)column * layout->width,
                layout->corner.y + (double)row * layout->pitch, layout->width, layout->height};
}

Rect map_layout_cell_box(const MapLayout *layout, guint64 cell) {
  gint64 index = (gint64)cell;
  if (layout->figure->range_count > 1)
    return map_layout_box(layout, index / layout->rows, layout->rows - 1 - index % layout->rows);
  return map_layout_box(layout, index % layout->columns, index / layout->columns);
}

gboolean map_figure_cell_at(const MapFigure *figure, MapView view, Point point, guint64 *cell) {
  MapLayout layout = map_layout(figure, view);
  if (!rect_contains(layout.sight, point) || (layout.is_spaced && point.y < layout.corner.y))
    return FALSE;
  gint64 column = MIN((gint64)((point.x - layout.corner.x) / layout.width), layout.columns - 1);
  gint64 row = MIN((gint64)((point.y - layout.corner.y) / layout.pitch), layout.rows - 1);
  gint64 found = map_layout_cell(&layout, column, row);
  if (found < 0 || point.y > rect_bottom(map_layout_box(&layout, column, row)))
    return FALSE;
  *cell = (guint64)found;
  return TRUE;
}

MapView map_view_zoomed(const MapFigure *figure, MapView view, double factor, Point about) {
  MapLayout before = map_layout(figure, view);
  view.zoom = before.view.zoom * factor;
  MapLayout after = map_layout(figure, view);
  view.pan.x = (about.x - before.corner.x) / before.width * after.width - about.x + after.sight.x;
  view.pan.y = (about.y - before.corner.y) / before.pitch * after.pitch - about.y + after.sight.y;
  return map_layout(figure, view).view;
}

MapView map_view_panned(const MapFigure *figure, MapView view, Point by) {
  view = map_layout(figure, view).view;
  view.pan = (Point){view.pan.x - by.x, view.pan.y - by.y};
  return map_layout(figure, view).view;
}

MapView map_view_showing(const MapFigure *figure, MapView view, guint64 cell) {
  MapLayout layout = map_layout(figure, view);
  Rect box = map_layout_cell_box(&layout, cell), sight = layout.sight;
  Point by = {MAX(sight.x - box.x, 0) + MIN(rect_right(sight) - rect_right(box), 0),
              MAX(sight.y - box.y, 0) + MIN(rect_bottom(sight) - rect_bottom(box), 0)};
  return map_view_panned(figure, view, by);
}
