#include "games/own/entry.h"

#include "games/own/board/figure.h"
#include "games/own/editor.h"
#include "games/own/map.h"
#include "games/own/rules.h"
#include "games/own/solving.h"
#include "games/own/teaching/teaching.h"

const GameEntry own_entry = {
    &own_rules,
    &own_engine,
    &own_figure,
    .shows = SHOWS_COORDINATES,
    .idea = own_idea,
    .strategies = own_strategies,
    .problems = &own_problems,
    .map = &own_map,
    .editor = &own_editor,
};
