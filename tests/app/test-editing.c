#include "app/explore/board-panel.h"
#include "app/harness.h"
#include "support/fixtures.h"

static void act(SarrusWindow *window, const char *action) {
  g_assert_true(gtk_widget_activate_action(GTK_WIDGET(window), action, NULL));
}

static void play(SarrusSession *session, const char *moves) {
  sarrus_session_go_to(session, sarrus_session_get_record(session)->root);
  harness_play(session, moves);
}

static void assert_line(SarrusSession *session, const Node *end, const char *expected) {
  g_autoptr(Line) line = record_line_to(sarrus_session_get_record(session), end);
  g_autofree char *names = game_move_names(line->game, line->moves, NOTATION_PLAIN);
  g_assert_cmpstr(names, ==, expected);
}

static void assert_main_line(SarrusSession *session, const char *expected) {
  assert_line(session, node_line_end(sarrus_session_get_record(session)->root), expected);
}

static void test_variations(void) {
  SarrusWindow *window = harness_window("tictactoe");
  SarrusSession *session = sarrus_window_get_session(window);
  play(session, "b2 a1");
  play(session, "b2 b1 a1");
  act(window, "edit.promote");
  assert_main_line(session, "b2 b1 a1");
  act(window, "edit.lower");
  assert_main_line(session, "b2 a1");
  act(window, "edit.raise");
  act(window, "edit.delete");
  assert_main_line(session, "b2 b1");
  act(window, "edit.undo");
  assert_line(session, sarrus_session_get_node(session), "b2 b1 a1");
  for (int i = 0; i < 5; i++)
    act(window, "edit.undo");
  g_assert_true(record_is_blank(sarrus_session_get_record(session)));
  act(window, "edit.redo");
  assert_main_line(session, "b2 a1");
  harness_close(window);
}

static void test_analysis_finds_the_first_mistake_and_survives_edits(void) {
  SarrusWindow *window = harness_window("determinant");
  SarrusSession *session = sarrus_window_get_session(window);
  play(session, "5_5");
  wait_until(!sarrus_session_is_solving(session));
  act(window, "edit.best-line");
  const Node *end = node_line_end(sarrus_session_get_node(session));
  g_assert_cmpint(position_outcome(end->position).margin, ==, 40);
  play(session, ARTICLE_GAME);
  act(window, "edit.analyse");
  wait_until(!sarrus_session_is_solving(session));
  assert_line(session, sarrus_session_get_node(session), "3_5");

  g_autoptr(Position) deleted = fixture_position("determinant", "3_5 5_8 1_2 4_6 6_4");
  act(window, "edit.delete");
  const Ledger *ledger = analyst_ledger(sarrus_session_get_analyst(session));
  g_assert_cmpint(ledger_result(ledger, deleted).margin, ==, -7);
  harness_close(window);
}

static void test_collection(void) {
  SarrusWindow *window = harness_window("tictactoe");
  SarrusSession *session = sarrus_window_get_session(window);
  g_autoptr(Line) other = fixture_line("stones", "2");
  play(session, "b2");
  sarrus_session_add_record(session, record_new_from_line(other));
  assert_main_line(session, "2");
  act(window, "edit.previous-game");
  assert_main_line(session, "b2");
  act(window, "edit.next-game");
  act(window, "edit.undo");
  g_assert_cmpuint(sarrus_session_get_collection(session)->records->len, ==, 1);
  assert_main_line(session, "b2");
  harness_close(window);
}

static void test_illegal_move_has_no_value(void) {
  SarrusWindow *window = harness_window("tictactoe");
  SarrusSession *session = sarrus_window_get_session(window);
  g_autoptr(Line) line = fixture_line("tictactoe", "b2");
  Record *record = record_new_from_line(line);
  Node *illegal = record_append(record, record->root->first_child, MOVE_NONE);
  sarrus_session_set_record(session, record);
  sarrus_session_go_to(session, illegal);
  g_assert_null(sarrus_session_get_board(session).solution);
  g_assert_true(sarrus_session_play_text(session, "a1", NULL));
  g_assert_true(sarrus_session_get_node(session)->previous == illegal);
  harness_close(window);
}

static gboolean is_named(GtkWidget *widget, const char *name) {
  return g_str_equal(gtk_widget_get_name(widget), name);
}

static void test_marking_tools(void) {
  SarrusWindow *window = harness_window("determinant");
  SarrusSession *session = sarrus_window_get_session(window);
  const Node *root = sarrus_session_get_node(session);
  GtkWidget *entry = harness_find(window, is_named, "mark-label");
  SarrusBoardPanel *panel =
      SARRUS_BOARD_PANEL(gtk_widget_get_ancestor(entry, SARRUS_TYPE_BOARD_PANEL));
  sarrus_session_set_tool(session, MARK_ARROW);
  sarrus_board_panel_type(panel, '1', 0);
  g_assert_null(root->properties);
  sarrus_board_panel_type(panel, '9', 0);
  g_assert_cmpstr(node_text(root, "AR"), ==, "1:9");
  gtk_editable_set_text(GTK_EDITABLE(entry), "x_#");
  sarrus_board_panel_type(panel, '5', 0);
  g_assert_cmpstr(node_text(root, "LB"), ==, "5:x_{5}");
  act(window, "edit.undo");
  g_assert_false(node_has_mark(root, MARK_LABEL));
  g_assert_true(node_has_mark(root, MARK_ARROW));
  harness_close(window);
}

int main(int argc, char **argv) {
  gtk_test_init(&argc, &argv, NULL);
  adw_init();
  g_test_add_func("/editing/variations", test_variations);
  g_test_add_func("/editing/analysis", test_analysis_finds_the_first_mistake_and_survives_edits);
  g_test_add_func("/editing/marking-tools", test_marking_tools);
  g_test_add_func("/editing/collection", test_collection);
  g_test_add_func("/editing/illegal-move", test_illegal_move_has_no_value);
  int status = g_test_run();
  harness_wait_for_solvers();
  return status;
}
