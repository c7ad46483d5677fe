#include "figures/plates/plate.h"
#include "analysis/wording.h"
#include "figures/verdict-mark.h"
#include "games/determinant/rules.h"

typedef struct {
  const Plate *plate;
  const Position *position;
  const DeterminantSettings *settings;
  double left, side;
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
  BoardLayers layers = table->plate->board->layers;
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

static Rect cell_box(const Table *table, int cell) {
  int size = table->settings->size, place = table->settings->place_of_cell[cell];
  int column = place % size, row = place / size;
  return (Rect){table->left + column * table->side, row * table->side, table->side, table->side};
}

static TextStyle corner_style(const Table *table, Align align) {
  TextStyle style = plate_small_label(table->plate, MAX(0.2 * table->side, PLATE_SMALL_TYPE));
  style.size = MIN(style.size, 0.33 * table->side);
  style.align = align;
  style.ink = INK_MUTED;
  return style;
}

static void draw_entry(const Table *table, Piece piece) {
  const Plate *plate = table->plate;
  Rect box = cell_box(table, determinant_move_cell(piece.move));
  gboolean has_corners = plate->board->layers.coordinates || plate->board->look.numbers;
  double share = table->side < 16 ? 0.68 : has_corners && table->side < 30 ? 0.42 : 0.52;
  g_autofree char *number =
      notation_number(table->settings->numbers[determinant_move_index(piece.move)]);
  if (piece.is_last)
    scene_box(plate->scene, rect_inset(box, table->settings->is_matrix ? 0.04 * table->side : 0), 0,
              pen_fill(plate_shade(plate, piece.player)));
  scene_text(plate->scene, rect_centre(box),
             (TextStyle){plate_temper(share * table->side), player_ink(piece.player),
                         piece.player == PLAYER_FIRST ? WEIGHT_BOLD : WEIGHT_REGULAR, ALIGN_CENTRE,
                         .room = 0.86 * table->side},
             number);
  TextStyle style = corner_style(table, ALIGN_RIGHT);
  double in = 0.06 * table->side;
  plate_move_number(plate, (Point){rect_right(box) - in, rect_bottom(box) - in - 0.36 * style.size},
                    style, piece.number);
}

static const MoveValue *best_move_into(const Board *board, int cell) {
  const MoveValue *best = NULL;
  for (guint i = 0; i < board->solution->moves->len; i++) {
    const MoveValue *value = solution_move(board->solution, i);
    if (determinant_move_cell(value->move) == cell &&
        (!best || result_compare(value->result, best->result, board->line->end->to_move) > 0))
      best = value;
  }
  return best;
}

/* The best move into the cell over its value. Its name has the cell's number in it. */
static void draw_offer(const Table *table, int cell) {
  const Plate *plate = table->plate;
  const MoveValue *best = best_move_into(plate->board, cell);
  Point centre = rect_centre(cell_box(table, cell));
  TextStyle style = plate_small_label(plate, MAX(0.42 * table->side, PLATE_SMALL_TYPE));
  style.room = 0.92 * table->side;
  if (best && result_is_known(best->result)) {
    g_autofree char *name = game_move_name(table->position->game, best->move, NOTATION_UNICODE);
    double step = MIN(0.7 * style.size, 0.23 * table->side);
    scene_text(plate->scene, (Point){centre.x, centre.y - step}, style, name);
    centre.y += step;
  }
  plate_value(plate, centre, style, best ? best->result : RESULT_UNKNOWN);
}

static void draw_cell(const Table *table, int cell) {
  const Plate *plate = table->plate;
  Rect box = cell_box(table, cell);
  gboolean is_empty = !determinant_state(table->position)->cells[cell];
  gboolean has_offer = is_empty && plate_has_values(plate);
  g_autofree char *name = g_strdup_printf("%d", table->settings->place_of_cell[cell] + 1);
  scene_name_place(plate->scene, box, name);
  if (has_offer)
    draw_offer(table, cell);
  else if (is_empty && table->settings->is_matrix)
    scene_circle(plate->scene, rect_centre(box), 0.9 * plate->rule, pen_fill(INK_TEXT));
  if (plate->board->layers.coordinates && (!has_offer || table->side > 40)) {
    TextStyle style = corner_style(table, ALIGN_LEFT);
    double in = 0.07 * table->side;
    style.italic = TRUE;
    scene_text(plate->scene, (Point){box.x + in, box.y + in + 0.36 * style.size}, style, name);
  }
}

static void draw_rules(const Table *table, Rect square) {
  const Plate *plate = table->plate;
  Pen thin = pen_line(INK_TEXT, plate->hairline), heavy = pen_line(INK_TEXT, plate->rule);
  if (table->settings->is_matrix) {
    scene_line(plate->scene, (Point){square.x, 0}, (Point){square.x, square.height}, heavy);
    scene_line(plate->scene, (Point){rect_right(square), 0},
               (Point){rect_right(square), square.height}, heavy);
    return;
  }
  for (int i = 1; i < table->settings->size; i++) {
    double at = i * table->side;
    scene_line(plate->scene, (Point){square.x + at, 0}, (Point){square.x + at, square.height},
               thin);
    scene_line(plate->scene, (Point){square.x, at}, (Point){rect_right(square), at}, thin);
  }
  scene_box(plate->scene, square, 0, heavy);
}

static TextStyle product_style(const Plate *plate, gboolean is_column) {
  return (TextStyle){1.15 * plate->type, player_ink(is_column ? PLAYER_FIRST : PLAYER_SECOND)};
}

static TextStyle measure_style(const Plate *plate) {
  return (TextStyle){MAX(0.85 * plate->type, PLATE_SMALL_TYPE), INK_TEXT};
}

/* The room that the notes on the rows need beside the table. */
static double measure_margin(const Table *table) {
  const Plate *plate = table->plate;
  double widest = 0;
  for (int row = 0; row < table->settings->size; row++) {
    g_auto(Note) note = note_of(table, FALSE, row);
    g_autofree char *formula = note.measure ? g_strconcat("m", note.measure, NULL) : NULL;
    if (note.product)
      widest =
          MAX(widest, text_width(plate->scene->face, product_style(plate, FALSE), note.product));
    if (formula)
      widest = MAX(widest, text_width(plate->scene->face, measure_style(plate), formula));
  }
  return widest > 0 ? MIN(widest + 0.6 * plate->type, 0.4 * plate->width) : 0;
}

/* `at` is the middle of the first line, and `place` gives the alignment and the room. */
static void draw_note(const Plate *plate, const Note *note, gboolean is_column, Point at,
                      TextStyle place) {
  TextStyle style = product_style(plate, is_column);
  style.align = place.align;
  style.room = place.room;
  if (note->product) {
    scene_text(plate->scene, at, style, note->product);
    at.y += 1.25 * plate->type;
  }
  if (!note->measure)
    return;
  place.size = measure_style(plate).size;
  place.ink = INK_TEXT;
  g_autofree char *formula = g_strconcat("m ", note->measure, NULL);
  if (!is_column || plate_fits(plate, place, formula)) {
    plate_formula(plate->scene, at, place, "m", note->measure);
    return;
  }
  plate_formula(plate->scene, at, place, "m", " =");
  scene_text(plate->scene, (Point){at.x, at.y + 1.1 * place.size}, place,
             note->measure + strlen(" = "));
}

static void draw_margins(const Table *table, Rect square) {
  const Plate *plate = table->plate;
  double x = rect_right(square) + 0.5 * plate->type;
  for (int line = 0; line < table->settings->size; line++) {
    g_auto(Note) row = note_of(table, FALSE, line);
    g_auto(Note) column = note_of(table, TRUE, line);
    gint32 product = 0;
    gboolean is_alone = line > 0 && line + 1 < table->settings->size &&
                        !determinant_product(table->position, TRUE, line - 1, &product) &&
                        !determinant_product(table->position, TRUE, line + 1, &product);
    double along = (line + 0.5) * table->side;
    double rise = row.product && row.measure ? 0.6 * plate->type : 0;
    draw_note(plate, &row, FALSE, (Point){x, along - rise},
              (TextStyle){.room = plate->width - x + 1});
    draw_note(plate, &column, TRUE, (Point){square.x + along, square.height + plate->type},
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
  const Plate *plate = table->plate;
  double y = square.height + 1.4 * plate->type;
  for (int i = 0; i < 2 * table->settings->size; i++) {
    gboolean is_added = i < table->settings->size;
    g_auto(Note) note = note_of(table, is_added, i % table->settings->size);
    if (!note.product && !note.measure)
      continue;
    g_autofree char *term = write_term(table, is_added, i % table->settings->size, note.product);
    TextStyle style = product_style(plate, is_added), measure = measure_style(plate);
    double span = MIN(plate->width, 16 * plate->type), left = (plate->width - span) / 2;
    style.room = note.measure ? 0.62 * span : plate->width;
    style.align = note.measure ? ALIGN_LEFT : ALIGN_CENTRE;
    scene_text(plate->scene, (Point){note.measure ? left : plate->width / 2, y}, style, term);
    measure.room = 0.34 * span;
    if (note.measure)
      plate_formula(plate->scene, (Point){left + 0.66 * span, y}, measure, "m", note.measure);
    y += 1.5 * plate->type;
  }
}

/* Of a full table. */
static void draw_sums(const Table *table) {
  const Plate *plate = table->plate;
  double y = rect_bottom(scene_ink(plate->scene)) + 1.3 * plate->type;
  for (int half = 0; half < 2; half++) {
    gint64 sum = 0;
    for (int line = 0; line < table->settings->size; line++) {
      gint32 product = 0;
      determinant_product(table->position, half == 0, line, &product);
      sum += product;
    }
    g_autofree char *number = notation_number(sum);
    g_autofree char *rest = g_strconcat(half ? "₂ = " : "₁ = ", number, half ? "" : ",", NULL);
    TextStyle style = product_style(plate, half == 0);
    style.align = half ? ALIGN_LEFT : ALIGN_RIGHT;
    style.room = (plate->width - plate->type) / 2;
    plate_formula(plate->scene, (Point){(plate->width + (half ? 1 : -1) * plate->type) / 2, y},
                  style, "S", rest);
  }
}

void print_determinant(const Plate *plate) {
  const Position *position = plate->board->line->end;
  Table table = {plate, position, determinant_settings(position->game), plate->rule / 2};
  double span = plate->width - plate->rule;
  span -= table.settings->is_matrix ? 0 : measure_margin(&table);
  table.side = span / table.settings->size;
  Rect square = {table.left, 0, span, span};
  g_autoptr(GArray) pieces = plate_pieces(plate);
  for (guint i = 0; i < pieces->len; i++)
    draw_entry(&table, g_array_index(pieces, Piece, i));
  for (int place = 0; place < table.settings->cells; place++)
    draw_cell(&table, table.settings->cell_shown_at[place]);
  draw_rules(&table, square);
  if (table.settings->is_matrix)
    draw_terms(&table, square);
  else
    draw_margins(&table, square);
  if (plate->board->layers.products && position_is_over(position))
    draw_sums(&table);
  plate->scene->frame = square;
}
