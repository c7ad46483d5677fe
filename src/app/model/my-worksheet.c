#include "app/model/my-worksheet.h"

#include <glib/gstdio.h>

#include "app/model/document-contents.h"
#include "base/file-load.h"
#include "base/file-save.h"
#include "record/record-file.h"

/* Typing must not write the file at every letter. */
enum { QUIET_SECONDS = 2 };

struct _SarrusMyWorksheet {
  GObject parent_instance;
  ProblemList *list;
  GFile *file;
  guint flush_timer;
};

G_DEFINE_FINAL_TYPE(SarrusMyWorksheet, sarrus_my_worksheet, G_TYPE_OBJECT)

static SarrusMyWorksheet *shared;

SarrusMyWorksheet *my_worksheet(void) {
  if (!shared)
    shared = g_object_new(SARRUS_TYPE_MY_WORKSHEET, NULL);
  return shared;
}

ProblemList *my_worksheet_list(void) {
  return my_worksheet()->list;
}

void my_worksheet_flush(void) {
  if (!shared || !shared->flush_timer)
    return;
  g_clear_handle_id(&shared->flush_timer, g_source_remove);
  if (shared->list->problems->len == 0) {
    g_file_delete(shared->file, NULL, NULL);
    return;
  }
  g_autoptr(Collection) collection = problem_list_to_collection(shared->list);
  g_autoptr(GBytes) sgf = collection_to_sgf(collection);
  g_autofree char *folder = g_path_get_dirname(g_file_peek_path(shared->file));
  g_autoptr(GError) error = NULL;
  g_mkdir_with_parents(folder, 0700);
  if (!file_save(shared->file, sgf, NULL, NULL, &error))
    g_signal_emit_by_name(shared, "unkept", error->message);
}

static gboolean on_quiet(gpointer data) {
  my_worksheet_flush();
  return G_SOURCE_REMOVE;
}

void my_worksheet_changed(gboolean is_reshaped) {
  SarrusMyWorksheet *self = my_worksheet();
  g_clear_handle_id(&self->flush_timer, g_source_remove);
  self->flush_timer = g_timeout_add_seconds(QUIET_SECONDS, on_quiet, NULL);
  g_signal_emit_by_name(self, "changed", is_reshaped);
}

void my_worksheet_replace(ProblemList *list) {
  g_autoptr(ProblemList) old = my_worksheet_list();
  shared->list = list;
  my_worksheet_changed(TRUE);
}

static void sarrus_my_worksheet_class_init(SarrusMyWorksheetClass *class) {
  g_signal_new("changed", SARRUS_TYPE_MY_WORKSHEET, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
  g_signal_new("unkept", SARRUS_TYPE_MY_WORKSHEET, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 1, G_TYPE_STRING);
}

/* A file that cannot be read in full is copied aside, or the next edit would destroy it. */
static void sarrus_my_worksheet_init(SarrusMyWorksheet *self) {
  self->list = problem_list_new();
  self->file = g_file_new_build_filename(g_get_user_state_dir(), "sarrus", "worksheet.sgf", NULL);
  g_autoptr(GBytes) bytes = file_load(self->file, NULL, NULL, NULL);
  g_autoptr(Contents) kept = bytes ? contents_parse(bytes, NULL) : NULL;
  if (kept)
    problem_list_add_collection(self->list, kept->collection, G_MAXUINT);
  if (bytes && (!kept || kept->collection->damaged || kept->collection->foreign->len > 0)) {
    g_autofree char *path = g_strconcat(g_file_peek_path(self->file), ".damaged", NULL);
    g_autoptr(GFile) aside = g_file_new_for_path(path);
    file_save(aside, bytes, NULL, NULL, NULL);
  }
}
