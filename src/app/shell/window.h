/* The main window: the header bar, the pages, and the actions that belong to no one page. */
#pragma once

#include <adwaita.h>

#include "app/model/document.h"

#define SARRUS_TYPE_WINDOW (sarrus_window_get_type())
G_DECLARE_FINAL_TYPE(SarrusWindow, sarrus_window, SARRUS, WINDOW, AdwApplicationWindow)

/* It starts on the first game of the catalog. */
SarrusWindow *sarrus_window_new(GtkApplication *application);

SarrusSession *sarrus_window_get_session(SarrusWindow *self);
SarrusDocument *sarrus_window_get_document(SarrusWindow *self);
/* A widget to give to dialogs_toast(). */
GtkWidget *sarrus_window_get_pages(SarrusWindow *self);

/* Takes the collection and shows it as an untitled record: see document_replace(). */
void sarrus_window_replace(SarrusWindow *self, Collection *collection);
