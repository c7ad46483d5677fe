/* The unbounded board in a window: what is in sight, and a game against the computer. */
#include "analysis/levels.h"
#include "app/harness.h"
#include "app/model/play-match.h"
#include "app/widgets/scene-view.h"
#include "games/gomoku/rules.h"

#define UNBOUNDED "gomoku:size=unbounded"

static gboolean is_shown_view(GtkWidget *widget, const char *id) {
  return g_strcmp0(gtk_buildable_get_buildable_id(GTK_BUILDABLE(widget)), id) == 0 &&
         SARRUS_IS_SCENE_VIEW(widget) && gtk_widget_get_mapped(widget);
}

static SarrusSceneView *find_board(GtkWidget *window) {
  return SARRUS_SCENE_VIEW(harness_find(window, is_shown_view, "board"));
}

static gboolean shows(SarrusSceneView *board, const char *cell) {
  return scene_find_place(sarrus_scene_view_get_scene(board), cell) != NULL;
}

static guint count_cells(SarrusSceneView *board) {
  return sarrus_scene_view_get_scene(board)->places->len;
}

static void test_grows(void) {
  SarrusWindow *window = harness_window(UNBOUNDED);
  SarrusSession *session = sarrus_window_get_session(window);
  SarrusSceneView *board = find_board(GTK_WIDGET(window));
  g_assert_true(shows(board, "a1") && shows(board, "o15"));
  g_assert_false(shows(board, "(-6,-6)"));
  harness_play(session, "h8 (-4,-4)");
  g_assert_true(shows(board, "(-6,-6)") && shows(board, "o15"));

  guint grown = count_cells(board);
  sarrus_session_go_to(session, sarrus_session_get_node(session)->parent);
  g_assert_cmpuint(count_cells(board), ==, grown);
  harness_play(session, "(5000,-5000)");
  g_assert_true(shows(board, "(5002,-5002)"));
  harness_close(window);
}

static void test_zooms(gconstpointer spec) {
  SarrusWindow *window = harness_window(spec);
  SarrusSceneView *board = find_board(GTK_WIDGET(window));
  for (int i = 0; i < 10; i++)
    gtk_widget_activate_action(GTK_WIDGET(board), "camera.zoom-in", NULL);
  guint zoomed = count_cells(board);
  g_assert_true(shows(board, "h8"));
  g_assert_false(shows(board, "a1"));
  harness_play(sarrus_window_get_session(window), "a1");
  g_assert_true(shows(board, "a1"));
  g_assert_cmpuint(count_cells(board), ==, zoomed);
  gtk_widget_activate_action(GTK_WIDGET(board), "camera.home", NULL);
  g_assert_cmpuint(count_cells(board), ==, 225);
  harness_close(window);
}

static void test_focus_pushes(void) {
  SarrusWindow *window = harness_window(UNBOUNDED);
  GtkWidget *board = GTK_WIDGET(find_board(GTK_WIDGET(window)));
  wait_until(gtk_widget_get_first_child(board));
  g_assert_true(gtk_widget_child_focus(board, GTK_DIR_TAB_FORWARD));
  for (int i = 0; i < 20; i++)
    g_assert_true(gtk_widget_child_focus(board, GTK_DIR_DOWN));
  gtk_widget_activate(gtk_widget_get_focus_child(board));
  const Line *line = sarrus_session_get_line(sarrus_window_get_session(window));
  g_assert_cmpuint(line->moves->len, ==, 1);
  g_assert_cmpint(gomoku_cell(line_last_move(line)).row, ==, GOMOKU_HOME.row - 20);
  harness_close(window);
}

static void test_computer_answers(void) {
  SarrusWindow *window = harness_window(UNBOUNDED);
  SarrusSession *session = sarrus_window_get_session(window);
  harness_play(session, "h8 g8 i8 a1 j8 o15 k8");
  sarrus_match_start(sarrus_match_of(session), PLAYER_FIRST, level_opponent_new(LEVEL_PERFECT, 1));
  wait_until(sarrus_session_get_line(session)->moves->len == 8);
  const Line *line = sarrus_session_get_line(session);
  g_autofree char *reply = game_move_name(line->game, line_last_move(line), NOTATION_PLAIN);
  g_assert_cmpstr(reply, ==, "l8");
  harness_close(window);
}

int main(int argc, char **argv) {
  gtk_test_init(&argc, &argv, NULL);
  adw_init();
  g_test_add_func("/camera/grows", test_grows);
  g_test_add_data_func("/camera/zooms", "gomoku", test_zooms);
  g_test_add_data_func("/camera/zooms-larger-boards", "mnk:width=15,height=15,k=6", test_zooms);
  g_test_add_func("/camera/focus-pushes", test_focus_pushes);
  g_test_add_func("/camera/computer-answers", test_computer_answers);
  int status = g_test_run();
  harness_wait_for_solvers();
  return status;
}
