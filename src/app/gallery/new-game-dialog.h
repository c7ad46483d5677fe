/* New Game: the gallery of games, and behind it a game's options, rules and spec. */
#pragma once

#include <adwaita.h>

#include "game/game.h"

#define SARRUS_TYPE_NEW_GAME_DIALOG (sarrus_new_game_dialog_get_type())
G_DECLARE_FINAL_TYPE(SarrusNewGameDialog, sarrus_new_game_dialog, SARRUS, NEW_GAME_DIALOG,
                     AdwWindow)

typedef void (*GameChosenFunc)(const Game *game, gpointer data);

/* The options of its own family start as in `current`. `chosen` is not called if the person
 * cancels. */
void sarrus_new_game_dialog_present(GtkWindow *parent, const Game *current, GameChosenFunc chosen,
                                    gpointer data);
