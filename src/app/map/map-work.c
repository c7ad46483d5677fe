#include "app/map/map-work.h"

#include "app/model/budget.h"
#include "base/i18n.h"
#include "export/entry.h"

Chart *chart_new(const Game *game) {
  Chart *chart = g_atomic_rc_box_new0(Chart);
  chart->game = game_ref(game);
  chart->lesson = (Lesson){game, game->entry->map, game->entry->engine, chart->ranges};
  return chart;
}

Chart *chart_ref(const Chart *chart) {
  return g_atomic_rc_box_acquire((gpointer)chart);
}

static void chart_clear(gpointer data) {
  Chart *chart = data;
  game_unref(chart->game);
  g_free(chart->labels);
  g_clear_error(&chart->fault);
}

void chart_unref(Chart *chart) {
  g_atomic_rc_box_release_full(chart, chart_clear);
}

const char *chart_mover(const Chart *chart) {
  const char *name = chart->game->players[PLAYER_FIRST];
  return name || !chart->is_partisan ? name : C_("who moves first on a map", "The first player");
}

/* The Map page is never shown with the Report page, so it takes the same share. */
static EngineLimits borrow_limits(void) {
  return (EngineLimits){budget_borrow_threads(BUDGET_REPORT), budget_share(BUDGET_REPORT).memory};
}

gboolean chart_sweep(const Chart *chart, MapRequest request, Monitor *monitor, GError **error) {
  EngineLimits limits = borrow_limits();
  gboolean swept = chart->lesson.method->sweep(chart->game, &request, limits, monitor, error);
  budget_return_threads(limits.threads);
  return swept;
}

static void keep_labels(gpointer data, guint64 first, const MapLabel *labels, guint count) {
  Chart *chart = data;
  for (guint i = 0; i < count; i++) {
    chart->labels[first + i] = labels[i];
    chart->unknown += labels[i].winner == WINNER_UNKNOWN;
    chart->has_draws |= labels[i].winner == WINNER_DRAW;
    chart->has_finished |= labels[i].is_over;
  }
}

void chart_label(Chart *chart, Monitor *monitor) {
  chart->lesson.labels = chart->labels = g_new0(MapLabel, chart->lesson.count);
  MapRequest request = {chart->ranges, chart->lesson.range_count,
                        .wants_grundy = chart->show == GRID_GRUNDY, .take = keep_labels,
                        .data = chart};
  chart_sweep(chart, request, monitor, &chart->fault);
  chart->is_partisan = lesson_is_partisan(&chart->lesson);
  chart->was_stopped = monitor_stopped(monitor);
}

Pattern *chart_pattern(const Chart *chart, Monitor *monitor) {
  g_autoptr(Monitor) timed = monitor_new_within(monitor, budget_seconds(QUESTION_SECONDS));
  EngineLimits limits = borrow_limits();
  Pattern *pattern = pattern_find_on(&chart->lesson, chart->show == GRID_GRUNDY, limits, timed);
  budget_return_threads(limits.threads);
  return pattern;
}

Reason *chart_reason(const Chart *chart, guint start, ReasonKind kind, Monitor *monitor) {
  g_autoptr(Monitor) timed = monitor_new_within(monitor, budget_seconds(QUESTION_SECONDS));
  EngineLimits limits = {1, budget_share(BUDGET_QUESTION).memory};
  return lesson_reason(&chart->lesson, start, kind, limits, timed);
}
