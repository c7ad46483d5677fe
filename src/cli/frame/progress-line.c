#include "cli/frame/progress-line.h"

#include "base/i18n.h"
#include "cli/frame/output.h"

enum { QUIET_MICROSECONDS = G_USEC_PER_SEC, REDRAW_MICROSECONDS = G_USEC_PER_SEC / 4 };

struct ProgressLine {
  Monitor *monitor;
  GAsyncQueue *stop; /* anything in it ends the thread */
  GThread *thread;
};

static void draw(Progress progress) {
  g_autofree char *visited = g_strdup_printf("%" G_GUINT64_FORMAT, progress.visited);
  g_autofree char *text =
      progress.total
          ? g_strdup_printf(_("%d s · done: %u of %u · positions: %s · Ctrl+C stops"),
                            (int)progress.seconds, progress.done, progress.total, visited)
          : g_strdup_printf(_("%d s · positions: %s · Ctrl+C stops"), (int)progress.seconds,
                            visited);
  output_erase_line();
  g_printerr("%s", text);
}

static gpointer redraw_until_stopped(gpointer data) {
  ProgressLine *line = data;
  if (g_async_queue_timeout_pop(line->stop, QUIET_MICROSECONDS))
    return NULL;
  do
    draw(monitor_progress(line->monitor));
  while (!g_async_queue_timeout_pop(line->stop, REDRAW_MICROSECONDS));
  output_erase_line();
  return NULL;
}

ProgressLine *progress_line_start(Monitor *monitor) {
  ProgressLine *line = g_new(ProgressLine, 1);
  *line = (ProgressLine){monitor, g_async_queue_new()};
  line->thread = g_thread_new("progress", redraw_until_stopped, line);
  return line;
}

void progress_line_stop(ProgressLine *line) {
  g_async_queue_push(line->stop, line);
  g_thread_join(line->thread);
  g_async_queue_unref(line->stop);
  g_free(line);
}
