#include <math.h>

#include "figures/print/table-cells.h"
#include "figures/verdict-mark.h"

#define LARGEST_TYPE 9.0
#define SMALLEST_TYPE 7.0
#define HEAVY_RULE 0.8
#define LIGHT_RULE 0.45
#define GUTTER 18.0
#define PIECE_GAP 10.0

/* In sizes of the type. */
#define LEADING 1.2
#define ROW_SPACE 0.25
#define RULE_SPACE 0.3
#define SYMBOL_SIZE 0.7
#define SYMBOL_ROOM 1.15
#define LEAST_GAP 0.7
#define USUAL_GAP 1.5
#define NARROWEST_PROSE 8.0

enum { FEWEST_ROWS_TOGETHER = 3, FEWEST_ROWS_TO_HALVE = 16 };

/* The table as it is set: the type, and the columns of the current piece. */
typedef struct {
  const PrintTable *table;
  Typeface face;
  double size, gap;
  double *widths;   /* zero for a column that is left out */
  guint begin, end; /* the columns that follow the first */
} Setting;

static TextStyle style_of(const Setting *setting, const TableCell *cell) {
  return (TextStyle){setting->size, cell->ink, cell->weight};
}

static double cell_width(const Setting *setting, const TableCell *cell) {
  return text_width(setting->face, style_of(setting, cell), cell->text) +
         (cell->has_symbol ? SYMBOL_ROOM * setting->size : 0);
}

static double longest_word(const Setting *setting, const TableCell *cell) {
  g_auto(GStrv) words = g_strsplit(cell->text, " ", -1);
  double width = 0;
  for (guint i = 0; words[i]; i++)
    width = MAX(width, text_width(setting->face, style_of(setting, cell), words[i]));
  return width;
}

static gboolean is_shown(const Setting *setting, guint column) {
  return setting->widths[column] > 0 &&
         (column == 0 || (column >= setting->begin && column < setting->end));
}

static double total_width(const Setting *setting) {
  double total = -setting->gap;
  for (guint column = 0; column < setting->table->n_columns; column++)
    total += is_shown(setting, column) ? setting->widths[column] + setting->gap : 0;
  return total;
}

/* Each column gets its natural width, and `least` that at which headings and prose wrap most. */
static void measure(Setting *setting, double *least) {
  const PrintTable *table = setting->table;
  for (guint column = 0; column < table->n_columns; column++) {
    setting->widths[column] = least[column] = 0;
    if (table_column_is_empty(table, column))
      continue;
    double body = 0;
    for (guint row = 1; row < table_rows(table); row++) {
      double width = cell_width(setting, table_cell(table, row, column));
      body = MAX(body, width);
    }
    const TableCell *heading = table_cell(table, 0, column);
    setting->widths[column] = fmax(body, cell_width(setting, heading));
    if (table->columns[column].wraps)
      body = MIN(body, NARROWEST_PROSE * setting->size);
    least[column] = fmax(body, longest_word(setting, heading));
  }
}

/* Narrows the columns towards `least`, and returns whether they then fit. */
static gboolean squeeze(Setting *setting, const double *least, double width) {
  double slack = 0, excess = total_width(setting) - width;
  for (guint column = 0; column < setting->table->n_columns; column++)
    slack += setting->widths[column] - least[column];
  for (guint column = 0; excess > 0 && slack > 0 && column < setting->table->n_columns; column++)
    setting->widths[column] -= (setting->widths[column] - least[column]) * MIN(excess / slack, 1);
  return excess <= slack;
}

static void fit(Setting *setting, double width) {
  g_autofree double *least = g_new0(double, setting->table->n_columns);
  setting->begin = 1;
  setting->end = setting->table->n_columns;
  for (int less = 0; less <= LARGEST_TYPE - SMALLEST_TYPE; less++) {
    setting->size = LARGEST_TYPE - less;
    setting->gap = (less ? LEAST_GAP : 1) * setting->size;
    measure(setting, least);
    if (squeeze(setting, least, width))
      break;
  }
}

