/* The Report page: the options of an export, its live preview, and the ways to take it out. It
 * previews only while it is mapped, and never solves or draws on the main thread.
 *
 * Actions: report.export, .export-all, .copy, .copy-command, .print, .stop and .retry. */
#pragma once

#include "app/model/document.h"
#include "app/strategy/strategy-page.h"
#include "scene/printout.h"

#define SARRUS_TYPE_REPORT_PAGE (sarrus_report_page_get_type())
G_DECLARE_FINAL_TYPE(SarrusReportPage, sarrus_report_page, SARRUS, REPORT_PAGE, AdwBin)

/* Call it once. It exports the position of the printout's session, and takes the terms of the
 * sage's tables from `strategy`. Both must last while the page is in a window. */
void sarrus_report_page_connect(SarrusReportPage *self, SarrusDocument *document,
                                SarrusStrategyPage *strategy);

/* What the preview shows; NULL while it is being drawn, or if it cannot be. */
const Printout *sarrus_report_page_get_preview(SarrusReportPage *self);

/* What the two actions of export do once a file or a folder is chosen. */
void sarrus_report_page_save(SarrusReportPage *self, GFile *file);
void sarrus_report_page_save_all(SarrusReportPage *self, GFile *folder);

/* Makes the problems of my_worksheet_list() the thing to export. */
void sarrus_report_page_choose_my_worksheet(SarrusReportPage *self);
