/* Sends an export to a file, the clipboard or the printer, one at a time, and says how it went. As
 * a widget it is the bar with progress and Stop that long work shows.
 *
 * The signal "changed" follows the start and the end of work. Action: output.stop. */
#pragma once

#include <adwaita.h>

#include "app/report/report-work.h"

#define SARRUS_TYPE_REPORT_OUTPUT (sarrus_report_output_get_type())
G_DECLARE_FINAL_TYPE(SarrusReportOutput, sarrus_report_output, SARRUS, REPORT_OUTPUT, AdwBin)

/* Not while it is busy. */
void sarrus_report_output_start(SarrusReportOutput *self, const ReportOrder *order);
gboolean sarrus_report_output_is_busy(SarrusReportOutput *self);
