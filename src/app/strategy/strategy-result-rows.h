/* The lists of a strategy's result. Each shows its first rows, and `more` tells of the rest. */
#pragma once

#include <adwaita.h>

#include "analysis/sage/handbook.h"
#include "analysis/sage/verification.h"

/* Both replace the rows, with none for NULL, and return whether there are any. */
gboolean result_rows_list_faults(GtkListBox *list, GtkLabel *more,
                                 const Verification *verification);
gboolean result_rows_list_entries(GtkListBox *list, GtkLabel *more, const Handbook *handbook);

/* The same for an array of Opening, which is shown whole. */
gboolean result_rows_list_openings(GtkListBox *list, const GArray *openings);

/* The Fault or HandbookEntry of a row, or the Line of its opening. */
gconstpointer result_row_subject(GtkListBoxRow *row);
