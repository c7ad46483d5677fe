#include "catalog/catalog.h"
#include "targets.h"

/* The normal form of a spec is a spec of the same game, and is its own normal form. */
gboolean check_spec(const char *data, gsize size) {
  g_autoptr(GError) error = NULL;
  g_autoptr(Game) game = catalog_game_new(data, &error);
  if (!was_accepted(game, error))
    return FALSE;
  g_autoptr(Game) again = catalog_game_new(game->name, &error);
  g_assert_no_error(error);
  g_assert_cmpstr(again->name, ==, game->name);
  g_autoptr(Position) start = position_new(game), same_start = position_new(again);
  g_assert_cmpmem(start->state, game->state_size, same_start->state, again->state_size);
  g_autofree char *title = game_title(game), *rules = game_explain(game);
  g_assert_true(g_utf8_validate(title, -1, NULL) && g_utf8_validate(rules, -1, NULL));
  return TRUE;
}
