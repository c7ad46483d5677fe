/* The header bar of the main window. It trades labels for icons until it fits its width. */
#pragma once

#include <adwaita.h>

#include "app/model/document.h"

#define SARRUS_TYPE_WINDOW_HEADER (sarrus_window_header_get_type())
G_DECLARE_FINAL_TYPE(SarrusWindowHeader, sarrus_window_header, SARRUS, WINDOW_HEADER, GtkWidget)

void sarrus_window_header_connect(SarrusWindowHeader *self, SarrusDocument *document,
                                  AdwViewStack *pages);
