#include "games/stones/entry.h"

#include "games/stones/census.h"
#include "games/stones/engine/engine.h"
#include "games/stones/figure.h"
#include "games/stones/labelling.h"
#include "games/stones/map.h"
#include "games/stones/rules.h"

const GameEntry stones_entry = {
    &stones_rules,
    &stones_engine,
    &stones_figure,
    .shows = SHOWS_COORDINATES,
    .census = census_of_stones,
    .label = label_stones,
    .idea = stones_idea,
    .strategies = stones_strategies,
    .problems = &stones_problems,
    .map = &stones_map,
};
