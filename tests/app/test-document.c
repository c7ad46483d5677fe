/* A document against real files, and its drafts. */
#include <glib/gstdio.h>

#include "app/harness.h"
#include "app/model/recovery.h"
#include "support/fixtures.h"

#define LIST "game: tictactoe\nb2 a1\n"

typedef struct {
  SarrusSession *session;
  SarrusDocument *document;
  GFile *file;
} Viewer;

/* Holds the file and the drafts of one test. */
static char *scratch;

static void set_up(Viewer *viewer, gconstpointer data) {
  viewer->session = harness_session("tictactoe");
  viewer->document = sarrus_document_new(viewer->session);
  g_mkdir_with_parents(scratch, 0700);
  viewer->file = g_file_new_build_filename(scratch, "game.sgf", NULL);
}

static void tear_down(Viewer *viewer, gconstpointer data) {
  drafts_flush();
  g_object_unref(viewer->document);
  g_object_unref(viewer->session);
  g_object_unref(viewer->file);
  harness_wait_for_solvers();
  const char *remove[] = {"rm", "-r", scratch, NULL};
  g_assert_true(g_spawn_sync(NULL, (char **)remove, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL,
                             NULL, NULL, NULL));
}

static void keep_result(GObject *source, GAsyncResult *result, gpointer place) {
  *(GAsyncResult **)place = g_object_ref(result);
}

static GError *try_save(Viewer *viewer, GFile *file, gboolean overwrite) {
  g_autoptr(GAsyncResult) result = NULL;
  GError *error = NULL;
  sarrus_document_save(viewer->document, file, overwrite, keep_result, &result);
  wait_until(result);
  sarrus_document_save_finish(result, &error);
  return error;
}

static char *text_of(GFile *file) {
  char *text = NULL;
  g_assert_true(g_file_load_contents(file, NULL, &text, NULL, NULL, NULL));
  return text;
}

/* With an old date, since two writes may fall within one tick of the disk's clock. */
static void write_outside(GFile *file, const char *text) {
  g_assert_true(g_file_set_contents(g_file_peek_path(file), text, -1, NULL));
  g_assert_true(
      g_file_set_attribute_uint64(file, G_FILE_ATTRIBUTE_TIME_MODIFIED, 1000, 0, NULL, NULL));
}

static void open_text(Viewer *viewer, const char *text) {
  g_autoptr(GAsyncResult) result = NULL;
  write_outside(viewer->file, text);
  contents_load(viewer->file, sarrus_session_get_record(viewer->session)->game, NULL, NULL,
                keep_result, &result);
  wait_until(result);
  sarrus_document_set(viewer->document, contents_load_finish(result, NULL));
}

static void write_comment(Viewer *viewer, const char *text) {
  Spot spot = sarrus_session_get_spot(viewer->session);
  history_set_text(sarrus_session_get_history(viewer->session), spot, PROPERTY_COMMENT, text);
  sarrus_session_show(viewer->session, spot);
}

static void test_states(Viewer *viewer, gconstpointer data) {
  g_assert_false(sarrus_document_is_unsaved(viewer->document));
  harness_play(viewer->session, "b2");
  g_assert_true(sarrus_document_is_unsaved(viewer->document));
  g_assert_true(sarrus_document_is_casual(viewer->document));
  write_comment(viewer, "cent");
  g_assert_false(sarrus_document_is_casual(viewer->document));
  g_assert_null(try_save(viewer, viewer->file, TRUE));
  g_assert_false(sarrus_document_is_unsaved(viewer->document));
  write_comment(viewer, "centre");
  g_assert_true(sarrus_document_is_unsaved(viewer->document));
  sarrus_session_show(viewer->session, history_undo(sarrus_session_get_history(viewer->session)));
  g_assert_false(sarrus_document_is_unsaved(viewer->document));
}

static void test_edit_while_saving(Viewer *viewer, gconstpointer data) {
  g_autoptr(GAsyncResult) first = NULL, second = NULL;
  g_assert_null(try_save(viewer, viewer->file, TRUE));
  harness_play(viewer->session, "b2");
  sarrus_document_save(viewer->document, viewer->file, FALSE, keep_result, &first);
  write_comment(viewer, "second");
  sarrus_document_save(viewer->document, viewer->file, FALSE, keep_result, &second);
  harness_play(viewer->session, "a1");
  wait_until(first && second);
  g_assert_true(sarrus_document_save_finish(second, NULL));
  g_assert_true(sarrus_document_is_unsaved(viewer->document));
  g_autofree char *text = text_of(viewer->file);
  g_assert_nonnull(strstr(text, "C[second]"));
}

static void test_failed_save(Viewer *viewer, gconstpointer data) {
  g_autoptr(GFile) nowhere = g_file_get_child(viewer->file, "inner.sgf");
  harness_play(viewer->session, "b2");
  g_autoptr(GError) error = try_save(viewer, nowhere, TRUE);
  g_assert_nonnull(strstr(error->message, "inner.sgf"));
  g_assert_true(sarrus_document_is_unsaved(viewer->document));
  g_assert_null(sarrus_document_get_file(viewer->document));
}

static void assert_asks_first(Viewer *viewer, GQuark domain, int code) {
  g_autofree char *before = text_of(viewer->file);
  write_comment(viewer, "mine");
  g_autoptr(GError) error = try_save(viewer, viewer->file, FALSE);
  g_assert_error(error, domain, code);
  g_autofree char *after = text_of(viewer->file);
  g_assert_cmpstr(before, ==, after);
  g_assert_true(sarrus_document_is_unsaved(viewer->document));
  g_assert_null(try_save(viewer, viewer->file, TRUE));
  g_assert_null(try_save(viewer, viewer->file, FALSE));
}

