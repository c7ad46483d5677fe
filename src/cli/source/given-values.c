#include "cli/source/given-values.h"

#include <string.h>

#include "analysis/map.h"
#include "base/error.h"
#include "base/i18n.h"
#include "catalog/catalog.h"
#include "game/notation.h"

/* The name points into `setting`. */
static gboolean add_value(GArray *values, char *setting, GError **error) {
  g_autofree char *shown = error_excerpt(setting);
  char *equals = strchr(setting, '=');
  MapRange value = {setting};
  if (equals)
    *equals = '\0';
  if (!equals || !*g_strstrip(setting) ||
      !g_ascii_string_to_signed(g_strstrip(equals + 1), 10, -G_MAXINT64, G_MAXINT64, &value.from,
                                NULL))
    return fail(error, SARRUS_ERROR_USAGE,
                _("“%s” is not a name and a whole number. Write them as in “a=7,b=10”."), shown);
  for (guint i = 0; i < values->len; i++)
    if (g_str_equal(g_array_index(values, MapRange, i).name, value.name))
      return fail(error, SARRUS_ERROR_USAGE, _("“%s” gives a name its second value."), shown);
  value.to = value.from;
  g_array_append_val(values, value);
  return TRUE;
}

static Game *change_values(const Game *game, char *const *lists, GError **error) {
  const MapMethod *map = game->entry->map;
  if (!map || !map->with_values) {
    fail(error, SARRUS_ERROR_USAGE, _("This game has no named numbers to set."));
    return NULL;
  }
  g_autofree char *joined = g_strjoinv(",", (char **)lists);
  g_autofree char *valid = g_utf8_make_valid(joined, -1);
  g_autoptr(GString) plain = g_string_new(valid);
  g_string_replace(plain, MINUS_SIGN, "-", 0);
  g_autofree char *composed = g_utf8_normalize(plain->str, -1, G_NORMALIZE_NFC);
  g_auto(GStrv) settings = g_strsplit(composed, ",", -1);
  g_autoptr(GArray) values = g_array_new(FALSE, FALSE, sizeof(MapRange));
  for (char **setting = settings; *setting; setting++)
    if (!add_value(values, *setting, error))
      return NULL;
  return map->with_values(game, (const MapRange *)(gpointer)values->data, values->len, error);
}

Game *game_with_given_values(const Game *game, char *const *lists, GError **error) {
  Game *changed = lists ? change_values(game, lists, error) : game_ref(game);
  if (!changed)
    g_prefix_error(error, "--set: ");
  return changed;
}
