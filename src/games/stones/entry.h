/* Stones: the players take from heaps in turn. */
#pragma once

#include "export/entry.h"

extern const GameEntry stones_entry;

/* The parts that have no header of their own. */
const Idea *stones_idea(const Position *position, Move move, Result after);
extern const RuleOfThumb stones_strategies[];
extern const ProblemMethod stones_problems;
