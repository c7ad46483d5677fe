/* Messages and file choosers. They differ between versions of GTK, so they are all made here. */
#pragma once

#include <gtk/gtk.h>

/* Not called if the person cancels, or once `parent` is gone. Write exactly `file`: a portal
 * grants nothing else. */
typedef void (*FileChosenFunc)(GFile *file, gpointer data);

/* `suffix` is the ending without its dot. */
void dialogs_save_file(GtkWidget *parent, const char *title, const char *suggested_name,
                       const char *filter_name, const char *suffix, FileChosenFunc chosen,
                       gpointer data);

/* A passing note in the window that holds `inside`. The text is never read as markup. */
void dialogs_toast(GtkWidget *inside, const char *plain_text);

/* A message that stays until it is dismissed. */
void dialogs_error(GtkWidget *inside, const char *heading, const char *plain_text);

/* Presents a dialog nearly as large as the window that it belongs to. */
void dialogs_present_gallery(GtkWindow *dialog);
