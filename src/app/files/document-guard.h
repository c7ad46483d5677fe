/* Saving a window's document, and the questions that keep work from being lost. */
#pragma once

#include "app/model/workspace.h"

/* Save asks for a file only if the document is untitled. */
void document_guard_save(GtkWindow *window);
void document_guard_save_as(GtkWindow *window);
/* For a file that the person has just chosen. */
void document_guard_save_to(GtkWindow *window, GFile *file);

/* Takes the contents and shows them. If that would lose unsaved work the person is asked first, so
 * it may happen later or never: the session then announces SESSION_COLLECTION. An untitled record
 * of moves alone is replaced at once, with an offer to undo. */
void document_replace(GtkWindow *window, Contents *contents);

/* For "close-request": TRUE if the window must stay until a question is answered. */
gboolean document_holds_window(GtkWindow *window);
