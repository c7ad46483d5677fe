#include "export/entry.h"

Game *entry_game_new(const GameEntry *entry, const char *spec, GError **error) {
  Game *game = game_new(entry->rules, spec, error);
  if (game)
    game->entry = entry;
  return game;
}
