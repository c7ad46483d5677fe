#include <string.h>

#include "analysis/levels.h"
#include "app/harness.h"
#include "app/model/play-match.h"
#include "app/model/strategy-choice.h"
#include "figures/graph.h"
#include "support/fixtures.h"

static gboolean says(GtkWidget *widget, const char *part) {
  return GTK_IS_LABEL(widget) && gtk_widget_is_visible(widget) &&
         strstr(gtk_label_get_text(GTK_LABEL(widget)), part);
}

static GtkWidget *find_label(gpointer top, const char *part) {
  return harness_find(top, says, part);
}

static void wait_for_text(gpointer window, const char *part) {
  wait_until(find_label(window, part));
}

static void press(gpointer window, const char *label) {
  wait_for_text(window, label);
  GtkWidget *button = gtk_widget_get_ancestor(find_label(window, label), GTK_TYPE_BUTTON);
  g_assert_true(gtk_widget_is_sensitive(button));
  g_signal_emit_by_name(button, "clicked");
}

static gboolean is_verdict(const char *text) {
  return text && (strstr(text, "player wins") || strstr(text, "Draw") || strstr(text, "Why does"));
}

static guint count_verdicts(GtkWidget *widget) {
  if (!gtk_widget_get_visible(widget) || !gtk_widget_get_child_visible(widget))
    return 0;
  GtkAccessible *accessible = GTK_ACCESSIBLE(widget);
  /* A check that fails returns the real value. */
  g_autofree char *name =
      gtk_test_accessible_has_property(accessible, GTK_ACCESSIBLE_PROPERTY_LABEL)
          ? gtk_test_accessible_check_property(accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, "?")
          : NULL;
  guint count = is_verdict(name) || is_verdict(gtk_widget_get_tooltip_text(widget)) ? 1 : 0;
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    count += count_verdicts(child);
  return count;
}

static void click_move(SarrusSession *session, const char *name) {
  Move move = fixture_move(sarrus_session_get_line(session)->end, name);
  sarrus_session_activate(session, &(Target){.move = move});
}

static void start_from_dialog(SarrusWindow *window) {
  GListModel *windows = gtk_window_get_toplevels();
  g_assert_true(gtk_widget_activate_action(GTK_WIDGET(window), "play.start", NULL));
  g_autoptr(GtkWidget) dialog = g_list_model_get_item(windows, 1);
  GtkWidget *row = gtk_widget_get_ancestor(find_label(dialog, "Perfect"), ADW_TYPE_ACTION_ROW);
  adw_action_row_activate(ADW_ACTION_ROW(row));
  g_signal_emit_by_name(gtk_window_get_default_widget(GTK_WINDOW(dialog)), "clicked");
}

static void test_whole_game(void) {
  SarrusWindow *window = harness_window("tictactoe");
  SarrusSession *session = sarrus_window_get_session(window);
  wait_until(count_verdicts(GTK_WIDGET(window)) > 9);
  start_from_dialog(window);
  click_move(session, "a1");
  click_move(session, "c3");
  g_assert_cmpuint(sarrus_session_get_node(session)->depth, ==, 1);
  wait_for_text(window, "Your move");
  press(window, "Take Back");
  g_assert_null(sarrus_session_get_node(session)->parent);
  g_assert_null(sarrus_session_get_node(session)->first_child);

  click_move(session, "a1");
  wait_for_text(window, "Your move");
  click_move(session, "b1");
  wait_for_text(window, "Your move");
  press(window, "Hint");
  wait_for_text(window, "You can hold a draw.");
  press(window, "Hint");
  wait_for_text(window, "you must block");
  press(window, "Hint");
  g_assert_cmpint(sarrus_session_get_board(session).preview, ==,
                  fixture_move(sarrus_session_get_line(session)->end, "a3"));
  wait_until(!sarrus_session_is_solving(session) && !g_main_context_pending(NULL));
  g_assert_cmpuint(count_verdicts(GTK_WIDGET(window)), ==, 0);

  click_move(session, "c3");
  wait_for_text(window, "You lost");
  wait_for_text(window, "1 of your moves changed the result.");
  press(window, "Show First Mistake");
  g_assert_false(sarrus_session_hides_answers(session));
  wait_for_text(window, "Why does c3 lose?");
  press(window, "Show Me");
  g_assert_cmpint(sarrus_session_get_node(session)->move, ==,
                  fixture_move(sarrus_session_get_node(session)->parent->position, "a3"));
  harness_close(window);
}

