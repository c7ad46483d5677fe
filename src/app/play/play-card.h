/* The game against the computer: whose turn it is, hints, takebacks and the review. */
#pragma once

#include <adwaita.h>

#include "app/model/session.h"

#define SARRUS_TYPE_PLAY_CARD (sarrus_play_card_get_type())
G_DECLARE_FINAL_TYPE(SarrusPlayCard, sarrus_play_card, SARRUS, PLAY_CARD, AdwBin)

/* Call it once. The session must outlive the widget. */
void sarrus_play_card_set_session(SarrusPlayCard *self, SarrusSession *session);
