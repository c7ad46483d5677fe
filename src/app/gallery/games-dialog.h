/* Games: the one place to choose what a window shows. It has the gallery of games, one's own game
 * with the classics, the samples and the recent files; and behind them a game's options. */
#pragma once

#include <adwaita.h>

#define SARRUS_TYPE_GAMES_DIALOG (sarrus_games_dialog_get_type())
G_DECLARE_FINAL_TYPE(SarrusGamesDialog, sarrus_games_dialog, SARRUS, GAMES_DIALOG, AdwWindow)

/* `window` is a main window. The options of its game's family start as they are there. */
void sarrus_games_dialog_present(GtkWindow *window);
