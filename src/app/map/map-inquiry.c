#include "app/map/map-inquiry.h"

#include <string.h>

MapInquiry *map_inquiry_new(const Chart *chart, MapQuestion question) {
  MapInquiry *inquiry = g_atomic_rc_box_new0(MapInquiry);
  question.claim = g_strdup(question.claim);
  *inquiry = (MapInquiry){chart_ref(chart), question, map_answers_new()};
  return inquiry;
}

MapInquiry *map_inquiry_ref(MapInquiry *inquiry) {
  return g_atomic_rc_box_acquire(inquiry);
}

static void inquiry_clear(gpointer data) {
  MapInquiry *inquiry = data;
  chart_unref(inquiry->chart);
  g_free((char *)inquiry->question.claim);
  map_answers_free(inquiry->answers);
  g_clear_pointer(&inquiry->found, g_bytes_unref);
  g_clear_pointer(&inquiry->reason, reason_free);
  g_clear_error(&inquiry->error);
}

void map_inquiry_unref(MapInquiry *inquiry) {
  g_atomic_rc_box_release_full(inquiry, inquiry_clear);
}

/* A question may be proved where the whole value was not; but what was stopped stays stopped. */
static gboolean read_labels(const MapInquiry *inquiry, MapLabel *labels) {
  const Chart *chart = inquiry->chart;
  if (inquiry->question.kind > QUESTION_LOSES_ON)
    return FALSE;
  for (guint i = 0; i < chart->lesson.count; i++) {
    labels[i] = chart->labels[i];
    labels[i].answer = map_label_answer(labels[i], inquiry->question);
    if (labels[i].answer == ANSWER_UNKNOWN && !labels[i].is_over && !chart->was_stopped)
      return FALSE;
  }
  return TRUE;
}

static void keep_labels(gpointer kept, guint64 first, const MapLabel *labels, guint count) {
  memcpy((MapLabel *)kept + first, labels, count * sizeof *labels);
}

static void widen_bounds(MapInquiry *inquiry, guint range, guint offset) {
  gint64 value = inquiry->chart->ranges[range].from + offset;
  gboolean is_first = inquiry->answers->count == 1;
  inquiry->least[range] = is_first ? value : MIN(inquiry->least[range], value);
  inquiry->greatest[range] = is_first ? value : MAX(inquiry->greatest[range], value);
}

static void add_up(MapInquiry *inquiry, const MapLabel *labels) {
  const Lesson *lesson = &inquiry->chart->lesson;
  guint across = lesson->range_count - 1;
  guint columns = (guint)(lesson->ranges[across].to - lesson->ranges[across].from + 1);
  guint8 *found = g_malloc0(lesson->count);
  for (guint column = 0; column < columns; column++)
    for (guint start = column, row = 0; start < lesson->count; start += columns, row++) {
      map_answers_take(inquiry->answers, start, &labels[start], 1);
      if (labels[start].is_over || labels[start].answer != ANSWER_YES)
        continue;
      found[start] = TRUE;
      widen_bounds(inquiry, across, column);
      if (lesson->axes == 2)
        widen_bounds(inquiry, across - 1, row);
    }
  inquiry->found = g_bytes_new_take(found, lesson->count);
}

void map_inquiry_answer(MapInquiry *inquiry, Monitor *monitor) {
  const Chart *chart = inquiry->chart;
  g_autofree MapLabel *labels = g_new0(MapLabel, chart->lesson.count);
  MapRequest request = {chart->ranges, chart->lesson.range_count, inquiry->question,
                        .take = keep_labels, .data = labels};
  if (!read_labels(inquiry, labels) && !chart_sweep(chart, request, monitor, &inquiry->error))
    return;
  add_up(inquiry, labels);
  if (inquiry->question.claim && inquiry->answers->has_refusal)
    inquiry->reason =
        chart_reason(chart, (guint)inquiry->answers->first_refusal, REASON_FULL, monitor);
}
