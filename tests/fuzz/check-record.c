#include "catalog/catalog.h"
#include "record/record-file.h"
#include "targets.h"

static const ReadOptions options = {&catalog_games};

static void assert_same_tree(const Record *a, const Record *b) {
  g_assert_cmpstr(a->game->name, ==, b->game->name);
  const Node *one = a->root, *other = b->root;
  for (; one && other; one = node_next_in(one, a->root), other = node_next_in(other, b->root)) {
    g_assert_cmpuint(one->depth, ==, other->depth);
    g_assert_cmpint(one->move, ==, other->move);
    g_assert_cmpint(one->position->to_move, ==, other->position->to_move);
    g_assert_cmpmem(one->position->state, a->game->state_size, other->position->state,
                    b->game->state_size);
    g_assert_cmpstr(node_text(one, PROPERTY_COMMENT), ==, node_text(other, PROPERTY_COMMENT));
  }
  g_assert_true(!one && !other);
}

/* What was read is saved whole: it reads back as the same trees, and saves as the same bytes. */
static void assert_survives_saving(const Collection *collection) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) saved = collection_to_sgf(collection);
  g_autoptr(Collection) again = collection_read(saved, &options, &error);
  g_assert_no_error(error);
  g_assert_false(again->damaged);
  g_assert_null(again->guessed_encoding);
  g_assert_cmpuint(again->records->len, ==, collection->records->len);
  for (guint i = 0; i < again->records->len; i++)
    assert_same_tree(collection->records->pdata[i], again->records->pdata[i]);
  g_autoptr(GBytes) saved_again = collection_to_sgf(again);
  g_autofree char *first = g_strndup(g_bytes_get_data(saved, NULL), g_bytes_get_size(saved));
  g_autofree char *second =
      g_strndup(g_bytes_get_data(saved_again, NULL), g_bytes_get_size(saved_again));
  g_assert_cmpstr(second, ==, first);
}

/* It takes whatever a file of records may hold, so lists of moves and encodings too. */
gboolean check_sgf(const char *data, gsize size) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = g_bytes_new(data, size);
  g_autoptr(Collection) collection = collection_read(bytes, &options, &error);
  if (!was_accepted(collection, error))
    return FALSE;
  for (guint i = 0; i < collection->warnings->len; i++)
    assert_readable(collection->warnings->pdata[i]);
  assert_survives_saving(collection);
  return TRUE;
}

/* The input is what follows the start of a form, so that few stray to another reader. */
static gboolean check_after(const char *start, const char *data, gsize size) {
  g_autoptr(GString) file = g_string_append_len(g_string_new(start), data, (gssize)size);
  return check_sgf(file->str, file->len);
}

gboolean check_psq(const char *data, gsize size) {
  return check_after("Piskvorky", data, size);
}

gboolean check_rec(const char *data, gsize size) {
  return check_after("one\ntwo\n7,7,0\n", data, size);
}

gboolean check_lib(const char *data, gsize size) {
  return check_after("\xFFRenLib\xFF\x03", data, size);
}

gboolean check_rif(const char *data, gsize size) {
  return check_after("<database><games>", data, size);
}

gboolean check_playok(const char *data, gsize size) {
  return check_after("[GameType \"61", data, size);
}

gboolean check_picture(const char *data, gsize size) {
  return check_after("game: ", data, size);
}
