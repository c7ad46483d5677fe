#include "games/own/engine/starts.h"

#include "base/error.h"
#include "base/i18n.h"

static void mark_rules(const Rulebook *book, gboolean *is_read) {
  for (const MoveLine *line = book->moves; line < book->moves + book->move_count; line++) {
    expr_mark_names(line->condition, is_read);
    for (guint i = 0; i < line->effect_count; i++)
      expr_mark_names(line->effects[i].value, is_read);
    for (guint i = 0; i < line->piece_count; i++)
      expr_mark_names(line->pieces[i], is_read);
    for (const Loop *loop = line->loops; loop < line->loops + line->loop_count; loop++)
      for (guint i = 0; i < loop->item_count; i++)
        expr_mark_names(loop->items[i], is_read);
  }
  for (guint i = 0; i < book->ending_count; i++)
    expr_mark_names(book->endings[i].condition, is_read);
  expr_mark_names(book->board_width, is_read);
  expr_mark_names(book->board_height, is_read);
}

static gboolean refuse_name(const Rulebook *book, const char *name, GError **error) {
  g_autofree char *shown = error_excerpt(name);
  g_autoptr(GString) names = g_string_new(NULL);
  for (guint i = 0; i < rulebook_count_definitions(book); i++)
    g_string_append_printf(names, "%s%s", i ? ", " : "", book->definitions[i].name);
  if (names->len == 0)
    return fail(error, SARRUS_ERROR_USAGE,
                _("The rules have no name “%s”. Name a number in a line “let:” to vary it."),
                shown);
  return fail(error, SARRUS_ERROR_USAGE, _("The rules have no name “%s”. Their names are: %s."),
              shown, names->str);
}

gboolean starts_init(Starts *starts, const Rulebook *book, const MapRange *ranges, guint count,
                     GError **error) {
  guint64 total = 0;
  *starts = (Starts){book, count};
  if (!map_count_starts(ranges, count, &total, error))
    return FALSE;
  mark_rules(book, starts->is_in_rules);
  for (guint i = 0; i < count; i++) {
    guint slot = 0;
    while (slot < rulebook_count_definitions(book) &&
           !g_str_equal(book->definitions[slot].name, ranges[i].name))
      slot++;
    if (slot == rulebook_count_definitions(book))
      return refuse_name(book, ranges[i].name, error);
    starts->slots[i] = slot;
  }
  return TRUE;
}

static gboolean refuse_start(const Starts *starts, const gint64 *at, guint row, GError **error) {
  Trouble trouble = starts->evaluation.trouble;
  g_autofree char *cause =
      trouble ? trouble_describe(trouble)
      : starts->book->has_board
          ? g_strdup_printf(_("A board has from 1 to %d rows and columns."), BOARD_MOST_SIDE)
          : g_strdup(_("A heap is negative."));
  g_autoptr(GString) values = g_string_new(NULL);
  for (guint i = 0; i < starts->count; i++)
    g_string_append_printf(values, "%s%s = %" G_GINT64_FORMAT, i ? ", " : "",
                           starts->book->definitions[starts->slots[i]].name, at[i]);
  if (values->len == 0)
    return fail(error, SARRUS_ERROR_USAGE, _("Line %u: %s"), row, cause);
  return fail(error, SARRUS_ERROR_USAGE, _("Line %u, with %s: %s"), row, values->str, cause);
}

static gboolean evaluate_side(Starts *starts, const Expr *expr, int *side) {
  starts->evaluation.span = 1;
  gint64 value = evaluate(expr, &starts->evaluation).at;
  *side = (int)value;
  return !starts->evaluation.trouble && value >= 1 && value <= BOARD_MOST_SIDE;
}

gboolean starts_evaluate(Starts *starts, const gint64 *at, gint64 span, GError **error) {
  const Rulebook *book = starts->book;
  Evaluation *evaluation = &starts->evaluation;
  evaluation_begin(evaluation, span);
  for (guint slot = 0; slot < rulebook_count_definitions(book); slot++) {
    guint given = 0;
    while (given < starts->count && starts->slots[given] != slot)
      given++;
    evaluation->slots[slot] = given < starts->count
                                  ? (Linear){at[given], given + 1 == starts->count}
                                  : evaluate(book->definitions[slot].value, evaluation);
    if (evaluation->trouble)
      return refuse_start(starts, at, book->definitions[slot].row, error);
    if (slot < book->constant_count && starts->is_in_rules[slot] && evaluation->slots[slot].step)
      evaluation->span = 1;
  }
  for (guint i = 0; i < book->heap_count; i++) {
    Linear heap = starts->heaps[i] = evaluate(book->heaps[i], evaluation);
    if (!evaluation_holds(evaluation, heap.at, heap.step) || evaluation->trouble)
      return refuse_start(starts, at, book->heaps_row, error);
  }
  starts->board.cells = book->board.cells;
  if (book->has_board && !(evaluate_side(starts, book->board_width, &starts->board.width) &&
                           evaluate_side(starts, book->board_height, &starts->board.height)))
    return refuse_start(starts, at, book->board_row, error);
  return TRUE;
}

State starts_state(const Starts *starts, gint64 t, GArray *cells) {
  const Rulebook *book = starts->book;
  g_array_set_size(cells, book->number_count + book->heap_count);
  for (guint i = 0; i < cells->len; i++)
    g_array_index(cells, gint64, i) =
        linear_at(i < book->number_count ? starts->evaluation.slots[book->constant_count + i]
                                         : starts->heaps[i - book->number_count],
                  t);
  if (book->has_board)
    tiles_store(book, starts->board, cells);
  else
    state_tidy(book, cells);
  return state_of(cells);
}

void starts_values(const Starts *starts, gint64 *values) {
  for (guint i = 0; i < rulebook_count_definitions(starts->book); i++)
    values[i] = starts->evaluation.slots[i].at;
}

gboolean starts_share_rules(const Starts *starts, const gint64 *values) {
  for (guint i = 0; i < starts->book->constant_count; i++)
    if (starts->is_in_rules[i] && starts->evaluation.slots[i].at != values[i])
      return FALSE;
  return TRUE;
}
