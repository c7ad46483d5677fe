#include "cli/frame/work.h"

#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

#include "base/error.h"
#include "base/i18n.h"
#include "cli/frame/progress-line.h"

struct Work {
  Monitor *monitor;
  ProgressLine *progress; /* NULL without a terminal */
  gboolean lacked_memory;
};

/* A signal handler can be given its data in no other way. */
static Monitor *_Atomic interruptible;
static atomic_bool interrupted;

static void interrupt(int signal_number) {
  Monitor *monitor = atomic_load(&interruptible);
  atomic_store(&interrupted, TRUE);
  if (monitor)
    monitor_stop(monitor);
}

/* The handler stays after the work, since tools such as timeout(1) send the signal twice, and the
 * second must not cut off the answer. */
static void catch_interrupts(Monitor *monitor) {
  struct sigaction action = {.sa_handler = interrupt, .sa_flags = SA_RESTART};
  atomic_store(&interruptible, monitor);
  sigaction(SIGINT, &action, NULL);
}

Work *work_begin(const Request *request) {
  Work *work = g_new0(Work, 1);
  work->monitor = monitor_new(NULL, request->seconds);
  catch_interrupts(work->monitor);
  if (isatty(STDERR_FILENO))
    work->progress = progress_line_start(work->monitor);
  return work;
}

/* NULL if the work ran to its end. */
static const char *why_cut_short(const Work *work) {
  if (work->lacked_memory)
    return _("Memory ran out. What is not proved is called unknown; --memory allows more.");
  if (!monitor_stopped(work->monitor))
    return NULL;
  return atomic_load(&interrupted)
             ? _("Interrupted. What is not proved is called unknown.")
             : _("Time ran out. What is not proved is called unknown; --time allows more.");
}

void work_end(Work *work) {
  g_clear_pointer(&work->progress, progress_line_stop);
  atomic_store(&interruptible, NULL);
  const char *reason = why_cut_short(work);
  if (reason)
    g_printerr("sarrus-cli: %s\n", reason);
  monitor_free(work->monitor);
  g_free(work);
}

gboolean work_check(const Work *work, GError **error) {
  const char *fault = monitor_fault(work->monitor);
  return !fault || fail(error, SARRUS_ERROR_USAGE, "%s", fault);
}

Monitor *work_monitor(const Work *work) {
  return work->monitor;
}

void work_note_lack_of_memory(Work *work) {
  work->lacked_memory = TRUE;
}