/* Takes the next columns, as evenly as the pieces allow, and spreads them a little. */
static void take_columns(Setting *setting, guint begin, double width) {
  guint count = setting->table->n_columns;
  setting->begin = begin;
  setting->end = count;
  setting->gap = LEAST_GAP * setting->size;
  while (setting->end > begin + 1 && total_width(setting) > width + 0.01)
    setting->end--;
  if (setting->table->span && setting->end < count) {
    guint pieces = (count - begin - 1) / (setting->end - begin) + 1;
    setting->end = begin + (count - begin - 1) / pieces + 1;
  }
  guint shown = 0;
  for (guint column = 0; column < count; column++)
    shown += is_shown(setting, column) ? 1 : 0;
  setting->gap += (width - total_width(setting)) / (MAX(shown, 2) - 1);
  setting->gap = CLAMP(setting->gap, LEAST_GAP * setting->size, USUAL_GAP * setting->size);
}

static GStrv cell_lines(const Setting *setting, guint row, guint column) {
  const TableCell *cell = table_cell(setting->table, row, column);
  double width = setting->widths[column] + 0.05;
  if ((row == 0 || setting->table->columns[column].wraps) && cell_width(setting, cell) > width)
    return text_wrap(setting->face, style_of(setting, cell), cell->text, width);
  return g_strdupv((char *[]){cell->text, NULL});
}

static double row_height(const Setting *setting, guint row) {
  guint most = 1;
  for (guint column = 0; column < setting->table->n_columns; column++) {
    g_auto(GStrv) lines = is_shown(setting, column) ? cell_lines(setting, row, column) : NULL;
    most = MAX(most, lines ? g_strv_length(lines) : 0);
  }
  return (most * LEADING + ROW_SPACE) * setting->size;
}

/* Headings stand on the rule below them; the other cells hang from the top of their row. */
static void draw_cell(Scene *scene, const Setting *setting, Rect box, guint row, guint column) {
  const TableCell *cell = table_cell(setting->table, row, column);
  g_auto(GStrv) lines = cell_lines(setting, row, column);
  TextStyle style = style_of(setting, cell);
  double size = setting->size, first = (LEADING + ROW_SPACE) * size / 2;
  style.align = setting->table->columns[column].align;
  style.room = box.width + 0.1;
  Point at = {style.align == ALIGN_RIGHT    ? rect_right(box)
              : style.align == ALIGN_CENTRE ? rect_centre(box).x
                                            : box.x,
              row ? box.y + first
                  : rect_bottom(box) - first - (g_strv_length(lines) - 1.0) * LEADING * size};
  if (cell->has_symbol) {
    draw_winner_symbol(scene, (Point){at.x + SYMBOL_SIZE * size / 2, at.y}, SYMBOL_SIZE * size,
                       cell->winner, FALSE);
    at.x += SYMBOL_ROOM * size;
  }
  for (guint i = 0; lines[i] && *lines[i]; i++)
    scene_text(scene, (Point){at.x, at.y + i * LEADING * size}, style, lines[i]);
}

/* `box` has no height yet; it moves down past what is drawn. */
static void draw_row(Scene *scene, const Setting *setting, Rect *box, guint row) {
  Rect cell = {box->x, box->y, 0, row_height(setting, row)};
  for (guint column = 0; column < setting->table->n_columns; column++) {
    if (!is_shown(setting, column))
      continue;
    cell.width = setting->widths[column];
    draw_cell(scene, setting, cell, row, column);
    cell.x += cell.width + setting->gap;
  }
  box->y += cell.height;
}

static void draw_rule(Scene *scene, Rect box, double y, double weight) {
  scene_box(scene, (Rect){box.x, y - weight / 2, box.width, weight}, 0, pen_fill(INK_TEXT));
}

static double span_height(const Setting *setting) {
  return setting->table->span ? (LEADING + 2 * ROW_SPACE) * setting->size : 0;
}

static double frame_height(const Setting *setting) {
  return span_height(setting) + row_height(setting, 0) + 4 * RULE_SPACE * setting->size +
         HEAVY_RULE;
}

static void draw_span(Scene *scene, const Setting *setting, Rect box) {
  double indent = setting->widths[0] + setting->gap;
  box = (Rect){box.x + indent, box.y, box.width - indent, span_height(setting) - 1.5};
  scene_text(scene, rect_centre(box),
             (TextStyle){setting->size, INK_TEXT, .align = ALIGN_CENTRE, .room = box.width},
             setting->table->span);
  draw_rule(scene, box, rect_bottom(box) + 0.5, 0.3);
}

