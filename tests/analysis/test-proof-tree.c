/* Proofs written by hand, put into a record. */
#include "analysis/proof-tree.h"
#include "support/fixtures.h"
#include "support/random-record.h"

/* X to move has an open three: h8 i8 j8. */
#define OPEN_THREE "h8 h9 i8 i9 j8 c3"

typedef struct {
  Collection *collection;
  History *history;
  Spot start;
  Proof *proof;
} Fixture;

/* Moves are parted by spaces, and "-" is a pass. Returns the step after the first of them. */
static guint branch(const Fixture *fixture, guint step, const char *moves) {
  g_auto(GStrv) names = g_strsplit(moves, " ", -1);
  guint count = g_strv_length(names);
  g_autofree ProofBranch *branches = g_new(ProofBranch, count);
  for (guint i = 0; i < count; i++)
    branches[i] = (ProofBranch){game_read_move(fixture->start.record->game, names[i], NULL),
                                proof_add_step(fixture->proof)};
  proof_set_branches(fixture->proof, step, branches, count);
  return branches[0].next;
}

static void set_up(Fixture *fixture, gconstpointer moves) {
  g_autoptr(Line) line = fixture_line("gomoku", moves);
  Record *record = record_new_from_line(line);
  fixture->collection = collection_new(record);
  fixture->history = history_new(fixture->collection);
  fixture->start = (Spot){record, node_line_end(record->root)};
  fixture->proof = proof_new(line->end, PLAYER_FIRST);
}

static void tear_down(Fixture *fixture, gconstpointer moves) {
  proof_free(fixture->proof);
  history_free(fixture->history);
  collection_free(fixture->collection);
}

static void write_open_four(const Fixture *fixture, guint step) {
  guint blocked = branch(fixture, branch(fixture, step, "k8"), "g8 l8 -");
  branch(fixture, blocked, "l8");
  branch(fixture, blocked + 1, "g8");
  branch(fixture, blocked + 2, "g8");
}

static ProofTree add(const Fixture *fixture, guint most_moves, Ledger *ledger) {
  return proof_tree_add(fixture->history, fixture->start, fixture->proof, most_moves, ledger);
}

static void assert_lines_end_in_wins(const Node *top) {
  for (const Node *node = top; node; node = node_next_in(node, top))
    if (!node->first_child)
      g_assert_cmpint(position_outcome(node->position).winner, ==, WINNER_FIRST);
}

static void test_one_edit(Fixture *fixture, gconstpointer moves) {
  write_open_four(fixture, 0);
  g_autofree char *before = record_dump(fixture->start.record);
  ProofTree tree = add(fixture, PROOF_TREE_MOST_MOVES, NULL);
  g_assert_cmpuint(tree.moves, ==, 5);
  g_assert_false(tree.is_cut);
  g_assert_true(node_is_fork(tree.first));
  assert_lines_end_in_wins(fixture->start.node);
  assert_contains(node_text(fixture->start.node, PROPERTY_COMMENT), "first player wins");

  guint state = history_state(fixture->history);
  add(fixture, PROOF_TREE_MOST_MOVES, NULL);
  g_assert_cmpuint(history_state(fixture->history), ==, state);
  history_undo(fixture->history);
  g_autofree char *after = record_dump(fixture->start.record);
  g_assert_cmpstr(after, ==, before);
}

static void test_cut(Fixture *fixture, gconstpointer moves) {
  write_open_four(fixture, 0);
  ProofTree tree = add(fixture, 1, NULL);
  g_assert_true(tree.is_cut);
  g_assert_cmpuint(tree.moves, ==, 3);
  assert_lines_end_in_wins(fixture->start.node);
  assert_contains(node_text(tree.first, PROPERTY_COMMENT), "left out here");
  assert_contains(node_text(fixture->start.node, PROPERTY_COMMENT), "too large");
}

static void test_pass(Fixture *fixture, gconstpointer moves) {
  write_open_four(fixture, branch(fixture, 0, "-"));
  g_autoptr(Ledger) ledger = ledger_new();
  ProofTree tree = add(fixture, PROOF_TREE_MOST_MOVES, ledger);
  g_autofree char *idle =
      game_move_name(tree.first->position->game, tree.first->move, NOTATION_PLAIN);
  g_assert_cmpstr(idle, ==, "a1");
  assert_contains(node_text(tree.first, PROPERTY_COMMENT), "Any other move");
  assert_lines_end_in_wins(fixture->start.node);
  g_assert_false(result_is_known(ledger_result(ledger, tree.first->position)));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add("/proof-tree/one-edit", Fixture, OPEN_THREE, set_up, test_one_edit, tear_down);
  g_test_add("/proof-tree/cut", Fixture, OPEN_THREE, set_up, test_cut, tear_down);
  g_test_add("/proof-tree/pass", Fixture, "h8 h9 i8 i9 j8", set_up, test_pass, tear_down);
  return g_test_run();
}
