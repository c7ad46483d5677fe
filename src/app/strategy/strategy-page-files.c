#include "app/strategy/strategy-page-files.h"

#include "analysis/sage/handbook-file.h"
#include "app/model/workspace.h"
#include "app/widgets/dialogs.h"
#include "base/file-load.h"
#include "base/file-save.h"
#include "base/i18n.h"
#include "catalog/catalog.h"

#define SUFFIX "txt"

typedef struct {
  GFile *file;
  Game *game;
  Handbook *handbook; /* to save, or as it was read */
} Transfer;

static void transfer_free(gpointer data) {
  Transfer *transfer = data;
  g_object_unref(transfer->file);
  game_unref(transfer->game);
  g_clear_pointer(&transfer->handbook, handbook_unref);
  g_free(transfer);
}

static void conclude(GTask *task, GError *error) {
  if (error)
    g_task_return_error(task, error);
  else
    g_task_return_boolean(task, TRUE);
}

static void read_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  Transfer *transfer = data;
  GError *error = NULL;
  HandbookReading reading = {catalog_game_new, catalog_strategies, transfer->game};
  g_autofree char *etag = NULL;
  g_autoptr(GBytes) bytes = file_load(transfer->file, NULL, &etag, &error);
  if (bytes)
    transfer->handbook = handbook_read(bytes, &reading, &error);
  conclude(task, error);
}

static void write_in_thread(GTask *task, gpointer source, gpointer data,
                            GCancellable *cancellable) {
  const Transfer *transfer = data;
  GError *error = NULL;
  g_autoptr(GBytes) bytes = handbook_write(transfer->handbook, &error);
  if (bytes)
    file_save(transfer->file, bytes, NULL, NULL, &error);
  conclude(task, error);
}

static void on_read(GObject *source, GAsyncResult *result, gpointer data) {
  GtkWindow *window = GTK_WINDOW(source);
  const Transfer *transfer = g_task_get_task_data(G_TASK(result));
  g_autoptr(GError) error = NULL;
  gboolean was_read = g_task_propagate_boolean(G_TASK(result), &error);
  if (!workspace_is_open(window))
    return;
  g_autofree char *name =
      was_read && !transfer->handbook->title ? file_short_name(transfer->file) : NULL;
  if (!was_read ||
      !sarrus_strategy_choice_set_handbook(sarrus_strategy_choice_of(workspace_of(window)->session),
                                           transfer->handbook, name, &error))
    dialogs_error(workspace_of(window)->pages, _("Cannot Open the Handbook"), error->message);
}

static void on_written(GObject *source, GAsyncResult *result, gpointer application) {
  GtkWindow *window = GTK_WINDOW(source);
  g_autoptr(GError) error = NULL;
  gboolean saved = g_task_propagate_boolean(G_TASK(result), &error);
  if (workspace_is_open(window) && saved)
    dialogs_toast(workspace_of(window)->pages, _("The handbook is saved"));
  else if (workspace_is_open(window))
    dialogs_error(workspace_of(window)->pages, _("Cannot Save the Handbook"), error->message);
  if (application)
    g_application_release(application);
}

static GTask *new_task(GtkWindow *window, GFile *file, Handbook *handbook,
                       GAsyncReadyCallback callback) {
  const Game *game = sarrus_session_get_record(workspace_of(window)->session)->game;
  Transfer *transfer = g_new(Transfer, 1);
  *transfer = (Transfer){g_object_ref(file), game_ref(game), handbook};
  GTask *task = g_task_new(window, NULL, callback, g_application_get_default());
  g_task_set_task_data(task, transfer, transfer_free);
  return task;
}

static void open_chosen(GFile *file, gpointer window) {
  g_autoptr(GTask) task = new_task(window, file, NULL, on_read);
  g_task_run_in_thread(task, read_in_thread);
}

void strategy_files_save(GtkWidget *page, GFile *file, Handbook *handbook) {
  g_autoptr(GTask) task =
      new_task(GTK_WINDOW(gtk_widget_get_root(page)), file, handbook, on_written);
  /* Closing the window must not end the program in the middle of the file. */
  if (g_application_get_default())
    g_application_hold(g_application_get_default());
  g_task_run_in_thread(task, write_in_thread);
}

void strategy_files_open(GtkWidget *page) {
  dialogs_open_file(page, _("Open Handbook"), _("Handbooks"), (const char *const[]){SUFFIX, NULL},
                    open_chosen, gtk_widget_get_root(page));
}

void strategy_files_ask_where(GtkWidget *page, FileChosenFunc chosen) {
  /* Translators: the suggested name of a file, without its ending. */
  g_autofree char *name = g_strconcat(_("handbook"), "." SUFFIX, NULL);
  dialogs_save_file(page, _("Save Handbook"), name, _("Handbooks"), SUFFIX, chosen, page);
}
