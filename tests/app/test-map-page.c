/* The Map page in a window: what it tells, and what it keeps to itself. */
#include "app/harness.h"
#include "app/map/map-page.h"
#include "app/model/play-match.h"
#include "app/widgets/scene-view.h"
#include "figures/map-grid.h"
#include "support/fixtures.h"

#define QUEEN                                                                                      \
  "own:start: a = 7, b = 9 | move: a -= k for k in 1..a | move: b -= k for k in 1..b | "           \
  "move: a -= k, b -= k for k in 1..min(a, b)"

static gboolean is_page(GtkWidget *widget, const char *text) {
  return SARRUS_IS_MAP_PAGE(widget) && gtk_widget_get_mapped(widget);
}

static gboolean has_id(GtkWidget *widget, const char *id) {
  return g_strcmp0(gtk_buildable_get_buildable_id(GTK_BUILDABLE(widget)), id) == 0;
}

static gboolean holds(const char *whole, const char *part) {
  g_autoptr(GString) plain = g_string_new(whole);
  g_string_replace(plain, "\u00a0", " ", 0);
  return strstr(plain->str, part) != NULL;
}

static gboolean is_saying(GtkWidget *widget, const char *text) {
  return GTK_IS_LABEL(widget) && gtk_widget_get_mapped(widget) &&
         holds(gtk_label_get_text(GTK_LABEL(widget)), text);
}

static gboolean says(GtkWidget *page, const char *text) {
  return harness_find(page, is_saying, text) != NULL;
}

static void type(GtkWidget *page, const char *id, const char *text) {
  gtk_editable_set_text(GTK_EDITABLE(harness_find(page, has_id, id)), text);
}

static GtkWidget *view_of(GtkWidget *page) {
  return harness_find(harness_find(page, has_id, "sheet"), has_id, "view");
}

static void act(GtkWidget *page, const char *action) {
  g_assert_true(gtk_widget_activate_action(view_of(page), action, NULL));
}

static guint count_cells(GtkWidget *page, const char *text) {
  const GArray *targets = sarrus_scene_view_get_scene(SARRUS_SCENE_VIEW(view_of(page)))->targets;
  guint count = 0;
  for (guint i = 0; i < targets->len; i++)
    count += holds(g_array_index(targets, Target, i).name, text);
  return count;
}

static gboolean draws(GtkWidget *view, const char *text, Ink stroke) {
  const GArray *shapes = sarrus_scene_view_get_scene(SARRUS_SCENE_VIEW(view))->shapes;
  for (guint i = 0; i < shapes->len; i++) {
    const Shape *shape = &g_array_index(shapes, Shape, i);
    if (text ? shape->text && holds(shape->text, text) : shape->pen.stroke == stroke)
      return TRUE;
  }
  return FALSE;
}

static gboolean legend_has(GtkWidget *page, const char *text) {
  return draws(harness_find(page, has_id, "legend"), text, INK_NONE);
}

static void pick(GtkWidget *parent, const char *id, guint place) {
  gtk_drop_down_set_selected(GTK_DROP_DOWN(harness_find(parent, has_id, id)), place);
}

static GtkWidget *open_map(SarrusWindow *window) {
  gtk_widget_activate_action(GTK_WIDGET(window), "win.map", NULL);
  GtkWidget *page = harness_find(window, is_page, NULL);
  g_assert_nonnull(page);
  return page;
}

static void press_cell(GtkWidget *page, const char *name) {
  GtkWidget *view = view_of(page);
  const GArray *targets = sarrus_scene_view_get_scene(SARRUS_SCENE_VIEW(view))->targets;
  GtkWidget *stand_in = gtk_widget_get_first_child(view);
  for (guint i = 0; !holds(g_array_index(targets, Target, i).name, name); i++)
    stand_in = gtk_widget_get_next_sibling(stand_in);
  g_signal_emit_by_name(stand_in, "activate");
}

static GtkWidget *open_queen(SarrusWindow *window) {
  GtkWidget *page = open_map(window);
  wait_until(says(page, "(7, 9)"));
  type(page, "across_to", "11");
  type(page, "up_to", "11");
  wait_until(count_cells(page, "") == 144);
  harness_wait_for_frame(page);
  return page;
}

