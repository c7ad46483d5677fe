#include "app/files/document-open.h"

#include "app/files/document-guard.h"
#include "app/files/recent.h"
#include "app/widgets/dialogs.h"
#include "base/i18n.h"
#include "catalog/catalog.h"
#include "record/record-file.h"

enum { PATIENCE_MS = 500 };

typedef struct {
  GtkWindow *window;
  GFile *file;       /* NULL for text */
  gboolean replaces; /* it belongs in this window, whatever is there */
  GCancellable *cancellable;
  AdwToast *toast;
  guint timer;
} Opening;

static GList *openings; /* those under way */

static void show_progress(gpointer data) {
  Opening *opening = data;
  opening->timer = 0;
  opening->toast =
      dialogs_toast_with_button(workspace_of(opening->window)->pages, _("Opening…"), _("_Stop"), 0);
  g_object_ref(opening->toast);
  g_signal_connect_object(opening->toast, "button-clicked", G_CALLBACK(g_cancellable_cancel),
                          opening->cancellable, G_CONNECT_SWAPPED);
  g_signal_connect_swapped(opening->toast, "dismissed", G_CALLBACK(g_clear_object),
                           &opening->toast);
}

static Opening *opening_new(GtkWindow *window, GFile *file, gboolean replaces) {
  Opening *opening = g_new(Opening, 1);
  *opening = (Opening){g_object_ref(window), file ? g_object_ref(file) : NULL, replaces,
                       g_cancellable_new()};
  opening->timer = g_timeout_add_once(PATIENCE_MS, show_progress, opening);
  openings = g_list_prepend(openings, opening);
  return opening;
}

static void opening_free(Opening *opening) {
  openings = g_list_remove(openings, opening);
  g_clear_handle_id(&opening->timer, g_source_remove);
  if (opening->toast)
    adw_toast_dismiss(opening->toast);
  g_clear_object(&opening->file);
  g_object_unref(opening->cancellable);
  g_object_unref(opening->window);
  g_free(opening);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Opening, opening_free)

static GtkWindow *present(GtkWindow *window) {
  gtk_window_present(window);
  return window;
}

gboolean document_window_is_vacant(GtkWindow *window) {
  SarrusDocument *document = workspace_of(window)->document;
  for (GList *link = openings; link; link = link->next)
    if (((Opening *)link->data)->window == window)
      return FALSE;
  return !sarrus_document_get_source(document) && !sarrus_document_is_unsaved(document) &&
         record_is_blank(sarrus_session_get_record(workspace_of(window)->session));
}

GtkWindow *document_vacant_window(GtkApplication *application, GType window_type) {
  for (GList *link = application ? gtk_application_get_windows(application) : NULL; link;
       link = link->next)
    if (workspace_of(link->data) && document_window_is_vacant(link->data))
      return present(link->data);
  return present(g_object_new(window_type, "application", application, NULL));
}

static gboolean is_same(GFile *maybe, GFile *file) {
  return maybe && g_file_equal(maybe, file);
}

static gboolean present_if_open(GtkApplication *application, GFile *file) {
  for (GList *link = openings; link; link = link->next)
    if (is_same(((Opening *)link->data)->file, file))
      return TRUE;
  for (GList *link = application ? gtk_application_get_windows(application) : NULL; link;
       link = link->next)
    if (workspace_of(link->data) &&
        is_same(sarrus_document_get_source(workspace_of(link->data)->document), file))
      return present(link->data) != NULL;
  return FALSE;
}

static void report_failure(const Opening *opening, const GError *error) {
  g_autofree char *name = opening->file ? file_short_name(opening->file) : NULL;
  g_autofree char *heading = name ? g_strdup_printf(_("“%s” Cannot Be Opened"), name)
                                  : g_strdup(_("This Text Cannot Be Opened"));
  if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    dialogs_error(GTK_WIDGET(opening->window), heading, error->message);
}

static void on_loaded(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(Opening) opening = data;
  g_autoptr(GError) error = NULL;
  g_autoptr(Contents) contents = contents_load_finish(result, &error);
  GtkWindow *window = opening->window;
  if (!workspace_is_open(window))
    return;
  if (!contents) {
    report_failure(opening, error);
  } else if (opening->replaces) {
    document_replace(window, g_steal_pointer(&contents));
  } else {
    if (sarrus_document_is_unsaved(workspace_of(window)->document))
      window = document_vacant_window(gtk_window_get_application(window), G_OBJECT_TYPE(window));
    sarrus_document_set(workspace_of(window)->document, g_steal_pointer(&contents));
    recent_add(opening->file);
  }
}

static void load(GtkWindow *window, GFile *file, const char *encoding) {
  Opening *opening = opening_new(window, file, encoding != NULL);
  contents_load(file, sarrus_session_get_record(workspace_of(window)->session)->game, encoding,
                opening->cancellable, on_loaded, opening);
}

void document_open(GtkWindow *window, GFile *file) {
  if (!present_if_open(gtk_window_get_application(window), file))
    load(window, file, NULL);
}

void document_open_apart(GtkApplication *application, GType window_type, GFile *file) {
  if (!present_if_open(application, file))
    load(document_vacant_window(application, window_type), file, NULL);
}

void document_reopen(GtkWindow *window, const char *encoding) {
  GFile *source = sarrus_document_get_source(workspace_of(window)->document);
  if (source)
    load(window, source, encoding);
}

static void on_chosen(GFile *file, gpointer window) {
  document_open(window, file);
}

void document_choose_and_open(GtkWindow *window) {
  g_autofree const char **endings = record_file_endings(&catalog_games);
  dialogs_open_file(GTK_WIDGET(window), _("Open"), _("Game records"), endings, on_chosen, window);
}

void document_open_text(GtkWindow *window, const char *text) {
  g_autoptr(GError) error = NULL;
  const Game *game = sarrus_session_get_record(workspace_of(window)->session)->game;
  if (!record_text_is_moves(text, &(ReadOptions){&catalog_games, game})) {
    Opening *opening = opening_new(window, NULL, TRUE);
    contents_load_text(text, game, opening->cancellable, on_loaded, opening);
  } else if (!sarrus_session_play_text(workspace_of(window)->session, text, &error)) {
    dialogs_error(GTK_WIDGET(window), _("These Moves Cannot Be Played"), error->message);
  }
}

static gboolean on_drop(GtkWindow *window, const GValue *value) {
  if (G_VALUE_HOLDS_STRING(value)) {
    document_open_text(window, g_value_get_string(value) ? g_value_get_string(value) : "");
    return TRUE;
  }
  g_autoptr(GSList) files = gdk_file_list_get_files(g_value_get_boxed(value));
  for (GSList *link = files; link; link = link->next) {
    if (link == files)
      document_open(window, link->data);
    else
      document_open_apart(gtk_window_get_application(window), G_OBJECT_TYPE(window), link->data);
  }
  return TRUE;
}

void document_accept_drops(GtkWindow *window) {
  GType types[] = {GDK_TYPE_FILE_LIST, G_TYPE_STRING};
  GtkDropTarget *target = gtk_drop_target_new(G_TYPE_INVALID, GDK_ACTION_COPY);
  gtk_drop_target_set_gtypes(target, types, G_N_ELEMENTS(types));
  g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), window);
  gtk_widget_add_controller(GTK_WIDGET(window), GTK_EVENT_CONTROLLER(target));
}
