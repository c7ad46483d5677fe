/* The Report page's side panel: the kind, the presets, the format, and a control for each row of
 * the table of options that applies. It remembers what is chosen. Each control is named after its
 * flag. The signal "changed" follows every change of the options. */
#pragma once

#include <adwaita.h>

#include "export/export.h"

#define SARRUS_TYPE_REPORT_CONTROLS (sarrus_report_controls_get_type())
G_DECLARE_FINAL_TYPE(SarrusReportControls, sarrus_report_controls, SARRUS, REPORT_CONTROLS, AdwBin)

/* Shows the remembered options for this game. It emits nothing. */
void sarrus_report_controls_show(SarrusReportControls *self, const Game *game,
                                 const char *strategy_title);

/* As if the person had chosen it. */
void sarrus_report_controls_choose_kind(SarrusReportControls *self, const ExportKind *kind);
void sarrus_report_controls_choose_my_worksheet(SarrusReportControls *self);

/* What is hidden has its default here, as it has in the copied command line. */
PrintOptions sarrus_report_controls_get(SarrusReportControls *self);

/* "PDF" or "LaTeX table". */
const char *report_format_title(Format format);