static void test_explains_and_plays(void) {
  SarrusWindow *window = harness_window(QUEEN);
  GtkWidget *page = open_queen(window);
  g_assert_cmpuint(count_cells(page, "loses"), ==, 9);
  press_cell(page, "(2, 4)");
  wait_until(says(page, "It has a move to (2, 1)"));
  g_assert_true(says(page, "(2, 4) wins for the player to move"));
  press_cell(page, "(2, 4)");
  wait_until(!gtk_widget_get_mapped(page));
  const Line *line = sarrus_session_get_line(sarrus_window_get_session(window));
  g_assert_cmpuint(position_count_moves(line->end), ==, 2 + 4 + 2);
  harness_close(window);
}

static void test_finds_and_tests(void) {
  SarrusWindow *window = harness_window(QUEEN);
  GtkWidget *page = open_queen(window);
  wait_until(says(page, "9 positions on this map"));
  g_assert_true(says(page, "a: least 0, greatest 10"));
  g_assert_cmpuint(count_cells(page, "found"), ==, 9);
  g_assert_false(draws(view_of(page), NULL, INK_FAILURE));
  type(page, "claim", "a = 2 * b or b = 2 * a");
  wait_until(says(page, "It fails first at (2, 4)."));
  g_assert_true(draws(view_of(page), NULL, INK_FAILURE) && legend_has(page, "the guess fails"));
  act(page, "sheet.guess");
  g_assert_false(draws(view_of(page), NULL, INK_FAILURE) || count_cells(page, "found"));
  act(page, "sheet.done");
  type(page, "up_to", "2");
  type(page, "across_to", "3");
  wait_until(says(page, "It holds on this map."));
  g_assert_false(draws(view_of(page), NULL, INK_FAILURE));
  type(page, "up_to", "two");
  g_assert_true(says(page, "Give b as a whole number."));
  g_assert_cmpuint(count_cells(page, ""), ==, 12);
  harness_close(window);
}

static void test_uses_a_guess(void) {
  SarrusWindow *window = harness_window("own:start: n = 10 | move: n -= k for k in 1..2");
  SarrusSession *session = sarrus_window_get_session(window);
  GtkWidget *page = open_map(window);
  GtkWidget *questions = harness_find(page, has_id, "questions");
  type(page, "claim", "n % 3 = 0");
  wait_until(says(page, "Play Against It"));
  gtk_widget_activate_action(questions, "guess.test", NULL);
  wait_until(!gtk_widget_get_mapped(page));
  g_assert_true(says(GTK_WIDGET(window), "n % 3 = 0"));
  gtk_widget_activate_action(questions, "guess.play", NULL);
  wait_until(sarrus_match_get_status(sarrus_match_of(session)).phase == MATCH_PERSON_TO_MOVE);
  const Line *line = sarrus_session_get_line(session);
  g_autofree char *moves = game_move_names(line->game, line->moves, NOTATION_PLAIN);
  g_assert_cmpstr(moves, ==, "9");
  harness_close(window);
}

static void test_stones(void) {
  SarrusWindow *window = harness_window("stones:heap=16,take=1/3/4");
  GtkWidget *page = open_map(window);
  wait_until(says(page, "16 loses for the player to move") && says(page, "Pattern"));
  wait_until(says(page, "0, 2, 7, 9, 14, 16"));
  g_object_set(sarrus_window_get_session(window), "answers-hidden", TRUE, NULL);
  g_assert_false(says(page, "Pattern"));
  harness_close(window);
}

static void test_teaches_with_answers_hidden(void) {
  SarrusWindow *window = harness_window(QUEEN);
  GtkWidget *page = open_queen(window);
  g_object_set(sarrus_window_get_session(window), "answers-hidden", TRUE, NULL);
  g_assert_cmpuint(count_cells(page, "player to move"), ==, 0);
  g_assert_false(says(page, "wins for") || says(page, "on this map") || says(page, "has moves"));

  act(page, "sheet.steps");
  g_assert_cmpuint(count_cells(page, "player to move"), ==, 1);
  act(page, "sheet.forward");
  wait_until(says(page, "It has a move to (0, 0)"));
  g_assert_cmpuint(count_cells(page, "wins"), ==, 33);
  act(page, "sheet.back");
  g_assert_cmpuint(count_cells(page, "wins"), ==, 0);

  act(page, "sheet.guess");
  harness_wait_for_frame(page);
  press_cell(page, "(2, 4)");
  act(page, "sheet.say-loses");
  wait_until(says(page, "It has a move to (2, 1)"));
  g_assert_true(says(page, "No, (2, 4) does not lose"));
  g_assert_cmpuint(count_cells(page, "player to move"), ==, 0);
  act(page, "sheet.say-wins");
  g_assert_cmpuint(count_cells(page, "player to move"), ==, 1);
  act(page, "sheet.done");
  g_assert_cmpuint(count_cells(page, "player to move"), ==, 0);
  harness_close(window);
}

