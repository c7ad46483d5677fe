/* --set: other values for the names of a game's rules. */
#pragma once

#include "game/game.h"

/* The game with the values of `lists`, each like "a=7,b=10"; the game itself if that is NULL. */
Game *game_with_given_values(const Game *game, char *const *lists, GError **error);
