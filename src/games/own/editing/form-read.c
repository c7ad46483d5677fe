/* A text fills the form by a guess at the answers. The guess counts only if it writes the same
 * rules again, so the form never shows less than the text says. */
#include <string.h>

#include "games/own/editing/form.h"
#include "games/own/editing/formula.h"

static gboolean are_same(const Expr *const *a, const Expr *const *b, guint count) {
  for (guint i = 0; i < count; i++)
    if (!expr_is_same(a[i], b[i]))
      return FALSE;
  return TRUE;
}

static gboolean is_same_picture(Picture a, Picture b) {
  return a.width == b.width && g_strcmp0(a.cells, b.cells) == 0;
}

static gboolean is_same_move(const MoveLine *a, const MoveLine *b) {
  if (a->is_for[0] != b->is_for[0] || a->is_for[1] != b->is_for[1] ||
      a->effect_count != b->effect_count || a->piece_count != b->piece_count ||
      a->loop_count != b->loop_count || !expr_is_same(a->condition, b->condition))
    return FALSE;
  if (!is_same_picture(a->pattern.before, b->pattern.before) ||
      !is_same_picture(a->pattern.after, b->pattern.after) ||
      a->pattern.manner != b->pattern.manner)
    return FALSE;
  for (guint i = 0; i < a->effect_count; i++)
    if (a->effects[i].number != b->effects[i].number ||
        !expr_is_same(a->effects[i].value, b->effects[i].value))
      return FALSE;
  for (guint i = 0; i < a->loop_count; i++)
    if (a->loops[i].kind != b->loops[i].kind || a->loops[i].item_count != b->loops[i].item_count ||
        !are_same(a->loops[i].items, b->loops[i].items, a->loops[i].item_count))
      return FALSE;
  return are_same(a->pieces, b->pieces, a->piece_count);
}

static gboolean has_moves_of(const Rulebook *book, const Rulebook *other) {
  for (guint i = 0; i < other->move_count; i++) {
    guint at = 0;
    while (at < book->move_count && !is_same_move(&book->moves[at], &other->moves[i]))
      at++;
    if (at == book->move_count)
      return FALSE;
  }
  return TRUE;
}

static gboolean are_same_rules(const Rulebook *a, const Rulebook *b) {
  if (a->constant_count != b->constant_count || a->number_count != b->number_count ||
      a->heap_count != b->heap_count || a->ending_count != b->ending_count ||
      a->stuck != b->stuck || a->show != b->show || !expr_is_same(a->board_width, b->board_width) ||
      !expr_is_same(a->board_height, b->board_height))
    return FALSE;
  for (guint i = 0; i < rulebook_count_definitions(a); i++)
    if (!expr_is_same(a->definitions[i].value, b->definitions[i].value))
      return FALSE;
  for (guint i = 0; i < a->ending_count; i++)
    if (a->endings[i].kind != b->endings[i].kind ||
        !expr_is_same(a->endings[i].condition, b->endings[i].condition))
      return FALSE;
  return are_same(a->heaps, b->heaps, a->heap_count) && has_moves_of(a, b) && has_moves_of(b, a);
}

static void append(char **list, const char *separator, const char *item) {
  g_autofree char *head = *list;
  *list = head ? g_strconcat(head, separator, item, NULL) : g_strdup(item);
}

static void append_number(char **list, const char *separator, const Expr *number) {
  g_autofree char *text = formula_number(number->value);
  append(list, separator, number->op == OP_NUMBER ? text : "");
}

static void guess_change(Form *form, const MoveLine *line) {
  static const guint fields[] = {FIELD_ADD, FIELD_TAKE, FIELD_MULTIPLY, FIELD_DIVIDE};
  const Expr *value = line->effects[0].value;
  if (line->effect_count == 0 || line->effects[0].number != 0 || value->op < OP_ADD ||
      value->op > OP_DIVIDE)
    return;
  char **list = &form->texts[fields[value->op - OP_ADD]];
  gboolean is_range = line->loop_count && line->loops->kind == RANGE_INTERVAL;
  append_number(list, ", ", is_range ? line->loops->items[0] : value->right);
  if (is_range)
    append_number(list, "..", line->loops->items[1]);
}

static void guess_ending(Form *form, const Expr *condition) {
  if (!condition || (condition->op != OP_LESS && condition->op != OP_AT_MOST))
    return;
  if (condition->right->op == OP_NUMBER)
    append_number(&form->texts[FIELD_FLOOR], ", ", condition->right);
  else
    append_number(&form->texts[condition->op == OP_LESS ? FIELD_BOUND : FIELD_GOAL], ", ",
                  condition->left);
}

static void guess(Form *form, const Rulebook *book) {
  guint count = rulebook_count_definitions(book);
  form->choices[FIELD_ECHO] =
      book->move_count && book->moves->effect_count && book->moves->condition;
  form->choices[FIELD_NAMES] = form->choices[FIELD_ECHO];
  form->choices[FIELD_LAST] = book->stuck == END_WIN;
  form->choices[FIELD_SHOW] = book->show;
  for (guint i = 0; i < count; i++) {
    append(&form->texts[FIELD_NAMES], ",", book->definitions[i].name);
    if (i + form->choices[FIELD_ECHO] < count)
      append_number(&form->texts[FIELD_HEAPS], ", ", book->definitions[i].value);
  }
  form->texts[FIELD_SQUARE] = g_strdup(form->texts[FIELD_HEAPS]);
  for (guint i = 0; book->has_board && i < MIN(count, 2); i++)
    append_number(&form->texts[FIELD_WIDTH + i], "", book->definitions[i].value);
  for (guint i = 0; i < book->move_count; i++)
    guess_change(form, &book->moves[i]);
  for (guint i = 0; i < book->ending_count; i++)
    guess_ending(form, book->endings[i].condition);
  form->texts[FIELD_TITLE] = g_strdup(book->title);
  form->texts[FIELD_ABOUT] = g_strdup(book->about);
  if (book->players[0])
    form->texts[FIELD_PLAYERS] = g_strjoin(", ", book->players[0], book->players[1], NULL);
}

static gboolean writes(const Form *form, const Rulebook *book) {
  guint field = 0;
  g_autofree char *text = own_form_write(form, &field, NULL);
  g_autoptr(Rulebook) written = text ? rulebook_read(text, NULL, NULL) : NULL;
  return written && are_same_rules(written, book);
}

gboolean own_form_read(Form *form, const char *text) {
  static const struct {
    FormKind kind;
    guint choices;
  } trials[] = {{KIND_PIECE, FORM_PIECES},
                {KIND_SPLIT, FORM_SPLITS},
                {KIND_TAKE, 1},
                {KIND_GROW, 1},
                {KIND_TILES, FORM_TILES * FORM_LYINGS}};
  /* The form has no place for a comment. */
  g_autoptr(Rulebook) book = strchr(text, '#') ? NULL : rulebook_read(text, NULL, NULL);
  if (!book)
    return FALSE;
  guess(form, book);
  for (gsize i = 0; i < G_N_ELEMENTS(trials); i++)
    for (guint choice = 0;
         choice < trials[i].choices && book->has_board == (trials[i].kind == KIND_TILES);
         choice++) {
      form->kind = trials[i].kind;
      form->choices[FIELD_PIECE] = choice % FORM_PIECES;
      form->choices[FIELD_TILE] = choice % FORM_TILES;
      form->choices[FIELD_LYING] = choice / FORM_TILES;
      form->choices[FIELD_SPLIT] = choice % FORM_SPLITS;
      if (writes(form, book))
        return TRUE;
    }
  form_clear(form);
  return FALSE;
}