static void test_show_me_plays_its_line(void) {
  SarrusWindow *window = harness_window("tictactoe");
  SarrusSession *session = sarrus_window_get_session(window);
  harness_play(session, "b2 a2");
  wait_for_text(window, "Why does a2 lose?");
  press(window, "Show Me");
  g_assert_cmpuint(sarrus_session_get_node(session)->depth, ==, 3);
  wait_until(!sarrus_session_get_node(session)->first_child);
  g_assert_cmpuint(sarrus_session_get_node(session)->depth, ==, 5);
  harness_close(window);
}

static void test_play_again(void) {
  SarrusWindow *window = harness_window("tictactoe");
  SarrusSession *session = sarrus_window_get_session(window);
  harness_play(session, "a1 a2 b1 b2");
  const Node *start = sarrus_session_get_node(session);
  sarrus_match_start(sarrus_match_of(session), PLAYER_FIRST, level_opponent_new(LEVEL_PERFECT, 1));
  g_assert_null(find_label(window, "Play Again"));
  click_move(session, "c1");
  press(window, "Play Again");
  g_assert_true(sarrus_session_get_node(session) == start);
  click_move(session, "a3");
  wait_for_text(window, "You lost");
  harness_close(window);
}

static void test_turning_points_stay(void) {
  SarrusWindow *window = harness_window("tictactoe");
  SarrusSession *session = sarrus_window_get_session(window);
  harness_play(session, "b2 a2 c2 b1 a1 a3");
  gtk_widget_activate_action(GTK_WIDGET(window), "edit.analyse", NULL);
  press(window, "3. c2?  First → Draw");
  g_assert_cmpuint(sarrus_session_get_node(session)->depth, ==, 3);
  press(window, "First player wins: proved from move ");
  g_assert_cmpuint(sarrus_session_get_node(session)->depth, >, 3);
  gtk_widget_activate_action(GTK_WIDGET(window), "edit.delete", NULL);
  g_assert_null(find_label(window, "proved from"));
  g_object_set(session, "answers-hidden", TRUE, NULL);
  g_assert_null(find_label(window, "2. a2?"));
  g_object_set(session, "answers-hidden", FALSE, NULL);
  press(window, "2. a2?  Draw → First");
  g_assert_cmpuint(sarrus_session_get_node(session)->depth, ==, 2);
  harness_close(window);
}

static gboolean is_on_main_line(SarrusSession *session) {
  return node_line_end(sarrus_session_get_record(session)->root) ==
         sarrus_session_get_node(session);
}

static void test_played_game_is_main_line(void) {
  SarrusWindow *window = harness_window("tictactoe");
  SarrusSession *session = sarrus_window_get_session(window);
  harness_play(session, "a1 b2 c3 a2");
  const Node *recorded = sarrus_session_get_node(session)->parent, *fork = recorded->parent;
  sarrus_session_go_to(session, fork);
  sarrus_match_start(sarrus_match_of(session), PLAYER_FIRST, level_opponent_new(LEVEL_PERFECT, 1));
  click_move(session, "b1");
  const Node *retracted = sarrus_session_get_node(session);
  wait_for_text(window, "Your move");
  g_assert_true(is_on_main_line(session));
  history_set_text(sarrus_session_get_history(session), sarrus_session_get_spot(session),
                   PROPERTY_COMMENT, "Worth keeping");
  sarrus_session_show(session, sarrus_session_get_spot(session));
  press(window, "Take Back");
  click_move(session, "a2");
  g_assert_true(is_on_main_line(session));
  g_assert_true(fork->first_child->next == retracted && retracted->next == recorded);

  sarrus_session_show(session, history_undo(sarrus_session_get_history(session)));
  g_assert_true(fork->first_child == retracted);
  press(window, "Stop Playing");
  click_move(session, "c1");
  g_assert_true(fork->first_child == retracted);
  harness_close(window);
}

