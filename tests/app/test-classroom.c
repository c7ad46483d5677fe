/* Problems, what hidden answers keep back, and presenting. */
#include <string.h>

#include "app/classroom/large-words.h"
#include "app/classroom/problem.h"
#include "app/harness.h"
#include "catalog/samples.h"
#include "record/question.h"
#include "support/fixtures.h"

static SarrusWindow *open_sample(const char *name, const char *moves) {
  SarrusWindow *window = harness_window("tictactoe");
  SarrusSession *session = sarrus_window_get_session(window);
  sarrus_window_replace(window, sample_read(name, "en", NULL));
  if (moves)
    harness_play(session, moves);
  return window;
}

static void act(SarrusWindow *window, const char *action) {
  g_assert_true(gtk_widget_activate_action(GTK_WIDGET(window), action, NULL));
}

static void click_move(SarrusSession *session, const char *name) {
  Move move = fixture_move(sarrus_session_get_board(session).line->end, name);
  sarrus_session_activate(session, &(Target){.move = move});
}

static ProblemPhase settle(SarrusSession *session) {
  SarrusProblem *problem = sarrus_problem_of(session);
  wait_until(sarrus_problem_get_phase(problem) != PROBLEM_CHECKING);
  return sarrus_problem_get_phase(problem);
}

static const char *remark_of(SarrusSession *session) {
  return sarrus_problem_get_remark(sarrus_problem_of(session));
}

static gboolean says(GtkWidget *widget, const char *part) {
  const char *text = GTK_IS_LABEL(widget) ? gtk_label_get_text(GTK_LABEL(widget))
                     : SARRUS_IS_LARGE_WORDS(widget)
                         ? sarrus_large_words_get_text(SARRUS_LARGE_WORDS(widget))
                         : "";
  return gtk_widget_is_visible(widget) && strstr(text, part);
}

static gboolean is_on_screen(GtkWidget *widget, const char *type) {
  return gtk_widget_get_mapped(widget) && g_str_equal(G_OBJECT_TYPE_NAME(widget), type);
}

static void test_only_what_is_proved_is_judged(void) {
  static const Winner winners[] = {WINNER_SECOND, WINNER_DRAW, WINNER_FIRST, WINNER_UNKNOWN};
  /* Rows are the result before the second player's move; a dot cannot happen. */
  static const char *const expected[] = {"RWWU", ".RWU", "..UU", "RUWU"};
  for (guint before = 0; before < 4; before++)
    for (guint after = 0; after < 4; after++) {
      ProblemPhase phase =
          problem_judge(PLAYER_SECOND, result_from_winner(winners[before], REMOTENESS_NONE),
                        result_from_winner(winners[after], REMOTENESS_NONE));
      if (expected[before][after] != '.')
        g_assert_cmpint(phase == PROBLEM_RIGHT   ? 'R'
                        : phase == PROBLEM_WRONG ? 'W'
                                                 : 'U',
                        ==, expected[before][after]);
    }
}

static void test_wrong_move_is_refuted(void) {
  SarrusWindow *window = open_sample("20-fork.sgf", "a1 b2 c3");
  SarrusSession *session = sarrus_window_get_session(window);
  const Node *node = sarrus_session_get_node(session);
  g_assert_null(sarrus_session_get_board(session).solution);
  g_assert_false(sarrus_session_shows_node(session, node->first_child));
  click_move(session, "c1");
  g_assert_cmpint(settle(session), ==, PROBLEM_WRONG);
  wait_until(sarrus_session_get_board(session).line->moves->len == 5);
  assert_contains(remark_of(session), "The reply is a3");
  g_assert_true(sarrus_session_hides_answers(session));
  act(window, "problem.retry");
  g_assert_cmpuint(sarrus_session_get_board(session).line->moves->len, ==, 3);

  click_move(session, "a2");
  g_assert_cmpint(settle(session), ==, PROBLEM_RIGHT);
  g_assert_true(sarrus_session_get_node(session) == node);
  act(window, "problem.retry");
  click_move(session, "b1");
  g_assert_cmpint(settle(session), ==, PROBLEM_RIGHT);
  g_assert_nonnull(harness_find(window, says, "A side holds the draw"));
  g_assert_false(sarrus_session_hides_answers(session));
  g_assert_false(sarrus_document_is_unsaved(sarrus_window_get_document(window)));
  harness_close(window);
}

