/* What a main window holds, for the features that act on a window as a whole. They find it here,
 * and need not know the window's class, which knows all of them. */
#pragma once

#include <gtk/gtk.h>

#include "app/model/recovery.h"

/* The window owns these, and clears the first three when it is destroyed. */
typedef struct {
  SarrusSession *session;
  SarrusDocument *document;
  SarrusRecovery *recovery;
  GtkWidget *pages; /* a widget to give to dialogs_toast() */
} Workspace;

/* `workspace` must last as long as the window. */
void workspace_attach(Workspace *workspace, GtkWindow *window);
/* NULL for a dialog or the manual. */
const Workspace *workspace_of(GtkWindow *window);

/* For work that ends later and holds a reference: FALSE once the window was closed. */
gboolean workspace_is_open(GtkWindow *window);
