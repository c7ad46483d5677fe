/* The rules of a person's own game, edited in the window. */
#include <string.h>

#include "app/harness.h"
#include "app/map/rules-panel.h"
#include "app/map/rules-text.h"
#include "app/widgets/option-row.h"
#include "app/widgets/scene-target.h"
#include "app/widgets/scene-view.h"
#include "game/position-text.h"
#include "games/stones/rules.h"
#include "record/record-file.h"

#define COUNTDOWN "own:start: n = 9 | move: n -= 1 | move: n -= 2"

static gboolean says(GtkWidget *widget, const char *part) {
  return GTK_IS_LABEL(widget) && gtk_widget_get_mapped(widget) &&
         strstr(gtk_label_get_text(GTK_LABEL(widget)), part);
}

static gboolean is_text(GtkWidget *widget, const char *unused) {
  return SARRUS_IS_RULES_TEXT(widget);
}

static GtkWidget *await(SarrusWindow *window, const char *part) {
  wait_until(harness_find(window, says, part));
  return harness_find(window, says, part);
}

static SarrusRulesText *text_of(SarrusWindow *window) {
  return SARRUS_RULES_TEXT(harness_find(window, is_text, NULL));
}

static void type(SarrusWindow *window, const char *text) {
  GtkTextBuffer *buffer = sarrus_rules_text_get_buffer(text_of(window));
  GtkTextIter end;
  gtk_text_buffer_get_end_iter(buffer, &end);
  gtk_text_buffer_insert(buffer, &end, text, -1);
}

static void answer(SarrusWindow *window, const char *question, const char *text) {
  GtkWidget *entry = gtk_label_get_mnemonic_widget(GTK_LABEL(await(window, question)));
  gtk_editable_set_text(GTK_EDITABLE(entry), text);
}

static void show(SarrusWindow *window, const char *view) {
  GtkWidget *button = gtk_widget_get_ancestor(await(window, view), GTK_TYPE_TOGGLE_BUTTON);
  gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), TRUE);
}

static const char *game_name(SarrusWindow *window) {
  return sarrus_session_get_record(sarrus_window_get_session(window))->game->name;
}

static void test_text(void) {
  SarrusWindow *window = harness_window(COUNTDOWN);
  SarrusDocument *document = sarrus_window_get_document(window);
  await(window, "2 moves from the start");
  show(window, "Text");
  g_assert_false(sarrus_document_is_unsaved(document));
  type(window, "\nmove: n -= é");
  await(window, "✕");
  GtkTextIter last;
  GtkTextBuffer *buffer = sarrus_rules_text_get_buffer(text_of(window));
  gtk_text_buffer_get_iter_at_offset(buffer, &last, gtk_text_buffer_get_char_count(buffer) - 1);
  g_assert_true(gtk_text_iter_starts_tag(
      &last, gtk_text_tag_table_lookup(gtk_text_buffer_get_tag_table(buffer), "mistake")));
  g_assert_cmpstr(game_name(window), ==, COUNTDOWN);

  type(window, " for é in divisors(n)");
  await(window, "4 moves from the start");
  g_assert_true(sarrus_document_is_unsaved(document));
  g_assert_false(sarrus_document_is_casual(document));
  show(window, "Form");
  await(window, "do not fit the form");
  g_assert_nonnull(strstr(game_name(window), "divisors"));
  harness_close(window);
}

static void test_form_keeps_the_record(void) {
  SarrusWindow *window = harness_window(COUNTDOWN);
  SarrusSession *session = sarrus_window_get_session(window);
  harness_play(session, "8 6");
  const Record *played = sarrus_session_get_record(session);
  answer(window, "Take away", "x");
  await(window, "Write whole numbers");
  answer(window, "Take away", "1 - 5");
  await(window, "5 moves from the start");
  answer(window, "Heaps at the start", "3");
  await(window, "3 moves from the start");
  const GPtrArray *records = sarrus_session_get_collection(session)->records;
  g_assert_cmpuint(records->len, ==, 2);
  g_assert_true(records->pdata[0] == played);
  g_assert_cmpuint(node_line_end(played->root)->depth, ==, 2);

  for (int i = 0; i < 2; i++)
    gtk_widget_activate_action(GTK_WIDGET(window), "edit.undo", NULL);
  g_assert_true(sarrus_session_get_record(session) == played);
  await(window, "take 1 or 2 from n");
  harness_close(window);
}

