/* Setting up a position piece by piece, in any order. It starts from the position on the board, and
 * the result becomes a new game of the collection. */
#pragma once

#include <adwaita.h>

#include "app/model/session.h"

#define SARRUS_TYPE_SETUP_DIALOG (sarrus_setup_dialog_get_type())
G_DECLARE_FINAL_TYPE(SarrusSetupDialog, sarrus_setup_dialog, SARRUS, SETUP_DIALOG, AdwWindow)

void sarrus_setup_dialog_present(GtkWindow *parent, SarrusSession *session);
