#include "app/files/last-visit.h"

#include "app/files/document-open.h"
#include "app/model/settings.h"
#include "app/widgets/dialogs.h"
#include "base/i18n.h"
#include "record/record-file.h"

/* Where a record without a file of its own is kept, such as a sample. */
static GFile *untitled_copy(void) {
  return g_file_new_build_filename(g_get_user_state_dir(), "sarrus", "last.sgf", NULL);
}

/* Of discarded work only the choice of a game is left, unless its rules were the work. */
static GBytes *untitled_text(const Workspace *workspace) {
  if (!sarrus_document_is_unsaved(workspace->document))
    return collection_to_sgf(sarrus_session_get_collection(workspace->session));
  const Game *game = sarrus_session_get_record(workspace->session)->game;
  if (game->rules->is_written)
    return NULL;
  g_autoptr(Collection) blank = collection_new(record_new(game));
  return collection_to_sgf(blank);
}

/* The URI to open at the next start, or NULL. */
static char *keep_record(const Workspace *workspace) {
  GFile *source = sarrus_document_get_source(workspace->document);
  g_autoptr(GFile) copy = untitled_copy();
  g_autoptr(GBytes) text = source ? NULL : untitled_text(workspace);
  if (!text) {
    g_file_delete(copy, NULL, NULL);
    return source ? g_file_get_uri(source) : NULL;
  }
  g_autofree char *folder = g_path_get_dirname(g_file_peek_path(copy));
  g_mkdir_with_parents(folder, 0700);
  gboolean is_kept = g_file_set_contents_full(g_file_peek_path(copy), g_bytes_get_data(text, NULL),
                                              (gssize)g_bytes_get_size(text),
                                              G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL);
  return is_kept ? g_file_get_uri(copy) : NULL;
}

/* The number of the record, and then of the variation taken at each move. Unlike moves, these can
 * be followed in a file that has changed since. */
static GVariant *place_of(SarrusSession *session) {
  Spot spot = sarrus_session_get_spot(session);
  g_autofree guint32 *turns = g_new0(guint32, spot.node->depth + 1);
  g_ptr_array_find(sarrus_session_get_collection(session)->records, spot.record, &turns[0]);
  for (const Node *node = spot.node; node->parent; node = node->parent)
    for (const Node *elder = node->previous; elder; elder = elder->previous)
      turns[node->depth]++;
  return g_variant_new_fixed_array(G_VARIANT_TYPE_UINT32, turns, spot.node->depth + 1,
                                   sizeof *turns);
}

static void go_to_place(SarrusSession *session, GVariant *place) {
  const GPtrArray *records = sarrus_session_get_collection(session)->records;
  gsize count = 0;
  const guint32 *turns = g_variant_get_fixed_array(place, &count, sizeof *turns);
  if (count == 0 || turns[0] >= records->len)
    return;
  Record *record = records->pdata[turns[0]];
  Spot spot = {record, record->root};
  for (gsize depth = 1; depth < count; depth++) {
    Node *child = spot.node->first_child;
    for (guint32 passed = 0; child && passed < turns[depth]; passed++)
      child = child->next;
    if (!child)
      break;
    spot.node = child;
  }
  sarrus_session_show(session, spot);
}

void last_visit_remember(GtkWindow *window) {
  g_autoptr(GSettings) settings = settings_new();
  g_autofree char *uri = keep_record(workspace_of(window));
  int width = 0, height = 0;
  gtk_window_get_default_size(window, &width, &height);
  g_settings_set(settings, "window", "(iib)", width, height, gtk_window_is_maximized(window));
  g_settings_set_string(settings, "last-record", uri ? uri : "");
  g_settings_set_value(settings, "last-place", place_of(workspace_of(window)->session));
}

void last_visit_restore_size(GtkWindow *window) {
  g_autoptr(GSettings) settings = settings_new();
  int width = 0, height = 0;
  gboolean maximized = FALSE;
  g_settings_get(settings, "window", "(iib)", &width, &height, &maximized);
  if (width > 0 && height > 0)
    gtk_window_set_default_size(window, width, height);
  if (maximized)
    gtk_window_maximize(window);
}

static GFile *last_file(GSettings *settings) {
  g_autofree char *uri = g_settings_get_string(settings, "last-record");
  return *uri ? g_file_new_for_uri(uri) : NULL;
}

static void tell_of_loss(GtkWindow *window, GFile *file) {
  g_autofree char *name = file_short_name(file);
  g_autofree char *note = g_strdup_printf(_("“%s” could not be opened again"), name);
  dialogs_toast(workspace_of(window)->pages, note);
}

static void on_loaded(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(GtkWindow) window = data;
  g_autoptr(Contents) contents = contents_load_finish(result, NULL);
  g_autoptr(GSettings) settings = settings_new();
  g_autoptr(GFile) file = last_file(settings), copy = untitled_copy();
  if (!file || !workspace_is_open(window) || !document_window_is_vacant(window))
    return;
  gboolean is_untitled = g_file_equal(file, copy);
  if (!contents) {
    if (!is_untitled)
      tell_of_loss(window, file);
    return;
  }
  if (is_untitled) {
    g_clear_object(&contents->source);
    g_clear_pointer(&contents->etag, g_free);
  }
  sarrus_document_set(workspace_of(window)->document, g_steal_pointer(&contents));
  g_autoptr(GVariant) place = g_settings_get_value(settings, "last-place");
  go_to_place(workspace_of(window)->session, place);
}

void last_visit_restore_record(GtkWindow *window) {
  g_autoptr(GSettings) settings = settings_new();
  g_autoptr(GFile) file = last_file(settings);
  /* Restored work may have gone into a window of its own, and may be this very file. */
  if (file && !gtk_application_get_windows(gtk_window_get_application(window))->next)
    contents_load(file, sarrus_session_get_record(workspace_of(window)->session)->game, NULL, NULL,
                  on_loaded, g_object_ref(window));
}
