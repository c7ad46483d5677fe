/* Bringing files and text into windows. Reading happens off the main thread; a slow read shows a
 * note with a Stop button, and a failed one says why. */
#pragma once

#include "app/model/workspace.h"

/* Opens it here, or in a new window if this one has unsaved work. If it is open already, its
 * window is presented. */
void document_open(GtkWindow *window, GFile *file);
/* The same, but it replaces nothing. A new window, here and below, is of `window_type`. */
void document_open_apart(GtkApplication *application, GType window_type, GFile *file);
/* Asks for the file. */
void document_choose_and_open(GtkWindow *window);
/* Reads the window's file again in another encoding, after a question about unsaved work. */
void document_reopen(GtkWindow *window, const char *encoding);

/* Moves of the open game are played. Text in any other form replaces the record. */
void document_open_text(GtkWindow *window, const char *text);

/* Lets files and text be dropped on the window. */
void document_accept_drops(GtkWindow *window);

/* Whether it has nothing in it, and nothing on the way. */
gboolean document_window_is_vacant(GtkWindow *window);
/* Presents a window with nothing in it: a new one if there is none. */
GtkWindow *document_vacant_window(GtkApplication *application, GType window_type);
