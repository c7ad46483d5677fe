/* What is written around the cells. The window follows every line as it fills; a book has only the
 * complete ones, and sets the terms of a matrix in full under it. */
#include "analysis/wording.h"
#include "base/i18n.h"
#include "figures/verdict-mark.h"
#include "games/determinant/figure.h"
#include "games/determinant/rules.h"

typedef struct {
  Scene *scene;
  const Board *board;
  const Position *position;
  const DeterminantSettings *settings;
  Rect square;
  double room; /* at the right of the square */
} Table;

/* What is written of a complete line; either may be NULL. */
typedef struct {
  char *product, *measure;
} Note;

static void note_clear(Note *note) {
  g_free(note->product);
  g_free(note->measure);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Note, note_clear)

static Note note_of(const Table *table, gboolean is_column, int line) {
  BoardLayers layers = table->board->layers;
  Note note = {0};
  gint32 product = 0;
  Measure measure;
  if (layers.products && determinant_product(table->position, is_column, line, &product))
    note.product = notation_number(product);
  if (layers.measures && determinant_line_measure(table->position, is_column, line, &measure)) {
    g_autofree char *fraction = wording_fraction(measure);
    note.measure = g_strconcat(" = ", fraction, NULL);
  }
  return note;
}

static Ink line_ink(gboolean is_column) {
  return player_ink(is_column ? PLAYER_FIRST : PLAYER_SECOND);
}

static TextStyle product_style(const Board *board, gboolean is_column) {
  return board->style.is_print ? (TextStyle){1.15 * board->style.type, line_ink(is_column)}
                               : (TextStyle){22, line_ink(is_column), WEIGHT_MEDIUM};
}

static TextStyle measure_style(const Board *board) {
  return (TextStyle){MAX(0.88 * board->style.type, PRINT_SMALL_TYPE), style_label(board).ink};
}

/* "3 · ? · 5", or closer and with every negative factor in brackets if a sign will stand before. */
static char *list_factors(const Position *position, gboolean is_column, int line,
                          gboolean is_signed) {
  const DeterminantSettings *settings = determinant_settings(position->game);
  GString *text = g_string_new(NULL);
  for (int step = 0; step < settings->size; step++) {
    int cell = determinant_line_cell(settings->size, is_column, line, step);
    int entry = determinant_state(position)->cells[cell];
    g_autofree char *factor = entry ? notation_number(settings->numbers[entry - 1]) : g_strdup("?");
    g_string_append_printf(text, *factor == *MINUS_SIGN && (step || is_signed) ? "%s(%s)" : "%s%s",
                           !step       ? ""
                           : is_signed ? "·"
                                       : " · ",
                           factor);
  }
  return g_string_free(text, FALSE);
}

/* Of the complete lines; returns their count. */
static int sum_lines(const Table *table, gboolean is_column, gint64 *sum) {
  int complete = 0;
  for (int line = 0; line < table->settings->size; line++) {
    gint32 product = 0;
    if (determinant_product(table->position, is_column, line, &product)) {
      *sum += product;
      complete++;
    }
  }
  return complete;
}

/* `at` is the middle of the first line, and `place` gives the alignment and the room. */
static void draw_note(const Table *table, gboolean is_column, int line, Point at, TextStyle place) {
  const Board *board = table->board;
  g_auto(Note) note = note_of(table, is_column, line);
  TextStyle style = product_style(board, is_column), measure = measure_style(board);
  style.align = measure.align = place.align;
  style.room = measure.room = place.room;
  if (note.product) {
    at.y -= board->style.is_print && note.measure && !is_column ? 0.55 * style.size : 0;
    scene_text(table->scene, at, style, note.product);
    at.y += 1.05 * style.size;
  } else if (!board->style.is_print) {
    g_autofree char *factors = list_factors(table->position, is_column, line, FALSE);
    scene_text(table->scene, at,
               (TextStyle){16, INK_MUTED, .align = place.align, .room = place.room}, factors);
  }
  if (!note.measure)
    return;
  g_autofree char *formula = g_strconcat("m", note.measure, NULL);
  if (!board->style.is_print) {
    scene_text(table->scene, at, measure, formula);
  } else if (style_fits(board, measure, formula)) {
    draw_formula(table->scene, at, measure, "m", note.measure);
  } else if (!is_column) {
    /* A row has no height for a third line. */
    scene_text(table->scene, at, measure, note.measure + strlen(" = "));
  } else {
    draw_formula(table->scene, at, measure, "m", " =");
    scene_text(table->scene, (Point){at.x, at.y + 1.1 * measure.size}, measure,
               note.measure + strlen(" = "));
  }
}

