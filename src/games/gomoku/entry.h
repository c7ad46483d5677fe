/* Long rows on large boards: five in a row, and the m,n,k game. The latter has the rules and the
 * board of games/lines, and is tied here because the two lend each other their provers. */
#pragma once

#include "export/entry.h"

extern const GameEntry gomoku_entry, mnk_entry;

/* The parts that have no header of their own. */
const Idea *gomoku_idea(const Position *position, Move move, Result after);
extern const RuleOfThumb gomoku_strategies[];
extern const ProblemMethod gomoku_problems, mnk_problems;
extern const CertificateMethod gomoku_certificates;
