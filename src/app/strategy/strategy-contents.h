/* What the Strategy page says of a finding, which may be NULL, and what it offers to do next. */
#pragma once

#include "app/model/strategy-choice.h"
#include "app/strategy/strategy-result.h"
#include "app/strategy/strategy-work.h"

/* The caller's to free; NULL without a finding. */
char *strategy_verdict(const Finding *finding, const StrategyOption *option);

/* All but the verdict. `note`, unless NULL, stands in the place of the finding's own. */
ResultContents strategy_contents(const Finding *finding, const StrategyOption *option,
                                 const char *note);