static void test_answer_is_not_the_recorded_mistake(void) {
  SarrusWindow *window = open_sample("20-fork.sgf", "a1 b2 c3");
  SarrusSession *session = sarrus_window_get_session(window);
  const Node *node = sarrus_session_get_node(session);
  act(window, "problem.hint");
  wait_until(strstr(remark_of(session), "draw"));
  act(window, "problem.answer");
  g_assert_cmpint(settle(session), ==, PROBLEM_ANSWERED);
  g_assert_true(sarrus_session_get_node(session) == node->last_child);
  sarrus_session_go_to(session, node);
  g_assert_cmpint(settle(session), ==, PROBLEM_OPEN);
  harness_close(window);
}

static void test_nothing_leaks(void) {
  SarrusWindow *window = open_sample("20-fork.sgf", NULL);
  SarrusSession *session = sarrus_window_get_session(window);
  const Node *root = sarrus_session_get_node(session), *end = node_line_end(root);
  g_assert_true(sarrus_session_shows_node(session, node_ancestor(end, 3)));
  g_assert_false(sarrus_session_shows_node(session, end));
  sarrus_session_go_to(session, node_ancestor(end, 4));
  g_assert_true(sarrus_session_shows_node(session, end));
  g_assert_nonnull(harness_find(window, says, "it loses in 3"));
  g_assert_nonnull(sarrus_session_get_board(session).marked);

  g_object_set(session, "answers-hidden", TRUE, NULL);
  g_assert_false(sarrus_session_shows_node(session, node_ancestor(end, 5)));
  g_assert_false(sarrus_session_shows_node(session, node_ancestor(end, 4)->next));
  g_assert_null(harness_find(window, says, "it loses in 3"));
  g_assert_null(sarrus_session_get_board(session).marked);
  g_assert_false(sarrus_session_shows_notes(session, root));
  harness_close(window);
}

static void test_teacher_poses_a_problem(void) {
  SarrusWindow *window = harness_window("tictactoe");
  SarrusSession *session = sarrus_window_get_session(window);
  harness_play(session, "a1 b1");
  act(window, "problem.posed");
  g_assert_nonnull(node_values(sarrus_session_get_node(session), PROPERTY_PROBLEM));
  g_assert_cmpint(settle(session), ==, PROBLEM_POSED);
  act(window, "edit.answers-hidden");
  g_assert_cmpint(settle(session), ==, PROBLEM_OPEN);
  g_assert_true(sarrus_session_shows_values(session));
  act(window, "problem.retry");
  click_move(session, "c3");
  act(window, "edit.undo");
  g_assert_cmpint(settle(session), ==, PROBLEM_NONE);
  g_assert_cmpuint(sarrus_session_get_board(session).line->moves->len, ==, 2);
  harness_close(window);
}

static void test_presenting(void) {
  SarrusWindow *window = open_sample("51-rook.sgf", NULL);
  wait_until(harness_find(window, is_on_screen, "SarrusGamePanel"));
  act(window, "win.present");
  wait_until(!harness_find(window, is_on_screen, "SarrusGamePanel"));
  g_assert_null(harness_find(window, is_on_screen, "SarrusWindowHeader"));
  g_assert_null(harness_find(window, is_on_screen, "SarrusBoardTools"));
  g_assert_nonnull(harness_find(window, is_on_screen, "SarrusBoardPanel"));
  GtkWidget *words = harness_find(window, is_on_screen, "SarrusLargeWords");
  g_assert_true(says(words, "Begin at the corner"));

  act(window, "win.map");
  wait_until(harness_find(window, is_on_screen, "SarrusMapSheet"));
  wait_until(!harness_find(window, is_on_screen, "SarrusRulesPanel"));
  g_assert_true(says(words, "rook"));
  act(window, "win.report");
  g_assert_nonnull(harness_find(window, is_on_screen, "SarrusWindowHeader"));
  act(window, "win.explore");
  wait_until(harness_find(window, is_on_screen, "SarrusGamePanel"));
  g_assert_nonnull(harness_find(window, is_on_screen, "SarrusBoardTools"));
  act(window, "win.present");
  harness_close(window);
}

int main(int argc, char **argv) {
  gtk_test_init(&argc, &argv, NULL);
  adw_init();
  g_test_add_func("/classroom/judging", test_only_what_is_proved_is_judged);
  g_test_add_func("/classroom/refutation", test_wrong_move_is_refuted);
  g_test_add_func("/classroom/answer", test_answer_is_not_the_recorded_mistake);
  g_test_add_func("/classroom/leaks", test_nothing_leaks);
  g_test_add_func("/classroom/posing", test_teacher_poses_a_problem);
  g_test_add_func("/classroom/presenting", test_presenting);
  int status = g_test_run();
  harness_wait_for_solvers();
  return status;
}
