#include "catalog/catalog.h"

#include <string.h>

#include "base/error.h"
#include "base/i18n.h"
#include "games/determinant/census.h"
#include "games/determinant/engine/engine.h"
#include "games/determinant/figure.h"
#include "games/determinant/rules.h"
#include "games/gomoku/figure.h"
#include "games/gomoku/rules.h"
#include "games/lines/cards-board.h"
#include "games/lines/disguises.h"
#include "games/lines/engine/engine.h"
#include "games/lines/jam-board.h"
#include "games/lines/marks-board.h"
#include "games/lines/tictactoe.h"
#include "games/stones/census.h"
#include "games/stones/engine/engine.h"
#include "games/stones/figure.h"
#include "games/stones/labelling.h"
#include "games/stones/rules.h"
#include "solve/census-walk.h"
#include "solve/generic.h"

static const CatalogEntry entries[] = {
    {&determinant_rules, &determinant_engine, &determinant_figure, census_of_determinant,
     .idea = determinant_idea, .strategies = determinant_strategies, .article = determinant_article,
     .problems = &determinant_problems},
    {&tictactoe_rules, &generic_engine, &marks_figure, .idea = lines_idea,
     .strategies = lines_strategies},
    {&fifteen_rules, &generic_engine, &fifteen_figure, .idea = lines_idea,
     .strategies = lines_strategies},
    {&words_rules, &generic_engine, &words_figure, .idea = lines_idea,
     .strategies = lines_strategies},
    {&jam_rules, &generic_engine, &jam_figure, .idea = lines_idea, .strategies = lines_strategies,
     .problems = &jam_problems},
    {&mnk_rules, &mnk_engine, &marks_figure, .idea = lines_idea, .strategies = lines_strategies,
     .problems = &mnk_problems},
    {&gomoku_rules, &five_in_a_row_engine, &gomoku_figure, .idea = gomoku_idea,
     .strategies = gomoku_strategies, .problems = &gomoku_problems},
    {&stones_rules, &stones_engine, &stones_figure, census_of_stones, .label = label_stones,
     .idea = stones_idea, .strategies = stones_strategies, .problems = &stones_problems},
};

const CatalogEntry *catalog_entry(guint index) {
  return index < G_N_ELEMENTS(entries) ? &entries[index] : NULL;
}

static const CatalogEntry *find_entry(const char *name) {
  for (gsize i = 0; i < G_N_ELEMENTS(entries); i++)
    if (strcmp(entries[i].rules->name, name) == 0)
      return &entries[i];
  return NULL;
}

const CatalogEntry *catalog_entry_of(const Game *game) {
  return find_entry(game->rules->name);
}

Game *catalog_game_new(const char *spec, GError **error) {
  g_autofree char *name = spec_name_of(spec);
  const CatalogEntry *entry = find_entry(name);
  if (entry)
    return game_new(entry->rules, spec, error);
  g_autofree char *shown = error_excerpt(name);
  g_autoptr(GString) names = g_string_new(NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(entries); i++)
    g_string_append_printf(names, "%s%s", i ? ", " : "", entries[i].rules->name);
  fail(error, SARRUS_ERROR_SPEC, _("There is no game “%s”. The games are: %s."), shown, names->str);
  return NULL;
}

Engine *catalog_engine_new(const Game *game, EngineLimits limits) {
  return engine_new(catalog_entry_of(game)->engine, game, limits);
}

Census *catalog_census(const Game *game, gsize memory, Monitor *monitor) {
  CensusMethod own = catalog_entry_of(game)->census;
  return census_take(own ? own : census_by_walking, game, memory, monitor);
}

const BoardFigure *catalog_figure(const Game *game) {
  return catalog_entry_of(game)->figure;
}

const RuleOfThumb *catalog_strategies(const Game *game) {
  return catalog_entry_of(game)->strategies;
}
