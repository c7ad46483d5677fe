#include "record/collection.h"

#include "base/i18n.h"

enum { MOST_WARNINGS = 20 };

static void foreign_game_clear(gpointer data) {
  g_free(((ForeignGame *)data)->sgf);
}

Collection *collection_new(Record *first) {
  Collection *collection = g_new0(Collection, 1);
  collection->records = g_ptr_array_new_with_free_func((GDestroyNotify)record_free);
  collection->foreign = g_array_new(FALSE, FALSE, sizeof(ForeignGame));
  g_array_set_clear_func(collection->foreign, foreign_game_clear);
  collection->warnings = g_ptr_array_new_with_free_func(g_free);
  if (first)
    g_ptr_array_add(collection->records, first);
  return collection;
}

void collection_free(Collection *collection) {
  g_ptr_array_unref(collection->records);
  g_array_unref(collection->foreign);
  g_ptr_array_unref(collection->warnings);
  g_free(collection->guessed_encoding);
  g_free(collection);
}

const char *collection_overwrite_risk(const Collection *collection) {
  if (!collection->is_sgf)
    return _("The file is not SGF, and would lose its form.");
  if (collection->damaged)
    return _("Only a part of the file could be read for certain.");
  if (collection->guessed_encoding)
    return _("The encoding of the file was guessed, and a save would make the guess final.");
  if (collection->is_guessed)
    return _("The game, its board or its rule was guessed, and a save would make the guess final.");
  return collection->has_prose ? _("The file has text around its games, which a save leaves out.")
                               : NULL;
}

static void count_unlisted(Collection *collection) {
  guint count = ++collection->n_unlisted;
  if (count > 1)
    g_ptr_array_remove_index(collection->warnings, collection->warnings->len - 1);
  g_ptr_array_add(
      collection->warnings,
      g_strdup_printf(ngettext("There is %u more warning.", "There are %u more warnings.", count),
                      count));
}

void collection_warn(Collection *collection, guint row, const char *format, ...) {
  if (collection->warnings->len >= MOST_WARNINGS) {
    count_unlisted(collection);
    return;
  }
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_ptr_array_add(collection->warnings, row && !collection->has_no_lines
                                            ? g_strdup_printf(_("Line %u: %s"), row, text)
                                            : g_steal_pointer(&text));
}
