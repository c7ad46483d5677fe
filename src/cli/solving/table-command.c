#include "base/error.h"
#include "base/i18n.h"
#include "catalog/catalog.h"
#include "cli/frame/json.h"
#include "cli/frame/text-table.h"
#include "cli/frame/work.h"
#include "cli/solving/map-query.h"
#include "cli/source/source.h"

enum { MOST_ROWS = 101, MOST_LISTED = 40 };

static MapQuery typed_query;

static const GOptionEntry options[] = {
    {"over", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &typed_query.ranges,
     N_("Value every start in this range of a name; the first --over changes slowest"),
     N_("NAME=FROM..TO")},
    {"find", 0, 0, G_OPTION_ARG_FILENAME, &typed_query.question,
     N_("List the starts where the player to move wins, loses, draws, wins-on-N, loses-on-N or "
        "can-lose-on-N"),
     N_("QUESTION")},
    {"claim", 0, 0, G_OPTION_ARG_FILENAME, &typed_query.claim,
     N_("Test that the player to move loses exactly where this is true"), N_("CONDITION")},
    {NULL},
};

static void put_number(JsonObject *answer, const char *key, gboolean known, int number) {
  if (known)
    json_object_set_int_member(answer, key, number);
  else
    json_object_set_null_member(answer, key);
}

static void print_json(const Game *game, const Labelling *labelling) {
  g_autoptr(JsonObject) answer = json_object_new();
  gboolean proved = labelling->period != PERIOD_UNPROVED;
  json_put_text(answer, "game", game->name);
  json_object_set_int_member(answer, "heap", labelling->count - 1);
  json_object_set_boolean_member(answer, "only_when_alone", labelling->is_part);
  put_number(answer, "period", proved, labelling->period);
  put_number(answer, "preperiod", proved, labelling->preperiod);
  g_autoptr(JsonStream) stream = json_stream_begin(answer);
  json_stream_array(stream, "losing");
  for (int heap = 0; heap < labelling->count; heap++)
    if (!labelling->wins[heap])
      json_stream_number(stream, heap);
}

static void print_rows(const Labelling *labelling) {
  g_autoptr(TextTable) table = text_table_new("><<");
  text_table_add_row(table, _("Heap"), labelling_heading(labelling), _("Reason"));
  for (int heap = 0; heap < MIN(labelling->count, MOST_ROWS); heap++) {
    g_autofree char *number = g_strdup_printf("%d", heap);
    g_autofree char *reason = labelling_reason(labelling, heap);
    text_table_add_row(table, number, labelling_letter(labelling->wins[heap]), reason);
  }
  text_table_print(table);
  int rest = labelling->count - MOST_ROWS;
  if (rest > 0) {
    g_print(ngettext("%d more heap is left out; --json lists every losing heap.",
                     "%d more heaps are left out; --json lists every losing heap.", (gulong)rest),
            rest);
    g_print("\n");
  }
}

static void print_text(const Game *game, const Labelling *labelling) {
  g_autofree char *title = game_title(game);
  g_autofree char *rules = game_explain(game);
  g_autofree char *losing = labelling_losing_text(labelling, labelling->count, MOST_LISTED);
  g_autofree char *period = labelling_period_text(labelling, labelling->count);
  g_print("%s\n%s\n\n", title, rules);
  print_rows(labelling);
  g_print("\n%s\n%s\n", losing, period);
}

static Labelling *label(const Request *request, const Game *game) {
  g_autoptr(Work) work = work_begin(request);
  return game->entry->label(game, LABELLING_MOST_HEAPS, work_monitor(work));
}

static ExitStatus refuse_game(const Game *game, GError **error) {
  g_autoptr(GString) names = g_string_new(NULL);
  for (guint i = 0; catalog_entry(i); i++)
    if (catalog_entry(i)->label)
      g_string_append_printf(names, "%s%s", names->len ? ", " : "", catalog_entry(i)->rules->name);
  fail(error, SARRUS_ERROR_USAGE, _("The game “%s” has no heaps to label. These have: %s."),
       game->rules->name, names->str);
  return STATUS_REFUSED;
}

static ExitStatus run(const Request *request, GError **error) {
  g_auto(MapQuery) query = typed_query;
  typed_query = (MapQuery){0};
  g_autoptr(Line) line = source_read(request, error);
  if (!line)
    return STATUS_REFUSED;
  const Game *game = line->game;
  gboolean is_asked = query.ranges || query.question || query.claim;
  if (line->moves->len || !line_is_from_opening(line))
    g_printerr("sarrus-cli: %s\n", _("The table is of the game itself, not of its moves."));
  if (game->entry->map && (is_asked || !game->entry->label))
    return map_query_answer(&query, game, request, error) ? STATUS_ANSWERED : STATUS_REFUSED;
  if (!game->entry->label)
    return refuse_game(game, error);
  if (is_asked) {
    fail(error, SARRUS_ERROR_USAGE, _("--over, --find and --claim are for a game of your own."));
    return STATUS_REFUSED;
  }
  g_autoptr(Labelling) labelling = label(request, game);
  if (request->json)
    print_json(game, labelling);
  else
    print_text(game, labelling);
  return STATUS_ANSWERED;
}

const Command table_command = {
    .name = "table",
    .operand = N_("SOURCE"),
    .summary =
        N_("Label the heaps of Stones, or the starts of your own game, as winning or losing."),
    .example = "stones:heap=30,take=1/3/4",
    .shared = TAKES_JSON | TAKES_SOURCE | TAKES_SOLVER,
    .options = options,
    .run = run,
};
