#include "base/count-text.h"
#include "base/i18n.h"
#include "catalog/catalog.h"
#include "cli/frame/json.h"
#include "cli/frame/text-table.h"
#include "cli/frame/work.h"
#include "cli/source/source.h"

static const struct {
  const char *key, *title;
} counts[COUNT_KINDS] = {
    [COUNT_POSITIONS] = {"positions", N_("Positions")},
    [COUNT_CLASSES] = {"positions_up_to_symmetry", N_("Positions up to symmetry")},
    [COUNT_GAMES] = {"games", N_("Possible games")},
};

static void print_json(const Game *game, const Census *census) {
  g_autoptr(JsonObject) answer = json_object_new();
  json_put_text(answer, "game", game->name);
  for (CountKind kind = 0; kind < COUNT_KINDS; kind++)
    json_put_count(answer, counts[kind].key, census_count(census, kind));
  if (game->may_repeat && census_is_complete(census))
    json_object_set_boolean_member(answer, "endless", census_is_endless(census));
  json_print(answer);
}

static void print_text(const Game *game, const Census *census) {
  g_autofree char *title = game_title(game);
  g_autoptr(TextTable) table = text_table_new("<>");
  for (CountKind kind = 0; kind < COUNT_KINDS; kind++) {
    g_autofree char *count = kind == COUNT_GAMES && census_is_endless(census)
                                 ? g_strdup(C_("count", "infinitely many"))
                                 : count_text(census_count(census, kind));
    text_table_add_row(table, _(counts[kind].title), count);
  }
  g_print("%s\n\n", title);
  text_table_print(table);
}

static void count_nothing(Census *census, const Game *game, gsize memory, Monitor *monitor) {
  g_printerr("sarrus-cli: %s\n", _("This game is too large to count."));
}

static Census *take_census(const Request *request, const Game *game) {
  if (game->is_vast)
    return census_take(count_nothing, game, 0, NULL);
  g_autoptr(Work) work = work_begin(request);
  Census *census = catalog_census(game, request->limits.memory, work_monitor(work));
  if (!census_is_complete(census) && census_check(census, NULL) &&
      !monitor_stopped(work_monitor(work)))
    work_note_lack_of_memory(work);
  return census;
}

static ExitStatus run(const Request *request, GError **error) {
  g_autoptr(Game) game = source_read_game(request, error);
  if (!game)
    return STATUS_REFUSED;
  g_autoptr(Census) census = take_census(request, game);
  if (!census_check(census, error))
    return STATUS_REFUSED;
  if (request->json)
    print_json(game, census);
  else
    print_text(game, census);
  return STATUS_ANSWERED;
}

const Command stats_command = {
    .name = "stats",
    .operand = N_("SOURCE"),
    .summary = N_("Count the positions and the possible games."),
    .example = "determinant:size=4",
    .shared = TAKES_GAME | TAKES_JSON | TAKES_SOLVER,
    .run = run,
};
