/* Explains the move that leads to the current node, and shows the refutation on the board. */
#pragma once

#include <adwaita.h>

#include "app/model/session.h"

#define SARRUS_TYPE_WHY_CARD (sarrus_why_card_get_type())
G_DECLARE_FINAL_TYPE(SarrusWhyCard, sarrus_why_card, SARRUS, WHY_CARD, AdwBin)

/* Call it once. The session must outlive the widget. */
void sarrus_why_card_set_session(SarrusWhyCard *self, SarrusSession *session);
