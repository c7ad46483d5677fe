/* The header bar of the main window. Its layout depends on the window's width alone. */
#pragma once

#include <adwaita.h>

#include "app/model/document.h"

#define SARRUS_TYPE_WINDOW_HEADER (sarrus_window_header_get_type())
G_DECLARE_FINAL_TYPE(SarrusWindowHeader, sarrus_window_header, SARRUS, WINDOW_HEADER, GtkWidget)

/* `page_bar` is shown while the header is on screen and has no room to switch its pages. */
void sarrus_window_header_connect(SarrusWindowHeader *self, SarrusDocument *document,
                                  AdwViewSwitcherBar *page_bar);
