/* Moves to and from the clipboard. `widget` is where the outcome is announced. */
#pragma once

#include <gtk/gtk.h>

#include "app/session.h"

/* The moves that lead to the position on the board. */
void clipboard_copy_moves(GtkWidget *widget, SarrusSession *session, Notation notation);
void clipboard_paste_moves(GtkWidget *widget, SarrusSession *session);
