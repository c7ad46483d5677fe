#include "figures/strip.h"

#include <math.h>

#include "base/i18n.h"

#define MARGIN 6.0
#define CELLS_TOP 32.0
#define CELL_HEIGHT 28.0
#define NUMBERS_Y (CELLS_TOP + CELL_HEIGHT + 12)
#define BRACKET_Y (NUMBERS_Y + 20)

/* Numbers of more digits than fit a cell are written at every fifth heap only. */
enum { MOST_ARROWS = 24, LEAST_LONG_NUMBER = 1000, LONG_NUMBER_STEP = 5 };

typedef struct {
  Scene *scene;
  const Strip *strip;
  double left;     /* of heap 0 */
  int first, last; /* the heaps in view */
} Drawing;

static Rect cell_box(const Drawing *drawing, int heap) {
  return (Rect){drawing->left + heap * STRIP_CELL, CELLS_TOP, STRIP_CELL, CELL_HEIGHT};
}

static gboolean has_number(const Strip *strip, int heap) {
  if (heap < LEAST_LONG_NUMBER - 1 || heap == strip->current)
    return TRUE;
  return heap % LONG_NUMBER_STEP == 0 && ABS(heap - strip->current) > 1;
}

static void draw_number(const Drawing *drawing, int heap) {
  g_autofree char *digits = g_strdup_printf("%d", heap);
  TextStyle style = {12, INK_MUTED, .align = ALIGN_CENTRE};
  Point at = {rect_centre(cell_box(drawing, heap)).x, NUMBERS_Y};
  if (heap == drawing->strip->current)
    style = (TextStyle){12, INK_ON_ACCENT, WEIGHT_BOLD, ALIGN_CENTRE};
  double width = MAX(text_width(drawing->scene->face, style, digits) + 8, 20);
  at.x = MIN(at.x, rect_right(drawing->scene->frame) - width / 2 - 1);
  if (heap == drawing->strip->current)
    scene_box(drawing->scene, rect_around(at, width, 17), 8.5, pen_fill(INK_ACCENT));
  scene_text(drawing->scene, at, style, digits);
}

static void draw_cell(const Drawing *drawing, int heap) {
  const Strip *strip = drawing->strip;
  Rect box = rect_inset(cell_box(drawing, heap), 1);
  gboolean wins = strip->labelling->wins[heap];
  char *name = NULL;
  if (heap >= strip->shown) {
    scene_box(drawing->scene, box, 4, (Pen){.stroke = INK_RULE, .width = 1, .dashed = TRUE});
    name = g_strdup_printf(_("Heap of %d: not labelled yet"), heap);
  } else {
    scene_box(drawing->scene, box, 4, wins ? (Pen){INK_PAPER, INK_RULE, 1} : pen_fill(INK_TEXT));
    scene_text(drawing->scene, rect_centre(box),
               (TextStyle){14, wins ? INK_TEXT : INK_PAPER, WEIGHT_MEDIUM, ALIGN_CENTRE},
               labelling_letter(wins));
    name = labelling_name(strip->labelling, heap);
  }
  if (has_number(strip, heap))
    draw_number(drawing, heap);
  Rect target = cell_box(drawing, heap);
  target.height += 20;
  scene_target(drawing->scene, (Target){target, 4, TARGET_NONE, heap, name});
}

/* An end that is out of view is drawn just past the edge, so that the curve stays small. */
static double arrow_x(const Drawing *drawing, int heap) {
  return rect_centre(cell_box(drawing, CLAMP(heap, drawing->first - 3, drawing->last + 3))).x;
}

static void draw_arrow(const Drawing *drawing, int from, int to, double rise) {
  if (from < drawing->first || to > drawing->last)
    return;
  double start = arrow_x(drawing, from), end = arrow_x(drawing, to), foot = CELLS_TOP - 1;
  Point curve[] = {{start, foot}, {start, foot - rise}, {end, foot - rise}, {end, foot - 6}};
  Point head[] = {{end, foot}, {end - 3.6, foot - 7}, {end + 3.6, foot - 7}};
  scene_path(drawing->scene, SHAPE_CURVE, curve, G_N_ELEMENTS(curve), pen_line(INK_ACCENT, 1.5));
  scene_path(drawing->scene, SHAPE_POLYGON, head, G_N_ELEMENTS(head), pen_fill(INK_ACCENT));
}

static void draw_explanation(const Drawing *drawing, int heap) {
  g_autoptr(GArray) grounds = labelling_grounds(drawing->strip->labelling, heap);
  guint count = MIN(grounds->len, MOST_ARROWS);
  for (guint i = 0; i < count; i++) {
    int ground = g_array_index(grounds, int, i);
    draw_arrow(drawing, heap, ground, (CELLS_TOP - 2) * (1 - 0.5 / pow(heap - ground, 1.1)));
  }
  if (heap >= drawing->first && heap <= drawing->last)
    scene_box(drawing->scene, cell_box(drawing, heap), 5, pen_line(INK_ACCENT, 2.4));
}

/* Under the first whole period in view, or else the one that the view begins in. A period that the
 * strip's end cuts short is left open. */
static void draw_bracket(const Drawing *drawing, Rect view) {
  const Labelling *labelling = drawing->strip->labelling;
  int period = labelling->period, last = MIN(drawing->last, drawing->strip->shown - 1);
  int from = labelling->preperiod + MAX(drawing->first - labelling->preperiod, 0) / period * period;
  if (cell_box(drawing, from).x < view.x && from + 2 * period - 1 <= last)
    from += period;
  int begin = MAX(from, drawing->first), end = MIN(from + period - 1, last);
  if (begin > end)
    return;
  double left = cell_box(drawing, begin).x + 2, right = rect_right(cell_box(drawing, end)) - 2;
  double y = BRACKET_Y - 5;
  Point line[] = {{left, y - (begin == from ? 5 : 0)},
                  {left, y},
                  {right, y},
                  {right, y - (end == from + period - 1 ? 5 : 0)}};
  scene_path(drawing->scene, SHAPE_LINE, line, G_N_ELEMENTS(line), pen_line(INK_MUTED, 1.2));
  g_autofree char *text = g_strdup_printf(_("period %d"), period);
  TextStyle style = {12, INK_MUTED, .align = ALIGN_CENTRE};
  double half = text_width(drawing->scene->face, style, text) / 2 + 1;
  double x = MAX(MIN((left + right) / 2, rect_right(view) - half), view.x + half);
  scene_text(drawing->scene, (Point){x, y + 9}, style, text);
}

Scene *strip_scene(const Strip *strip, Rect view) {
  int count = strip->labelling->count;
  double width = count * STRIP_CELL + 2 * MARGIN;
  Drawing drawing = {scene_new(strip->face), strip, MARGIN + floor(MAX(view.width - width, 0) / 2)};
  drawing.scene->frame = (Rect){0, 0, MAX(width, view.width), STRIP_HEIGHT};
  drawing.first = MAX((int)((view.x - drawing.left) / STRIP_CELL), 0);
  drawing.last = MIN((int)((rect_right(view) - drawing.left) / STRIP_CELL), count - 1);
  for (int heap = drawing.first; heap <= drawing.last; heap++)
    draw_cell(&drawing, heap);
  if (strip->explained != TARGET_NONE)
    draw_explanation(&drawing, strip->explained);
  if (labelling_shows_period(strip->labelling, strip->shown))
    draw_bracket(&drawing, view);
  return drawing.scene;
}
