#include <string.h>

#include "analysis/wording.h"
#include "base/error.h"
#include "base/i18n.h"
#include "catalog/catalog.h"
#include "cli/frame/json.h"
#include "cli/source/source.h"

static char *typed_to;

static const GOptionEntry entries[] = {
    {"to", 0, 0, G_OPTION_ARG_FILENAME, &typed_to, N_("The game to write the moves for"),
     N_("SPEC")},
    {NULL},
};

static void add_if_equivalent(GPtrArray *names, const Game *game, const char *spec) {
  g_autoptr(Game) other = catalog_game_new(spec, NULL);
  if (other && game_is_equivalent(game, other) && !game_equal(game, other) &&
      !g_ptr_array_find_with_equal_func(names, other->name, g_str_equal, NULL))
    g_ptr_array_add(names, g_strdup(other->name));
}

/* A named variant may need the options of this game, as the matrix form needs its numbers. */
static void add_variant(GPtrArray *names, const Game *game, const char *variant) {
  add_if_equivalent(names, game, variant);
  const char *options = strchr(game->name, ':');
  if (!options)
    return;
  g_autofree char *spec = g_strconcat(variant, strchr(variant, ':') ? "," : ":", options + 1, NULL);
  add_if_equivalent(names, game, spec);
}

/* NULL if there are none. */
static char *list_equivalents(const Game *game) {
  g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(0, g_free, TRUE);
  if (game->disguises)
    add_if_equivalent(names, game, game->disguises);
  for (guint i = 0; catalog_entry(i); i++)
    for (const Variant *variant = catalog_entry(i)->rules->variants; variant->spec; variant++)
      add_variant(names, game, variant->spec);
  return names->len ? g_strjoinv(", ", (char **)names->pdata) : NULL;
}

static gboolean check_equivalent(const Game *from, const Game *to, GError **error) {
  if (game_is_equivalent(from, to))
    return TRUE;
  g_autofree char *names = list_equivalents(from);
  g_autofree char *asked = wording_game(to), *given = wording_game(from);
  if (!names)
    return fail(error, SARRUS_ERROR_USAGE,
                _("“%s” is not equivalent to “%s”, and neither is any game of the gallery."), asked,
                given);
  return fail(error, SARRUS_ERROR_USAGE, _("“%s” is not equivalent to “%s”. These games are: %s."),
              asked, given, names);
}

static Line *translate(const Request *request, const char *spec, GError **error) {
  if (!spec) {
    fail(error, SARRUS_ERROR_USAGE, _("Name the game to write the moves for: --to SPEC."));
    return NULL;
  }
  g_autoptr(Line) line = source_read(request, error);
  g_autoptr(Game) game = line ? catalog_game_new(spec, error) : NULL;
  return game && check_equivalent(line->game, game, error) ? line_translate(line, game) : NULL;
}

static void print_json(const Line *line) {
  g_autoptr(JsonObject) answer = json_object_new();
  json_put_text(answer, "game", line->game->name);
  json_put_moves(answer, "moves", line->game, line->moves);
  json_print(answer);
}

/* The moves alone, so that they can be passed to --moves. */
static void print_text(const Line *line) {
  g_autofree char *names = game_move_names(line->game, line->moves, NOTATION_PLAIN);
  g_print("%s\n", names);
}

static ExitStatus run(const Request *request, GError **error) {
  g_autofree char *spec = g_steal_pointer(&typed_to);
  g_autoptr(Line) line = translate(request, spec, error);
  if (!line)
    return STATUS_REFUSED;
  if (line_is_set_up(line))
    g_printerr("sarrus-cli: %s\n", _("The moves follow a set-up position, which is not shown."));
  if (request->json)
    print_json(line);
  else
    print_text(line);
  return STATUS_ANSWERED;
}

const Command translate_command = {
    .name = "translate",
    .operand = N_("SOURCE"),
    .summary = N_("Rewrite the moves for an equivalent game."),
    .example = "fifteen --moves \"5 2 8\" --to tictactoe",
    .shared = TAKES_JSON | TAKES_SOURCE,
    .options = entries,
    .run = run,
};
