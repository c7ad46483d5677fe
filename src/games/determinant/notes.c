/* What a book writes around the table: only complete lines, and the terms of a matrix in full. */
#include "analysis/wording.h"
#include "figures/verdict-mark.h"
#include "games/determinant/figure.h"
#include "games/determinant/rules.h"

typedef struct {
  Scene *scene;
  const Board *board;
  const Position *position;
  const DeterminantSettings *settings;
  double side;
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

static TextStyle product_style(const Board *board, gboolean is_column) {
  return (TextStyle){1.15 * board->style.type,
                     player_ink(is_column ? PLAYER_FIRST : PLAYER_SECOND)};
}

static TextStyle measure_style(const Board *board) {
  return (TextStyle){MAX(0.85 * board->style.type, PRINT_SMALL_TYPE), INK_TEXT};
}

/* The room that the notes on the rows need beside the table. */
static double measure_margin(const Table *table) {
  const Board *board = table->board;
  double widest = 0;
  for (int row = 0; row < table->settings->size; row++) {
    g_auto(Note) note = note_of(table, FALSE, row);
    g_autofree char *formula = note.measure ? g_strconcat("m", note.measure, NULL) : NULL;
    if (note.product)
      widest = MAX(widest, text_width(board->face, product_style(board, FALSE), note.product));
    if (formula)
      widest = MAX(widest, text_width(board->face, measure_style(board), formula));
  }
  return widest > 0 ? MIN(widest + 0.6 * board->style.type, 0.4 * board->style.width) : 0;
}

/* `at` is the middle of the first line, and `place` gives the alignment and the room. */
static void draw_note(const Table *table, const Note *note, gboolean is_column, Point at,
                      TextStyle place) {
  const Board *board = table->board;
  TextStyle style = product_style(board, is_column);
  style.align = place.align;
  style.room = place.room;
  if (note->product) {
    scene_text(table->scene, at, style, note->product);
    at.y += 1.25 * board->style.type;
  }
  if (!note->measure)
    return;
  place.size = measure_style(board).size;
  place.ink = INK_TEXT;
  g_autofree char *formula = g_strconcat("m ", note->measure, NULL);
  if (!is_column || style_fits(board, place, formula)) {
    draw_formula(table->scene, at, place, "m", note->measure);
    return;
  }
  draw_formula(table->scene, at, place, "m", " =");
  scene_text(table->scene, (Point){at.x, at.y + 1.1 * place.size}, place,
             note->measure + strlen(" = "));
}

static void draw_margins(const Table *table, Rect square) {
  const Board *board = table->board;
  double x = rect_right(square) + 0.5 * board->style.type;
  for (int line = 0; line < table->settings->size; line++) {
    g_auto(Note) row = note_of(table, FALSE, line);
    g_auto(Note) column = note_of(table, TRUE, line);
    gint32 product = 0;
    gboolean is_alone = line > 0 && line + 1 < table->settings->size &&
                        !determinant_product(table->position, TRUE, line - 1, &product) &&
                        !determinant_product(table->position, TRUE, line + 1, &product);
    double along = (line + 0.5) * table->side;
    double rise = row.product && row.measure ? 0.6 * board->style.type : 0;
    draw_note(table, &row, FALSE, (Point){x, along - rise},
              (TextStyle){.room = board->style.width - x + 1});
    draw_note(table, &column, TRUE, (Point){square.x + along, square.height + board->style.type},
              (TextStyle){.align = ALIGN_CENTRE, .room = (is_alone ? 2 : 0.92) * table->side});
  }
}

/* "−3·(−5)·7 = −105", with the sign that the term has in the determinant. */
static char *write_term(const Table *table, gboolean is_added, int line, const char *product) {
  const DeterminantSettings *settings = table->settings;
  GString *text = g_string_new(is_added ? "+ " : MINUS_SIGN " ");
  for (int step = 0; step < settings->size; step++) {
    int cell = determinant_line_cell(settings->size, is_added, line, step);
    int number = settings->numbers[determinant_state(table->position)->cells[cell] - 1];
    g_autofree char *factor = notation_number(number);
    g_string_append_printf(text, number < 0 ? "%s(%s)" : "%s%s", step ? "·" : "", factor);
  }
  gint32 value = 0;
  determinant_product(table->position, is_added, line, &value);
  g_autofree char *signed_value = notation_signed(is_added ? value : -(gint64)value);
  if (product)
    g_string_append_printf(text, " = %s", signed_value);
  return g_string_free(text, FALSE);
}

/* Under a matrix: the added terms and then the subtracted ones, a line each. */
static void draw_terms(const Table *table, Rect square) {
  const Board *board = table->board;
  double y = square.height + 1.4 * board->style.type;
  for (int i = 0; i < 2 * table->settings->size; i++) {
    gboolean is_added = i < table->settings->size;
    g_auto(Note) note = note_of(table, is_added, i % table->settings->size);
    if (!note.product && !note.measure)
      continue;
    g_autofree char *term = write_term(table, is_added, i % table->settings->size, note.product);
    TextStyle style = product_style(board, is_added), measure = measure_style(board);
    double span = MIN(board->style.width, 16 * board->style.type),
           left = (board->style.width - span) / 2;
    style.room = note.measure ? 0.62 * span : board->style.width;
    style.align = note.measure ? ALIGN_LEFT : ALIGN_CENTRE;
    scene_text(table->scene, (Point){note.measure ? left : board->style.width / 2, y}, style, term);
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
    for (int line = 0; line < table->settings->size; line++) {
      gint32 product = 0;
      determinant_product(table->position, half == 0, line, &product);
      sum += product;
    }
    g_autofree char *number = notation_number(sum);
    g_autofree char *rest = g_strconcat(half ? "₂ = " : "₁ = ", number, half ? "" : ",", NULL);
    TextStyle style = product_style(board, half == 0);
    style.align = half ? ALIGN_LEFT : ALIGN_RIGHT;
    style.room = (board->style.width - board->style.type) / 2;
    draw_formula(table->scene,
                 (Point){(board->style.width + (half ? 1 : -1) * board->style.type) / 2, y}, style,
                 "S", rest);
  }
}

double determinant_notes_room(const Board *board) {
  Table table = {NULL, board, board->line->end, determinant_settings(board->line->game)};
  return table.settings->is_matrix ? 0 : measure_margin(&table);
}

void determinant_draw_notes(const Grid *grid) {
  const Board *board = grid->board;
  Table table = {grid->scene, board, board->line->end, determinant_settings(board->line->game),
                 grid->side};
  if (table.settings->is_matrix)
    draw_terms(&table, grid_box(grid));
  else
    draw_margins(&table, grid_box(grid));
  if (board->layers.products && position_is_over(table.position))
    draw_sums(&table);
}