/* The results are made up, so that no search can have found them. */
static void test_why_follows_the_tree(void) {
  SarrusWindow *window = harness_window("gomoku");
  SarrusSession *session = sarrus_window_get_session(window);
  Analyst *analyst = sarrus_session_get_analyst(session);
  harness_play(session, "h8 h9");
  analyst_stop(analyst);
  wait_for_text(window, "The result after h9 is not proved.");
  const Node *node = sarrus_session_get_node(session);
  ledger_note(analyst_ledger(analyst), node->parent->position,
              result_from_winner(WINNER_FIRST, REMOTENESS_NONE));
  sarrus_session_show_values(session);
  wait_for_text(window, "The game was already lost before h9.");
  g_assert_cmpint(ledger_result(analyst_ledger(analyst), node->position).winner, ==, WINNER_FIRST);
  g_assert_cmpint(analyst_solution(analyst)->result.winner, ==, WINNER_FIRST);

  sarrus_session_go_to(session, node->parent);
  analyst_stop(analyst);
  g_assert_cmpint(solution_result_of(analyst_solution(analyst), node->move).winner, ==,
                  WINNER_FIRST);
  harness_close(window);
}

static void test_tree_follows_why(void) {
  SarrusWindow *window = harness_window("gomoku");
  SarrusSession *session = sarrus_window_get_session(window);
  Analyst *analyst = sarrus_session_get_analyst(session);
  harness_play(session, "h8 a1 i8 o15 j8 a15 k8 g8");
  analyst_stop(analyst);
  wait_for_text(window, "The game was already lost");
  MoveResults shown = review_results(analyst_ledger(analyst), sarrus_session_get_node(session));
  g_assert_cmpint(shown.before.winner, ==, WINNER_FIRST);
  g_assert_cmpint(shown.after.winner, ==, WINNER_FIRST);
  harness_close(window);
}

static void test_graph_spans_the_game(void) {
  g_autoptr(Game) game = fixture_game("gomoku");
  Result results[117];
  for (gsize i = 0; i < G_N_ELEMENTS(results); i++)
    results[i] = RESULT_UNKNOWN;
  g_autoptr(Scene) scene = graph_scene(&(Graph){game, results, G_N_ELEMENTS(results), 83}, 290, 80);
  g_assert_cmpuint(scene->targets->len, ==, G_N_ELEMENTS(results));
  const Target *last = &g_array_index(scene->targets, Target, 116);
  g_assert_cmpint(last->item, ==, 116);
  g_assert_cmpfloat(rect_right(last->box), <=, 290);
  Graph sampled = {game, results, G_N_ELEMENTS(results), 83, .moves = 1000000};
  g_assert_cmpuint(graph_moves_at(&sampled, 58), ==, 500000);
  g_assert_cmpuint(graph_moves_at(&sampled, 116), ==, 1000000);
}

static void test_interruptions(void) {
  SarrusWindow *window = harness_window(HARD_GAME);
  SarrusSession *session = sarrus_window_get_session(window);
  SarrusMatch *match = sarrus_match_of(session);
  sarrus_match_start(match, PLAYER_FIRST, level_opponent_new(LEVEL_PERFECT, 1));
  click_move(session, "1_1");
  g_assert_cmpint(sarrus_match_get_status(match).phase, ==, MATCH_THINKING);
  sarrus_session_show(session, history_undo(sarrus_session_get_history(session)));
  g_assert_cmpint(sarrus_match_get_status(match).phase, ==, MATCH_PERSON_TO_MOVE);
  harness_play(session, "2_2");
  press(window, "Go On");
  wait_for_text(window, "not sure");

  sarrus_match_start(match, PLAYER_SECOND, level_opponent_new(LEVEL_PERFECT, 1));
  g_autoptr(Game) game = fixture_game(HARD_GAME);
  sarrus_session_set_record(session, record_new(game));
  g_assert_cmpint(sarrus_match_get_status(match).phase, ==, MATCH_OFF);
  g_assert_false(sarrus_session_hides_answers(session));

  sarrus_match_start(match, PLAYER_SECOND, level_opponent_new(LEVEL_PERFECT, 1));
  g_assert_cmpint(sarrus_match_get_status(match).phase, ==, MATCH_THINKING);
  harness_close(window);
}

