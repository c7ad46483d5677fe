/* Stones: the players take from heaps in turn. */
#pragma once

#include "export/entry.h"

extern const GameEntry stones_entry;

/* The parts that have no header of their own. */
const Idea *stones_idea(const Position *position, Move move, Result after);
/* "12", or "(1, 4, 5)". */
char *stones_name_heaps(const Position *position);
gboolean stones_explain(const Setter *setter, Problem *problem);
extern const RuleOfThumb stones_strategies[];
extern const ProblemMethod stones_problems;
