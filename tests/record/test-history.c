#include <string.h>

#include "analysis/twins.h"
#include "support/fixtures.h"
#include "support/random-record.h"

static Record *record_of(const char *spec, const char *moves) {
  g_autoptr(Line) line = fixture_line(spec, moves);
  return record_new_from_line(line);
}

static void assert_dump(const Record *record, const char *expected) {
  g_autofree char *dump = record_dump(record);
  g_assert_cmpstr(dump, ==, expected);
}

static void test_undo_and_redo_retrace_any_edits(void) {
  for (guint32 seed = 1; seed <= 40; seed++) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    Record *record = record_of(seed % 2 ? "determinant" : "tictactoe", seed % 2 ? "3_5" : "b2 a1");
    g_autoptr(Collection) collection = collection_new(record);
    g_autoptr(History) history = history_new(collection);
    g_autoptr(GHashTable) states = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    for (int i = 0; i <= 80; i++) {
      g_hash_table_insert(states, GUINT_TO_POINTER(history_state(history)), record_dump(record));
      if (i % 9 == 8)
        history_undo(history);
      else if (i < 80)
        random_edit(history, record, random);
    }
    while (history_can_undo(history)) {
      history_undo(history);
      assert_dump(record, g_hash_table_lookup(states, GUINT_TO_POINTER(history_state(history))));
    }
    g_assert_cmpuint(history_state(history), ==, 0);
    while (history_can_redo(history)) {
      history_redo(history);
      assert_dump(record, g_hash_table_lookup(states, GUINT_TO_POINTER(history_state(history))));
    }
  }
}

static void test_typing_is_one_step(void) {
  Record *record = record_of("tictactoe", "");
  g_autoptr(Collection) collection = collection_new(record);
  g_autoptr(History) history = history_new(collection);
  Spot root = {record, record->root};
  history_set_text(history, root, PROPERTY_COMMENT, "a");
  history_end_step(history);
  guint saved = history_state(history);
  history_set_text(history, root, PROPERTY_COMMENT, "ab");
  history_end_step(history);
  g_assert_cmpuint(history_state(history), !=, saved);
  history_undo(history);
  g_assert_true(record_is_blank(record));
  history_redo(history);
  g_assert_cmpstr(node_text(record->root, PROPERTY_COMMENT), ==, "ab");
}

static void test_added_record_is_undone(void) {
  g_autoptr(Collection) collection = collection_new(record_of("tictactoe", "b2"));
  g_autoptr(History) history = history_new(collection);
  Record *added = record_of("fifteen", "5");
  history_add_record(history, added);
  g_assert_true(history_undo(history).record == collection->records->pdata[0]);
  g_assert_cmpuint(collection->records->len, ==, 1);
  g_assert_true(history_redo(history).record == added);
  history_undo(history);
}

static void test_marks_replace_each_other(void) {
  Record *record = record_of("tictactoe", "");
  g_autoptr(Collection) collection = collection_new(record);
  g_autoptr(History) history = history_new(collection);
  Spot root = {record, record->root};
  markup_toggle_mark(history, root, MARK_CIRCLE, "a1", NULL);
  markup_toggle_mark(history, root, MARK_SQUARE, "a1", NULL);
  markup_toggle_mark(history, root, MARK_FILL, "a1", NULL);
  markup_toggle_mark(history, root, MARK_HATCH, "a1", NULL);
  markup_toggle_mark(history, root, MARK_ARROW, "a1", "b2");
  markup_toggle_mark(history, root, MARK_ARROW, "a1", "c1");
  assert_dump(record, "tictactoe\n0 -1 AR=a1:b2|a1:c1 SQ=a1 XH=a1");
  markup_toggle_mark(history, root, MARK_SQUARE, "a1", NULL);
  markup_toggle_mark(history, root, MARK_HATCH, "a1", NULL);
  markup_toggle_mark(history, root, MARK_ARROW, "a1", "b2");
  markup_toggle_mark(history, root, MARK_ARROW, "a1", "c1");
  markup_toggle_mark(history, root, MARK_LABEL, "a1", NULL);
  markup_toggle_mark(history, root, MARK_LABEL, "b2", NULL);
  assert_dump(record, "tictactoe\n0 -1 LB=a1:A|b2:B");
  markup_toggle_mark(history, root, MARK_LABEL, "a1", NULL);
  assert_dump(record, "tictactoe\n0 -1 LB=b2:B");
  markup_toggle_mark(history, root, MARK_LABEL, "b2", "x_1");
  markup_put_mark(history, root, MARK_LABEL, "b2", "x_1");
  assert_dump(record, "tictactoe\n0 -1 LB=b2:x_1");
}

