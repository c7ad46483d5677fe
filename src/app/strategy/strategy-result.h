/* What the sage found: the verdict, the counts, the map of replies, the failures, and the lines of
 * a handbook.
 *
 * The signal "open-example" carries a Counterexample that was clicked, and "open-line" and
 * "test-opening" a Line; all are valid during the signal. Its buttons use the actions of the
 * Strategy page. */
#pragma once

#include <adwaita.h>

#include "analysis/sage/handbook.h"
#include "analysis/sage/verification.h"

#define SARRUS_TYPE_STRATEGY_RESULT (sarrus_strategy_result_get_type())
G_DECLARE_FINAL_TYPE(SarrusStrategyResult, sarrus_strategy_result, SARRUS, STRATEGY_RESULT, AdwBin)

/* Any pointer may be NULL. */
typedef struct {
  const Verification *verification;
  const Handbook *handbook;
  const char *verdict, *note; /* the note stands under the verdict */
  const GArray *openings;     /* Opening */
  gboolean is_pending; /* the strategy has had no fair trial yet, so nothing is shown as failed */
  gboolean offers_repair, offers_aided_repair, offers_next, offers_other_player;
} ResultContents;

/* The verification, the handbook and the openings must last until the next call. */
void sarrus_strategy_result_show(SarrusStrategyResult *self, ResultContents contents);