static void draw_margins(const Table *table, Point corner) {
  int size = table->settings->size;
  double side = table->square.width / size;
  for (int line = 0; line < size; line++) {
    gint32 product = 0;
    gboolean is_alone = table->board->style.is_print && line > 0 && line + 1 < size &&
                        !determinant_product(table->position, TRUE, line - 1, &product) &&
                        !determinant_product(table->position, TRUE, line + 1, &product);
    double along = (line + 0.5) * side;
    draw_note(table, FALSE, line, (Point){corner.x, along}, (TextStyle){.room = table->room});
    draw_note(table, TRUE, line, (Point){along, corner.y},
              (TextStyle){.align = ALIGN_CENTRE, .room = (is_alone ? 2 : 0.92) * side});
  }
}

/* A heading, and under it the sum of the products so far: "S₁ = 15 + …". */
static void draw_running_sum(const Table *table, gboolean is_column, Point at,
                             const char *heading) {
  gint64 sum = 0;
  int complete = sum_lines(table, is_column, &sum);
  g_autofree char *number = complete ? notation_number(sum) : g_strdup("?");
  Ink ink = line_ink(is_column);
  scene_text(table->scene, at, (TextStyle){13.5, ink, .room = table->room}, heading);
  scene_printf(table->scene, (Point){at.x, at.y + 21},
               (TextStyle){17, ink, WEIGHT_MEDIUM, .room = table->room}, "%s = %s%s",
               is_column ? "S₁" : "S₂", number,
               complete && complete < table->settings->size ? " + …" : "");
}

/* A small map of the three matrix cells that a term multiplies. */
static void draw_term_map(Scene *scene, const DeterminantSettings *settings, gboolean is_column,
                          int line, Point centre) {
  for (int cell = 0; cell < settings->cells; cell++) {
    int place = settings->place_of_cell[cell], size = settings->size;
    int column = place % size - 1, row = place / size - 1;
    gboolean in_term = (is_column ? cell % size : cell / size) == line;
    scene_circle(scene, (Point){centre.x + 8 * column, centre.y + 8 * row}, in_term ? 3.2 : 1.4,
                 pen_fill(in_term ? line_ink(is_column) : INK_FAINT));
  }
}

static void draw_terms_beside(const Table *table, double x) {
  for (int half = 0; half < 2; half++) {
    gboolean added = half == 0;
    double top = 8 + half * 222;
    draw_running_sum(table, added, (Point){x, top},
                     added ? _("Terms added") : _("Terms subtracted"));
    for (int line = 0; line < table->settings->size; line++) {
      double y = top + 60 + 48 * line;
      draw_term_map(table->scene, table->settings, added, line, (Point){x + 11, y});
      draw_note(table, added, line, (Point){x + 34, y}, (TextStyle){.room = table->room - 34});
    }
  }
}

/* "− 3·(−5)·7 = +105", with the sign that the term has in the determinant. */
static char *write_term(const Table *table, gboolean is_added, int line, gboolean has_value) {
  g_autofree char *factors = list_factors(table->position, is_added, line, TRUE);
  gint32 product = 0;
  determinant_product(table->position, is_added, line, &product);
  g_autofree char *value = notation_signed(is_added ? product : -(gint64)product);
  return g_strconcat(is_added ? "+ " : MINUS_SIGN " ", factors, has_value ? " = " : NULL, value,
                     NULL);
}