static gboolean holds(SarrusWindow *window, const char *part) {
  g_autofree char *text = sarrus_rules_text_dup(text_of(window));
  return strstr(text, part) != NULL;
}

static void test_typing_is_one_step(void) {
  SarrusWindow *window = harness_window(COUNTDOWN);
  SarrusDocument *document = sarrus_window_get_document(window);
  SarrusSession *session = sarrus_window_get_session(window);
  show(window, "Text");
  type(window, "move: n -= ");
  await(window, "✕");
  g_assert_true(sarrus_document_is_unsaved(document));
  g_assert_false(sarrus_document_is_casual(document));
  type(window, "3");
  await(window, "3 moves from the start");
  type(window, "0");
  await(window, "2 moves from the start");
  type(window, " + ]");
  await(window, "✕");

  gtk_widget_activate_action(GTK_WIDGET(window), "edit.undo", NULL);
  g_assert_false(sarrus_document_is_unsaved(document));
  g_assert_false(holds(window, "30"));
  gtk_widget_activate_action(GTK_WIDGET(window), "edit.redo", NULL);
  g_assert_true(g_str_has_suffix(game_name(window), "n -= 30"));

  g_autoptr(GBytes) sgf = collection_to_sgf(sarrus_session_get_collection(session));
  sarrus_document_set(document, contents_parse(sgf, NULL));
  g_assert_true(holds(window, "\nmove: n -= 30 + ]"));
  await(window, "✕");
  harness_close(window);
}

static void on_loaded(GObject *source, GAsyncResult *result, gpointer document) {
  Contents *contents = contents_load_finish(result, NULL);
  g_assert_nonnull(contents);
  sarrus_document_set(document, contents);
}

static void test_mending_a_file(void) {
  g_autoptr(GFileIOStream) stream = NULL;
  g_autoptr(GFile) file = g_file_new_tmp("XXXXXX.game", &stream, NULL);
  g_autofree char *saved = NULL;
  g_file_set_contents(g_file_peek_path(file), "start: n = 9\nmove: n -= ", -1, NULL);
  SarrusWindow *window = harness_window("determinant");
  SarrusDocument *document = sarrus_window_get_document(window);
  contents_load(file, sarrus_session_get_record(sarrus_window_get_session(window))->game, NULL,
                NULL, on_loaded, document);
  await(window, "✕");
  g_assert_false(sarrus_document_is_unsaved(document));
  g_assert_null(harness_find(window, says, "At the start"));

  type(window, "4");
  await(window, "At the start, n = 9");
  g_assert_true(sarrus_document_is_unsaved(document));
  sarrus_document_save(document, sarrus_document_get_file(document), FALSE, NULL, NULL);
  wait_until(!sarrus_document_is_unsaved(document));
  g_file_get_contents(g_file_peek_path(file), &saved, NULL, NULL);
  g_assert_cmpstr(saved, ==, "start: n = 9\nmove: n -= 4\n");

  harness_play(sarrus_window_get_session(window), "5");
  g_assert_null(sarrus_document_get_file(document));
  g_file_delete(file, NULL, NULL);
  harness_close(window);
}

static void test_example(void) {
  SarrusWindow *window = harness_window(COUNTDOWN);
  gtk_widget_activate(
      gtk_widget_get_ancestor(await(window, "Split a heap"), GTK_TYPE_LIST_BOX_ROW));
  await(window, "split a heap into two unequal ones");
  await(window, "Split into");
  harness_close(window);
}

