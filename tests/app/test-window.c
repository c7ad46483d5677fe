/* The real window in this process: its templates, and how it behaves while the solver is busy. */
#include "app/article/article-dialog.h"
#include "app/explore/info-dialog.h"
#include "app/explore/setup-dialog.h"
#include "app/gallery/games-dialog.h"
#include "app/harness.h"
#include "app/manual/manual-window.h"
#include "app/map/map-controls.h"
#include "app/map/map-page.h"
#include "app/map/map-questions.h"
#include "app/map/map-sheet.h"
#include "app/map/picture-dialog.h"
#include "app/map/rules-panel.h"
#include "app/play/play-dialog.h"
#include "app/widgets/resources.h"
#include "app/worksheet/worksheet-dialog.h"
#include "app/worksheet/worksheet-row.h"
#include "support/fixtures.h"

#define EASY_LINE "-8_1 8_2 -7_3 7_6 -6_7 6_8 -5_9 5_11 -4_14 4_16"

/* A file without a template is a plain builder file, whose first object stands for it. */
static GtkWidget *build_from(const char *file) {
  g_autofree char *path = g_build_path("/", RESOURCE_ROOT, file, NULL);
  g_autoptr(GBytes) text = g_resources_lookup_data(path, 0, NULL);
  g_autoptr(GRegex) pattern =
      g_regex_new("<(template) class=\"(\\w+)\"|<object class=\"\\w+\" id=\"(\\w+)\"", 0, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  g_assert_true(g_regex_match(pattern, g_bytes_get_data(text, NULL), 0, &match));
  g_autofree char *name = g_match_info_fetch(match, 2);
  if (!*name) {
    g_autofree char *id = g_match_info_fetch(match, 3);
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(path);
    return g_object_ref(GTK_WIDGET(gtk_builder_get_object(builder, id)));
  }
  if (!g_type_from_name(name))
    g_error("%s is not registered: add it to test_templates()", name);
  return g_object_ref_sink(g_object_new(g_type_from_name(name), NULL));
}

static void test_templates(void) {
  /* The window registers the types that it contains; dialogs are listed here. */
  SarrusWindow *window = harness_window("determinant");
  gtk_widget_activate_action(GTK_WIDGET(window), "win.report", NULL);
  harness_close(window);
  g_type_ensure(SARRUS_TYPE_ARTICLE_DIALOG);
  g_type_ensure(SARRUS_TYPE_INFO_DIALOG);
  g_type_ensure(SARRUS_TYPE_MANUAL_WINDOW);
  g_type_ensure(SARRUS_TYPE_MAP_PAGE);
  g_type_ensure(SARRUS_TYPE_MAP_SHEET);
  g_type_ensure(SARRUS_TYPE_MAP_CONTROLS);
  g_type_ensure(SARRUS_TYPE_MAP_QUESTIONS);
  g_type_ensure(SARRUS_TYPE_RULES_PANEL);
  g_type_ensure(SARRUS_TYPE_PICTURE_DIALOG);
  g_type_ensure(SARRUS_TYPE_PLAY_DIALOG);
  g_type_ensure(SARRUS_TYPE_SETUP_DIALOG);
  g_type_ensure(SARRUS_TYPE_GAMES_DIALOG);
  g_type_ensure(SARRUS_TYPE_WORKSHEET_DIALOG);
  g_type_ensure(SARRUS_TYPE_WORKSHEET_ROW);
  g_auto(GStrv) files = g_resources_enumerate_children(RESOURCE_ROOT, 0, NULL);
  guint built = 0;
  for (char **file = files; *file; file++) {
    if (!g_str_has_suffix(*file, ".ui"))
      continue;
    g_autoptr(GtkWidget) widget = build_from(*file);
    g_assert_nonnull(gtk_widget_get_first_child(widget));
    if (GTK_IS_WINDOW(widget))
      gtk_window_destroy(GTK_WINDOW(widget));
    built++;
  }
  g_assert_cmpuint(built, >, 0);
}

static void assert_fresh(SarrusSession *session) {
  Board board = sarrus_session_get_board(session);
  g_assert_true(position_equal(board.solution->position, board.line->end));
}

static SarrusWindow *busy_window(void) {
  SarrusWindow *window = harness_window(HARD_GAME);
  SarrusSession *session = sarrus_window_get_session(window);
  g_signal_connect(session, "changed", G_CALLBACK(assert_fresh), NULL);
  harness_wait_for_search(session);
  return window;
}

/* The worker runs one job at a time, so an answer here proves that it gave up the hard one. */
static void solve_easy_line(SarrusSession *session) {
  harness_play(session, EASY_LINE);
  wait_until(!sarrus_session_get_board(session).solving);
  const Solution *solution = sarrus_session_get_board(session).solution;
  g_assert_cmpuint(solution_tally(solution).final, ==, 36);
}

static void test_pre_empt(void) {
  SarrusWindow *window = busy_window();
  solve_easy_line(sarrus_window_get_session(window));
  harness_close(window);
}

static void test_stop(void) {
  SarrusWindow *window = busy_window();
  SarrusSession *session = sarrus_window_get_session(window);
  Analyst *analyst = sarrus_session_get_analyst(session);
  analyst_stop(analyst);
  wait_until(!g_main_context_pending(NULL));
  g_assert_cmpint(analyst_state(analyst), ==, ANALYST_STOPPED);
  g_assert_false(sarrus_session_get_board(session).solving);
  g_assert_false(analyst_solution(analyst)->result.has_margin);
  sarrus_session_resume(session);
  harness_wait_for_search(session);
  analyst_stop(analyst);
  solve_easy_line(session);
  harness_close(window);
}

static void test_no_stale_result(void) {
  SarrusWindow *window = busy_window();
  SarrusSession *session = sarrus_window_get_session(window);
  const Node *root = sarrus_session_get_node(session);
  /* With the main loop held, the easy answer is finished but not delivered when we leave. */
  harness_play(session, EASY_LINE);
  while (!g_main_context_pending(NULL) ||
         analyst_progress(sarrus_session_get_analyst(session)).done == 0)
    g_usleep(200);
  sarrus_session_go_to(session, root);
  harness_wait_for_search(session);
  wait_until(!g_main_context_pending(NULL));
  Board board = sarrus_session_get_board(session);
  assert_fresh(session);
  g_assert_true(board.solving);
  g_assert_false(board.solution->result.has_margin);
  harness_close(window);
}

static void test_destroy(void) {
  SarrusWindow *window = busy_window();
  g_assert_true(sarrus_session_is_solving(sarrus_window_get_session(window)));
  harness_close(window);
  harness_wait_for_solvers();
  g_assert_cmpuint(g_list_model_get_n_items(gtk_window_get_toplevels()), ==, 0);
}

static gboolean is_shown_switcher_bar(GtkWidget *widget, const char *text) {
  return ADW_IS_VIEW_SWITCHER_BAR(widget) && gtk_widget_get_height(widget) > 0;
}

/* With no animation to wait for, a bar that came at once would be laid out in no room. */
static void test_narrow_games_dialog(void) {
  g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, NULL);
  SarrusWindow *window = harness_window("tictactoe");
  gtk_window_set_default_size(GTK_WINDOW(window), 490, 700);
  wait_until(gtk_widget_get_width(GTK_WIDGET(window)) <= 490);
  gtk_widget_activate_action(GTK_WIDGET(window), "win.games", NULL);
  g_autoptr(GtkWidget) dialog = g_list_model_get_item(gtk_window_get_toplevels(), 1);
  g_assert_true(SARRUS_IS_GAMES_DIALOG(dialog));
  wait_until(harness_find(dialog, is_shown_switcher_bar, NULL));
  gtk_window_destroy(GTK_WINDOW(dialog));
  g_clear_object(&dialog);
  harness_close(window);
}

