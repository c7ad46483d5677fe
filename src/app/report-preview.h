/* A document's pages as white sheets, one under another, for use inside a scrolled window. */
#pragma once

#include <gtk/gtk.h>

#include "scene/document.h"

#define SARRUS_TYPE_REPORT_PREVIEW (sarrus_report_preview_get_type())
G_DECLARE_FINAL_TYPE(SarrusReportPreview, sarrus_report_preview, SARRUS, REPORT_PREVIEW, GtkWidget)

/* `document` may be NULL. Pages fill the width and scroll; a figure is shown whole, with a border
 * of paper around it. */
void sarrus_report_preview_show(SarrusReportPreview *preview, const Document *document,
                                gboolean is_figure);
