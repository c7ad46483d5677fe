/* The first screen of a game: its rules in brief, and what to click. It gives its room to the board
 * as soon as the record has a move. */
#pragma once

#include <adwaita.h>

#include "app/model/session.h"

#define SARRUS_TYPE_RULES_CARD (sarrus_rules_card_get_type())
G_DECLARE_FINAL_TYPE(SarrusRulesCard, sarrus_rules_card, SARRUS, RULES_CARD, AdwBin)

/* It also keeps the rules in full in the label `whole`, which must live as long. */
void sarrus_rules_card_set_session(SarrusRulesCard *self, SarrusSession *session, GtkLabel *whole);
