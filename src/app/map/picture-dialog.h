/* Painting the pictures of one line of the rules. */
#pragma once

#include <adwaita.h>

#include "export/painter.h"

#define SARRUS_TYPE_PICTURE_DIALOG (sarrus_picture_dialog_get_type())
G_DECLARE_FINAL_TYPE(SarrusPictureDialog, sarrus_picture_dialog, SARRUS, PICTURE_DIALOG, AdwWindow)

/* For a line of `text`, or for a new move if `line` is NULL. `game` gives the pieces their look.
 * When the person is done, the dialog emits "written" with the whole new text. */
SarrusPictureDialog *sarrus_picture_dialog_present(GtkWindow *parent, const Game *game,
                                                   const char *text, const PictureLine *line);
