/* Tic-tac-toe and its three disguises. */
#pragma once

#include "export/entry.h"

extern const GameEntry tictactoe_entry, fifteen_entry, words_entry, jam_entry;

/* The parts that have no header of their own. The first two serve all the games of rules.h. */
const Idea *lines_idea(const Position *position, Move move, Result after);
extern const RuleOfThumb lines_strategies[];
extern const ProblemMethod jam_problems;