static GtkWidget *find_switch(gpointer window) {
  wait_for_text(window, "Show a strategy’s advice");
  return gtk_widget_get_next_sibling(find_label(window, "Show a strategy’s advice"));
}

static gboolean is_flagged(SarrusSession *session, const char *name) {
  Board board = sarrus_session_get_board(session);
  Move move = fixture_move(board.line->end, name);
  return board.advice && g_hash_table_contains(board.advice->moves, GINT_TO_POINTER(move));
}

static void test_advice(void) {
  SarrusWindow *window = harness_window("determinant");
  SarrusSession *session = sarrus_window_get_session(window);
  GtkSwitch *toggle = GTK_SWITCH(find_switch(window));
  gtk_switch_set_active(toggle, TRUE);
  wait_for_text(window, "It is silent here.");
  harness_play(session, "3_5 5_8");
  wait_for_text(window, "1₂ gives the greatest m, 71/15, against 135/71 for 9₂.");
  g_assert_true(is_flagged(session, "1_2"));
  g_assert_false(is_flagged(session, "9_2"));
  harness_play(session, "1_2 4_6");
  wait_for_text(window, "But 6₄ is a mistake: it loses.");

  SarrusStrategyChoice *choice = sarrus_strategy_choice_of(sarrus_window_get_session(window));
  for (guint i = 0; sarrus_strategy_choice_get(choice)->kind != FOLLOW_PERFECT; i++)
    sarrus_strategy_choice_select(choice, i);
  wait_for_text(window, "It advises");
  g_assert_nonnull(find_label(GTK_WIDGET(window), "◆ marks the moves of “Perfect play”"));
  g_assert_false(is_flagged(session, "6_4"));
  g_object_set(session, "answers-hidden", TRUE, NULL);
  g_assert_null(sarrus_session_get_board(session).advice);
  g_object_set(session, "answers-hidden", FALSE, NULL);

  g_autoptr(Game) stones = fixture_game("stones:heap=10");
  sarrus_session_set_record(session, record_new(stones));
  g_assert_true(is_flagged(session, "2"));
  gtk_switch_set_active(toggle, FALSE);
  g_assert_false(is_flagged(session, "2"));
  harness_close(window);
}

static gpointer dialog_of(SarrusWindow *window) {
  g_autoptr(GList) windows = gtk_window_list_toplevels();
  for (GList *each = windows; each; each = each->next)
    if (gtk_window_get_transient_for(each->data) == GTK_WINDOW(window))
      return each->data;
  return NULL;
}

static gpointer open_dialog(SarrusWindow *window, const char *action) {
  g_assert_true(gtk_widget_activate_action(GTK_WIDGET(window), action, NULL));
  return dialog_of(window);
}

static void activate_row(gpointer dialog, const char *title) {
  wait_for_text(dialog, title);
  gtk_widget_activate(gtk_widget_get_ancestor(find_label(dialog, title), GTK_TYPE_LIST_BOX_ROW));
}

static void play_against_rule(SarrusWindow *window) {
  gpointer dialog = open_dialog(window, "play.start");
  activate_row(dialog, "Strategy 71");
  g_signal_emit_by_name(
      gtk_widget_get_ancestor(find_label(dialog, "I Play Second"), GTK_TYPE_BUTTON), "clicked");
  g_signal_emit_by_name(gtk_window_get_default_widget(dialog), "clicked");
  wait_for_text(window, "Your move");
}

static void test_rule_as_opponent(void) {
  SarrusWindow *window = harness_window("determinant");
  SarrusSession *session = sarrus_window_get_session(window);
  play_against_rule(window);
  wait_for_text(window, "The strategy was silent");
  press(window, "Stop Playing");

  sarrus_session_go_to(session, sarrus_session_get_record(session)->root);
  harness_play(session, "3_5 5_8");
  play_against_rule(window);
  g_autoptr(Position) expected = fixture_position("determinant", "3_5 5_8 1_2");
  g_assert_true(position_equal(sarrus_session_get_line(session)->end, expected));
  g_assert_null(find_label(GTK_WIDGET(window), "The strategy was silent"));
  harness_close(window);
}

