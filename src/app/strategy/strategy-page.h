/* The Strategy page: tests the chosen strategy from the position on the board, and repairs it.
 *
 * Once the page has led the person to a line on the board, it keeps its start and its result for as
 * long as the board stays at or after that start.
 *
 * Actions: strategy.test, .stop, .repair, .next, .follow-board, .open, .save and .print, which
 * emits "print-handbook" for the Report page to answer. */
#pragma once

#include <adwaita.h>

#include "analysis/sage/handbook.h"
#include "app/model/session.h"

#define SARRUS_TYPE_STRATEGY_PAGE (sarrus_strategy_page_get_type())
G_DECLARE_FINAL_TYPE(SarrusStrategyPage, sarrus_strategy_page, SARRUS, STRATEGY_PAGE, AdwBin)

/* Call it once. `pages` holds this page as "strategy", and "explore". `bar_slot` gets the bar that
 * leads from one uncovered reply to the next. The session must outlive the widget. */
void sarrus_strategy_page_connect(SarrusStrategyPage *self, SarrusSession *session,
                                  AdwViewStack *pages, AdwBin *bar_slot);

/* The player, the aim and the choices that are set there. */
Trial sarrus_strategy_page_get_terms(SarrusStrategyPage *self);
