/* The one list of games, and the only code that knows which there are. */
#pragma once

#include "export/entry.h"
#include "record/record-file.h"

/* The entries in the order of the gallery; NULL past the last. */
const GameEntry *catalog_entry(guint index);

Game *catalog_game_new(const char *spec, GError **error);
/* The variant to offer first: the one in the user's language, if the game has such. A spec means
 * the same in every language. */
const char *catalog_usual_spec(const Rules *rules);
/* For reading records. */
extern const GameList catalog_games;
Engine *catalog_engine_new(const Game *game, EngineLimits limits);
Census *catalog_census(const Game *game, gsize memory, Monitor *monitor);
/* Not all of them apply to every variant. May be NULL. */
const RuleOfThumb *catalog_strategies(const Game *game);