static gpointer open_article(SarrusWindow *window) {
  gpointer games = open_dialog(window, "win.games");
  gtk_widget_activate_action(games, "game.article", "s", "determinant");
  return dialog_of(window);
}

static void test_article(void) {
  SarrusWindow *window = harness_window("determinant");
  SarrusSession *session = sarrus_window_get_session(window);
  activate_row(open_article(window), "Least margin with 6·8·9");
  g_assert_cmpint(position_outcome(sarrus_session_get_line(session)->end).margin, ==, 67);

  g_autoptr(Game) hard = fixture_game(HARD_GAME);
  sarrus_session_set_record(session, record_new(hard));
  gpointer dialog = open_article(window);
  press(dialog, "Stop");
  wait_until(!find_label(dialog, "Stop"));
  g_assert_nonnull(find_label(dialog, "unknown"));
  gtk_window_close(dialog);

  /* From another game it checks the article's own, and opens its tables all the same. */
  g_autoptr(Game) stones = fixture_game("stones");
  sarrus_session_set_record(session, record_new(stones));
  activate_row(open_article(window), "Least margin with 6·8·9");
  g_assert_cmpint(position_outcome(sarrus_session_get_line(session)->end).margin, ==, 67);
  harness_close(window);
}

static void test_default_advice(void) {
  SarrusWindow *window = harness_window("tictactoe:goal=misere");
  gtk_switch_set_active(GTK_SWITCH(find_switch(window)), TRUE);
  wait_for_text(window, "◆ marks the moves of “Perfect play”");
  harness_close(window);
}

static void test_handbook_terms(void) {
  SarrusWindow *window = harness_window("tictactoe");
  g_autoptr(Line) start = fixture_line("tictactoe", "b2");
  g_autoptr(Handbook) handbook = handbook_new(start, "win-or-block");
  handbook_state_terms(handbook, (Terms){start, {PLAYER_SECOND, AIM_DRAW, CHOICES_BEST}});
  gtk_widget_activate_action(GTK_WIDGET(window), "win.strategy", NULL);
  sarrus_strategy_choice_set_handbook(sarrus_strategy_choice_of(sarrus_window_get_session(window)),
                                      handbook, NULL, NULL);
  GtkWidget *guide = find_label(GTK_WIDGET(window), "This handbook needs a computer");
  gtk_widget_activate_action(guide, "strategy.test", NULL);
  wait_for_text(window, "With the computer choosing among its allowed moves, the strategy never");
  gtk_widget_activate_action(guide, "strategy.repair", NULL);
  wait_for_text(window, "The strategy never loses");
  assert_contains(gtk_label_get_text(GTK_LABEL(guide)),
                  "Start: b2. Side: second player. Aim: not to lose. Choices: any allowed move.");
  harness_close(window);
}

int main(int argc, char **argv) {
  gtk_test_init(&argc, &argv, NULL);
  adw_init();
  g_test_add_func("/learning/show-me", test_show_me_plays_its_line);
  g_test_add_func("/learning/play-again", test_play_again);
  g_test_add_func("/learning/turning-points", test_turning_points_stay);
  g_test_add_func("/learning/whole-game", test_whole_game);
  g_test_add_func("/learning/played-game-is-main-line", test_played_game_is_main_line);
  g_test_add_func("/learning/why-follows-the-tree", test_why_follows_the_tree);
  g_test_add_func("/learning/tree-follows-why", test_tree_follows_why);
  g_test_add_func("/learning/graph-spans-the-game", test_graph_spans_the_game);
  g_test_add_func("/learning/interruptions", test_interruptions);
  g_test_add_func("/learning/advice", test_advice);
  g_test_add_func("/learning/default-advice", test_default_advice);
  g_test_add_func("/learning/handbook-terms", test_handbook_terms);
  g_test_add_func("/learning/rule-as-opponent", test_rule_as_opponent);
  g_test_add_func("/learning/article", test_article);
  int status = g_test_run();
  harness_wait_for_solvers();
  return status;
}
