/* The left panel: the value of every legal move, at a glance and as a sortable list. */
#pragma once

#include <adwaita.h>

#include "app/model/session.h"

#define SARRUS_TYPE_MOVES_PANEL (sarrus_moves_panel_get_type())
G_DECLARE_FINAL_TYPE(SarrusMovesPanel, sarrus_moves_panel, SARRUS, MOVES_PANEL, AdwBin)

/* Call it once. The session must outlive the widget. */
void sarrus_moves_panel_set_session(SarrusMovesPanel *self, SarrusSession *session);
