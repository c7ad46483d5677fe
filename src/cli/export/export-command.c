#include <errno.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "base/error.h"
#include "base/i18n.h"
#include "cli/export/export-flags.h"
#include "cli/frame/work.h"
#include "cli/source/given-marks.h"
#include "cli/source/source-save.h"
#include "export/batch.h"

/* Finds the usual causes of a failed write before any time is spent on solving. */
static gboolean check_writable(const char *path, GError **error) {
  g_autofree char *folder = g_path_get_dirname(path);
  const char *decisive = g_file_test(path, G_FILE_TEST_EXISTS) ? path : folder;
  int cause = g_file_test(path, G_FILE_TEST_IS_DIR) ? EISDIR : g_access(decisive, W_OK) ? errno : 0;
  g_autofree char *name = g_filename_display_name(path);
  return cause == 0 ||
         fail(error, SARRUS_ERROR_FILE, _("Cannot write “%s”: %s"), name, g_strerror(cause));
}

static PrintJob *make_job(const Request *request, const Source *source, GError **error) {
  const TrialOptions *typed = &export_flags.trial;
  EngineLimits limits = request->limits;
  /* The sage's tables take as much again. */
  if (typed->strategy)
    limits.memory /= 2;
  g_autoptr(PrintJob) job = export_job_new(source->record, source->node, limits);
  export_job_add_own(job, source->collection);
  if (!trial_options_read(typed, &job->terms, error))
    return NULL;
  job->terms.start = job->line;
  if (typed->strategy)
    job->handbook = trial_open_strategy(&job->terms, typed, request, error);
  return job->handbook || !typed->strategy ? g_steal_pointer(&job) : NULL;
}

static gboolean check_apart(const Source *source, GFile *file, GError **error) {
  return source_check_apart(source, export_flags.trial.strategy, g_file_peek_path(file), error);
}

static gboolean write_one(const Request *request, const Source *source, PrintJob *job,
                          const PrintOptions *options, GFile *file, GError **error) {
  if (!check_apart(source, file, error))
    return FALSE;
  Work *work = work_begin(request);
  g_autoptr(Printout) printout = export_printout(job, options, work_monitor(work), error);
  gboolean is_drawn = printout && work_check(work, error);
  work_end(work);
  return is_drawn && printout_save(printout, options->format, file, error);
}

static gboolean write_all(const Request *request, const Source *source, PrintJob *job,
                          const PrintOptions *options, GFile *file, GError **error) {
  Work *work = work_begin(request);
  g_autoptr(GArray) files = export_batch_draw(job, options, work_monitor(work), NULL, error);
  gboolean is_drawn = files && work_check(work, error);
  work_end(work);
  if (!is_drawn)
    return FALSE;
  g_autoptr(GFile) folder = g_file_get_parent(file);
  g_autofree char *stem = g_file_get_basename(file);
  stem[strlen(stem) - MIN(strlen(stem), strlen(format_suffix(options->format)) + 1)] = '\0';
  for (guint i = 0; i < files->len; i++) {
    g_autofree char *name = g_strconcat(stem, g_array_index(files, BatchFile, i).ending, NULL);
    g_autoptr(GFile) each = g_file_get_child(folder, name);
    if (!check_apart(source, each, error))
      return FALSE;
  }
  if (!export_batch_save(files, folder, stem, error))
    return FALSE;
  for (guint i = 0; i < files->len; i++) {
    g_autofree char *name = g_filename_display_name(stem);
    g_print("%s%s\n", name, g_array_index(files, BatchFile, i).ending);
  }
  return TRUE;
}

static ExitStatus run(const Request *request, GError **error) {
  PrintOptions options;
  if (!export_flags_read(&options, error) || !check_writable(export_flags.output, error))
    return STATUS_REFUSED;
  g_autoptr(Source) source =
      (options.problems == PROBLEMS_RANDOM ? source_open : source_open_whole)(request, error);
  g_autoptr(PrintJob) job =
      source && given_marks_put(source, error) ? make_job(request, source, error) : NULL;
  /* The default GVfs would start a session bus for what is always a local path. */
  g_autoptr(GFile) file = g_vfs_get_file_for_path(g_vfs_get_local(), export_flags.output);
  if (!job)
    return STATUS_REFUSED;
  export_flags_warn(&options, job->line->game);
  if (!(export_flags.all ? write_all : write_one)(request, source, job, &options, file, error))
    return STATUS_REFUSED;
  if (job->remark)
    g_printerr("sarrus-cli: %s\n", job->remark);
  return STATUS_ANSWERED;
}

const Command export_command = {
    .name = "export",
    .operand = N_("SOURCE"),
    .summary = N_("Draw a figure, a table, a report or a worksheet."),
    .example = "determinant --moves \"3_5 5_8 1_2\" --kind report -o game.pdf",
    .shared = TAKES_SOURCE | TAKES_SOLVER,
    .list_options = export_flags_list,
    .run = run,
};
