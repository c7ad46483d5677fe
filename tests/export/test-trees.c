/* What a tree holds: its values, merging, pruning, folding and limits. */
#include "base/error.h"
#include "export/export.h"
#include "figures/print/game-tree.h"
#include "game/move-list.h"
#include "support/fixtures.h"
#include "support/plain-solver.h"

static const EngineLimits limits = {1, 32 << 20};
static Monitor *monitor;

static PrintJob *job_of(const char *spec, const char *moves) {
  g_autoptr(Line) line = fixture_line(spec, moves);
  PrintJob *job = export_job_new_for_line(line, limits);
  print_job_begin(job, monitor);
  return job;
}

static void add_variation(PrintJob *job, const char *moves) {
  g_autoptr(Line) line = line_copy(job->record->start);
  g_assert_true(move_list_play(line, moves, NULL));
  Node *node = job->record->root;
  for (guint i = 0; i < line->moves->len; i++) {
    Node *child = node_child(node, line_move(line, i));
    node = child ? child : record_append(job->record, node, line_move(line, i));
  }
}

static void check_values(const GameTree *tree) {
  g_autoptr(PlainSolver) plain = plain_solver_new();
  for (guint i = 0; i < tree->nodes->len; i++) {
    const GameTreeNode *node = game_tree_node(tree, i);
    const Position *before = game_tree_node(tree, node->parent)->position;
    g_autoptr(Line) line = game_tree_line(tree, i);
    g_assert_true(position_equal(line->end, node->position));
    g_assert_true(result_equal(node->result, plain_solver_value(plain, node->position)));
    if (i == 0)
      continue;
    Result best = plain_solver_value_after(plain, before, plain_solver_best(plain, before));
    Result own = plain_solver_value_after(plain, before, g_array_index(node->moves, Move, 0));
    g_assert_cmpint(node->is_best, ==, result_equal(best, own));
  }
}

static void test_values(void) {
  static const char *const specs[] = {"tictactoe:goal=misere", "fifteen",
                                      "mnk:width=3,height=3,k=2", "stones:heap=2/3/4,take=any"};
  for (guint i = 0; i < G_N_ELEMENTS(specs); i++) {
    g_autoptr(PrintJob) job = job_of(specs[i], "");
    g_autoptr(GameTree) tree = game_tree_of_moves(job, (TreeTerms){3, TRUE, FALSE, 1000});
    check_values(tree);
  }
}

static void test_merging(void) {
  g_autoptr(PrintJob) job = job_of("tictactoe", "");
  g_autoptr(GameTree) merged = game_tree_of_moves(job, (TreeTerms){2, TRUE, FALSE, 1000});
  g_autoptr(GameTree) whole = game_tree_of_moves(job, (TreeTerms){2, FALSE, FALSE, 1000});
  g_assert_cmpuint(merged->nodes->len, ==, 1 + 3 + 12);
  g_assert_cmpuint(whole->nodes->len, ==, 1 + 9 + 72);
  g_assert_true(merged->has_merged && !whole->has_merged);
}

/* The winner keeps one best move, the loser all, and every line ends in the win. */
static void test_pruning(void) {
  g_autoptr(PrintJob) job = job_of("tictactoe", "b2 b3");
  g_autoptr(GameTree) tree = game_tree_of_moves(job, (TreeTerms){0, FALSE, TRUE, 1000});
  check_values(tree);
  for (guint i = 0; i < tree->nodes->len; i++) {
    const GameTreeNode *node = game_tree_node(tree, i);
    g_autoptr(GArray) moves = position_moves(node->position);
    gboolean is_winners = node->position->to_move == PLAYER_FIRST;
    g_assert_cmpint(node->result.winner, ==, WINNER_FIRST);
    g_assert_cmpuint(node->n_children, ==, is_winners ? 1 : moves->len);
    g_assert_true(!is_winners || game_tree_node(tree, node->first_child)->is_best);
  }
}

static void test_record(void) {
  g_autoptr(PrintJob) job = job_of("tictactoe", "b2 b3 a3");
  add_variation(job, "b2 a2 c2");
  g_autoptr(GameTree) whole = game_tree_of_record(job, (TreeTerms){0, FALSE, FALSE, 100});
  g_autoptr(GameTree) merged = game_tree_of_record(job, (TreeTerms){0, TRUE, FALSE, 100});
  g_autoptr(GameTree) pruned = game_tree_of_record(job, (TreeTerms){0, TRUE, TRUE, 100});
  g_autoptr(GameTree) cut = game_tree_of_record(job, (TreeTerms){1, TRUE, FALSE, 100});
  g_assert_cmpuint(whole->nodes->len, ==, 6);
  g_assert_cmpuint(game_tree_node(merged, 2)->n_children, ==, 2);
  g_autoptr(Position) turned = fixture_position("tictactoe", "b2 b3 b1");
  g_assert_true(position_equal(game_tree_node(merged, 4)->position, turned));
  g_assert_cmpuint(pruned->nodes->len, ==, 4);
  g_assert_true(cut->nodes->len == 2 && game_tree_node(cut, 1)->is_cut);
  check_values(merged);
  check_values(pruned);
}

