/* The foot of the moves panel: a switch that names the chosen strategy, and its advice to whoever
 * is to move. It gives the session the advice that the figures flag. */
#pragma once

#include <adwaita.h>

#include "app/model/session.h"

#define SARRUS_TYPE_ADVICE_BAR (sarrus_advice_bar_get_type())
G_DECLARE_FINAL_TYPE(SarrusAdviceBar, sarrus_advice_bar, SARRUS, ADVICE_BAR, AdwBin)

/* Call it once. The session must outlive the widget. */
void sarrus_advice_bar_set_session(SarrusAdviceBar *self, SarrusSession *session);
