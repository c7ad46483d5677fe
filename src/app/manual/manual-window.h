/* The manual, in a window of its own: the list from docs/README.md beside one page. */
#pragma once

#include <adwaita.h>

#define SARRUS_TYPE_MANUAL_WINDOW sarrus_manual_window_get_type()
G_DECLARE_FINAL_TYPE(SarrusManualWindow, sarrus_manual_window, SARRUS, MANUAL_WINDOW, AdwWindow)

/* Opens at the first page, or raises the manual if it is open. It closes with `parent`. */
SarrusManualWindow *sarrus_manual_window_present(GtkWindow *parent);

/* `place` is a page's path, and may end in "#anchor". */
void sarrus_manual_window_show(SarrusManualWindow *self, const char *place);
