/* The control for one row of the table of export options. It emits "changed". */
#pragma once

#include <adwaita.h>

#include "export/options.h"

#define SARRUS_TYPE_REPORT_OPTION_ROW (sarrus_report_option_row_get_type())
G_DECLARE_FINAL_TYPE(SarrusReportOptionRow, sarrus_report_option_row, SARRUS, REPORT_OPTION_ROW,
                     GtkListBoxRow)

GtkWidget *sarrus_report_option_row_new(const ExportOption *option);

void sarrus_report_option_row_show(SarrusReportOptionRow *self, const PrintOptions *options);
void sarrus_report_option_row_read(SarrusReportOptionRow *self, PrintOptions *options);
