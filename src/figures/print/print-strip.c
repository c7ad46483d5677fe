#include "figures/print/print-strip.h"

#include <math.h>

#include "base/i18n.h"

#define USUAL_CELL 15.0
#define SMALLEST_CELL 11.5
#define CELL_HEIGHT 15.0
#define NUMBER_SIZE 7.5
#define NUMBERS_HEIGHT 12.0
#define BRACKET_HEIGHT 18.0
#define ROW_GAP 6.0
#define LINE_WIDTH 0.5
#define HEAD_LENGTH 4.0
#define LOWEST_ARCH 10.0
#define HIGHEST_ARCH 30.0

enum {
  MOST_ARROWS = 12,
  FEWEST_AT_THE_END = 6,
  HEAPS_AT_THE_END = 40,
  FEWEST_IN_A_PERIODIC_ROW = 5,
};

typedef struct {
  const Labelling *labelling;
  Stack *stack;
  int explained;
  GArray *grounds; /* int: where the arrows end, nearest first */
  double cell;
  int per_row;
} Drawing;

/* The heaps from `first` to before `end`. */
typedef struct {
  Scene *scene;
  int first, end;
} Row;

static double centre_of(const Drawing *drawing, Row row, int heap) {
  return (heap - row.first + 0.5) * drawing->cell;
}

static void draw_cell(const Drawing *drawing, Row row, int heap) {
  gboolean wins = drawing->labelling->wins[heap];
  Point centre = {centre_of(drawing, row, heap), CELL_HEIGHT / 2};
  scene_box(row.scene, rect_around(centre, drawing->cell, CELL_HEIGHT), 0,
            (Pen){wins ? INK_NONE : INK_TEXT, INK_TEXT, LINE_WIDTH});
  scene_text(row.scene, centre,
             (TextStyle){8.5, wins ? INK_TEXT : INK_PAPER, .align = ALIGN_CENTRE},
             labelling_letter(wins));
  scene_printf(row.scene, (Point){centre.x, CELL_HEIGHT + 0.6 * NUMBERS_HEIGHT},
               (TextStyle){NUMBER_SIZE, INK_TEXT,
                           heap == drawing->explained ? WEIGHT_BOLD : WEIGHT_REGULAR, ALIGN_CENTRE},
               "%d", heap);
}

/* An arrow between two rows runs level off the one's left end, and in at the other's right. */
static void draw_arrow(const Drawing *drawing, Row row, guint index) {
  int from = drawing->explained, to = g_array_index(drawing->grounds, int, index);
  gboolean starts = from >= row.first && from < row.end, ends = to >= row.first && to < row.end;
  if (!starts && !ends)
    return;
  double step = MIN(5, (HIGHEST_ARCH - LOWEST_ARCH) / drawing->grounds->len);
  double top = -LOWEST_ARCH - step * index, foot = -HEAD_LENGTH;
  double right = starts ? centre_of(drawing, row, from) : (row.end - row.first) * drawing->cell;
  double left = ends ? centre_of(drawing, row, to) : 0;
  double middle = starts == ends ? (left + right) / 2 : starts ? left : right;
  /* Each half is a quarter of an ellipse. */
  static const double round = 0.55;
  Point curve[] = {{right, 0},
                   {right, round * top},
                   {middle + round * (right - middle), top},
                   {middle, top},
                   {middle - round * (middle - left), top},
                   {left, foot + round * (top - foot)},
                   {left, foot}};
  scene_path(row.scene, SHAPE_CURVE, curve + (starts ? 0 : 3), starts && ends ? 7 : 4,
             pen_line(INK_ACCENT, 0.6));
  Point head[] = {{left, -0.5}, {left - 1.7, foot - 0.7}, {left + 1.7, foot - 0.7}};
  if (ends)
    scene_path(row.scene, SHAPE_POLYGON, head, G_N_ELEMENTS(head), pen_fill(INK_ACCENT));
  row.scene->frame.y = MIN(row.scene->frame.y, top - 1);
}

/* Returns the height that it takes. A period that goes on in the next row is left open. */
static double draw_bracket(const Drawing *drawing, Row row) {
  const Labelling *labelling = drawing->labelling;
  int from = labelling->preperiod, to = from + labelling->period - 1;
  if (labelling->period == PERIOD_UNPROVED || to < row.first || from >= row.end)
    return 0;
  double inset = drawing->cell / 2 - 1, y = CELL_HEIGHT + NUMBERS_HEIGHT + 4;
  double left = centre_of(drawing, row, MAX(from, row.first)) - inset;
  double right = centre_of(drawing, row, MIN(to, row.end - 1)) + inset;
  Point line[] = {{left, y - 3}, {left, y}, {right, y}, {right, y - 3}};
  guint skip = from < row.first ? 1 : 0;
  scene_path(row.scene, SHAPE_LINE, line + skip, (to < row.end ? 4 : 3) - skip,
             pen_line(INK_TEXT, LINE_WIDTH));
  if (from < row.first)
    return 5;
  g_autofree char *text = g_strdup_printf(_("period %d"), labelling->period);
  TextStyle style = {8, INK_TEXT, .align = ALIGN_CENTRE};
  double half = text_width(row.scene->face, style, text) / 2;
  double x = MAX(MIN((left + right) / 2, drawing->per_row * drawing->cell - half), half);
  scene_text(row.scene, (Point){x, y + 7}, style, text);
  return BRACKET_HEIGHT;
}

