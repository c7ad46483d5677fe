#include "games/own/entry.h"

#include "games/own/board/figure.h"
#include "games/own/editing/editor.h"
#include "games/own/map.h"
#include "games/own/rules.h"
#include "games/own/solving.h"

const GameEntry own_entry = {
    &own_rules, &own_engine, &own_figure, .map = &own_map, .editor = &own_editor,
};
