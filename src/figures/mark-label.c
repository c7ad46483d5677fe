#include "figures/mark-label.h"

#include <string.h>

#include "figures/style.h"

enum { MOST_LABEL_LETTERS = 40 };

static double side_of(Rect place) {
  return MIN(place.width, place.height);
}

/* Lines and grounds reach the edges of a place, and what stands in it does not. */
static gboolean stands_in_middle(const Scene *scene, const Shape *shape, Rect place) {
  double side = side_of(place);
  Rect ink = shape_ink(scene, shape);
  gboolean is_round = shape->kind == SHAPE_BOX && shape->radius > 0.3 * side;
  return rect_overlaps(ink, rect_inset(place, 0.36 * side)) &&
         (shape->kind == SHAPE_TEXT || is_round || ink.height < 0.85 * place.height) &&
         ink.width < place.width + (shape->kind == SHAPE_TEXT ? side : -0.01 * side);
}

static gboolean is_dot(const Shape *shape, Rect place) {
  return shape->kind == SHAPE_BOX && shape->pen.stroke == INK_NONE && shape->radius > 0 &&
         shape->box.width < 0.27 * side_of(place) && rect_contains(shape->box, rect_centre(place));
}

gboolean place_is_empty(const Scene *scene, Rect place) {
  for (guint i = 0; i < scene->shapes->len; i++) {
    const Shape *shape = &g_array_index(scene->shapes, Shape, i);
    if (!is_dot(shape, place) && stands_in_middle(scene, shape, place))
      return FALSE;
  }
  return TRUE;
}

static gboolean lower_digits(const GMatchInfo *match, GString *text, gpointer data) {
  g_autofree char *digits = g_match_info_fetch(match, 1);
  g_autofree char *plain = g_strconcat("_", digits, NULL);
  g_autofree char *lowered = notation_restyle(plain, NOTATION_UNICODE);
  g_string_append(text, lowered);
  return FALSE;
}

char *mark_label_text(const char *typed) {
  g_autofree char *valid = g_utf8_make_valid(typed, -1);
  gsize length = strlen(valid);
  gboolean is_formula = length > 2 && *valid == '$' && strchr(valid + 1, '$') == valid + length - 1;
  g_autofree char *bare = is_formula ? g_strndup(valid + 1, length - 2) : g_strdup(valid);
  g_autoptr(GRegex) subscript = g_regex_new("(?<=\\S)_(?|([0-9]+)|\\{([0-9]+)\\})", 0, 0, NULL);
  return g_regex_replace_eval(subscript, bare, -1, 0, 0, lower_digits, NULL, NULL);
}

/* A lone letter is a variable: it is italic, and may have letters for its subscript too. */
static void set_label(Scene *scene, Point at, TextStyle style, const char *text) {
  g_auto(GStrv) parts = g_regex_split_simple(
      "^([A-Za-z\\p{Greek}])(?:([₀-₉]*)|_(?|(\\w{1,3})|\\{([^{}]+)\\}))$", text, 0, 0);
  guint count = g_strv_length(parts);
  if (count < 4) {
    scene_text(scene, at, style, text);
    return;
  }
  gboolean has_letters = count > 4;
  const char *letter = parts[1], *index = parts[has_letters ? 3 : 2];
  TextStyle head = {style.size, style.ink, style.weight, ALIGN_RIGHT, TRUE};
  TextStyle tail = {style.size, style.ink, style.weight, ALIGN_LEFT, has_letters};
  tail.size = has_letters ? MAX(0.7 * style.size, PRINT_SMALL_TYPE) : style.size;
  double lead = text_width(scene->face, head, letter), rest = text_width(scene->face, tail, index);
  double shrink = MIN(1, style.room / (lead + rest));
  head.size *= shrink;
  tail.size *= shrink;
  /* The parts grow apart from their joint, so that a document's own typeface keeps them together.
   */
  at.x += shrink * (lead - rest) / 2;
  scene_text(scene, at, head, letter);
  scene_text(scene, (Point){at.x + 0.03 * head.size, at.y + (has_letters ? 0.3 * head.size : 0)},
             tail, index);
}