/* Of the whole printed figure. */
static double middle_of(const Table *table) {
  return (table->board->keeps_margins ? table->square.width : table->board->style.width) / 2;
}

/* Under a matrix: the added terms and then the subtracted ones, a line each. */
static void draw_terms_below(const Table *table) {
  const Board *board = table->board;
  double y = table->square.height + 1.4 * board->style.type;
  for (int i = 0; i < 2 * table->settings->size; i++) {
    gboolean is_added = i < table->settings->size;
    g_auto(Note) note = note_of(table, is_added, i % table->settings->size);
    if (!note.product && !note.measure)
      continue;
    g_autofree char *term =
        write_term(table, is_added, i % table->settings->size, note.product != NULL);
    TextStyle style = product_style(board, is_added), measure = measure_style(board);
    double span = MIN(board->style.width, 16 * board->style.type),
           left = middle_of(table) - span / 2;
    style.room = note.measure ? 0.62 * span : board->style.width;
    style.align = note.measure ? ALIGN_LEFT : ALIGN_CENTRE;
    scene_text(table->scene, (Point){note.measure ? left : middle_of(table), y}, style, term);
    measure.room = 0.34 * span;
    if (note.measure)
      draw_formula(table->scene, (Point){left + 0.66 * span, y}, measure, "m", note.measure);
    y += 1.5 * board->style.type;
  }
}

/* Of a full table. */
static void draw_sums(const Table *table) {
  const Board *board = table->board;
  double y = rect_bottom(scene_ink(table->scene)) + 1.3 * board->style.type;
  for (int half = 0; half < 2; half++) {
    gint64 sum = 0;
    sum_lines(table, half == 0, &sum);
    g_autofree char *number = notation_number(sum);
    g_autofree char *rest = g_strconcat(half ? "₂ = " : "₁ = ", number, half ? "" : ",", NULL);
    TextStyle style = product_style(board, half == 0);
    style.align = half ? ALIGN_LEFT : ALIGN_RIGHT;
    style.room = (board->style.width - board->style.type) / 2;
    draw_formula(table->scene,
                 (Point){middle_of(table) + (half ? 0.3 : -0.3) * board->style.type, y}, style, "S",
                 rest);
  }
}

double determinant_products_room(const Board *board) {
  if (board->keeps_margins)
    return style_margin(board);
  Table table = {NULL, board, board->line->end, determinant_settings(board->line->game)};
  double widest = 0;
  for (int row = 0; !table.settings->is_matrix && row < table.settings->size; row++) {
    g_auto(Note) note = note_of(&table, FALSE, row);
    g_autofree char *formula = note.measure ? g_strconcat("m", note.measure, NULL) : NULL;
    if (note.product)
      widest = MAX(widest, text_width(board->face, product_style(board, FALSE), note.product));
    if (formula)
      widest = MAX(widest, text_width(board->face, measure_style(board), formula));
  }
  return widest > 0 ? MIN(widest + 0.6 * board->style.type, 0.4 * board->style.width) : 0;
}

double determinant_draw_products(const Grid *grid, const Position *position, double room) {
  const Board *board = grid->board;
  gboolean is_print = board->style.is_print;
  double gap = is_print ? 0.4 * board->style.type : 20;
  Table table = {grid->scene,    board,
                 position,       determinant_settings(position->game),
                 grid_box(grid), room - gap + (is_print && !board->keeps_margins ? 1 : 0)};
  Point corner = {table.square.width + gap,
                  table.square.height + (is_print ? board->style.type : 24)};
  if (!table.settings->is_matrix)
    draw_margins(&table, corner);
  else if (is_print)
    draw_terms_below(&table);
  else
    draw_terms_beside(&table, corner.x);
  if (is_print && board->layers.products && position_is_over(position))
    draw_sums(&table);
  if (!is_print && !table.settings->is_matrix) {
    draw_running_sum(&table, FALSE, (Point){corner.x, -30}, _("Rows"));
    draw_running_sum(&table, TRUE, corner, _("Columns"));
  }
  return table.settings->is_matrix ? 10 : 56;
}
