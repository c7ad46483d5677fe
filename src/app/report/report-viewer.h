/* The large half of the Report page: the sheets of an export with a pager, the text of a table's
 * file, the reason why there is nothing to show, or progress.
 *
 * Actions: viewer.previous, viewer.next, and those of a Camera. */
#pragma once

#include <adwaita.h>

#include "app/report/report-work.h"

#define SARRUS_TYPE_REPORT_VIEWER (sarrus_report_viewer_get_type())
G_DECLARE_FINAL_TYPE(SarrusReportViewer, sarrus_report_viewer, SARRUS, REPORT_VIEWER, AdwBin)

/* An outcome of NULL clears the viewer. */
void sarrus_report_viewer_show(SarrusReportViewer *self, const ReportOutcome *outcome,
                               gboolean is_figure);
/* Covers what is shown, since it tells answers that are hidden. */
void sarrus_report_viewer_cover(SarrusReportViewer *self);
void sarrus_report_viewer_show_progress(SarrusReportViewer *self, Progress progress);