static void test_task_without_echo(void) {
  SarrusWindow *window = harness_window(COUNTDOWN);
  gtk_widget_activate(
      gtk_widget_get_ancestor(await(window, "Add or multiply"), GTK_TYPE_LIST_BOX_ROW));
  answer(window, "Heaps at the start", "2");
  answer(window, "Add to a heap", "1, 2");
  answer(window, "Or multiply by", "3");
  answer(window, "Ends at a total", "21");
  GtkWidget *echo = gtk_label_get_mnemonic_widget(GTK_LABEL(await(window, "Opponent’s move")));
  gtk_drop_down_set_selected(GTK_DROP_DOWN(echo), 1);
  await(window, "Nobody may repeat");
  await(window, "last stays at");
  await(window, "n = 2 ");
  harness_close(window);
}

static GtkWidget *newest_dialog(void) {
  GListModel *windows = gtk_window_get_toplevels();
  g_autoptr(GtkWidget) dialog =
      g_list_model_get_item(windows, g_list_model_get_n_items(windows) - 1);
  return dialog;
}

static void press(gpointer top, const char *label) {
  wait_until(harness_find(top, says, label));
  g_signal_emit_by_name(gtk_widget_get_ancestor(harness_find(top, says, label), GTK_TYPE_BUTTON),
                        "clicked");
}

static gboolean is_target(GtkWidget *widget, const char *name) {
  if (!SARRUS_IS_SCENE_TARGET(widget))
    return FALSE;
  const Scene *scene =
      sarrus_scene_view_get_scene(SARRUS_SCENE_VIEW(gtk_widget_get_parent(widget)));
  guint index = 0;
  while ((widget = gtk_widget_get_prev_sibling(widget)))
    index++;
  return index < scene->targets->len &&
         g_str_equal(g_array_index(scene->targets, Target, index).name, name);
}

static void touch(gpointer top, const char *name) {
  wait_until(harness_find(top, is_target, name));
  gtk_widget_activate(harness_find(top, is_target, name));
}

static void test_dominoes_by_the_form(void) {
  SarrusWindow *window = harness_window(COUNTDOWN);
  gtk_widget_activate(gtk_widget_get_ancestor(await(window, "Place tiles"), GTK_TYPE_LIST_BOX_ROW));
  answer(window, "Board’s height", "1");
  answer(window, "Board’s width", "1");
  await(window, "Line 4: This move has no room");
  answer(window, "Board’s width", "3");
  await(window, "2 moves from the start");
  g_assert_null(harness_find(window, says, "no room"));
  harness_close(window);
}

static void test_painting_moves(void) {
  SarrusWindow *window = harness_window("own:board: 3 by 1 | first: . -> x # stays");
  touch(window, "Paint line 2");
  press(newest_dialog(), "Second’s");
  touch(newest_dialog(), "a1: First’s");
  press(newest_dialog(), "Done");
  g_assert_true(holds(window, "\nfirst: . -> o # stays\n"));

  press(window, "Paint a New Move");
  touch(newest_dialog(), "b1: Empty");
  press(newest_dialog(), "Done");
  g_assert_true(g_str_has_suffix(game_name(window), "move: .x -> .."));
  gtk_widget_activate_action(GTK_WIDGET(window), "edit.undo", NULL);
  g_assert_true(g_str_has_suffix(game_name(window), "stays"));
  harness_close(window);
}

static gboolean is_spin_button(GtkWidget *widget, const char *unused) {
  return GTK_IS_SPIN_BUTTON(widget);
}

static void test_painting_a_position(void) {
  SarrusWindow *window =
      harness_window("own:board: ~../... | start: n = 1 | move: .. -> dd turned");
  SarrusSession *session = sarrus_window_get_session(window);
  gtk_widget_activate_action(GTK_WIDGET(window), "edit.set-up", NULL);
  GtkWidget *dialog = newest_dialog();
  touch(dialog, "b2: Empty");
  press(dialog, "Hole");
  touch(dialog, "c1: Empty");
  touch(dialog, "a2: Hole");
  gtk_editable_set_text(GTK_EDITABLE(harness_find(dialog, is_spin_button, NULL)), "7");
  press(dialog, "Second");
  press(dialog, "Done");

  g_autoptr(GBytes) sgf = collection_to_sgf(sarrus_session_get_collection(session));
  sarrus_document_set(sarrus_window_get_document(window), contents_parse(sgf, NULL));
  const GPtrArray *records = sarrus_session_get_collection(session)->records;
  g_autofree char *start = position_text_write(((Record *)records->pdata[records->len - 1])->start);
  g_assert_cmpstr(start, ==, ".d./..~;7 / second");
  harness_close(window);
}

