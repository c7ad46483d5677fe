/* The sage's findings as translated sentences, so that the window and the command line say the
 * same. Nothing here solves. Each result is the caller's to free. */
#pragma once

#include "analysis/sage/repair.h"

/* That it always wins, never loses, or fails, with the counts; or how far an unfinished trial got.
 * A second sentence says if the aim was out of reach from the start. */
char *sage_verdict(const Verification *verification);

/* "6₄ turns a win by 208 into a loss by 7. Better is 9₄.", or that the strategy gives no move. */
char *sage_fault(const Verification *verification, const Fault *fault);

char *sage_repair(const Repair *repair);
