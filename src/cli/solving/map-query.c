#include "cli/solving/map-query.h"

#include <string.h>

#include "analysis/pattern.h"
#include "base/error.h"
#include "base/i18n.h"
#include "cli/frame/work.h"
#include "cli/solving/map-output.h"
#include "export/entry.h"

/* A pattern is an extra, and must not hold up the table. */
enum { PATTERN_SECONDS = 2 };

void map_query_clear(MapQuery *query) {
  g_strfreev(query->ranges);
  g_free(query->question);
  g_free(query->claim);
}

static gboolean read_end(char *text, gint64 *value) {
  return g_ascii_string_to_signed(g_strstrip(text), 10, -G_MAXINT64, G_MAXINT64, value, NULL);
}

/* "b=1..69", or "b=5" for one value. The name goes into `names`. */
static gboolean read_range(const char *typed, GPtrArray *names, MapRange *range, GError **error) {
  g_autofree char *valid = g_utf8_make_valid(typed, -1);
  g_autoptr(GString) text = g_string_new(valid);
  g_string_replace(text, MINUS_SIGN, "-", 0);
  g_string_replace(text, "…", "..", 0);
  g_auto(GStrv) sides = g_strsplit(text->str, "=", 2);
  g_auto(GStrv) ends = g_strsplit(sides[0] && sides[1] ? sides[1] : "", "..", 2);
  if (ends[0] && read_end(ends[0], &range->from) && read_end(ends[ends[1] ? 1 : 0], &range->to)) {
    g_ptr_array_add(names, g_strdup(g_strstrip(sides[0])));
    range->name = names->pdata[names->len - 1];
    return TRUE;
  }
  g_autofree char *shown = error_excerpt(typed);
  return fail(error, SARRUS_ERROR_USAGE,
              _("“--over %s” is not allowed. Give a name and a range of whole numbers, as in "
                "“--over b=1..69”."),
              shown);
}

static void keep_labels(gpointer data, guint64 first, const MapLabel *labels, guint count) {
  memcpy((MapLabel *)data + first, labels, count * sizeof *labels);
}

static gboolean sweep(const Game *game, const MapRequest *map, const Request *request, gsize kept,
                      GError **error) {
  g_autoptr(Work) work = work_begin(request);
  EngineLimits limits = {request->limits.threads, request->limits.memory - kept};
  return game->entry->map->sweep(game, map, limits, work_monitor(work), error);
}

static Pattern *find_pattern(const Game *game, const MapRequest *map, const Request *request,
                             gsize kept) {
  g_autoptr(Work) work = work_begin(request);
  g_autoptr(Monitor) brief = monitor_new_within(work_monitor(work), PATTERN_SECONDS);
  EngineLimits limits = {request->limits.threads, request->limits.memory - kept};
  return pattern_find(game, game->entry->map, map->ranges, map->range_count, limits, brief);
}

static gboolean list_starts(const Game *game, MapRequest *map, guint64 starts,
                            const Request *request, GError **error) {
  if (starts * sizeof(MapLabel) > request->limits.memory / 2)
    return fail(error, SARRUS_ERROR_LIMIT,
                _("So many starts do not fit in memory. --find and --claim keep none of them, and "
                  "--memory allows more."));
  g_autofree MapLabel *labels = g_new(MapLabel, starts);
  map->wants_grundy = request->json;
  map->take = keep_labels;
  map->data = labels;
  if (!sweep(game, map, request, starts * sizeof(MapLabel), error))
    return FALSE;
  (request->json ? map_labels_print_json : map_labels_print)(game, map, labels, starts);
  g_autoptr(Pattern) pattern = request->json || labels[starts - 1].winner == WINNER_UNKNOWN
                                   ? NULL
                                   : find_pattern(game, map, request, starts * sizeof(MapLabel));
  if (pattern)
    g_print("\n%s\n", pattern->text);
  return TRUE;
}

gboolean map_query_answer(const MapQuery *query, const Game *game, const Request *request,
                          GError **error) {
  guint count = query->ranges ? g_strv_length(query->ranges) : 0;
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  g_autofree MapRange *ranges = g_new0(MapRange, count + 1);
  g_autofree char *claim = query->claim ? g_utf8_make_valid(query->claim, -1) : NULL;
  MapRequest map = {ranges, count, {claim ? QUESTION_CLAIM : QUESTION_NONE, .claim = claim}};
  guint64 starts = 0;
  for (guint i = 0; i < count; i++)
    if (!read_range(query->ranges[i], names, &ranges[i], error))
      return FALSE;
  if (query->question && claim)
    return fail(error, SARRUS_ERROR_USAGE, _("Give --find or --claim, but not both."));
  if (!map_count_starts(ranges, count, &starts, error) ||
      (query->question && !map_question_read(query->question, &map.question, error)))
    return FALSE;
  if (map.question.kind == QUESTION_NONE)
    return list_starts(game, &map, starts, request, error);
  g_autoptr(MapAnswers) answers = map_answers_new();
  map.take = map_answers_take;
  map.data = answers;
  if (!sweep(game, &map, request, 0, error))
    return FALSE;
  (request->json ? map_answers_print_json : map_answers_print)(game, &map, answers);
  return TRUE;
}