static void draw_rows(const Drawing *drawing, int first, int end) {
  for (; first < end; first += drawing->per_row) {
    g_autoptr(Scene) scene = scene_new(drawing->stack->face);
    Row row = {scene, first, MIN(first + drawing->per_row, end)};
    scene->frame = (Rect){0, 0, drawing->per_row * drawing->cell, 0};
    for (int heap = row.first; heap < row.end; heap++)
      draw_cell(drawing, row, heap);
    for (guint i = 0; i < drawing->grounds->len; i++)
      draw_arrow(drawing, row, i);
    scene->frame.height =
        CELL_HEIGHT + NUMBERS_HEIGHT + draw_bracket(drawing, row) - scene->frame.y;
    stack_add(drawing->stack, scene, ROW_GAP);
  }
}

/* One row if it can be; else rows of whole periods, so that the pattern shows in the columns. */
static void plan_rows(Drawing *drawing, int count, int largest) {
  g_autofree char *digits = g_strdup_printf("%d", largest);
  double width = drawing->stack->width - LINE_WIDTH;
  double least =
      fmax(SMALLEST_CELL, text_width(drawing->stack->face,
                                     (TextStyle){NUMBER_SIZE, .weight = WEIGHT_BOLD}, digits) +
                              3);
  int most = MAX((int)(width / least), 1), period = drawing->labelling->period;
  int rows = (count + most - 1) / most;
  drawing->per_row = (count + rows - 1) / rows;
  if (rows > 1 && period > 1 && most / period * period >= MAX(FEWEST_IN_A_PERIODIC_ROW, most / 2))
    drawing->per_row = most / period * period;
  drawing->cell = MAX(least, MIN(USUAL_CELL, width / drawing->per_row));
}

/* `shown` heaps stand before any gap in the strip. */
static void explain(const Drawing *drawing, int shown, gboolean legend) {
  const Labelling *labelling = drawing->labelling;
  g_autofree char *reason = labelling_reason(labelling, drawing->explained);
  g_autofree char *key = g_strdup_printf(_("%s: the player to move wins; %s: loses."),
                                         labelling_letter(TRUE), labelling_letter(FALSE));
  g_autofree char *period = labelling_period_text(labelling, labelling->count);
  g_autofree char *sentence = g_strconcat(period, ".", NULL);
  /* Where the bracket is missing or open, words must say the rest. */
  gboolean has_bracket =
      labelling->period != PERIOD_UNPROVED && labelling->preperiod + labelling->period <= shown;
  const char *notes[] = {legend ? key : NULL,
                         labelling->is_part ? _("The labels hold for one heap alone.") : NULL,
                         has_bracket ? NULL : sentence, legend ? reason : NULL};
  for (guint i = 0, added = 0; i < G_N_ELEMENTS(notes); i++)
    if (notes[i])
      stack_add_note(drawing->stack, notes[i], added++ ? 0 : ROW_GAP);
}

/* Enough to see the period twice, in whole rows. */
static int plan_beginning(Drawing *drawing) {
  const Labelling *labelling = drawing->labelling;
  int count = labelling->count;
  if (count > STRIP_MOST_HEAPS) {
    count =
        labelling->period == PERIOD_UNPROVED ? count : labelling->preperiod + 2 * labelling->period;
    count = CLAMP(count, HEAPS_AT_THE_END, STRIP_MOST_HEAPS);
    if (drawing->explained < count + 2 * HEAPS_AT_THE_END)
      count = MAX(count, drawing->explained + 1);
  }
  plan_rows(drawing, count, count - 1);
  return MIN((count + drawing->per_row - 1) / drawing->per_row * drawing->per_row,
             labelling->count);
}

/* The heap and those that it rests on, in cells of their own width, since the numbers are long. */
static void draw_end(Drawing *drawing, int earliest) {
  const GArray *grounds = drawing->grounds;
  int end = drawing->explained + 1;
  int count = grounds->len ? end - g_array_index(grounds, int, grounds->len - 1) : 1;
  count = MIN(CLAMP(count, FEWEST_AT_THE_END, HEAPS_AT_THE_END), end - earliest);
  plan_rows(drawing, count, end - 1);
  draw_rows(drawing, end - count, end);
}

void stack_strip(Stack *stack, const Labelling *labelling, int heap, gboolean legend) {
  heap = MIN(heap, labelling->count - 1);
  g_autoptr(GArray) grounds = labelling_grounds(labelling, heap);
  g_array_set_size(grounds, MIN(grounds->len, MOST_ARROWS));
  Drawing drawing = {labelling, stack, heap, grounds};
  int shown = plan_beginning(&drawing);
  draw_rows(&drawing, 0, shown);
  if (shown < labelling->count)
    stack_add_note(stack, "· · ·", ROW_GAP / 2);
  if (heap >= shown)
    draw_end(&drawing, shown);
  explain(&drawing, shown, legend);
}

PlainTable *strip_plain_table(const Labelling *labelling, int count) {
  PlainTable *table = plain_table_new();
  plain_table_add_column(table, _("Heap"), ALIGN_RIGHT);
  plain_table_add_column(table, labelling_heading(labelling), ALIGN_CENTRE);
  plain_table_add_column(
      table, labelling->is_part ? _("Winning move when alone") : _("Winning move"), ALIGN_RIGHT);
  for (int heap = 0, last_loss = -1; heap < MIN(count, labelling->count); heap++) {
    gboolean wins = labelling->wins[heap];
    last_loss = wins ? last_loss : heap;
    /* Where any number may be taken, the search back to a losing heap would be a long one. */
    g_autoptr(GArray) grounds = labelling->takes ? labelling_grounds(labelling, heap) : NULL;
    int left = !grounds ? last_loss : grounds->len ? g_array_index(grounds, int, 0) : -1;
    g_autofree char *number = notation_number(heap);
    g_autofree char *move = wins && left >= 0 ? notation_number(heap - left) : NULL;
    plain_table_add_cell(table, number);
    plain_table_add_cell(table, labelling_letter(wins));
    plain_table_add_cell(table, move);
  }
  return table;
}
