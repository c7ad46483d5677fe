#include "games/determinant/figure.h"

#include "analysis/wording.h"
#include "base/i18n.h"
#include "figures/verdict-mark.h"
#include "games/determinant/rules.h"

#define GAP 20.0

/* "3 · ? · 5" */
static char *list_factors(const Position *position, gboolean is_column, int line) {
  const DeterminantSettings *settings = determinant_settings(position->game);
  GString *text = g_string_new(NULL);
  for (int step = 0; step < settings->size; step++) {
    int cell = determinant_line_cell(settings->size, is_column, line, step);
    int entry = determinant_state(position)->cells[cell];
    g_autofree char *factor = entry ? notation_number(settings->numbers[entry - 1]) : g_strdup("?");
    g_string_append_printf(text, *factor == *MINUS_SIGN && step ? "%s(%s)" : "%s%s",
                           step ? " · " : "", factor);
  }
  return g_string_free(text, FALSE);
}

/* `style` gives the alignment and the room. Anything more goes on a second line. */
static void draw_product(Scene *scene, const Position *position, gboolean is_column, int line,
                         Point at, TextStyle style) {
  gint32 product = 0;
  Measure measure;
  style.ink = INK_MUTED;
  if (!determinant_product(position, is_column, line, &product)) {
    g_autofree char *factors = list_factors(position, is_column, line);
    style.size = 16;
    scene_text(scene, at, style, factors);
    return;
  }
  if (determinant_line_measure(position, is_column, line, &measure)) {
    g_autofree char *fraction = wording_fraction(measure);
    style.size = 13.5;
    scene_printf(scene, (Point){at.x, at.y + 22}, style, "m = %s", fraction);
  }
  g_autofree char *number = notation_number(product);
  style.size = 22;
  style.weight = WEIGHT_MEDIUM;
  style.ink = player_ink(is_column ? PLAYER_FIRST : PLAYER_SECOND);
  scene_text(scene, at, style, number);
}

/* A heading, and under it the sum of the products so far: "S₁ = 15 + …". */
static void draw_sum(Scene *scene, const Position *position, gboolean is_column, Point at,
                     double room, const char *heading) {
  int size = determinant_settings(position->game)->size, complete = 0;
  gint32 sum = 0, product = 0;
  for (int line = 0; line < size; line++) {
    if (determinant_product(position, is_column, line, &product)) {
      sum += product;
      complete++;
    }
  }
  g_autofree char *number = complete ? notation_number(sum) : g_strdup("?");
  Ink ink = player_ink(is_column ? PLAYER_FIRST : PLAYER_SECOND);
  scene_text(scene, at, (TextStyle){13.5, ink, .room = room}, heading);
  scene_printf(scene, (Point){at.x, at.y + 21}, (TextStyle){17, ink, WEIGHT_MEDIUM, .room = room},
               "%s = %s%s", is_column ? "S₁" : "S₂", number,
               complete && complete < size ? " + …" : "");
}

static void draw_table_products(Scene *scene, const Position *position, Rect square, double room) {
  int size = determinant_settings(position->game)->size;
  double side = square.width / size, x = rect_right(square) + GAP, y = rect_bottom(square) + 24;
  for (int line = 0; line < size; line++) {
    double along = (line + 0.5) * side;
    draw_product(scene, position, FALSE, line, (Point){x, square.y + along},
                 (TextStyle){.room = room});
    draw_product(scene, position, TRUE, line, (Point){square.x + along, y},
                 (TextStyle){.align = ALIGN_CENTRE, .room = side - 10});
  }
  draw_sum(scene, position, FALSE, (Point){x, square.y - 30}, room, _("Rows"));
  draw_sum(scene, position, TRUE, (Point){x, y}, room, _("Columns"));
}

/* A small map of the three matrix cells that a term multiplies. */
static void draw_term_map(Scene *scene, const DeterminantSettings *settings, gboolean is_column,
                          int line, Point centre) {
  for (int cell = 0; cell < settings->cells; cell++) {
    int place = settings->place_of_cell[cell], size = settings->size;
    int column = place % size - 1, row = place / size - 1;
    gboolean in_term = (is_column ? cell % size : cell / size) == line;
    scene_circle(
        scene, (Point){centre.x + 8 * column, centre.y + 8 * row}, in_term ? 3.2 : 1.4,
        pen_fill(in_term ? player_ink(is_column ? PLAYER_FIRST : PLAYER_SECOND) : INK_FAINT));
  }
}

static void draw_matrix_terms(Scene *scene, const Position *position, Rect square, double room) {
  const DeterminantSettings *settings = determinant_settings(position->game);
  double x = rect_right(square) + GAP;
  for (int half = 0; half < 2; half++) {
    gboolean added = half == 0;
    double top = square.y + 8 + half * 222;
    draw_sum(scene, position, added, (Point){x, top}, room,
             added ? _("Terms added") : _("Terms subtracted"));
    for (int line = 0; line < settings->size; line++) {
      double y = top + 60 + 48 * line;
      draw_term_map(scene, settings, added, line, (Point){x + 11, y});
      draw_product(scene, position, added, line, (Point){x + 34, y},
                   (TextStyle){.room = room - 34});
    }
  }
}

double determinant_draw_products(Scene *scene, const Position *position, Rect square, double room) {
  if (determinant_settings(position->game)->is_matrix) {
    draw_matrix_terms(scene, position, square, room - GAP);
    return 10;
  }
  draw_table_products(scene, position, square, room - GAP);
  return 56;
}
