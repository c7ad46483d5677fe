/* One problem in the list of the teacher's worksheet: its board, its wording, and buttons for the
 * dialog's actions sheet.raise, sheet.lower and sheet.remove. */
#pragma once

#include <adwaita.h>

#define SARRUS_TYPE_WORKSHEET_ROW (sarrus_worksheet_row_get_type())
G_DECLARE_FINAL_TYPE(SarrusWorksheetRow, sarrus_worksheet_row, SARRUS, WORKSHEET_ROW, GtkListBoxRow)

/* For the problem with this index in my_worksheet_list(), until that is reshaped. */
GtkWidget *sarrus_worksheet_row_new(guint index);
/* Puts the focus on the button that moves it up or down, or else on the other. */
void sarrus_worksheet_row_focus_arrow(SarrusWorksheetRow *self, gboolean is_up);
