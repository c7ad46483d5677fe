/* The sage's answer for a person: the verdict, the counts, a counterexample and the faults. */
#pragma once

#include "analysis/sage/verification.h"

void verification_text_print(const Verification *verification);
