#include "app/model/recovery.h"

enum { DELAY_MS = 1000 };

struct _SarrusRecovery {
  GObject parent_instance;
  SarrusDocument *document;
  Draft *draft;
  guint timer;
  gboolean failing;
};

G_DEFINE_FINAL_TYPE(SarrusRecovery, sarrus_recovery, G_TYPE_OBJECT)

static guint failed_signal;

static void on_written(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(SarrusRecovery) self = data;
  g_autoptr(GError) error = NULL;
  if (!g_task_propagate_boolean(G_TASK(result), &error) && !self->failing)
    g_signal_emit(self, failed_signal, 0, error->message);
  self->failing = error != NULL;
}

static void write_draft(gpointer data) {
  SarrusRecovery *self = data;
  self->timer = 0;
  if (!self->draft)
    self->draft = draft_new();
  draft_write(self->draft, self->document, on_written, g_object_ref(self));
}

static void on_change(SarrusRecovery *self) {
  if (!sarrus_document_is_unsaved(self->document))
    sarrus_recovery_discard(self);
  else if (!self->timer) /* not put off by later edits, or steady typing would never be copied */
    self->timer = g_timeout_add_once(DELAY_MS, write_draft, self);
}

void sarrus_recovery_discard(SarrusRecovery *self) {
  g_clear_handle_id(&self->timer, g_source_remove);
  g_clear_pointer(&self->draft, draft_discard);
}

void sarrus_recovery_adopt(SarrusRecovery *self, Draft *draft) {
  sarrus_recovery_discard(self);
  self->draft = draft;
}

SarrusRecovery *sarrus_recovery_new(SarrusDocument *document) {
  SarrusRecovery *self = g_object_new(SARRUS_TYPE_RECOVERY, NULL);
  self->document = g_object_ref(document);
  g_signal_connect_object(document, "changed", G_CALLBACK(on_change), self, G_CONNECT_SWAPPED);
  return self;
}

static void finalize(GObject *object) {
  SarrusRecovery *self = SARRUS_RECOVERY(object);
  g_clear_handle_id(&self->timer, g_source_remove);
  g_clear_pointer(&self->draft, draft_release);
  g_object_unref(self->document);
  G_OBJECT_CLASS(sarrus_recovery_parent_class)->finalize(object);
}

static void sarrus_recovery_class_init(SarrusRecoveryClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  failed_signal = g_signal_new("failed", SARRUS_TYPE_RECOVERY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void sarrus_recovery_init(SarrusRecovery *self) {
}
