/* The Determinant search with one of its cuts switched off. */
#pragma once

#include "game/position.h"
#include "solve/monitor.h"

typedef enum { CUT_FLOOR, CUT_SYMMETRY, CUT_COMMUTING, CUT_ENDGAME, CUT_KINDS } Cut;

const char *cut_name(Cut cut);

/* Whether the margin in best play is `margin`. It is FALSE too if the monitor stops the search. */
gboolean margin_holds_without(Cut cut, const Position *position, gint32 margin, gsize memory,
                              Monitor *monitor);
