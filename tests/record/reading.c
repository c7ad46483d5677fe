#include "reading.h"

#include <string.h>

#include "catalog/catalog.h"
#include "support/fixtures.h"

static Collection *try_reading(const char *data, gsize size, const char *encoding, GError **error) {
  g_autoptr(GBytes) bytes = g_bytes_new(data, size);
  return collection_read(bytes, &(ReadOptions){&catalog_games, NULL, encoding}, error);
}

Collection *read_bytes(const char *data, gsize size, const char *encoding) {
  g_autoptr(GError) error = NULL;
  Collection *collection = try_reading(data, size, encoding, &error);
  g_assert_no_error(error);
  return collection;
}

Collection *read_text(const char *text) {
  return read_bytes(text, strlen(text), NULL);
}

char *read_refusal(const char *text) {
  g_autoptr(GError) error = NULL;
  g_autoptr(Collection) collection = try_reading(text, strlen(text), NULL, &error);
  g_assert_null(collection);
  return g_strdup(error->message);
}

char *write_text(const Collection *collection) {
  g_autoptr(GBytes) bytes = collection_to_sgf(collection);
  return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

char *warnings_of(const Collection *collection) {
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < collection->warnings->len; i++)
    g_string_append_printf(text, "%s\n", (const char *)collection->warnings->pdata[i]);
  return g_string_free(text, FALSE);
}

Collection *read_in(const char *spec, const char *data, gsize size, GError **error) {
  g_autoptr(Game) game = spec ? catalog_game_new(spec, NULL) : NULL;
  g_autoptr(GBytes) bytes = g_bytes_new(data, size);
  return collection_read(bytes, &(ReadOptions){&catalog_games, game}, error);
}

void check_cases(const FormCase *cases, gsize count) {
  for (gsize i = 0; i < count; i++) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Collection) collection = read_in(cases[i].open, cases[i].data, cases[i].size, &error);
    g_assert_no_error(error);
    g_autofree char *sgf = write_text(collection), *warnings = warnings_of(collection);
    g_autoptr(GString) saved = g_string_new(sgf);
    g_string_replace(saved, "\n", "", 0);
    g_assert_cmpstr(record_at(collection, 0)->game->name, ==, cases[i].game);
    g_assert_cmpstr(saved->str + saved->len - MIN(saved->len, strlen(cases[i].saved)), ==,
                    cases[i].saved);
    g_assert_cmpint(collection->damaged, ==, cases[i].damaged);
    if (cases[i].warning)
      assert_contains(warnings, cases[i].warning);
    else
      g_assert_cmpstr(warnings, ==, "");
  }
}

void check_refusals(const char *const (*refusals)[3], gsize count) {
  for (gsize i = 0; i < count; i++) {
    g_autoptr(GError) error = NULL;
    g_assert_null(read_in(refusals[i][1], refusals[i][0], strlen(refusals[i][0]), &error));
    assert_contains(error->message, refusals[i][2]);
  }
}
