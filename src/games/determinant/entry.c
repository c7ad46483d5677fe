#include "games/determinant/entry.h"

#include "games/determinant/census.h"
#include "games/determinant/engine/engine.h"
#include "games/determinant/figure.h"
#include "games/determinant/rules.h"

const GameEntry determinant_entry = {
    &determinant_rules,
    &determinant_engine,
    &determinant_figure,
    .shows = SHOWS_COORDINATES | SHOWS_PRODUCTS | SHOWS_GRID,
    .hidden = &determinant_entry,
    .census = census_of_determinant,
    .idea = determinant_idea,
    .strategies = determinant_strategies,
    .article = determinant_article,
    .problems = &determinant_problems,
};
