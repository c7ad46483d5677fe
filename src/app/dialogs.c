#include "app/dialogs.h"

#include <adwaita.h>

#include "game/i18n.h"

typedef struct {
  GtkWidget *parent;
  FileChosenFunc chosen;
  gpointer data;
} FileRequest;

static void on_file_response(GtkNativeDialog *dialog, int response, FileRequest *request) {
  g_autoptr(GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(dialog)) : NULL;
  if (file && request->parent && gtk_widget_get_root(request->parent))
    request->chosen(file, request->data);
  g_clear_weak_pointer(&request->parent);
  g_free(request);
  g_object_unref(dialog);
}

void dialogs_save_file(GtkWidget *parent, const char *title, const char *suggested_name,
                       const char *filter_name, const char *suffix, FileChosenFunc chosen,
                       gpointer data) {
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new(
      title, GTK_WINDOW(gtk_widget_get_root(parent)), GTK_FILE_CHOOSER_ACTION_SAVE, NULL, NULL);
  g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
  gtk_file_filter_set_name(filter, filter_name);
  gtk_file_filter_add_suffix(filter, suffix);
  gtk_file_chooser_add_filter(GTK_FILE_CHOOSER(dialog), filter);
  gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(dialog), suggested_name);

  FileRequest *request = g_new(FileRequest, 1);
  *request = (FileRequest){NULL, chosen, data};
  g_set_weak_pointer(&request->parent, parent);
  g_signal_connect(dialog, "response", G_CALLBACK(on_file_response), request);
  gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), TRUE);
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(dialog));
}

void dialogs_toast(GtkWidget *inside, const char *plain_text) {
  GtkWidget *overlay = gtk_widget_get_ancestor(inside, ADW_TYPE_TOAST_OVERLAY);
  g_return_if_fail(overlay);
  g_autofree char *markup = g_markup_escape_text(plain_text, -1);
  AdwToast *toast = adw_toast_new(markup);
  adw_toast_set_timeout(toast, 3);
  adw_toast_set_priority(toast, ADW_TOAST_PRIORITY_HIGH);
  adw_toast_overlay_add_toast(ADW_TOAST_OVERLAY(overlay), toast);
}

void dialogs_error(GtkWidget *inside, const char *heading, const char *plain_text) {
  GtkWidget *dialog =
      adw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(inside)), heading, plain_text);
  adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "close", _("_Close"));
  adw_message_dialog_set_default_response(ADW_MESSAGE_DIALOG(dialog), "close");
  gtk_window_present(GTK_WINDOW(dialog));
}

void dialogs_present_gallery(GtkWindow *dialog) {
  enum { MOST_WIDTH = 1040, MOST_HEIGHT = 740, RIM = 40 };
  GtkWidget *parent = GTK_WIDGET(gtk_window_get_transient_for(dialog));
  gtk_window_set_default_size(dialog, CLAMP(gtk_widget_get_width(parent) - RIM, 600, MOST_WIDTH),
                              CLAMP(gtk_widget_get_height(parent) - RIM, 400, MOST_HEIGHT));
  gtk_window_present(dialog);
}