/* The list has changed out of sight, and comes back in a frame in which the header changes too.
 * GTK would warn, and leave the page unpainted. */
static void test_panel_returns(void) {
  SarrusWindow *window = harness_window("determinant");
  SarrusSession *session = sarrus_window_get_session(window);
  GtkWidget *widget = GTK_WIDGET(window);
  GtkWidget *header = gtk_widget_get_first_child(
      adw_application_window_get_content(ADW_APPLICATION_WINDOW(window)));
  const char *const moves[] = {"3_5", "5_8", "1_2"};
  for (gsize i = 0; i < G_N_ELEMENTS(moves); i++) {
    g_assert_true(gtk_widget_activate_action(widget, "panel.start", NULL));
    harness_wait_for_frame(widget);
    harness_play(session, moves[i]);
    wait_until(!sarrus_session_is_solving(session));
    for (int frame = 0; frame < 10; frame++)
      harness_wait_for_frame(widget);
    g_assert_true(gtk_widget_activate_action(widget, "panel.start", NULL));
    gtk_widget_queue_resize(header);
    harness_wait_for_frame(widget);
  }
  harness_close(window);
}

int main(int argc, char **argv) {
  gtk_test_init(&argc, &argv, NULL);
  adw_init();
  g_test_add_func("/window/templates", test_templates);
  g_test_add_func("/window/busy/pre-empt", test_pre_empt);
  g_test_add_func("/window/busy/stop", test_stop);
  g_test_add_func("/window/busy/no-stale-result", test_no_stale_result);
  g_test_add_func("/window/busy/destroy", test_destroy);
  g_test_add_func("/window/narrow-games-dialog", test_narrow_games_dialog);
  g_test_add_func("/window/panel-returns", test_panel_returns);
  int status = g_test_run();
  harness_wait_for_solvers();
  return status;
}
