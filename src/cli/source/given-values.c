#include "cli/source/given-values.h"

#include "analysis/map-ranges.h"
#include "base/error.h"
#include "base/i18n.h"
#include "catalog/catalog.h"
#include "game/notation.h"

static gboolean check_values(const MapRange *values, guint count, GError **error) {
  for (guint i = 0; i < count; i++) {
    g_autofree char *name = error_excerpt(values[i].name);
    if (values[i].from != values[i].to)
      return fail(error, SARRUS_ERROR_USAGE, _("Give “%s” one value. A range goes after --over."),
                  name);
    for (guint earlier = 0; earlier < i; earlier++)
      if (g_str_equal(values[earlier].name, values[i].name))
        return fail(error, SARRUS_ERROR_USAGE, _("The values of “%s” are given twice."), name);
  }
  return TRUE;
}

static Game *change_values(const Game *game, char *const *lists, GError **error) {
  const MapMethod *map = game->entry->map;
  if (!map || !map->with_values) {
    fail(error, SARRUS_ERROR_USAGE, _("This game has no named numbers to set."));
    return NULL;
  }
  g_autofree char *joined = g_strjoinv(",", (char **)lists);
  g_autoptr(GArray) ranges = map_ranges_read(joined, error);
  if (!ranges)
    return NULL;
  const MapRange *values = (const MapRange *)(gpointer)ranges->data;
  return check_values(values, ranges->len, error)
             ? map->with_values(game, values, ranges->len, error)
             : NULL;
}

Game *game_with_given_values(const Game *game, char *const *lists, GError **error) {
  Game *changed = lists ? change_values(game, lists, error) : game_ref(game);
  if (!changed)
    g_prefix_error(error, "--set: ");
  return changed;
}
