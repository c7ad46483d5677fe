#include "analysis/sage/handbook-file.h"
#include "catalog/catalog.h"
#include "targets.h"

static const HandbookReading reading = {catalog_game_new, catalog_strategies};

static void assert_same_answers(const Handbook *handbook, const Handbook *again) {
  g_assert_cmpuint(again->entries->len, ==, handbook->entries->len);
  for (guint i = 0; i < handbook->entries->len; i++) {
    const HandbookEntry *entry = handbook->entries->pdata[i];
    g_autoptr(Line) line = handbook_entry_line(again, entry);
    const HandbookEntry *found = handbook_find(again, line->end);
    g_assert_nonnull(found);
    g_assert_cmpint(handbook_answer(found, line->end), ==, entry->answer);
  }
}

/* What was read can be written, and reads back with the same start, terms, rule and answers. */
gboolean check_handbook(const char *data, gsize size) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = g_bytes_new(data, size);
  g_autoptr(Handbook) handbook = handbook_read(bytes, &reading, &error);
  if (!was_accepted(handbook, error))
    return FALSE;
  g_autoptr(GBytes) saved = handbook_write(handbook, &error);
  g_assert_no_error(error);
  g_autoptr(Handbook) again = handbook_read(saved, &reading, &error);
  g_assert_no_error(error);
  const Position *start = handbook->origin->start, *same_start = again->origin->start;
  g_assert_cmpstr(same_start->game->name, ==, start->game->name);
  g_assert_cmpint(same_start->to_move, ==, start->to_move);
  g_assert_cmpmem(same_start->state, start->game->state_size, start->state,
                  start->game->state_size);
  g_assert_cmpstr(again->title, ==, handbook->title);
  g_assert_cmpstr(again->otherwise, ==, handbook->otherwise);
  const Terms *terms = &handbook->terms, *same = &again->terms;
  g_assert_cmpmem(same->values, sizeof same->values, terms->values, sizeof terms->values);
  g_assert_true(terms->start ? position_equal(same->start->end, terms->start->end) : !same->start);
  assert_same_answers(handbook, again);
  return TRUE;
}
