/* Moves to and from the clipboard. `widget` is where the outcome is announced. */
#pragma once

#include "app/model/workspace.h"

/* The moves that lead to the position on the board. */
void clipboard_copy_moves(GtkWidget *widget, SarrusSession *session, Notation notation);
/* Moves, or a whole record: see document_open_text(). */
void clipboard_paste(GtkWindow *window);