static void test_external_change(Viewer *viewer, gconstpointer data) {
  g_assert_null(try_save(viewer, viewer->file, TRUE));
  write_outside(viewer->file, "theirs");
  assert_asks_first(viewer, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
}

static void open_damaged(Viewer *viewer) {
  harness_play(viewer->session, "b2 a1");
  write_comment(viewer, "cut here");
  g_assert_null(try_save(viewer, viewer->file, TRUE));
  g_autofree char *text = text_of(viewer->file);
  *strstr(text, " here") = '\0';
  open_text(viewer, text);
  g_assert_true(sarrus_document_is_damaged(viewer->document));
}

static void test_damaged(Viewer *viewer, gconstpointer data) {
  open_damaged(viewer);
  assert_asks_first(viewer, DOCUMENT_ERROR, DOCUMENT_ERROR_DAMAGED);
}

static void test_guessed(Viewer *viewer, gconstpointer data) {
  open_text(viewer, "(;GM[4]SZ[5]RU[odd])");
  assert_asks_first(viewer, DOCUMENT_ERROR, DOCUMENT_ERROR_DAMAGED);
}

static void test_list(Viewer *viewer, gconstpointer data) {
  open_text(viewer, LIST);
  g_assert_cmpuint(sarrus_session_get_path(viewer->session)->len, ==, 3);
  g_assert_null(sarrus_document_get_file(viewer->document));
  g_assert_false(sarrus_document_is_unsaved(viewer->document));
}

static void test_set_up(Viewer *viewer, gconstpointer data) {
  g_autoptr(Line) line = fixture_line("tictactoe", "b2");
  sarrus_session_add_record(viewer->session, record_new_from_line(line));
  g_assert_true(sarrus_document_is_unsaved(viewer->document));
  g_assert_false(sarrus_document_is_casual(viewer->document));
}

static GPtrArray *find_orphans(void) {
  g_autoptr(GAsyncResult) result = NULL;
  drafts_find_orphans(keep_result, &result);
  wait_until(result);
  return drafts_find_orphans_finish(result);
}

static guint count_orphans(void) {
  g_autoptr(GPtrArray) orphans = find_orphans();
  return orphans->len;
}

static void test_draft(Viewer *viewer, gconstpointer data) {
  open_damaged(viewer);
  write_comment(viewer, "draft");
  Draft *draft = draft_new();
  draft_write(draft, viewer->document, NULL, NULL);
  g_assert_cmpuint(count_orphans(), ==, 0);
  draft_release(draft);
  g_assert_cmpuint(count_orphans(), ==, 1);

  g_autoptr(GPtrArray) orphans = find_orphans();
  Orphan *orphan = orphans->pdata[0];
  g_autoptr(SarrusRecovery) recovery = sarrus_recovery_new(viewer->document);
  sarrus_document_set(viewer->document, g_steal_pointer(&orphan->contents));
  sarrus_recovery_adopt(recovery, g_steal_pointer(&orphan->draft));
  g_assert_cmpstr(node_text(sarrus_session_get_node(viewer->session), "C"), ==, "draft");
  g_assert_true(g_file_equal(sarrus_document_get_file(viewer->document), viewer->file));
  assert_asks_first(viewer, DOCUMENT_ERROR, DOCUMENT_ERROR_DAMAGED);
  g_clear_object(&recovery);
  g_assert_cmpuint(count_orphans(), ==, 0);
}

static void test_known_folder(void) {
  g_autoptr(GFile) own = g_file_new_for_path("/games/lesson.sgf");
  g_autoptr(GFile) folder = file_known_folder(own);
  g_assert_cmpstr(g_file_peek_path(folder), ==, "/games");
  g_autoptr(GFile) lent =
      g_file_new_build_filename(g_get_user_runtime_dir(), "doc", "1f2e3d4c", "lesson.sgf", NULL);
  g_assert_null(file_known_folder(lent));
}

int main(int argc, char **argv) {
  g_setenv("GIO_USE_VFS", "local", TRUE);
  /* G_TEST_OPTION_ISOLATE_DIRS would do this, but it leaks. */
  scratch = g_dir_make_tmp("sarrus-document-XXXXXX", NULL);
  g_assert_nonnull(scratch);
  g_setenv("XDG_STATE_HOME", scratch, TRUE);
  g_test_init(&argc, &argv, NULL);
  g_test_add("/document/states", Viewer, NULL, set_up, test_states, tear_down);
  g_test_add("/document/edit-while-saving", Viewer, NULL, set_up, test_edit_while_saving,
             tear_down);
  g_test_add("/document/failed-save", Viewer, NULL, set_up, test_failed_save, tear_down);
  g_test_add("/document/external-change", Viewer, NULL, set_up, test_external_change, tear_down);
  g_test_add("/document/damaged", Viewer, NULL, set_up, test_damaged, tear_down);
  g_test_add("/document/guessed", Viewer, NULL, set_up, test_guessed, tear_down);
  g_test_add("/document/list", Viewer, NULL, set_up, test_list, tear_down);
  g_test_add("/document/set-up", Viewer, NULL, set_up, test_set_up, tear_down);
  g_test_add("/document/draft", Viewer, NULL, set_up, test_draft, tear_down);
  g_test_add_func("/document/known-folder", test_known_folder);
  return g_test_run();
}
