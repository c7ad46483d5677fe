#include "game/game.h"

#include <string.h>

Game *game_new(const Rules *rules, const char *spec, GError **error) {
  g_autoptr(Game) game = g_atomic_rc_box_new0(Game);
  game->rules = rules;
  game->spec = spec_parse(rules->is_written ? rules->name : spec, rules->options, error);
  if (!game->spec)
    return NULL;
  game->name = rules->is_written ? g_strdup(spec) : spec_to_string(game->spec);
  return rules->configure(game, error) ? g_steal_pointer(&game) : NULL;
}

Game *game_ref(const Game *game) {
  return g_atomic_rc_box_acquire((Game *)game);
}

static void game_clear(gpointer data) {
  Game *game = data;
  if (game->rules->clear)
    game->rules->clear(game);
  g_clear_pointer(&game->spec, spec_free);
  g_free(game->name);
  g_free(game->settings);
  g_free(game->disguises);
  g_free(game->mechanics);
}

void game_unref(Game *game) {
  g_atomic_rc_box_release_full(game, game_clear);
}

gboolean game_equal(const Game *a, const Game *b) {
  return a == b || strcmp(a->name, b->name) == 0;
}

gboolean game_is_equivalent(const Game *a, const Game *b) {
  return game_equal(a, b) || (a->mechanics && g_strcmp0(a->mechanics, b->mechanics) == 0);
}

char *game_move_name(const Game *game, Move move, Notation notation) {
  g_autofree char *name = game->rules->name_move(game, move);
  return notation_restyle(name, notation);
}

char *game_move_names(const Game *game, const GArray *moves, Notation notation) {
  GString *names = g_string_new(NULL);
  for (guint i = 0; i < moves->len; i++) {
    g_autofree char *name = game_move_name(game, g_array_index(moves, Move, i), notation);
    g_string_append_printf(names, "%s%s", i ? " " : "", name);
  }
  return g_string_free(names, FALSE);
}

Move game_read_move(const Game *game, const char *name, GError **error) {
  g_autofree char *valid = g_utf8_make_valid(name, -1);
  g_autofree char *lower = g_utf8_strdown(valid, -1);
  return game->rules->read_move(game, lower, error);
}

char *game_title(const Game *game) {
  return game->rules->title(game);
}

char *game_explain(const Game *game) {
  return game->rules->explain(game);
}

char *game_aim(const Game *game, Player player) {
  return game->rules->aim(game, player);
}
