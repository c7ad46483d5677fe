#include "catalog/catalog.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/language.h"
#include "games/determinant/entry.h"
#include "games/gomoku/entry.h"
#include "games/lines/entry.h"
#include "games/own/entry.h"
#include "games/stones/entry.h"
#include "solve/census-walk.h"

static const GameEntry *const entries[] = {
    &determinant_entry, &tictactoe_entry, &fifteen_entry, &words_entry, &jam_entry,
    &mnk_entry,         &gomoku_entry,    &stones_entry,  &own_entry,
};

const GameEntry *catalog_entry(guint index) {
  return index < G_N_ELEMENTS(entries) ? entries[index] : NULL;
}

Game *catalog_game_new(const char *spec, GError **error) {
  g_autofree char *name = spec_name_of(spec);
  for (gsize i = 0; i < G_N_ELEMENTS(entries); i++)
    if (g_str_equal(entries[i]->rules->name, name))
      return entry_game_new(entries[i], spec, error);
  g_autofree char *shown = error_excerpt(name);
  g_autoptr(GString) names = g_string_new(NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(entries); i++)
    g_string_append_printf(names, "%s%s", i ? ", " : "", entries[i]->rules->name);
  fail(error, SARRUS_ERROR_SPEC, _("There is no game “%s”. The games are: %s."), shown, names->str);
  return NULL;
}

static const Rules *family(guint index) {
  return catalog_entry(index) ? catalog_entry(index)->rules : NULL;
}

const GameList catalog_games = {catalog_game_new, family};

Engine *catalog_engine_new(const Game *game, EngineLimits limits) {
  return engine_new(game->entry->engine, game, limits);
}

Census *catalog_census(const Game *game, gsize memory, Monitor *monitor) {
  CensusMethod own = game->entry->census;
  return census_take(own ? own : census_by_walking, game, memory, monitor);
}

const RuleOfThumb *catalog_strategies(const Game *game) {
  return game->entry->strategies;
}

const char *catalog_usual_spec(const Rules *rules) {
  g_autofree char *ending = g_strconcat("lang=", language_spoken(), NULL);
  for (const Variant *variant = rules->variants; variant->spec; variant++)
    if (g_str_has_suffix(variant->spec, ending))
      return variant->spec;
  return rules->variants->spec;
}
