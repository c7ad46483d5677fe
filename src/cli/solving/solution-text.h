/* A solution as text for a person: the verdict, best play, and the moves from best to worst, with
 * symmetric ones folded into one row. */
#pragma once

#include "game/line.h"
#include "solve/solution.h"

/* `solution` is that of the end of `line`. */
void solution_text_print(const Line *line, const Solution *solution, gboolean is_zugzwang);
