/* Asks for a side, a level and a start, and begins a game against the computer. */
#pragma once

#include <adwaita.h>

#include "app/model/session.h"

#define SARRUS_TYPE_PLAY_DIALOG (sarrus_play_dialog_get_type())
G_DECLARE_FINAL_TYPE(SarrusPlayDialog, sarrus_play_dialog, SARRUS, PLAY_DIALOG, AdwWindow)

/* The session must last as long as `parent`. */
void sarrus_play_dialog_present(GtkWindow *parent, SarrusSession *session);
