/* The large half of the Report page: the sheets of an export with a pager, the text of a table's
 * file, the reason why there is nothing to show, or progress.
 *
 * Actions: desk.previous and desk.next. */
#pragma once

#include <adwaita.h>

#include "app/report/report-work.h"

#define SARRUS_TYPE_REPORT_DESK (sarrus_report_desk_get_type())
G_DECLARE_FINAL_TYPE(SarrusReportDesk, sarrus_report_desk, SARRUS, REPORT_DESK, AdwBin)

/* An outcome of NULL clears the desk. */
void sarrus_report_desk_show(SarrusReportDesk *self, const ReportOutcome *outcome,
                             gboolean is_figure);
void sarrus_report_desk_show_progress(SarrusReportDesk *self, Progress progress);
