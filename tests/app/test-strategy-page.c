/* What the first press of Test shows, in the real window. */
#include <string.h>

#include "app/harness.h"
#include "app/model/strategy-choice.h"
#include "app/strategy/strategy-page.h"
#include "app/strategy/strategy-result.h"
#include "app/widgets/scene-view.h"
#include "base/i18n.h"
#include "support/fixtures.h"

static gboolean says(GtkWidget *widget, const char *part) {
  return GTK_IS_LABEL(widget) && gtk_widget_get_mapped(widget) &&
         strstr(gtk_label_get_text(GTK_LABEL(widget)), part);
}

static GtkWidget *find_label(gpointer top, const char *part) {
  return harness_find(top, says, part);
}

static GtkWidget *around(gpointer window, const char *part, GType type) {
  wait_until(find_label(window, part));
  return gtk_widget_get_ancestor(find_label(window, part), type);
}

static gboolean is_button(GtkWidget *widget, const char *label) {
  return GTK_IS_BUTTON(widget) && gtk_widget_get_mapped(widget) &&
         g_strcmp0(gtk_button_get_label(GTK_BUTTON(widget)), label) == 0;
}

static void press(gpointer window, const char *label) {
  wait_until(harness_find(window, is_button, label));
  g_signal_emit_by_name(harness_find(window, is_button, label), "clicked");
}

static SarrusWindow *open_page(const char *spec) {
  SarrusWindow *window = harness_window(spec);
  gtk_widget_activate_action(GTK_WIDGET(window), "win.strategy", NULL);
  return window;
}

static const Target *first_tile(gpointer window) {
  GtkWidget *part = around(window, "The Opponent’s Replies to", GTK_TYPE_BOX);
  SarrusSceneView *map = SARRUS_SCENE_VIEW(gtk_widget_get_last_child(part));
  wait_until(gtk_widget_get_width(GTK_WIDGET(map)) > 0);
  return &g_array_index(sarrus_scene_view_get_scene(map)->targets, Target, 0);
}

static void test_openings(void) {
  SarrusWindow *window = open_page("determinant");
  press(window, "_Test");
  GtkWidget *row = around(window, "First player wins by 14 with best play", GTK_TYPE_LIST_BOX_ROW);
  g_assert_nonnull(find_label(row, "7₁"));
  g_assert_null(find_label(window, "Second player wins"));
  g_assert_null(find_label(window, "The strategy fails"));
  g_assert_null(find_label(window, "Games lost"));
  gtk_widget_activate(row);
  wait_until(find_label(window, "The Opponent’s Replies to 7₁"));
  assert_contains(first_tile(window)->name, "% of the games fail");
  g_assert_null(sarrus_session_get_record(sarrus_window_get_session(window))->root->first_child);
  harness_close(window);
}

static void test_lost_side(void) {
  SarrusWindow *window = open_page("stones:heap=8,take=1/2/3");
  press(window, "_Test");
  wait_until(find_label(window, "No strategy can force a win"));
  g_assert_null(find_label(window, "The strategy fails"));
  g_assert_null(find_label(window, "Repair"));
  press(window, "Test for the Other Side");
  wait_until(find_label(window, "The strategy always wins"));
  harness_close(window);
}

static void test_hidden_answers(void) {
  SarrusWindow *window = open_page("stones:heap=8,take=1/2/3");
  press(window, "_Test");
  wait_until(find_label(window, "No strategy can force a win"));
  g_object_set(sarrus_window_get_session(window), "answers-hidden", TRUE, NULL);
  wait_until(!find_label(window, "No strategy can force a win"));
  press(window, "Show Answers");
  wait_until(find_label(window, "No strategy can force a win"));
  harness_close(window);
}

static void test_empty_tree(void) {
  SarrusWindow *window = open_page("tictactoe");
  SarrusStrategyChoice *choice = sarrus_strategy_choice_of(sarrus_window_get_session(window));
  for (guint i = 0; sarrus_strategy_choice_get(choice)->kind != FOLLOW_TREE; i++)
    sarrus_strategy_choice_select(choice, i);
  press(window, "_Test");
  wait_until(find_label(window, "not finished: 1 position needs your move"));
  g_assert_nonnull(find_label(window, "Next Move to Answer"));
  g_assert_null(find_label(window, "Games lost"));
  harness_close(window);
}

static void test_board_without_edges(void) {
  SarrusWindow *window = open_page("gomoku:size=unbounded");
  wait_until(find_label(window, "Too Many Replies to Test"));
  g_assert_false(gtk_widget_is_sensitive(harness_find(GTK_WIDGET(window), is_button, "_Test")));
  harness_close(window);
}

static gboolean is_of_type(GtkWidget *widget, const char *name) {
  return g_str_equal(G_OBJECT_TYPE_NAME(widget), name);
}

/* A result offers at most two buttons, and these have the longest labels. */
static void test_narrow_result(void) {
  SarrusWindow *window = open_page("tictactoe");
  GtkWidget *result = harness_find(GTK_WIDGET(window), is_of_type, "SarrusStrategyResult");
  sarrus_strategy_result_show(SARRUS_STRATEGY_RESULT(result),
                              (ResultContents){.offers_repair = TRUE, .offers_aided_repair = TRUE});
  int least = 0;
  gtk_widget_measure(result, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  g_test_message("least width: %d", least);
  g_assert_cmpint(least, <, 420);
  harness_close(window);
}

static gboolean is_page(GtkWidget *widget, const char *text) {
  return SARRUS_IS_STRATEGY_PAGE(widget);
}

static void check_start(SarrusWindow *window) {
  Trial terms =
      sarrus_strategy_page_get_terms(SARRUS_STRATEGY_PAGE(harness_find(window, is_page, NULL)));
  g_assert_cmpstr(terms.start->game->name, ==, "determinant");
  g_object_set_data(G_OBJECT(window), "checked", window);
}

/* The Report page asks as soon as the strategy changes, and would try the new game's strategy on
 * the old game's position. */
static void test_start_follows_the_game(void) {
  SarrusWindow *window = open_page("tictactoe");
  SarrusSession *session = sarrus_window_get_session(window);
  g_signal_connect_swapped(sarrus_strategy_choice_of(session), "changed", G_CALLBACK(check_start),
                           window);
  g_autoptr(Game) game = fixture_game("determinant");
  sarrus_session_set_record(session, record_new(game));
  g_assert_nonnull(g_object_get_data(G_OBJECT(window), "checked"));
  harness_close(window);
}

int main(int argc, char **argv) {
  gtk_test_init(&argc, &argv, NULL);
  i18n_init();
  adw_init();
  g_test_add_func("/strategy-page/openings", test_openings);
  g_test_add_func("/strategy-page/lost-side", test_lost_side);
  g_test_add_func("/strategy-page/hidden-answers", test_hidden_answers);
  g_test_add_func("/strategy-page/empty-tree", test_empty_tree);
  g_test_add_func("/strategy-page/no-edges", test_board_without_edges);
  g_test_add_func("/strategy-page/narrow", test_narrow_result);
  g_test_add_func("/strategy-page/start-follows-the-game", test_start_follows_the_game);
  int status = g_test_run();
  harness_wait_for_solvers();
  return status;
}
