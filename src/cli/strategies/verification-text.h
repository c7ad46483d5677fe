/* The sage's answer as `verify` and `repair` print it. */
#pragma once

#include "analysis/sage/verification.h"
#include "cli/frame/json.h"

/* For a person: the terms, the verdict, the counts, a counterexample and the faults. */
void verification_text_print(const Verification *verification);

/* The keys "start", "as", "goal", "choices" and "needs_solver". */
void verification_put_terms(JsonObject *answer, const Verification *verification);
