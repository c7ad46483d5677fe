#include "app/model/document.h"

#include <string.h>

#include "app/model/written-rules.h"
#include "base/error.h"
#include "base/file-save.h"
#include "base/i18n.h"
#include "export/entry.h"
#include "record/record-file.h"
#include "record/sgf-read.h"

struct _SarrusDocument {
  GObject parent_instance;
  SarrusSession *session;
  GFile *source;
  char *etag;
  gboolean is_sgf, is_rules; /* the source */
  const char *risk;          /* of overwriting it, or NULL */
  gboolean never_saved, precious;
  guint saved_state, seen_state; /* of the history */
  guint first_digest;
  guint generation; /* grows with each new collection */
  gboolean setting;
  GQueue saves; /* GTask; the first is being written */
};

typedef struct {
  GFile *file;
  GBytes *bytes;
  char *etag, *new_etag;
  gboolean overwrite;
  guint state, digest, generation;
} Save;

G_DEFINE_FINAL_TYPE(SarrusDocument, sarrus_document, G_TYPE_OBJECT)
G_DEFINE_QUARK(sarrus_document_error, document_error)

static guint changed_signal;

static guint state_of(SarrusDocument *self) {
  return history_state(sarrus_session_get_history(self->session));
}

static guint digest_node(guint digest, const Node *node) {
  for (guint i = 0; node->properties && i < node->properties->len; i++) {
    const Property *property = &g_array_index(node->properties, Property, i);
    for (char **value = property->values; *value; value++)
      digest = 31 * digest + (g_str_hash(property->id) ^ g_str_hash(*value));
  }
  return digest;
}

/* A hash of everything but the moves, with the rules if a person writes them. */
static guint digest_of(SarrusDocument *self) {
  const GPtrArray *records = sarrus_session_get_collection(self->session)->records;
  guint digest = records->len;
  for (guint i = 0; i < records->len; i++) {
    const Record *record = records->pdata[i];
    if (record->game->entry->editor)
      digest = 31 * digest + g_str_hash(record->game->name);
    for (const Node *node = record->root; node; node = node_next_in(node, record->root))
      digest = digest_node(digest, node);
  }
  return digest;
}

static void announce(SarrusDocument *self) {
  self->seen_state = state_of(self);
  g_signal_emit(self, changed_signal, 0);
}

static void begin(SarrusDocument *self, const Contents *contents) {
  const Collection *collection = sarrus_session_get_collection(self->session);
  g_set_object(&self->source, contents->source);
  g_free(self->etag);
  self->etag = g_strdup(contents->etag);
  self->is_rules = self->source && written_rules_is_file(self->source);
  self->is_sgf = collection->is_sgf && !self->is_rules;
  /* Rules are written back as rules, so a file of them loses no form. */
  Collection as_saved = *collection;
  as_saved.is_sgf = collection->is_sgf || (self->is_rules && written_rules_are_all(collection));
  self->risk = collection_overwrite_risk(&as_saved);
  self->never_saved = contents->unsaved;
  self->precious = contents->precious;
  self->saved_state = 0;
  self->first_digest = digest_of(self);
  self->generation++;
  announce(self);
}

static void on_change(SarrusDocument *self, SessionChange change) {
  if (self->setting)
    return;
  if (change == SESSION_COLLECTION) {
    /* It was made in the session itself, as a set-up position is. */
    gboolean is_work = !record_is_blank(sarrus_session_get_record(self->session));
    begin(self, &(Contents){.unsaved = is_work, .precious = is_work});
  } else if (change == SESSION_RECORD || state_of(self) != self->seen_state) {
    announce(self);
  }
}

void sarrus_document_set(SarrusDocument *self, Contents *contents) {
  self->setting = TRUE;
  sarrus_session_set_collection(self->session, g_steal_pointer(&contents->collection));
  if (contents->moves && contents->moves->len > 0)
    sarrus_session_play(self->session, &g_array_index(contents->moves, Move, 0),
                        contents->moves->len);
  self->setting = FALSE;
  begin(self, contents);
  contents_free(contents);
}

SarrusSession *sarrus_document_get_session(SarrusDocument *self) {
  return self->session;
}

GFile *sarrus_document_get_source(SarrusDocument *self) {
  return self->source;
}

GFile *sarrus_document_get_file(SarrusDocument *self) {
  const Collection *collection = sarrus_session_get_collection(self->session);
  return self->is_sgf || (self->is_rules && written_rules_are_all(collection)) ? self->source
                                                                               : NULL;
}

const char *sarrus_document_get_etag(SarrusDocument *self) {
  return self->etag;
}

char *sarrus_document_dup_name(SarrusDocument *self) {
  enum { MOST_LETTERS = 80 };
  if (self->source)
    return file_short_name(self->source);
  const Record *record = sarrus_session_get_record(self->session);
  const char *title = node_text(record->root, PROPERTY_TITLE);
  if (!*title)
    return game_title(record->game);
  char *name = g_utf8_substring(title, 0, MIN(g_utf8_strlen(title, -1), MOST_LETTERS));
  return g_strdelimit(name, "\n\r\t", ' ');
}

gboolean sarrus_document_is_unsaved(SarrusDocument *self) {
  return self->never_saved || state_of(self) != self->saved_state;
}

gboolean sarrus_document_is_damaged(SarrusDocument *self) {
  return self->risk && sarrus_document_get_file(self);
}

