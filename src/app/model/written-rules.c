#include "app/model/written-rules.h"

#include <string.h>

#include "catalog/catalog.h"
#include "export/rules-editor.h"

#define PROPERTY_FAULTY_RULES "XR"

/* More than this is not rules with a mistake, and would stall the editor. */
enum { MOST_FAULTY_BYTES = 1 << 17 };

const char *written_rules_faulty(const Record *record) {
  const char *const *values = node_values(record->root, PROPERTY_FAULTY_RULES);
  return values && record->game->entry->editor ? values[0] : NULL;
}

const char *written_rules_text(const Record *record) {
  const char *faulty = written_rules_faulty(record);
  return faulty ? faulty : record->game->entry->editor->text_of(record->game);
}

gboolean written_rules_lack_game(const Record *record) {
  return written_rules_faulty(record) &&
         g_str_equal(record->game->name, record->game->entry->editor->stand_in);
}

static Record *record_of(const Game *game, const char *faulty) {
  Record *record = record_new(game);
  if (faulty)
    node_set_text(record->root, PROPERTY_FAULTY_RULES, faulty);
  return record;
}

Spot written_rules_change(History *history, Spot at, const Game *game, const char *faulty) {
  const char *const values[] = {faulty, NULL};
  gboolean is_same = g_str_equal(game->name, at.record->game->name);
  history_set_values(history, (Spot){at.record, at.record->root}, PROPERTY_FAULTY_RULES,
                     is_same && faulty ? values : NULL);
  if (is_same)
    return at;
  Record *record = record_of(game, faulty);
  Spot fresh = {record, record->root};
  if (record_is_blank(at.record))
    history_replace_record(history, at, fresh);
  else
    history_add_record(history, record);
  return fresh;
}

static const RulesEditor *editor_of(GFile *file) {
  g_autofree char *name = g_file_get_basename(file);
  const char *dot = name ? strrchr(name, '.') : NULL;
  const GameEntry *entry = NULL;
  for (guint i = 0; dot && (entry = catalog_entry(i)); i++)
    if (entry->editor && g_ascii_strcasecmp(dot + 1, entry->editor->suffix) == 0)
      return entry->editor;
  return NULL;
}

gboolean written_rules_is_file(GFile *file) {
  return editor_of(file) != NULL;
}

gboolean written_rules_are_all(const Collection *collection) {
  const Record *record = collection->records->pdata[0];
  const GArray *properties = record->root->properties;
  return collection->records->len == 1 && collection->foreign->len == 0 &&
         record->game->entry->editor && !record->root->first_child &&
         !line_is_set_up(record->start) &&
         (properties ? properties->len : 0) == (written_rules_faulty(record) ? 1U : 0U);
}

Collection *written_rules_read_faulty(GFile *file, GBytes *bytes, const char *encoding) {
  const RulesEditor *editor = editor_of(file);
  if (!editor || g_bytes_get_size(bytes) > MOST_FAULTY_BYTES)
    return NULL;
  g_autoptr(Collection) collection = collection_new(NULL);
  g_autofree char *text = record_decode(bytes, encoding, collection, NULL);
  if (!text || collection->damaged)
    return NULL;
  g_autoptr(Game) stand_in = catalog_game_new(editor->stand_in, NULL);
  g_ptr_array_add(collection->records, record_of(stand_in, text));
  return g_steal_pointer(&collection);
}
