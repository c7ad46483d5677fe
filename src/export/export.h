/* What can be exported: the same for the window and the command line.
 *
 * Make a job and choose options anywhere. Then, off the window's main thread, export_printout()
 * solves and draws, and export_save() of export-files.h writes. */
#pragma once

#include "figures/print/print-job.h"
#include "figures/print/print-options.h"
#include "record/collection.h"

enum { EXPORT_LEAST_WIDTH = 30, EXPORT_MOST_WIDTH = 400 };

struct ExportKind {
  const char *name;   /* as on the command line */
  const char *title;  /* marked with N_() */
  gboolean is_figure; /* cropped to its ink for use in another document, not set on pages */
  /* NULL, with advice in `error`, if this cannot be drawn. */
  Printout *(*draw)(PrintJob *job, const PrintOptions *options, GError **error);
  int width; /* its default in millimetres, or 0 for that of the table of options */
};

/* NULL past the last. */
const ExportKind *export_kind(guint index);
const ExportKind *export_kind_find(const char *name, GError **error);
gboolean export_kind_has_format(const ExportKind *kind, Format format);
/* Whether the job must have a handbook. */
gboolean export_needs_strategy(const PrintOptions *options);
/* Whether it plays that handbook on the job's terms. */
gboolean export_tests_strategy(const PrintOptions *options);

/* As PDF. */
PrintOptions export_default_options(const ExportKind *kind);

/* For the position at `node`. It copies the record, and does not solve. */
PrintJob *export_job_new(const Record *record, const Node *node, EngineLimits limits);
PrintJob *export_job_new_for_line(const Line *line, EngineLimits limits);
/* Gives the job the person's own positions, one for each record of its family of games: the start
 * of one that is set up or played out, and else the end of its main line. */
void export_job_add_own(PrintJob *job, const Collection *collection);

/* Solves and draws. `monitor` may be NULL for no limit; if it stops, what is not proved is drawn as
 * unknown. */
Printout *export_printout(PrintJob *job, const PrintOptions *options, Monitor *monitor,
                          GError **error);

/* A name to suggest, such as "determinant-report.pdf". */
char *export_file_name(const Game *game, const PrintOptions *options);
