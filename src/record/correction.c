#include "record/correction.h"

gboolean correction_is_possible(const Game *game) {
  for (const Option *option = game->rules->options; option && option->key; option++)
    if (option->is_correctable)
      return TRUE;
  return FALSE;
}

char *correction_of_spec(const Game *correction, const char *spec) {
  g_autofree char *name = spec_name_of(spec);
  if (!correction || !g_str_equal(name, correction->rules->name))
    return g_strdup(spec);
  g_autoptr(Spec) parsed = spec_parse(spec, correction->rules->options, NULL);
  if (!parsed)
    return g_strdup(spec);
  for (const Option *option = correction->rules->options; option && option->key; option++)
    if (option->is_correctable && spec_states(correction->spec, option->key))
      spec_set(parsed, option->key, spec_value(correction->spec, option->key));
  return spec_to_string(parsed);
}

gboolean correction_changes(const Game *correction, const Game *game) {
  g_autofree char *spec = correction_of_spec(correction, game->name);
  return !g_str_equal(spec, game->name);
}

/* The record is saved under the other game's name and read again, so that the one reader judges
 * its moves, those that were illegal too. */
Record *correction_of_record(const Record *record, const Game *correction, const GameList *games,
                             Node **node, GError **error) {
  g_autofree char *spec = correction_of_spec(correction, record->game->name);
  g_autoptr(Game) game = games->make_game(spec, error);
  if (!game)
    return NULL;
  g_autoptr(GBytes) sgf = record_to_sgf(&(Record){game, record->start, record->root});
  g_autoptr(Collection) read =
      collection_read(sgf, &(ReadOptions){games, .encoding = "UTF-8"}, error);
  if (!read)
    return NULL;
  Record *copy = g_ptr_array_steal_index(read->records, 0);
  Node *twin = copy->root;
  for (const Node *each = record->root; twin && each != *node;
       each = node_next_in(each, record->root))
    twin = node_next_in(twin, copy->root);
  *node = twin ? twin : copy->root;
  return copy;
}
