/* The list of the teacher's worksheet, where its problems are reworded, reordered and removed, and
 * where it is saved and opened. */
#pragma once

#include <adwaita.h>

#include "app/model/workspace.h"

#define SARRUS_TYPE_WORKSHEET_DIALOG (sarrus_worksheet_dialog_get_type())
G_DECLARE_FINAL_TYPE(SarrusWorksheetDialog, sarrus_worksheet_dialog, SARRUS, WORKSHEET_DIALOG,
                     AdwWindow)

SarrusWorksheetDialog *sarrus_worksheet_dialog_present(GtkWindow *parent);

/* For a file that the person has chosen. Opening replaces the list, with an offer to undo. */
void sarrus_worksheet_dialog_open(SarrusWorksheetDialog *self, GFile *file);
void sarrus_worksheet_dialog_save(SarrusWorksheetDialog *self, GFile *file);

/* Puts the window's position last on the worksheet, and says so. */
void worksheet_add_position(const Workspace *workspace);
