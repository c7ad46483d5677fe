/* The rules of the session's game in words. If a person can write them, they are also shown as a
 * form and as a text, and the game follows each change that makes sense. A record with moves or
 * comments stays in the collection, beside a new one for the new rules. */
#pragma once

#include <adwaita.h>

#include "app/model/session.h"

#define SARRUS_TYPE_RULES_PANEL (sarrus_rules_panel_get_type())
G_DECLARE_FINAL_TYPE(SarrusRulesPanel, sarrus_rules_panel, SARRUS, RULES_PANEL, AdwBin)

void sarrus_rules_panel_set_session(SarrusRulesPanel *self, SarrusSession *session);
