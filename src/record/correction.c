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
