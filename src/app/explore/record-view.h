/* The moves of the record, as a list or, if the boolean property "as-tree" is set, as a drawn tree.
 * It keeps the current move in sight, and has a menu on each move. */
#pragma once

#include <adwaita.h>

#include "app/model/session.h"

#define SARRUS_TYPE_RECORD_VIEW (sarrus_record_view_get_type())
G_DECLARE_FINAL_TYPE(SarrusRecordView, sarrus_record_view, SARRUS, RECORD_VIEW, AdwBin)

/* Call it once. The session must outlive the widget. A move is made the current one before `menu`
 * opens on it. */
void sarrus_record_view_set_session(SarrusRecordView *self, SarrusSession *session,
                                    GMenuModel *menu);
