/* The bar under the header that tells what was wrong with a file. It is hidden while nothing was.
 */
#pragma once

#include <adwaita.h>

#include "app/model/session.h"

#define SARRUS_TYPE_DOCUMENT_BAR (sarrus_document_bar_get_type())
G_DECLARE_FINAL_TYPE(SarrusDocumentBar, sarrus_document_bar, SARRUS, DOCUMENT_BAR, AdwBin)

/* The choice of an encoding activates win.reopen. */
void sarrus_document_bar_set_session(SarrusDocumentBar *self, SarrusSession *session);
