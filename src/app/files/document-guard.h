/* Saving a window's document, and the questions that keep work from being lost. */
#pragma once

#include "app/shell/window.h"

/* Save asks for a file only if the document is untitled. */
void document_guard_save(SarrusWindow *window);
void document_guard_save_as(SarrusWindow *window);

/* Takes the contents; see sarrus_window_replace(). */
void document_replace(SarrusWindow *window, Contents *contents);

/* For "close-request": TRUE if the window must stay until a question is answered. */
gboolean document_holds_window(SarrusWindow *window);