gboolean sarrus_document_is_casual(SarrusDocument *self) {
  return !sarrus_document_get_file(self) && !self->precious &&
         digest_of(self) == self->first_digest;
}

static void save_free(gpointer data) {
  g_autofree Save *save = data;
  g_object_unref(save->file);
  g_bytes_unref(save->bytes);
  g_free(save->etag);
  g_free(save->new_etag);
}

static void write_file(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  Save *save = data;
  GError *error = NULL;
  if (file_save(save->file, save->bytes, save->overwrite ? NULL : save->etag, &save->new_etag,
                &error))
    g_task_return_boolean(task, TRUE);
  else
    g_task_return_error(task, error);
}

static gboolean is_own_file(SarrusDocument *self, const Save *save) {
  return save->generation == self->generation && self->source &&
         g_file_equal(self->source, save->file);
}

static void take_etag(SarrusDocument *self, Save *save) {
  if (!is_own_file(self, save))
    return;
  g_free(save->etag);
  save->etag = g_strdup(self->etag);
}

static void note_saved(SarrusDocument *self, Save *save) {
  g_set_object(&self->source, save->file);
  g_free(self->etag);
  self->etag = g_steal_pointer(&save->new_etag);
  self->is_rules = written_rules_is_file(save->file);
  self->is_sgf = !self->is_rules;
  self->first_digest = save->digest;
  self->risk = NULL;
  self->never_saved = FALSE;
  self->saved_state = save->state;
  announce(self);
}

static void write_next(SarrusDocument *self);

static void on_written(GObject *object, GAsyncResult *result, gpointer data) {
  SarrusDocument *self = SARRUS_DOCUMENT(object);
  g_autoptr(GTask) task = g_queue_pop_head(&self->saves);
  Save *save = g_task_get_task_data(task);
  GError *error = NULL;
  if (g_task_propagate_boolean(G_TASK(result), &error) && save->generation == self->generation)
    note_saved(self, save);
  if (self->saves.length > 0)
    write_next(self);
  if (error)
    g_task_return_error(task, error);
  else
    g_task_return_boolean(task, TRUE);
}

static void write_next(SarrusDocument *self) {
  Save *save = g_task_get_task_data(g_queue_peek_head(&self->saves));
  g_autoptr(GTask) writing = g_task_new(self, NULL, on_written, NULL);
  /* The save before this one was ours, and is no reason to ask. */
  take_etag(self, save);
  g_task_set_task_data(writing, save, NULL);
  g_task_run_in_thread(writing, write_file);
}

static GBytes *bytes_for(GFile *file, const Collection *collection, GError **error) {
  if (!written_rules_is_file(file)) {
    g_autoptr(GBytes) sgf = collection_to_sgf(collection);
    return sgf_check_saved(collection, sgf, error) ? g_steal_pointer(&sgf) : NULL;
  }
  if (!written_rules_are_all(collection)) {
    fail(error, SARRUS_ERROR_USAGE,
         _("A .game file holds only rules. End the name of a record with .sgf."));
    return NULL;
  }
  const char *text = written_rules_text(collection->records->pdata[0]);
  return g_bytes_new(text, strlen(text));
}

void sarrus_document_save(SarrusDocument *self, GFile *file, gboolean overwrite,
                          GAsyncReadyCallback callback, gpointer data) {
  g_autoptr(GTask) task = g_task_new(self, NULL, callback, data);
  /* Or more typing would merge into the step that is saved. */
  history_part_typing(sarrus_session_get_history(self->session));
  GError *error = NULL;
  Save *save = g_new(Save, 1);
  *save = (Save){.file = g_object_ref(file),
                 .bytes = bytes_for(file, sarrus_session_get_collection(self->session), &error),
                 .overwrite = overwrite,
                 .state = state_of(self),
                 .digest = digest_of(self),
                 .generation = self->generation};
  g_task_set_task_data(task, save, save_free);
  if (!save->bytes) {
    g_task_return_error(task, error);
    return;
  }
  if (!overwrite && self->risk && is_own_file(self, save)) {
    g_task_return_new_error(task, DOCUMENT_ERROR, DOCUMENT_ERROR_DAMAGED, "%s", self->risk);
    return;
  }
  take_etag(self, save);
  g_queue_push_tail(&self->saves, g_steal_pointer(&task));
  if (self->saves.length == 1)
    write_next(self);
}

gboolean sarrus_document_save_finish(GAsyncResult *result, GError **error) {
  return g_task_propagate_boolean(G_TASK(result), error);
}

SarrusDocument *sarrus_document_new(SarrusSession *session) {
  SarrusDocument *self = g_object_new(SARRUS_TYPE_DOCUMENT, NULL);
  self->session = g_object_ref(session);
  sarrus_session_watch(session, G_CALLBACK(on_change), self);
  return self;
}

static void finalize(GObject *object) {
  SarrusDocument *self = SARRUS_DOCUMENT(object);
  g_clear_object(&self->source);
  g_object_unref(self->session);
  g_free(self->etag);
  G_OBJECT_CLASS(sarrus_document_parent_class)->finalize(object);
}

static void sarrus_document_class_init(SarrusDocumentClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  changed_signal = g_signal_new("changed", SARRUS_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void sarrus_document_init(SarrusDocument *self) {
}
