/* The middle of the window: the verdict and the board, which also takes typed moves. */
#pragma once

#include <adwaita.h>

#include "app/model/session.h"

#define SARRUS_TYPE_BOARD_PANEL (sarrus_board_panel_get_type())
G_DECLARE_FINAL_TYPE(SarrusBoardPanel, sarrus_board_panel, SARRUS, BOARD_PANEL, AdwBin)

/* Call it once. The session must outlive the widget. */
void sarrus_board_panel_set_session(SarrusBoardPanel *self, SarrusSession *session);

/* Takes one typed character towards a move, and returns whether it meant anything. `latin`
 * is what else its key may mean, or 0. */
gboolean sarrus_board_panel_type(SarrusBoardPanel *self, gunichar letter, gunichar latin);
/* Takes back what is typed or chosen, and returns whether there was anything. */
gboolean sarrus_board_panel_cancel(SarrusBoardPanel *self);
