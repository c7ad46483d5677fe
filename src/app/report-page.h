/* The Report page: the options of an export, its live preview, and the button that saves it. It
 * works only while it is mapped, and never on the main thread.
 *
 * Actions: report.export, report.stop and report.retry. */
#pragma once

#include <adwaita.h>

#include "game/line.h"

#define SARRUS_TYPE_REPORT_PAGE (sarrus_report_page_get_type())
G_DECLARE_FINAL_TYPE(SarrusReportPage, sarrus_report_page, SARRUS, REPORT_PAGE, AdwBin)

/* Copies the line, whose end is the position to export. */
void sarrus_report_page_set_line(SarrusReportPage *page, const Line *line);
