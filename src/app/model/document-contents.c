#include "app/model/document-contents.h"

#include "app/model/written-rules.h"
#include "base/file-load.h"
#include "catalog/catalog.h"
#include "record/record-file.h"

typedef struct {
  GFile *file; /* or else text */
  GBytes *text;
  Game *game;
  char *encoding;
} Request;

Contents *contents_new(Collection *collection) {
  Contents *contents = g_new0(Contents, 1);
  contents->collection = collection;
  return contents;
}

void contents_free(Contents *contents) {
  g_clear_pointer(&contents->collection, collection_free);
  g_clear_pointer(&contents->moves, g_array_unref);
  g_clear_object(&contents->source);
  g_free(contents->etag);
  g_free(contents);
}

static Contents *read_text(GBytes *text, const Game *game, GError **error) {
  ReadOptions options = {&catalog_games, game, "UTF-8"};
  Collection *collection = collection_read(text, &options, error);
  if (!collection)
    return NULL;
  Contents *contents = contents_new(collection);
  contents->unsaved = TRUE;
  return contents;
}

Contents *contents_parse(GBytes *text, GError **error) {
  return read_text(text, NULL, error);
}

static Contents *read_file(const Request *request, GCancellable *cancellable, GError **error) {
  g_autofree char *etag = NULL;
  g_autoptr(GBytes) bytes = file_load(request->file, cancellable, &etag, error);
  ReadOptions options = {&catalog_games, request->game, request->encoding};
  if (!bytes)
    return NULL;
  Collection *collection = collection_read(bytes, &options, error);
  if (!collection)
    collection = written_rules_read_faulty(request->file, bytes, request->encoding);
  if (!collection)
    return NULL;
  g_clear_error(error);
  Contents *contents = contents_new(collection);
  contents->source = g_object_ref(request->file);
  contents->etag = g_steal_pointer(&etag);
  return contents;
}

static void run(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  const Request *request = data;
  GError *error = NULL;
  Contents *contents = request->file ? read_file(request, cancellable, &error)
                                     : read_text(request->text, request->game, &error);
  if (contents)
    g_task_return_pointer(task, contents, (GDestroyNotify)contents_free);
  else
    g_task_return_error(task, error);
}

static void request_free(gpointer data) {
  g_autofree Request *request = data;
  g_clear_object(&request->file);
  g_clear_pointer(&request->text, g_bytes_unref);
  game_unref(request->game);
  g_free(request->encoding);
}

static void start(Request request, GCancellable *cancellable, GAsyncReadyCallback callback,
                  gpointer data) {
  g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, data);
  g_task_set_task_data(task, g_memdup2(&request, sizeof request), request_free);
  g_task_set_return_on_cancel(task, TRUE);
  g_task_run_in_thread(task, run);
}

void contents_load(GFile *file, const Game *game, const char *encoding, GCancellable *cancellable,
                   GAsyncReadyCallback callback, gpointer data) {
  start((Request){g_object_ref(file), NULL, game_ref(game), g_strdup(encoding)}, cancellable,
        callback, data);
}

void contents_load_text(const char *text, const Game *game, GCancellable *cancellable,
                        GAsyncReadyCallback callback, gpointer data) {
  start((Request){NULL, g_bytes_new(text, strlen(text)), game_ref(game)}, cancellable, callback,
        data);
}

Contents *contents_load_finish(GAsyncResult *result, GError **error) {
  return g_task_propagate_pointer(G_TASK(result), error);
}

char *file_short_name(GFile *file) {
  g_autofree char *name = g_file_get_basename(file);
  return name ? g_filename_display_name(name) : g_file_get_parse_name(file);
}

GFile *file_known_folder(GFile *file) {
  g_autoptr(GFile) portal = g_file_new_build_filename(g_get_user_runtime_dir(), "doc", NULL);
  return g_file_has_prefix(file, portal) ? NULL : g_file_get_parent(file);
}
