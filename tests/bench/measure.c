#include "bench.h"

#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

void measurement_clear(Measurement *measurement) {
  g_clear_pointer(&measurement->output, g_free);
}

JsonObject *measurement_answer(const Measurement *run) {
  g_autoptr(GError) error = NULL;
  g_autoptr(JsonNode) answer = json_from_string(run->output, &error);
  g_assert_no_error(error);
  return json_node_dup_object(answer);
}

G_GNUC_NORETURN static void give_up(const char *program, const char *reason) {
  g_printerr("%s: %s\n", program, reason);
  exit(EXIT_FAILURE);
}

static char *read_to_end(int descriptor) {
  GString *text = g_string_new(NULL);
  char buffer[4096];
  for (gssize length = 0; (length = read(descriptor, buffer, sizeof buffer)) > 0;)
    g_string_append_len(text, buffer, length);
  close(descriptor);
  return g_string_free(text, FALSE);
}

static double seconds_of(struct timeval time) {
  return (double)time.tv_sec + (double)time.tv_usec / G_USEC_PER_SEC;
}

static Measurement measure_once(const char *const *argv) {
  g_autoptr(GError) error = NULL;
  GSpawnFlags flags = G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_SEARCH_PATH |
                      G_SPAWN_LEAVE_DESCRIPTORS_OPEN; /* lets GLib use the quick posix_spawn() */
  GPid child = 0;
  int output = -1, status = 0;
  gint64 started = g_get_monotonic_time();
  if (!g_spawn_async_with_pipes(NULL, (char **)argv, NULL, flags, NULL, NULL, &child, NULL, &output,
                                NULL, &error))
    give_up(argv[0], error->message);
  Measurement measurement = {.output = read_to_end(output)};
  struct rusage usage = {0};
  if (wait4(child, &status, 0, &usage) != child)
    give_up(argv[0], "could not be waited for");
  if (!g_spawn_check_wait_status(status, &error))
    give_up(argv[0], error->message);
  measurement.seconds = (double)(g_get_monotonic_time() - started) / G_USEC_PER_SEC;
  measurement.processor_seconds = seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
  measurement.peak_mib = (double)usage.ru_maxrss / 1024;
  return measurement;
}

static gint compare_lengths(gconstpointer a, gconstpointer b) {
  const Measurement *first = a, *second = b;
  return (first->seconds > second->seconds) - (first->seconds < second->seconds);
}

Measurement measure_program(const char *const *argv, guint runs) {
  g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(Measurement));
  g_array_set_clear_func(all, (GDestroyNotify)measurement_clear);
  for (guint run = 0; run < runs; run++) {
    Measurement measurement = measure_once(argv);
    g_array_append_val(all, measurement);
  }
  g_array_sort(all, compare_lengths);
  Measurement median = g_array_index(all, Measurement, runs / 2);
  median.output = g_strdup(median.output);
  return median;
}
