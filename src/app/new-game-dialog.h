/* New Game: the options as controls, with a picture of the board, the rules and the spec. */
#pragma once

#include <adwaita.h>

#include "game/game.h"

#define SARRUS_TYPE_NEW_GAME_DIALOG (sarrus_new_game_dialog_get_type())
G_DECLARE_FINAL_TYPE(SarrusNewGameDialog, sarrus_new_game_dialog, SARRUS, NEW_GAME_DIALOG,
                     AdwWindow)

typedef void (*GameChosenFunc)(const Game *game, gpointer data);

/* Opens with the settings of `current`. `chosen` is not called if the person cancels. */
void sarrus_new_game_dialog_present(GtkWindow *parent, const Game *current, GameChosenFunc chosen,
                                    gpointer data);