static void test_marks_in_ranges(void) {
  Record *record = record_of("tictactoe", "");
  g_autoptr(Collection) collection = collection_new(record);
  g_autoptr(History) history = history_new(collection);
  Spot root = {record, record->root};
  history_set_values(history, root, "CR", (const char *const[]){"b2:a1", NULL});
  history_set_values(history, root, "SQ", (const char *const[]){"aa:ac", NULL});
  g_autoptr(GArray) marks = node_marks(record->root);
  g_assert_cmpuint(marks->len, ==, 7);
  g_assert_cmpstr(g_array_index(marks, NodeMark, 5).place, ==, "ab");
  markup_toggle_mark(history, root, MARK_CIRCLE, "a2", NULL);
  assert_dump(record, "tictactoe\n0 -1 CR=a1|b1|b2 SQ=aa:ac");
}

static Node *add_line(Record *record, const char *moves) {
  g_autoptr(Line) line = fixture_line(record->game->name, moves);
  Node *node = record->root;
  for (guint i = 0; i < line->moves->len; i++)
    node = record_append(record, node, line_move(line, i));
  return node;
}

static void test_repeats_lead_back(void) {
  g_autoptr(Record) record =
      record_of("own:board: x../..o | first: x. -> .x turned | second: o. -> .o turned", "");
  Node *home = add_line(record, "a2-b2 c1-b1 b2-a2 b1-c1");
  Node *again = add_line(record, "a2-b2 c1-b1 b2-a2 b1-c1 a2-b2");
  Node *one = add_line(record, "a2-b2 c1-c2 b2-b1"), *other = add_line(record, "a2-a1 c1-c2 a1-b1");
  g_autoptr(Twins) twins = twins_new(record);
  g_assert_false(twins_search(twins, 100));
  g_assert_true(twins_is_repeat(twins, home) && twins_next(twins, home) == record->root);
  g_assert_true(twins_next(twins, again) == node_ancestor(again, 1));
  g_assert_false(twins_is_repeat(twins, record->root) || twins_is_repeat(twins, home->parent));
  g_assert_false(twins_is_repeat(twins, other));
  g_assert_true(twins_next(twins, one) == other);
}

static void test_twins_form_a_ring(void) {
  g_autoptr(Record) record = record_of("tictactoe", "");
  Node *first = add_line(record, "a1 b2 b1"), *transposed = add_line(record, "b1 b2 a1");
  Node *mirrored = add_line(record, "c1 b2 b1"), *alone = add_line(record, "b2 a1 b1");
  g_autoptr(Twins) twins = twins_new(record);
  g_assert_true(twins_search(twins, 1));
  g_assert_null(twins_next(twins, first));
  while (twins_search(twins, 2))
    continue;
  g_assert_true(twins_next(twins, first) == transposed);
  g_assert_true(twins_next(twins, transposed) == mirrored);
  g_assert_true(twins_next(twins, mirrored) == first);
  g_assert_null(twins_next(twins, alone));
}

static void test_set_up_in_any_order(void) {
  g_autoptr(GError) error = NULL;
  g_autoptr(Line) played = fixture_line("tictactoe", "a1 a2 b1 b2 c1");
  g_autoptr(GArray) placements = g_array_new(FALSE, FALSE, sizeof(Placement));
  for (guint i = 0; i < 5; i++) {
    guint index = 2 * i % 5; /* the winning row first */
    Placement placement = {line_move(played, index), line_mover(played, index)};
    g_array_append_val(placements, placement);
  }
  g_autoptr(Line) line = line_new_set_up(played->game, placements, PLAYER_SECOND, &error);
  g_assert_no_error(error);
  g_assert_true(position_equal(line->end, played->end));

  Placement again = g_array_index(placements, Placement, 0);
  g_array_append_val(placements, again);
  g_assert_null(line_new_set_up(played->game, placements, PLAYER_FIRST, &error));
  assert_contains(error->message, "“a1” in the set-up");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/history/undo-and-redo-retrace-any-edits", test_undo_and_redo_retrace_any_edits);
  g_test_add_func("/history/typing-is-one-step", test_typing_is_one_step);
  g_test_add_func("/history/added-record-is-undone", test_added_record_is_undone);
  g_test_add_func("/markup/ranges", test_marks_in_ranges);
  g_test_add_func("/markup/marks-replace-each-other", test_marks_replace_each_other);
  g_test_add_func("/twins/repeats-lead-back", test_repeats_lead_back);
  g_test_add_func("/twins/form-a-ring", test_twins_form_a_ring);
  g_test_add_func("/line/set-up-in-any-order", test_set_up_in_any_order);
  return g_test_run();
}
