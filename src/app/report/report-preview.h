/* A printout's pages as white sheets, one under another, for use inside a scrolled window. */
#pragma once

#include <gtk/gtk.h>

#include "scene/printout.h"

#define SARRUS_TYPE_REPORT_PREVIEW (sarrus_report_preview_get_type())
G_DECLARE_FINAL_TYPE(SarrusReportPreview, sarrus_report_preview, SARRUS, REPORT_PREVIEW, GtkWidget)

/* Call it once, with the scrolled window that holds it. Only what is in sight is painted, anew at
 * every scale. `host` gets the actions of a Camera. */
void sarrus_report_preview_follow(SarrusReportPreview *preview, GtkScrolledWindow *scroller,
                                  GtkWidget *host);

/* `printout` may be NULL, which also undoes the zoom. Pages fill the width and scroll. A figure has
 * a border of paper around it, and is shown whole unless that would make it smaller than life. */
void sarrus_report_preview_show(SarrusReportPreview *preview, const Printout *printout,
                                gboolean is_figure);

/* The index of the page in sight; and scrolling to one. */
guint sarrus_report_preview_get_page(SarrusReportPreview *preview);
void sarrus_report_preview_turn_to(SarrusReportPreview *preview, guint index);