static void test_zooms_into_a_million(void) {
  SarrusWindow *window = harness_window(QUEEN);
  GtkWidget *page = open_queen(window);
  type(page, "across_to", "1000");
  type(page, "up_to", "1000");
  wait_until(count_cells(page, "") == 0);
  for (int i = 0; i < 20; i++)
    act(page, "camera.zoom-in");
  g_assert_cmpuint(count_cells(page, ""), >, 20);
  act(page, "camera.home");
  g_assert_cmpuint(count_cells(page, ""), ==, 0);
  type(page, "up_to", "2000");
  g_assert_true(says(page, "Choose shorter ranges."));
  harness_close(window);
}

static void test_names_the_players(void) {
  SarrusWindow *window = harness_window(
      "own:players: Petya, Vanya | start: n = 5 | move: n += 1 | move: n *= 2 | win: n >= 20");
  GtkWidget *page = open_map(window);
  wait_until(says(page, "for Petya, who moves first"));
  g_assert_true(says(page, "Petya, moving first, loses exactly when"));
  g_assert_true(legend_has(page, "Petya"));
  pick(harness_find(page, has_id, "questions"), "kind", QUESTION_CAN_LOSE_ON - QUESTION_WINS);
  wait_until(says(page, "n: least 5, greatest 18"));
  g_assert_cmpuint(count_cells(page, "found"), ==, 14);
  harness_close(window);
}

static void test_shows_numbers(void) {
  SarrusWindow *window = harness_window(QUEEN);
  GtkWidget *page = open_queen(window), *controls = harness_find(page, has_id, "controls");
  pick(controls, "show", GRID_MOVES_LEFT);
  wait_until(legend_has(page, "moves left"));
  g_assert_cmpuint(count_cells(page, "(3, 5) loses for the player to move. Moves left: 4"), ==, 1);
  pick(controls, "show", GRID_GRUNDY);
  wait_until(legend_has(page, "Grundy"));
  g_assert_cmpuint(count_cells(page, "(3, 3) wins for the player to move. Grundy value: 6"), ==, 1);
  g_assert_cmpuint(count_cells(page, "Grundy value: 0"), ==, 9);
  harness_close(window);
}

static void test_stops(void) {
  SarrusWindow *window =
      harness_window("own:start: n = 9 | move: n -= k for k in 1..n if digitsum(k * n) % 5 = 0");
  GtkWidget *page = open_map(window), *progress = harness_find(page, has_id, "progress");
  wait_until(says(page, "on this map"));
  type(page, "across_to", "1000000");
  wait_until(gtk_widget_get_mapped(progress));
  g_signal_emit_by_name(gtk_widget_get_last_child(progress), "clicked");
  wait_until(says(page, "At least"));
  g_assert_true(legend_has(page, "not proved"));
  g_assert_true(gtk_widget_get_mapped(harness_find(page, has_id, "again")));
  g_assert_false(gtk_widget_get_mapped(progress) || says(page, "Pattern"));
  harness_close(window);
}

static void test_only_for_numbers(void) {
  SarrusWindow *window = harness_window(QUEEN);
  GtkWidget *page = open_queen(window);
  int least = 0;
  gtk_widget_measure(GTK_WIDGET(window), GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  g_assert_cmpint(least, <=, 800);
  g_autoptr(Game) game = fixture_game("tictactoe");
  sarrus_session_set_record(sarrus_window_get_session(window), record_new(game));
  gtk_widget_activate_action(GTK_WIDGET(window), "win.map", NULL);
  wait_until(!gtk_widget_get_mapped(page));
  harness_close(window);
}

int main(int argc, char **argv) {
  gtk_test_init(&argc, &argv, NULL);
  adw_init();
  g_test_add_func("/map-page/explains-and-plays", test_explains_and_plays);
  g_test_add_func("/map-page/finds-and-tests", test_finds_and_tests);
  g_test_add_func("/map-page/uses-a-guess", test_uses_a_guess);
  g_test_add_func("/map-page/stones", test_stones);
  g_test_add_func("/map-page/answers-hidden", test_teaches_with_answers_hidden);
  g_test_add_func("/map-page/a-million", test_zooms_into_a_million);
  g_test_add_func("/map-page/only-for-numbers", test_only_for_numbers);
  g_test_add_func("/map-page/names", test_names_the_players);
  g_test_add_func("/map-page/numbers", test_shows_numbers);
  g_test_add_func("/map-page/stop", test_stops);
  int status = g_test_run();
  harness_wait_for_solvers();
  return status;
}
