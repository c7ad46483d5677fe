/* What Analyse Game has found: the turning points, and where the proved win begins. */
#pragma once

#include <adwaita.h>

#include "app/model/session.h"

#define SARRUS_TYPE_REVIEW_CARD (sarrus_review_card_get_type())
G_DECLARE_FINAL_TYPE(SarrusReviewCard, sarrus_review_card, SARRUS, REVIEW_CARD, AdwBin)

/* Call it once. The session must outlive the widget. */
void sarrus_review_card_set_session(SarrusReviewCard *self, SarrusSession *session);
