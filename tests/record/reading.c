#include "reading.h"

#include <string.h>

#include "catalog/catalog.h"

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
