/* One search of a position of `mnk` or of `gomoku`, in rounds with a doubling allowance of work. */
#pragma once

#include "games/gomoku/mnk/study.h"
#include "solve/search.h"

/* Returns FALSE if it was stopped, or if the allowance did not suffice. */
gboolean mnk_solve(const MnkSolver *solver, Search *search, gint64 most_allowance);
