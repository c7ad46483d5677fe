/* The right panel: the move tree, the graph of the game, and the buttons that step through it. */
#pragma once

#include <adwaita.h>

#include "app/model/session.h"

#define SARRUS_TYPE_GAME_PANEL (sarrus_game_panel_get_type())
G_DECLARE_FINAL_TYPE(SarrusGamePanel, sarrus_game_panel, SARRUS, GAME_PANEL, AdwBin)

/* Call it once. The session must outlive the widget. */
void sarrus_game_panel_set_session(SarrusGamePanel *self, SarrusSession *session);
