#include "figures/print/print-table.h"

#include "analysis/wording.h"
#include "figures/verdict-mark.h"

#define TYPE_SIZE 9.0
#define ROW_HEIGHT 15.0
#define HEAD_HEIGHT 18.0
#define SYMBOL_SIZE 6.5
#define SYMBOL_ROOM 11.0
#define CELL_PADDING 5.0
#define GUTTER 18.0

enum { FEWEST_ROWS_TOGETHER = 4, FEWEST_ROWS_TO_HALVE = 10, FEWEST_ROWS_TO_BREAK = 16 };

typedef struct {
  char *text;
  TextStyle style;
  gboolean has_symbol;
  Winner winner;
} Cell;

struct PrintTable {
  PrintColumn *columns;
  guint n_columns;
  GArray *cells;
};

static const TextStyle heading_style = {8, INK_MUTED, WEIGHT_MEDIUM};

static void cell_clear(gpointer cell) {
  g_free(((Cell *)cell)->text);
}

PrintTable *print_table_new(const PrintColumn *columns, guint n_columns) {
  PrintTable *table = g_new(PrintTable, 1);
  *table = (PrintTable){g_memdup2(columns, n_columns * sizeof(PrintColumn)), n_columns,
                        g_array_new(FALSE, FALSE, sizeof(Cell))};
  g_array_set_clear_func(table->cells, cell_clear);
  return table;
}

void print_table_free(PrintTable *table) {
  g_array_unref(table->cells);
  g_free(table->columns);
  g_free(table);
}

void print_table_add(PrintTable *table, char *text, Ink ink, Weight weight) {
  Cell cell = {text, {TYPE_SIZE, ink, weight}};
  g_array_append_val(table->cells, cell);
}

void print_table_add_winner(PrintTable *table, Winner winner) {
  Cell cell = {g_strdup(wording_winner(winner)), {TYPE_SIZE, winner_ink(winner)}, TRUE, winner};
  g_array_append_val(table->cells, cell);
}

static guint count_rows(const PrintTable *table) {
  return table->cells->len / table->n_columns;
}

static const Cell *cell_at(const PrintTable *table, guint row, guint column) {
  return &g_array_index(table->cells, Cell, row * table->n_columns + column);
}

/* Zero for a column with nothing in it. */
static double natural_width(const PrintTable *table, Typeface face, guint column) {
  double width = 0;
  for (guint row = 0; row < count_rows(table); row++) {
    const Cell *cell = cell_at(table, row, column);
    width = MAX(width,
                text_width(face, cell->style, cell->text) + (cell->has_symbol ? SYMBOL_ROOM : 0));
  }
  if (width <= 0)
    return 0;
  return MAX(width, text_width(face, heading_style, table->columns[column].heading)) +
         2 * CELL_PADDING;
}

/* Where the columns lie across the page. */
typedef struct {
  guint halves;
  double width;   /* of each half */
  double gap;     /* between columns */
  double *widths; /* of the columns, padding included */
} Layout;

static Layout lay_out(const PrintTable *table, Typeface face, double *widths) {
  double total = 0;
  guint shown = 0;
  for (guint column = 0; column < table->n_columns; column++) {
    widths[column] = natural_width(table, face, column);
    total += widths[column];
    shown += widths[column] > 0 ? 1 : 0;
  }
  double half = (FLOW_WIDTH - GUTTER) / 2;
  gboolean halved = total <= half && count_rows(table) >= FEWEST_ROWS_TO_HALVE;
  double width = halved ? half : MAX(FLOW_WIDTH, total);
  return (Layout){halved ? 2 : 1, width, (width - total) / MAX(shown - 1, 1), widths};
}

static void draw_cell(Scene *scene, Rect box, Align align, const Cell *cell) {
  Point at = {align == ALIGN_RIGHT    ? rect_right(box) - CELL_PADDING
              : align == ALIGN_CENTRE ? rect_centre(box).x
                                      : box.x + CELL_PADDING,
              rect_centre(box).y};
  TextStyle style = cell->style;
  style.align = align;
  if (cell->has_symbol) {
    draw_winner_symbol(scene, (Point){at.x + SYMBOL_SIZE / 2, at.y}, SYMBOL_SIZE, cell->winner,
                       FALSE);
    at.x += SYMBOL_ROOM;
  }
  scene_text(scene, at, style, cell->text);
}

static void draw_rule(Scene *scene, Point start, double length, Pen pen) {
  scene_line(scene, start, (Point){start.x + length, start.y}, pen);
}

static void draw_half(Scene *scene, const PrintTable *table, Layout layout, double left,
                      guint first, guint count) {
  draw_rule(scene, (Point){left, HEAD_HEIGHT}, layout.width, pen_line(INK_TEXT, 0.7));
  for (guint row = 1; row <= count; row++)
    draw_rule(scene, (Point){left, HEAD_HEIGHT + row * ROW_HEIGHT}, layout.width,
              pen_line(INK_RULE, 0.3));
  for (guint column = 0; column < table->n_columns; column++) {
    double width = layout.widths[column];
    if (width <= 0)
      continue;
    PrintColumn about = table->columns[column];
    draw_cell(scene, (Rect){left, 0, width, HEAD_HEIGHT}, about.align,
              &(Cell){(char *)about.heading, heading_style});
    for (guint row = 0; row < count; row++)
      draw_cell(scene, (Rect){left, HEAD_HEIGHT + row * ROW_HEIGHT, width, ROW_HEIGHT}, about.align,
                cell_at(table, first + row, column));
    left += width + layout.gap;
  }
}

/* How many of the `needed` rows go on this page, with a few on either side of a break. */
static guint reserve_rows(Flow *flow, guint needed) {
  guint fewest = needed < FEWEST_ROWS_TO_BREAK ? needed : FEWEST_ROWS_TOGETHER;
  double fitting =
      (flow_reserve(flow, HEAD_HEIGHT + fewest * ROW_HEIGHT) - HEAD_HEIGHT) / ROW_HEIGHT;
  if (fitting >= needed || fewest == needed)
    return needed;
  return CLAMP((guint)fitting, fewest, needed - FEWEST_ROWS_TOGETHER);
}

void flow_table(Flow *flow, const PrintTable *table) {
  g_autofree double *widths = g_new(double, table->n_columns);
  Layout layout = lay_out(table, flow_face(flow), widths);
  for (guint next = 0, total = count_rows(table); next < total;) {
    guint rows = reserve_rows(flow, (total - next + layout.halves - 1) / layout.halves);
    g_autoptr(Scene) block = block_new(flow_face(flow), MAX(FLOW_WIDTH, layout.width));
    block->frame.height = HEAD_HEIGHT + rows * ROW_HEIGHT;
    for (guint half = 0; half < layout.halves && next < total; half++) {
      guint count = MIN(rows, total - next);
      draw_half(block, table, layout, half * (layout.width + GUTTER), next, count);
      next += count;
    }
    flow_figure(flow, block);
    /* Rows that were held back to keep the last ones company must not follow on this page. */
    flow_space(flow, next < total ? PAGE_HEIGHT : ROW_HEIGHT / 2);
  }
}
