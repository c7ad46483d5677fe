#include "app/widgets/dialogs.h"

#include "base/i18n.h"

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

static void add_filter(GtkFileChooserNative *dialog, const char *name,
                       const char *const *suffixes) {
  g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
  gtk_file_filter_set_name(filter, name);
  if (!suffixes)
    gtk_file_filter_add_pattern(filter, "*");
  for (; suffixes && *suffixes; suffixes++)
    gtk_file_filter_add_suffix(filter, *suffixes);
  gtk_file_chooser_add_filter(GTK_FILE_CHOOSER(dialog), filter);
}

static void show_chooser(GtkFileChooserNative *dialog, GtkWidget *parent, FileChosenFunc chosen,
                         gpointer data) {
  FileRequest *request = g_new(FileRequest, 1);
  *request = (FileRequest){NULL, chosen, data};
  g_set_weak_pointer(&request->parent, parent);
  g_signal_connect(dialog, "response", G_CALLBACK(on_file_response), request);
  gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), TRUE);
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(dialog));
}

void dialogs_save_file_in(GtkWidget *parent, const char *title, GFile *folder,
                          const char *suggested_name, const char *filter_name, const char *suffix,
                          FileChosenFunc chosen, gpointer data) {
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new(
      title, GTK_WINDOW(gtk_widget_get_root(parent)), GTK_FILE_CHOOSER_ACTION_SAVE, NULL, NULL);
  add_filter(dialog, filter_name, (const char *[]){suffix, NULL});
  if (folder)
    gtk_file_chooser_set_current_folder(GTK_FILE_CHOOSER(dialog), folder, NULL);
  gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(dialog), suggested_name);
  show_chooser(dialog, parent, chosen, data);
}

void dialogs_save_file(GtkWidget *parent, const char *title, const char *suggested_name,
                       const char *filter_name, const char *suffix, FileChosenFunc chosen,
                       gpointer data) {
  dialogs_save_file_in(parent, title, NULL, suggested_name, filter_name, suffix, chosen, data);
}

void dialogs_open_file(GtkWidget *parent, const char *title, const char *filter_name,
                       const char *const *suffixes, FileChosenFunc chosen, gpointer data) {
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new(
      title, GTK_WINDOW(gtk_widget_get_root(parent)), GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
  add_filter(dialog, filter_name, suffixes);
  add_filter(dialog, _("All files"), NULL);
  show_chooser(dialog, parent, chosen, data);
}

void dialogs_choose_folder(GtkWidget *parent, const char *title, FileChosenFunc chosen,
                           gpointer data) {
  show_chooser(gtk_file_chooser_native_new(title, GTK_WINDOW(gtk_widget_get_root(parent)),
                                           GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, _("_Export"),
                                           NULL),
               parent, chosen, data);
}

static void add_answer(AdwMessageDialog *dialog, Answer answer, AdwResponseAppearance appearance) {
  adw_message_dialog_add_response(dialog, answer.id, answer.label);
  adw_message_dialog_set_response_appearance(dialog, answer.id, appearance);
}

/* The answer may destroy the parent, and GTK 4.8 would touch it when it frees the dialog. */
static void leave_parent(GtkWindow *dialog) {
  gtk_window_set_transient_for(dialog, NULL);
}

GtkWindow *dialogs_ask(GtkWindow *parent, const DialogQuestion *question, GCallback answered) {
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG(adw_message_dialog_new(parent, question->heading, question->body));
  add_answer(dialog, (Answer){"cancel", question->cancel}, ADW_RESPONSE_DEFAULT);
  if (question->risky.id)
    add_answer(dialog, question->risky, ADW_RESPONSE_DESTRUCTIVE);
  add_answer(dialog, question->safe, ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_close_response(dialog, "cancel");
  adw_message_dialog_set_default_response(dialog, question->safe.id);
  g_signal_connect(dialog, "response", G_CALLBACK(leave_parent), NULL);
  g_signal_connect_object(dialog, "response", answered, parent, G_CONNECT_SWAPPED);
  gtk_window_set_title(GTK_WINDOW(dialog), question->heading);
  gtk_window_present(GTK_WINDOW(dialog));
  return GTK_WINDOW(dialog);
}

AdwToast *dialogs_toast_with_button(GtkWidget *inside, const char *plain_text, const char *button,
                                    guint seconds) {
  GtkWidget *overlay = gtk_widget_get_ancestor(inside, ADW_TYPE_TOAST_OVERLAY);
  g_return_val_if_fail(overlay, NULL);
  g_autofree char *markup = g_markup_escape_text(plain_text, -1);
  AdwToast *toast = adw_toast_new(markup);
  adw_toast_set_timeout(toast, seconds);
  adw_toast_set_button_label(toast, button);
  adw_toast_set_priority(toast, ADW_TOAST_PRIORITY_HIGH);
  adw_toast_overlay_add_toast(ADW_TOAST_OVERLAY(overlay), toast);
  return toast;
}

static void forget_offer(AdwToast *toast, GObject *inside) {
  const char *button = adw_toast_get_button_label(toast);
  if (g_object_get_data(inside, button) == toast)
    g_object_set_data(inside, button, NULL);
}

AdwToast *dialogs_offer(GtkWidget *inside, const char *plain_text, const char *button,
                        guint seconds) {
  AdwToast *earlier = g_object_get_data(G_OBJECT(inside), button);
  if (earlier)
    adw_toast_dismiss(earlier);
  AdwToast *toast = dialogs_toast_with_button(inside, plain_text, button, seconds);
  g_object_set_data_full(G_OBJECT(inside), button, g_object_ref(toast), g_object_unref);
  /* A click dismisses it anyway, and may first make the next offer. */
  g_signal_connect_object(toast, "button-clicked", G_CALLBACK(forget_offer), inside, 0);
  g_signal_connect_object(toast, "dismissed", G_CALLBACK(forget_offer), inside, 0);
  return toast;
}

void dialogs_toast(GtkWidget *inside, const char *plain_text) {
  dialogs_toast_with_button(inside, plain_text, NULL, 3);
}

void dialogs_error(GtkWidget *inside, const char *heading, const char *plain_text) {
  GtkWidget *dialog =
      adw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(inside)), heading, plain_text);
  adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "close", _("_Close"));
  adw_message_dialog_set_default_response(ADW_MESSAGE_DIALOG(dialog), "close");
  gtk_window_present(GTK_WINDOW(dialog));
}

void dialogs_present(GtkWindow *dialog, GtkWindow *parent) {
  enum { LEAST_WIDTH = 360, LEAST_HEIGHT = 400, RIM = 16 };
  int width = 0, height = 0;
  gtk_window_get_default_size(dialog, &width, &height);
  gtk_window_set_default_size(
      dialog, MIN(width, MAX(gtk_widget_get_width(GTK_WIDGET(parent)) - RIM, LEAST_WIDTH)),
      MIN(height, MAX(gtk_widget_get_height(GTK_WIDGET(parent)) - RIM, LEAST_HEIGHT)));
  gtk_window_present(dialog);
}