/* The article's game changes its winner at the 1st, 2nd, 5th and 6th moves. */
static void test_folding(void) {
  g_autoptr(PrintJob) job = job_of("determinant", ARTICLE_GAME);
  g_autoptr(GameTree) tree = game_tree_of_record(job, (TreeTerms){0, TRUE, FALSE, 100});
  game_tree_fold(tree, 12);
  static const int margins[] = {40, -9, 98, 208, -7, 209, 209};
  g_assert_cmpuint(tree->nodes->len, ==, G_N_ELEMENTS(margins));
  for (guint i = 0; i < tree->nodes->len; i++) {
    g_assert_cmpint(game_tree_node(tree, i)->result.margin, ==, margins[i]);
    g_assert_cmpint(game_tree_node(tree, i)->is_mistake, ==, i >= 1 && i <= 5 && i != 3);
  }
  g_autoptr(Line) line = game_tree_line(tree, tree->nodes->len - 1);
  g_assert_true(position_equal(line->end, job->line->end));
}

static void test_proof(void) {
  g_autoptr(PrintJob) job = job_of("gomoku", "h8 a1 i8 a15 j9 o1 j10 o15");
  g_autoptr(Proof) proof = engine_prove(job->engine, job->line->end, monitor);
  g_autoptr(GameTree) tree = game_tree_of_proof(job, proof, (TreeTerms){99, .most_moves = 3000});
  game_tree_fold(tree, 12);
  g_assert_cmpuint(tree->nodes->len, >, 1);
  for (guint i = 0; i < tree->nodes->len; i++) {
    g_autoptr(Line) line = game_tree_line(tree, i);
    g_assert_true(position_equal(line->end, game_tree_node(tree, i)->position));
    g_assert_cmpint(position_outcome(line->end).winner, ==,
                    game_tree_node(tree, i)->n_children ? WINNER_UNKNOWN : WINNER_FIRST);
  }
}

static void test_refusal(void) {
  g_autoptr(PrintJob) job = job_of("determinant:size=4", "");
  PrintOptions options = export_default_options(export_kind_find("tree", NULL));
  options.depth = 6;
  g_autoptr(GError) error = NULL;
  g_assert_null(export_printout(job, &options, NULL, &error));
  g_assert_error(error, SARRUS_ERROR, SARRUS_ERROR_LIMIT);
  assert_contains(error->message, "--depth");
}

static void test_narrowing(void) {
  g_autoptr(PrintJob) job = job_of("stones:heap=5000,take=any", "");
  g_autoptr(GameTree) tree = game_tree_of_moves(job, (TreeTerms){1, TRUE, FALSE, 100, TRUE});
  g_assert_true(tree->is_narrowed);
  g_assert_true(game_tree_node(tree, 1)->is_best);
  g_assert_true(position_is_over(game_tree_node(tree, 1)->position));
}

static void test_pages(void) {
  g_autoptr(PrintJob) job = job_of("tictactoe", "");
  PrintOptions options = export_default_options(export_kind_find("tree", NULL));
  options.depth = 2;
  options.width = 40;
  g_autoptr(Printout) printout = export_printout(job, &options, NULL, NULL);
  g_assert_cmpuint(printout->pages->len, >, 1);
  for (guint i = 0; i < printout->pages->len; i++)
    g_assert_cmpfloat(printout_page(printout, i)->frame.width, <=, print_width(&options));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_autoptr(Monitor) unlimited = monitor_new(NULL, NO_TIME_LIMIT);
  monitor = unlimited;
  g_test_add_func("/trees/values", test_values);
  g_test_add_func("/trees/merging", test_merging);
  g_test_add_func("/trees/pruning", test_pruning);
  g_test_add_func("/trees/record", test_record);
  g_test_add_func("/trees/folding", test_folding);
  g_test_add_func("/trees/proof", test_proof);
  g_test_add_func("/trees/refusal", test_refusal);
  g_test_add_func("/trees/narrowing", test_narrowing);
  g_test_add_func("/trees/pages", test_pages);
  return g_test_run();
}
