/* Beneath the board at a problem: what became of the student's move, and what to do next. */
#pragma once

#include <adwaita.h>

#include "app/model/session.h"

#define SARRUS_TYPE_PROBLEM_BAR (sarrus_problem_bar_get_type())
G_DECLARE_FINAL_TYPE(SarrusProblemBar, sarrus_problem_bar, SARRUS, PROBLEM_BAR, AdwBin)

/* Call it once. The bar is visible only at a problem. */
void sarrus_problem_bar_set_session(SarrusProblemBar *self, SarrusSession *session);
/* For an owner that shows the words itself. */
void sarrus_problem_bar_keep_buttons_only(SarrusProblemBar *self);
