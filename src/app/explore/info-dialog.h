/* The title and the players of the current record, and the options that it may have corrected. */
#pragma once

#include <adwaita.h>

#include "app/model/session.h"

#define SARRUS_TYPE_INFO_DIALOG (sarrus_info_dialog_get_type())
G_DECLARE_FINAL_TYPE(SarrusInfoDialog, sarrus_info_dialog, SARRUS, INFO_DIALOG, AdwWindow)

void sarrus_info_dialog_present(GtkWindow *parent, SarrusSession *session);
