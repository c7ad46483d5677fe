/* The Report page's work, each piece on a thread of its own. Call these on the main thread; the
 * callbacks run there too. */
#pragma once

#include "export/export.h"

/* A PrintJob that pieces of work take turns at. */
typedef struct ReportJob ReportJob;

/* Takes the job. */
ReportJob *report_job_new(PrintJob *job);
/* Returns at once: the job is freed on another thread, when all its work has ended. */
void report_job_release(ReportJob *job);

typedef enum {
  ORDER_PREVIEW, /* the printout, and its bytes if the format is a table's */
  ORDER_PRINT,   /* the printout */
  ORDER_COPY,    /* its bytes, and those of PNG and SVG for a picture of one page */
  ORDER_SAVE,    /* into `file` */
  ORDER_BATCH,   /* every diagram, into a new folder inside `file` */
} OrderKind;

/* The work takes its own references. */
typedef struct {
  OrderKind kind;
  ReportJob *job;
  PrintOptions options;
  const Printout *printout; /* if it is drawn already */
  gboolean is_stopped;      /* draw what the job has proved, and solve no more */
  GFile *file;
} ReportOrder;

typedef struct {
  OrderKind kind;
  Format format;
  Printout *printout; /* NULL after a batch or a failure */
  GBytes *bytes[FORMAT_COUNT];
  char *remark;  /* what the person should know of a document that was drawn anew, or NULL */
  char *name;    /* of the file that was saved, or of a batch's folder */
  guint n_files; /* after a batch */
  gboolean is_stopped;
  GError *error; /* or NULL; after G_IO_ERROR_CANCELLED nothing was written */
} ReportOutcome;

/* Returns the monitor of the work, which is valid until the callback returns. Stopping it, unlike
 * cancelling, yields a printout of what is proved so far. */
Monitor *report_work_start(const ReportOrder *order, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer data);
/* Valid until the callback returns. */
const ReportOutcome *report_work_outcome(GAsyncResult *result);