/* Adds the rows from `first` to before `end` to the right of what the scene holds. */
static void draw_part(Scene *scene, const Setting *setting, guint first, guint end) {
  double space = RULE_SPACE * setting->size;
  Rect box = {scene->frame.width > 0 ? scene->frame.width + GUTTER : 0, HEAVY_RULE / 2 + space,
              total_width(setting), 0};
  draw_rule(scene, box, HEAVY_RULE / 2, HEAVY_RULE);
  if (setting->table->span)
    draw_span(scene, setting, box);
  box.y += span_height(setting);
  draw_row(scene, setting, &box, 0);
  draw_rule(scene, box, box.y + space, LIGHT_RULE);
  box.y += 2 * space;
  for (guint row = first; row < end; row++)
    draw_row(scene, setting, &box, row);
  draw_rule(scene, box, box.y + space, HEAVY_RULE);
  scene->frame.width = rect_right(box);
  scene->frame.height = MAX(scene->frame.height, box.y + space + HEAVY_RULE / 2);
}

/* Where a part that starts at `first` ends: in `room`, with a few rows on each side of a break. */
static guint end_of_part(const Setting *setting, guint first, guint most, double room) {
  guint total = table_rows(setting->table), end = first;
  room -= frame_height(setting);
  for (; end < MIN(total, first + most); end++)
    if ((room -= row_height(setting, end)) < 0)
      break;
  if (end < total && end + FEWEST_ROWS_TOGETHER > total && end > first + 2 * FEWEST_ROWS_TOGETHER)
    end = total - FEWEST_ROWS_TOGETHER;
  return MIN(MAX(end, first + 1), total);
}

/* The rows from `*next` on that fit one page. */
static Scene *draw_piece(const Setting *setting, guint *next, double width, double room) {
  guint total = table_rows(setting->table), left = total - *next;
  guint abreast = (guint)((width + GUTTER) / (total_width(setting) + GUTTER));
  abreast = CLAMP(abreast, 1, MAX(2 * left / FEWEST_ROWS_TO_HALVE, 1));
  Scene *scene = scene_new(setting->face);
  scene->frame = (Rect){0};
  for (guint part = 0; part == 0 || (part < abreast && *next < total); part++) {
    guint end = end_of_part(setting, *next, (left + abreast - 1) / abreast, room);
    draw_part(scene, setting, *next, end);
    *next = end;
  }
  return scene;
}

/* Sets the table in a flow, or else in a stack. */
static void set_table(const PrintTable *table, Flow *flow, Stack *stack, double gap) {
  g_autofree double *widths = g_new0(double, table->n_columns);
  Setting setting = {table, flow ? flow_face(flow) : stack->face, .widths = widths, .end = 1};
  double width = flow ? FLOW_WIDTH : stack->width;
  fit(&setting, width);
  guint begin = 1;
  do {
    take_columns(&setting, begin, width);
    double least = frame_height(&setting) + 6 * (LEADING + ROW_SPACE) * setting.size;
    guint next = 1;
    do {
      double room = flow ? flow_reserve(flow, least) : stack_room(stack) - gap;
      if (!flow && (room < least || next > 1 || !stack->paginated))
        room = stack->paginated ? stack->page_height : G_MAXDOUBLE;
      g_autoptr(Scene) piece = draw_piece(&setting, &next, width, room);
      if (flow) {
        flow_figure(flow, piece);
        /* Rows that were held back to keep the last ones company must not follow on this page. */
        flow_space(flow, next < table_rows(table) ? room : PIECE_GAP);
      } else {
        stack_add(stack, piece, gap);
        gap = next < table_rows(table) ? room : PIECE_GAP;
      }
    } while (next < table_rows(table));
    begin = setting.end;
    while (begin < table->n_columns && widths[begin] <= 0)
      begin++;
  } while (begin < table->n_columns);
}

void flow_table(Flow *flow, const PrintTable *table) {
  set_table(table, flow, NULL, 0);
}

void stack_table(Stack *stack, const PrintTable *table, double gap) {
  set_table(table, NULL, stack, gap);
}