static void test_fixed_rules(void) {
  g_autoptr(SarrusSession) session = harness_session("stones");
  g_autofree char *rules = game_explain(sarrus_session_get_record(session)->game);
  SarrusRulesPanel *panel = g_object_new(SARRUS_TYPE_RULES_PANEL, NULL);
  GtkWindow *window = g_object_new(GTK_TYPE_WINDOW, "child", panel, NULL);
  sarrus_rules_panel_set_session(panel, session);
  gtk_window_present(window);
  wait_until(harness_find(window, says, rules));
  g_assert_null(harness_find(window, says, "Start from an example"));
  gtk_window_destroy(window);
}

static void test_from_the_gallery(void) {
  SarrusWindow *window = harness_window("determinant");
  gtk_widget_activate_action(GTK_WIDGET(window), "win.games", NULL);
  GtkWidget *dialog = g_list_model_get_item(gtk_window_get_toplevels(), 1);
  wait_until(harness_find(dialog, says, "Your own game"));
  GtkWidget *title = harness_find(dialog, says, "Your own game");
  g_signal_emit_by_name(gtk_widget_get_ancestor(title, GTK_TYPE_BUTTON), "clicked");
  g_object_unref(dialog);
  await(window, "Or multiply by");
  harness_close(window);
}

static gboolean is_entry(GtkWidget *widget, const char *unused) {
  return GTK_IS_ENTRY(widget);
}

static void test_typed_lists(void) {
  static const char *const cases[][2] = {
      {"1-10", "take=1-10"},      {"1, 3, 5–7", "take=1/3/5–7"}, {"1 - 3", "take=1..3"},
      {"1 -3", "take=1/-3"},      {"-4 .. -1", "take=-4..-1"},   {"any", "take=any"},
      {"Any number", "take=any"},
  };
  g_autoptr(GtkWidget) row =
      g_object_ref_sink(sarrus_option_row_new(&stones_rules.options[1], "1/2/4/5/6/7"));
  GtkEditable *entry = GTK_EDITABLE(harness_find(row, is_entry, NULL));
  g_assert_cmpstr(gtk_editable_get_text(entry), ==, "1, 2, 4–7");
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    gtk_editable_set_text(entry, cases[i][0]);
    g_autofree char *setting = sarrus_option_row_get_setting(SARRUS_OPTION_ROW(row));
    g_assert_cmpstr(setting, ==, cases[i][1]);
  }
}

int main(int argc, char **argv) {
  gtk_test_init(&argc, &argv, NULL);
  adw_init();
  g_test_add_func("/rules-panel/text", test_text);
  g_test_add_func("/rules-panel/form-keeps-the-record", test_form_keeps_the_record);
  g_test_add_func("/rules-panel/typing-is-one-step", test_typing_is_one_step);
  g_test_add_func("/rules-panel/mending-a-file", test_mending_a_file);
  g_test_add_func("/rules-panel/example", test_example);
  g_test_add_func("/rules-panel/task-without-echo", test_task_without_echo);
  g_test_add_func("/rules-panel/dominoes-by-the-form", test_dominoes_by_the_form);
  g_test_add_func("/rules-panel/painting-moves", test_painting_moves);
  g_test_add_func("/rules-panel/painting-a-position", test_painting_a_position);
  g_test_add_func("/rules-panel/fixed-rules", test_fixed_rules);
  g_test_add_func("/rules-panel/from-the-gallery", test_from_the_gallery);
  g_test_add_func("/rules-panel/typed-lists", test_typed_lists);
  int status = g_test_run();
  harness_wait_for_solvers();
  return status;
}
