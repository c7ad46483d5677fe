#include <locale.h>

#include "base/i18n.h"
#include "catalog/catalog.h"
#include "cli/frame/json.h"
#include "cli/frame/request.h"
#include "cli/frame/text-table.h"

static Game *default_game(const GameEntry *entry) {
  return catalog_game_new(entry->rules->name, NULL);
}

/* Those of the game's family; some apply only to certain variants. */
static gboolean suits_a_variant(const RuleOfThumb *rule, const Rules *rules) {
  for (const Variant *variant = rules->variants; variant->spec; variant++) {
    g_autoptr(Game) game = catalog_game_new(variant->spec, NULL);
    if (rule->applies(game))
      return TRUE;
  }
  return FALSE;
}

static GStrv list_strategies(const Game *game) {
  g_autoptr(GStrvBuilder) names = g_strv_builder_new();
  for (const RuleOfThumb *rule = game->entry->strategies; rule && rule->name; rule++)
    if (suits_a_variant(rule, game->rules))
      g_strv_builder_add(names, rule->name);
  g_strv_builder_add(names, STRATEGY_PERFECT);
  return g_strv_builder_end(names);
}

static void put_game(JsonObject *object, const Game *game) {
  g_autofree char *title = game_title(game);
  json_put_text(object, "name", game->rules->name);
  json_put_text(object, "title", title);
  JsonArray *keys = json_put_array(object, "keys");
  for (const Option *option = game->rules->options; option && option->key; option++)
    json_array_add_string_element(keys, option->key);
  JsonArray *strategies = json_put_array(object, "strategies");
  g_auto(GStrv) names = list_strategies(game);
  for (char **name = names; *name; name++)
    json_array_add_string_element(strategies, *name);
}

static void print_json(void) {
  /* Titles are translated where they are made, and no locale may change the JSON. */
  setlocale(LC_MESSAGES, "C");
  g_autoptr(JsonObject) answer = json_object_new();
  JsonArray *games = json_put_array(answer, "games");
  for (guint i = 0; catalog_entry(i); i++) {
    g_autoptr(Game) game = default_game(catalog_entry(i));
    put_game(json_append_object(games), game);
  }
  json_print(answer);
}

static void print_game(const Game *game) {
  g_autofree char *title = game_title(game);
  g_autoptr(TextTable) table = text_table_new("<<<");
  for (const Option *option = game->rules->options; option && option->key; option++) {
    g_autofree char *key = g_strjoin("=", option->key, option->fallback, NULL);
    g_autofree char *allowed = option_describe(option);
    text_table_add_row(table, "", key, allowed);
    if (option->hint)
      text_table_add_row(table, "", "", _(option->hint));
  }
  g_print("%s: %s\n", game->rules->name, title);
  text_table_print(table);
  if (game->rules->is_written)
    g_print(
        "%s",
        _("  Its rules are written in a .game file, which any command takes in the place of a spec.\n"));
  g_auto(GStrv) names = list_strategies(game);
  g_autofree char *strategies = g_strjoinv(", ", names);
  g_print(_("  Strategies: %s\n"), strategies);
}

static void print_text(void) {
  for (guint i = 0; catalog_entry(i); i++) {
    g_autoptr(Game) game = default_game(catalog_entry(i));
    print_game(game);
    g_print("\n");
  }
  g_print("%s\n", _("Keys are shown with their defaults. A spec is NAME or "
                    "NAME:key=value,key=value."));
}

static ExitStatus run(const Request *request, GError **error) {
  if (request->json)
    print_json();
  else
    print_text();
  return STATUS_ANSWERED;
}

const Command games_command = {
    .name = "games",
    .summary = N_("List the games and their keys."),
    .example = "--json",
    .shared = TAKES_JSON,
    .run = run,
};
