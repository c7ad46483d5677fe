/* The Strategy page's side panel: the strategy, its side, its aim, and a picture of the start. The
 * signal "changed" follows a change of any but the start. A handbook that is chosen sets the aim
 * and the choices that it states, and its start, a Line, comes with "start-stated". */
#pragma once

#include <adwaita.h>

#include "analysis/sage/trial.h"
#include "app/model/strategy-choice.h"

#define SARRUS_TYPE_STRATEGY_TERMS (sarrus_strategy_terms_get_type())
G_DECLARE_FINAL_TYPE(SarrusStrategyTerms, sarrus_strategy_terms, SARRUS, STRATEGY_TERMS, AdwBin)

/* Call it once. */
void sarrus_strategy_terms_set_choice(SarrusStrategyTerms *self, SarrusStrategyChoice *choice);

/* Copies the line. */
void sarrus_strategy_terms_set_start(SarrusStrategyTerms *self, const Line *line);
/* Shows the button that makes the board's position the start again. */
void sarrus_strategy_terms_offer_board(SarrusStrategyTerms *self, gboolean offered);

/* The start, the player, the aim and the choices; valid until the start is changed. */
Trial sarrus_strategy_terms_get(SarrusStrategyTerms *self);
