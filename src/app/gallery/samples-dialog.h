/* The gallery of annotated samples, grouped by family. A click opens one in the window. */
#pragma once

#include <adwaita.h>

#define SARRUS_TYPE_SAMPLES_DIALOG (sarrus_samples_dialog_get_type())
G_DECLARE_FINAL_TYPE(SarrusSamplesDialog, sarrus_samples_dialog, SARRUS, SAMPLES_DIALOG, AdwWindow)

void sarrus_samples_dialog_present(GtkWindow *window);
