/* What a class gets from a written game beside its values: the idea of a move, strategies, and
 * the problems of an exam. */
#pragma once

#include "export/entry.h"

const Idea *own_idea(const Position *position, Move move, Result after);

/* "guess: CONDITION", and on a board the answers by symmetry. */
extern const RuleOfThumb own_strategies[];

/* "Who wins?", and the exam's three questions over a range of one number. The seed chooses the
 * other numbers. A game without named numbers gets the general problems. */
extern const ProblemMethod own_problems;
