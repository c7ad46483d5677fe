/* The Determinant game: two players fill a table with numbers, one for the columns and one for the
 * rows. */
#pragma once

#include "export/entry.h"

extern const GameEntry determinant_entry;

/* The parts that have no header of their own. */
const Idea *determinant_idea(const Position *position, Move move, Result after);
extern const RuleOfThumb determinant_strategies[];
extern const ProblemMethod determinant_problems;
void determinant_article(const ArticleCheck *check);
