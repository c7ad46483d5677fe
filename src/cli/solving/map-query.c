#include "cli/solving/map-query.h"

#include <string.h>

#include "analysis/map-ranges.h"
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

static GArray *read_ranges(const MapQuery *query, GError **error) {
  if (!query->ranges)
    return g_array_new(FALSE, FALSE, sizeof(MapRange));
  g_autofree char *joined = g_strjoinv(",", query->ranges);
  GArray *ranges = map_ranges_read(joined, error);
  if (!ranges)
    g_prefix_error(error, "--over: ");
  return ranges;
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
  g_autoptr(GArray) ranges = read_ranges(query, error);
  if (!ranges)
    return FALSE;
  g_autofree char *claim = query->claim ? g_utf8_make_valid(query->claim, -1) : NULL;
  MapRequest map = {(const MapRange *)(gpointer)ranges->data,
                    ranges->len,
                    {claim ? QUESTION_CLAIM : QUESTION_NONE, .claim = claim}};
  guint64 starts = 0;
  if (query->question && claim)
    return fail(error, SARRUS_ERROR_USAGE, _("Give --find or --claim, but not both."));
  if (!map_count_starts(map.ranges, map.range_count, &starts, error) ||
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
