/* The first screen of a game: its rules in brief, and what to click. They stand where the
 * moves will, until the record has one. */
#pragma once

#include <adwaita.h>

#include "app/model/session.h"

#define SARRUS_TYPE_RULES_CARD (sarrus_rules_card_get_type())
G_DECLARE_FINAL_TYPE(SarrusRulesCard, sarrus_rules_card, SARRUS, RULES_CARD, AdwBin)

void sarrus_rules_card_set_session(SarrusRulesCard *self, SarrusSession *session);

gboolean rules_card_is_due(SarrusSession *session);
/* What to click, for the board to say while the card is due. */
char *rules_card_prompt(SarrusSession *session);
