/* Messages and file choosers. They differ between versions of GTK, so they are all made here. */
#pragma once

#include <adwaita.h>

/* Not called if the person cancels, or once `parent` is gone. Write exactly `file`: a portal
 * grants nothing else. */
typedef void (*FileChosenFunc)(GFile *file, gpointer data);

/* `suffix` is the ending without its dot. */
void dialogs_save_file(GtkWidget *parent, const char *title, const char *suggested_name,
                       const char *filter_name, const char *suffix, FileChosenFunc chosen,
                       gpointer data);

/* The same, starting in `folder` unless that is NULL. */
void dialogs_save_file_in(GtkWidget *parent, const char *title, GFile *folder,
                          const char *suggested_name, const char *filter_name, const char *suffix,
                          FileChosenFunc chosen, gpointer data);
void dialogs_open_file(GtkWidget *parent, const char *title, const char *filter_name,
                       const char *const *suffixes, FileChosenFunc chosen, gpointer data);
void dialogs_choose_folder(GtkWidget *parent, const char *title, FileChosenFunc chosen,
                           gpointer data);

typedef struct {
  const char *id, *label;
} Answer;

typedef struct {
  const char *heading, *body; /* plain text */
  const char *cancel;         /* the label of the answer "cancel", which Esc gives too */
  Answer risky;               /* may be empty */
  Answer safe;                /* the default */
} DialogQuestion;

/* Returns the dialog. It calls `answered (parent, id)`. */
GtkWindow *dialogs_ask(GtkWindow *parent, const DialogQuestion *question, GCallback answered);

/* A passing note in the window that holds `inside`. The text is never read as markup. */
void dialogs_toast(GtkWidget *inside, const char *plain_text);

/* The window owns the toast. With 0 seconds it stays until it is dismissed. */
AdwToast *dialogs_toast_with_button(GtkWidget *inside, const char *plain_text, const char *button,
                                    guint seconds);

/* The same, in place of the last one that was given this widget and this button. Offers would
 * otherwise queue up, and stay long after what they speak of is forgotten. */
AdwToast *dialogs_offer(GtkWidget *inside, const char *plain_text, const char *button,
                        guint seconds);

/* A message that stays until it is dismissed. */
void dialogs_error(GtkWidget *inside, const char *heading, const char *plain_text);

/* Presents a dialog at its default size, or smaller if `parent` is smaller. */
void dialogs_present(GtkWindow *dialog, GtkWindow *parent);
