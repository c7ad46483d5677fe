#include "games/own/teaching/start-names.h"

#include <string.h>

#include "base/i18n.h"
#include "games/own/engine/box.h"
#include "games/own/engine/evaluate.h"
#include "games/own/map.h"
#include "games/own/rules.h"

gboolean axis_is_of_start(const Game *game, const MapAxis *axis) {
  gint64 other = axis->value == axis->range.to ? axis->range.from : axis->range.to;
  g_autoptr(Position) start = position_new(game);
  g_autoptr(Position) moved = own_map.position_at(game, &axis->range, 1, &other, NULL);
  return moved && moved->game == game && !position_equal(start, moved);
}

static void mark_heap_names(const Rulebook *book, gboolean *is_read) {
  for (guint i = 0; i < book->heap_count; i++)
    expr_mark_names(book->heaps[i], is_read);
}

/* A number that only remembers something, such as the last move, makes no second range. */
static gboolean is_worth_asking(const Rulebook *book, const char *name, gboolean is_first) {
  gboolean is_heap[RULEBOOK_MOST_SLOTS] = {0};
  mark_heap_names(book, is_heap);
  guint slot = 0;
  while (!g_str_equal(book->definitions[slot].name, name))
    slot++;
  if (is_heap[slot] || slot < book->constant_count)
    return is_heap[slot];
  Drift drift = number_drift(book, slot - book->constant_count);
  return is_first || (drift != DRIFT_NONE && drift != DRIFT_SET);
}

guint start_choose_ranges(const Game *game, MapRange *ranges) {
  g_autoptr(GArray) axes = own_map.list_axes(game);
  guint count = 0;
  for (guint i = 0; i < axes->len && count < 2; i++) {
    const MapAxis *axis = &g_array_index(axes, MapAxis, i);
    if (is_worth_asking(own_rulebook(game), axis->range.name, count == 0) &&
        axis_is_of_start(game, axis))
      ranges[count++] = axis->range;
  }
  return count;
}

/* What stands after "heaps:". */
static char *heaps_as_written(const Rulebook *book) {
  g_auto(GStrv) rows = g_strsplit(book->text, "\n", -1);
  const char *row = rows[book->heaps_row - 1];
  row += MIN(strcspn(row, ":") + 1, strlen(row));
  return g_strstrip(g_strndup(row, strcspn(row, "#")));
}

static char *range_in_signs(const MapRange *range) {
  if (range->from == range->to)
    return g_strdup_printf("%s = %" G_GINT64_FORMAT, range->name, range->from);
  return g_strdup_printf("%" G_GINT64_FORMAT " ≤ %s ≤ %" G_GINT64_FORMAT, range->from, range->name,
                         range->to);
}

char *start_in_words(const Game *game, const MapRange *ranges, guint count) {
  const Rulebook *book = own_rulebook(game);
  gboolean is_needed[RULEBOOK_MOST_SLOTS] = {0};
  g_autoptr(GPtrArray) parts = g_ptr_array_new_null_terminated(1, g_free, TRUE);
  mark_heap_names(book, is_needed);
  for (guint slot = rulebook_count_definitions(book); slot-- > 0;) {
    const Definition *each = &book->definitions[slot];
    guint at = 0;
    while (at < count && !g_str_equal(ranges[at].name, each->name))
      at++;
    if (at < count) {
      g_ptr_array_insert(parts, 0, range_in_signs(&ranges[at]));
    } else if (slot >= book->constant_count || is_needed[slot]) {
      g_autofree char *value =
          g_strndup(book->text + each->span.start, each->span.end - each->span.start);
      g_ptr_array_insert(parts, 0, g_strdup_printf("%s = %s", each->name, value));
      expr_mark_names(each->value, is_needed);
    }
  }
  g_autofree char *list = g_strjoinv(", ", (char **)parts->pdata);
  if (book->heap_count == 0)
    return g_strdup_printf(_("At the start, %s."), list);
  g_autofree char *heaps = heaps_as_written(book);
  return g_strdup_printf(book->heap_count == 1 ? _("There is a heap of %s, where %s.")
                                               : _("There are heaps of %s, where %s."),
                         heaps, list);
}
