/* Keeps a draft of a document for as long as it holds unsaved work. The signal "failed" carries a
 * message when the first of a run of copies cannot be written. */
#pragma once

#include "app/model/recovery-store.h"

#define SARRUS_TYPE_RECOVERY (sarrus_recovery_get_type())
G_DECLARE_FINAL_TYPE(SarrusRecovery, sarrus_recovery, SARRUS, RECOVERY, GObject)

/* When it is freed its draft stays on the disk, unless that was discarded. */
SarrusRecovery *sarrus_recovery_new(SarrusDocument *document);

void sarrus_recovery_discard(SarrusRecovery *self);
/* Takes the draft that the document was just restored from, so there is never a time without one.
 */
void sarrus_recovery_adopt(SarrusRecovery *self, Draft *draft);