static char *shorten(const Board *board, TextStyle style, const char *label) {
  GString *shown = g_string_new(label);
  for (glong kept = MIN(g_utf8_strlen(label, -1) - 1, MOST_LABEL_LETTERS);
       kept > 0 && !style_fits(board, style, shown->str); kept--) {
    g_string_truncate(shown, (gsize)(g_utf8_offset_to_pointer(label, kept) - label));
    g_string_append(shown, "…");
  }
  return g_string_free(shown, FALSE);
}

static void draw_in_middle(Scene *scene, const Board *board, Rect place, const char *label) {
  double side = side_of(place);
  double size = !board->style.is_print && side < 44 ? 0.68 * side : style_piece_size(board, side);
  TextStyle style = style_piece_type(board, PLAYER_SECOND, size, 0.86 * place.width);
  style.size = MAX(style.size, PRINT_SMALL_TYPE);
  style.room = MAX(style.room, style.size);
  style.ink = board->style.is_print ? INK_TEXT : INK_MARK;
  gboolean is_crossed = FALSE;
  for (guint i = scene->shapes->len; i-- > 0;) {
    const Shape *shape = &g_array_index(scene->shapes, Shape, i);
    if (is_dot(shape, place))
      g_array_remove_index(scene->shapes, i);
    else if (shape->kind == SHAPE_LINE && shape->pen.width <= board->style.rule)
      is_crossed |= rect_contains(shape_ink(scene, shape), rect_centre(place));
  }
  /* Where pieces stand on lines, the lines make way. */
  if (is_crossed)
    scene_circle(scene, rect_centre(place), 0.44 * side, pen_fill(INK_PAPER));
  g_autofree char *shown = shorten(board, style, label);
  set_label(scene, rect_centre(place), style, shown);
}

/* In a corner of a roomy place; it takes the place of any type under it. */
static void print_beside(Scene *scene, const Board *board, Rect place, const char *label) {
  TextStyle style = {1.1 * board->style.type, INK_MARK, WEIGHT_BOLD, ALIGN_CENTRE};
  style.size = CLAMP(0.8 * place.height, PRINT_SMALL_TYPE, style.size);
  style.room = MAX(0.9 * place.width, style.size);
  g_autofree char *shown = shorten(board, style, label);
  double width = MIN(text_width(scene->face, style, shown), style.room) + 0.3 * style.size;
  Rect box = rect_around(rect_centre(place), width, 1.1 * style.size);
  if (place.height > 3 * style.size)
    box = (Rect){place.x + board->style.rule,
                 rect_bottom(place) - box.height - 2 * board->style.rule, box.width, box.height};
  for (guint i = scene->shapes->len; i-- > 0;) {
    const Shape *shape = &g_array_index(scene->shapes, Shape, i);
    if (shape->kind == SHAPE_TEXT && rect_overlaps(shape_ink(scene, shape), box))
      g_array_remove_index(scene->shapes, i);
  }
  scene_box(scene, box, 0.2 * style.size, pen_fill(INK_PAPER));
  set_label(scene, rect_centre(box), style, shown);
}

/* On a disc in a corner, where it hides neither a piece nor a value. */
static void show_beside(Scene *scene, Rect place, const char *label) {
  double side = side_of(place), radius = CLAMP(0.13 * side, 10, 15),
         in = MIN(radius + 4, 0.18 * side);
  TextStyle style = {1.25 * radius, INK_PAPER, WEIGHT_BOLD, ALIGN_CENTRE};
  /* A word stretches the disc, as far as its place allows. */
  double spare = text_width(scene->face, style, label) - 1.3 * radius;
  double stretch = MAX(0, MIN(spare, place.width - 2 * in));
  Point at = {rect_right(place) - in - stretch / 2, place.y + in};
  style.room = 1.6 * radius + stretch;
  scene_box(scene, rect_around(at, 2 * radius + stretch, 2 * radius), radius, pen_fill(INK_MARK));
  set_label(scene, at, style, label);
}

void draw_mark_label(Scene *scene, const Board *board, Rect place, const char *typed) {
  g_autofree char *label = mark_label_text(typed);
  if (!*label)
    return;
  if (place_is_empty(scene, place))
    draw_in_middle(scene, board, place, label);
  else if (board->style.is_print)
    print_beside(scene, board, place, label);
  else
    show_beside(scene, place, label);
}
