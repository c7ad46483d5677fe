#include "app/model/recovery-store.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#include "base/signal-hold.h"
#include "record/record-file.h"

/* A draft is one line of this type, and then SGF: name, time, URI, etag, and "damaged". */
#define HEADING_TYPE "(sxssb)"
#define DRAFT_SUFFIX ".draft"

struct Draft {
  char *path, *lock_path; /* the lock is a file of its own, since each write replaces the draft */
  int lock;
};

typedef struct Job Job;
struct Job {
  void (*run)(const Job *job);
  Draft *draft;
  GTask *task;
};

static GThreadPool *pool;

static void run_job(gpointer data, gpointer unused) {
  g_autofree Job *job = data;
  job->run(job);
  g_clear_object(&job->task);
}

static void push(Job job) {
  if (!pool)
    pool = g_thread_pool_new(run_job, NULL, 1, FALSE, NULL);
  g_thread_pool_push(pool, g_memdup2(&job, sizeof job), NULL);
}

void drafts_flush(void) {
  if (pool)
    g_thread_pool_free(g_steal_pointer(&pool), FALSE, TRUE);
}

static char *drafts_folder(void) {
  return g_build_filename(g_get_user_state_dir(), "sarrus", "drafts", NULL);
}

static Draft *draft_named(const char *name) {
  g_autofree char *folder = drafts_folder();
  Draft *draft = g_new(Draft, 1);
  draft->path = g_build_filename(folder, name, NULL);
  draft->lock_path = g_strconcat(draft->path, ".lock", NULL);
  draft->lock = -1;
  return draft;
}

Draft *draft_new(void) {
  g_autofree char *id = g_uuid_string_random();
  g_autofree char *name = g_strconcat(id, DRAFT_SUFFIX, NULL);
  return draft_named(name);
}

/* FALSE only if another holds the lock: where the disk has no locks, drafts must still work. */
static gboolean take_lock(Draft *draft) {
  if (draft->lock < 0)
    draft->lock = g_open(draft->lock_path, O_RDWR | O_CREAT, 0600);
  if (draft->lock < 0)
    return TRUE;
  fcntl(draft->lock, F_SETFD, FD_CLOEXEC);
  return flock(draft->lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

static void draft_free(Draft *draft) {
  if (draft->lock >= 0)
    g_close(draft->lock, NULL);
  g_free(draft->path);
  g_free(draft->lock_path);
  g_free(draft);
}

static void run_write(const Job *job) {
  g_autofree char *folder = g_path_get_dirname(job->draft->path);
  const GString *text = g_task_get_task_data(job->task);
  GError *error = NULL;
  g_mkdir_with_parents(folder, 0700);
  take_lock(job->draft);
  signal_hold_begin();
  if (g_file_set_contents_full(job->draft->path, text->str, (gssize)text->len,
                               G_FILE_SET_CONTENTS_CONSISTENT, 0600, &error))
    g_task_return_boolean(job->task, TRUE);
  else
    g_task_return_error(job->task, error);
  signal_hold_end();
}

static GString *heading_of(SarrusDocument *document) {
  GFile *file = sarrus_document_get_file(document);
  const char *etag = sarrus_document_get_etag(document);
  g_autofree char *name = sarrus_document_dup_name(document);
  g_autofree char *uri = file ? g_file_get_uri(file) : g_strdup("");
  g_autoptr(GVariant) heading =
      g_variant_ref_sink(g_variant_new(HEADING_TYPE, name, g_get_real_time() / G_USEC_PER_SEC, uri,
                                       etag ? etag : "", sarrus_document_is_damaged(document)));
  return g_string_append_c(g_variant_print_string(heading, NULL, FALSE), '\n');
}

static void free_text(gpointer text) {
  g_string_free(text, TRUE);
}

void draft_write(Draft *draft, SarrusDocument *document, GAsyncReadyCallback callback,
                 gpointer data) {
  g_autoptr(GBytes) sgf =
      collection_to_sgf(sarrus_session_get_collection(sarrus_document_get_session(document)));
  GString *text = heading_of(document);
  GTask *task = g_task_new(NULL, NULL, callback, data);
  g_string_append_len(text, g_bytes_get_data(sgf, NULL), (gssize)g_bytes_get_size(sgf));
  g_task_set_task_data(task, text, free_text);
  push((Job){run_write, draft, task});
}

static void run_discard(const Job *job) {
  g_unlink(job->draft->path);
  g_unlink(job->draft->lock_path);
  draft_free(job->draft);
}

void draft_discard(Draft *draft) {
  push((Job){run_discard, draft});
}

static void run_release(const Job *job) {
  draft_free(job->draft);
}

void draft_release(Draft *draft) {
  push((Job){run_release, draft});
}

static Orphan *read_orphan(Draft *draft) {
  g_autofree char *text = NULL;
  gsize size = 0;
  const char *end =
      g_file_get_contents(draft->path, &text, &size, NULL) ? memchr(text, '\n', size) : NULL;
  if (!end)
    return NULL;
  g_autoptr(GVariant) heading =
      g_variant_parse(G_VARIANT_TYPE(HEADING_TYPE), text, end, NULL, NULL);
  g_autoptr(GBytes) sgf = g_bytes_new_static(end, size - (gsize)(end - text));
  Contents *contents = heading ? contents_parse(sgf, NULL) : NULL;
  if (!contents)
    return NULL;
  Orphan orphan = {draft, contents};
  const char *uri = NULL, *etag = NULL;
  g_variant_get(heading, "(sx&s&sb)", &orphan.name, &orphan.time, &uri, &etag,
                &contents->collection->damaged);
  contents->source = *uri ? g_file_new_for_uri(uri) : NULL;
  contents->etag = *etag ? g_strdup(etag) : NULL;
  contents->precious = TRUE;
  return g_memdup2(&orphan, sizeof orphan);
}

static void orphan_free(gpointer data) {
  g_autofree Orphan *orphan = data;
  g_clear_pointer(&orphan->draft, draft_free);
  g_clear_pointer(&orphan->contents, contents_free);
  g_free(orphan->name);
}

static int compare_times(gconstpointer a, gconstpointer b) {
  gint64 first = (*(Orphan *const *)a)->time, second = (*(Orphan *const *)b)->time;
  return (first > second) - (first < second);
}

static void run_find(const Job *job) {
  g_autofree char *path = drafts_folder();
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
  GPtrArray *orphans = g_ptr_array_new_with_free_func(orphan_free);
  for (const char *name; folder && (name = g_dir_read_name(folder));) {
    if (!g_str_has_suffix(name, DRAFT_SUFFIX))
      continue;
    Draft *draft = draft_named(name);
    Orphan *orphan = take_lock(draft) ? read_orphan(draft) : NULL;
    if (orphan)
      g_ptr_array_add(orphans, orphan);
    else
      draft_free(draft);
  }
  g_ptr_array_sort(orphans, compare_times);
  g_task_return_pointer(job->task, orphans, (GDestroyNotify)g_ptr_array_unref);
}

void drafts_find_orphans(GAsyncReadyCallback callback, gpointer data) {
  push((Job){run_find, NULL, g_task_new(NULL, NULL, callback, data)});
}

GPtrArray *drafts_find_orphans_finish(GAsyncResult *result) {
  return g_task_propagate_pointer(G_TASK(result), NULL);
}
