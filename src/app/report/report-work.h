/* The Report page's previews and exports, as jobs. */
#pragma once

#include "app/model/job.h"
#include "export/export.h"

/* A PrintJob that the preview and an export take turns at. */
typedef struct SharedPrintJob SharedPrintJob;

/* Takes the job. */
SharedPrintJob *shared_print_job_new(PrintJob *job);
/* Returns at once: the job is freed on another thread, when all its work has ended. */
void shared_print_job_release(SharedPrintJob *job);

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
  SharedPrintJob *job;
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

void report_outcome_free(ReportOutcome *outcome);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ReportOutcome, report_outcome_free)

/* The start of a JobKind for an order. The answer is a ReportOutcome. Stopping the job yields a
 * printout of what is proved so far; its cancellable makes it give up. */
#define REPORT_WORK(deliver)                                                                       \
  report_work_run, deliver, (GDestroyNotify)report_outcome_free, report_order_free
gpointer report_work_run(const Job *work);
void report_order_free(gpointer data);

Job *report_order_job(const JobKind *kind, const ReportOrder *order);
