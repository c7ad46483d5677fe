#include <string.h>

#include "catalog/catalog.h"
#include "config.h"
#include "game/position-text.h"
#include "reading.h"
#include "support/fixtures.h"
#include "support/random-record.h"

/* The moves of some play as a set-up, with either player to move. */
static Line *random_start(const Game *game, GRand *random) {
  g_autoptr(Line) line = line_new(game);
  for (int left = g_rand_int_range(random, 0, 5); left > 0 && !position_is_over(line->end);
       left--) {
    g_autoptr(GArray) moves = position_moves(line->end);
    line_play(line, g_array_index(moves, Move, g_rand_int_range(random, 0, (gint32)moves->len)));
  }
  /* Such moves lead one to the next, and are no pieces to put down in any order. */
  if (game->rules->is_written)
    return line_new_at(line->end);
  g_autoptr(GArray) placements = line_placements(line);
  Line *start = line_new_set_up(game, placements,
                                g_rand_boolean(random) ? PLAYER_FIRST : PLAYER_SECOND, NULL);
  g_assert_nonnull(start);
  return start;
}

static void check_round_trip(const Game *game, guint32 seed) {
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);
  g_autoptr(Line) start = seed % 2 ? random_start(game, random) : line_new(game);
  g_autoptr(Collection) written = collection_new(record_new_from_line(start));
  g_autoptr(History) history = history_new(written);
  for (guint i = 0; i < seed * 4; i++)
    random_edit(history, record_at(written, 0), random);
  g_autofree char *sgf = write_text(written);
  g_autoptr(Collection) read = read_text(sgf);
  g_autofree char *before = record_dump(record_at(written, 0));
  g_autofree char *after = record_dump(record_at(read, 0));
  g_autofree char *again = write_text(read);
  g_assert_cmpstr(after, ==, before);
  g_assert_cmpstr(again, ==, sgf);
  g_assert_true(position_equal(record_at(read, 0)->root->position, start->start));
  g_assert_cmpuint(read->warnings->len, ==, 0);
  g_assert_true(seed || record_is_blank(record_at(read, 0)));
}

static void test_every_game(void) {
  for (guint i = 0; catalog_entry(i); i++)
    for (const Variant *variant = catalog_entry(i)->rules->variants; variant->spec; variant++) {
      g_autoptr(Game) game = fixture_game(variant->spec);
      for (guint32 seed = 0; seed < 16; seed++)
        check_round_trip(game, seed);
    }
}

static char *load_format_1(void) {
  char *text = NULL;
  g_assert_true(
      g_file_get_contents(g_test_get_filename(G_TEST_DIST, "record", "files", "format-1.sgf", NULL),
                          &text, NULL, NULL));
  return text;
}

/* People have files like this one. Never change it: add another. */
static void test_format_1(void) {
  g_autofree char *text = load_format_1();
  g_autoptr(Collection) collection = read_text(text);
  g_assert_cmpuint(collection->records->len, ==, 4);
  g_assert_cmpuint(collection->warnings->len, ==, 2);
  g_assert_false(collection->damaged);
  const Node *root = record_at(collection, 0)->root;
  g_assert_cmpstr(node_text(root, "C"), ==, "Escapes: ] and \\.\nA second line, with 3₅ in it.");
  g_assert_cmpint(node_opinion(root->first_child), ==, OPINION_GOOD);
  g_autoptr(GArray) marks = node_marks(root->first_child);
  g_assert_cmpstr(g_array_index(marks, NodeMark, 6).label, ==, "x:y");
  g_assert_cmpuint(record_at(collection, 1)->start->setup->len, ==, 3);
  g_autofree char *written = write_text(collection);
  g_autoptr(GString) expected = g_string_new(text);
  g_string_replace(expected, "Sarrus:0.1.0", "Sarrus:" APP_VERSION, 0);
  g_assert_cmpstr(written, ==, expected->str);
}

/* The same holds for this one, which states its start. */
static void test_format_2(void) {
  g_autofree char *text = NULL;
  g_assert_true(
      g_file_get_contents(g_test_get_filename(G_TEST_DIST, "record", "files", "format-2.sgf", NULL),
                          &text, NULL, NULL));
  g_autoptr(GString) expected = g_string_new(text);
  g_string_replace(expected, "Sarrus:0.1.0", "Sarrus:" APP_VERSION, 0);
  const char *forms[] = {text, "game: stones:heap=3/4/5,take=any\n\nPosition: (1, 4, 2) / Second\n"
                               "1_2 2_3"};
  for (gsize i = 0; i < G_N_ELEMENTS(forms); i++) {
    g_autoptr(Collection) collection = read_text(forms[i]);
    g_autofree char *start = position_text_write(record_at(collection, 0)->start);
    g_assert_cmpstr(start, ==, "1 4 2 / second");
    g_autofree char *written = write_text(collection);
    g_assert_cmpstr(written, ==, expected->str);
  }
}

static void test_wrong_starts(void) {
  static const char *const refusals[][2] = {
      {"(;XG[stones]XS[13])", "XS: Heap 1 holds at most 12"},
      {"(;XG[stones]XS[-1])", "“-1” is not a number of stones"},
      {"(;XG[stones]XS[3 4])", "has 1 heap"},
      {"(;XG[stones]XS[3]AB[1])", "AB and AW"},
      {"(;XG[tictactoe]XS[3])", "AB and AW"},
      {"game: stones:heap=5/3\nposition: 3 5", "position: Heap 2 holds at most 3"},
      {"game: stones:heap=5/3\nposition: 3", "has 2 heaps"},
      {"game: tictactoe\nposition: a1 / b2", "who is to move"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(refusals); i++) {
    g_autofree char *message = read_refusal(refusals[i][0]);
    assert_contains(message, refusals[i][1]);
  }
}

/* In the order of the cells, the centre would not be the last of either diagonal. */
static void test_stated_pieces(void) {
  static const char *const games[][2] = {{"tictactoe", "a1 b1 c1 a2 a3 c2 c3 b3 b2"},
                                         {"gomoku:size=unbounded", "h8 (-3,12)"}};
  for (gsize i = 0; i < G_N_ELEMENTS(games); i++) {
    g_autoptr(Position) position = fixture_position(games[i][0], games[i][1]);
    g_autoptr(Line) line = line_new_at(position);
    g_autofree char *start = position_text_write(line);
    g_autofree char *list = g_strdup_printf("game: %s\nposition: %s", games[i][0], start);
    g_autoptr(Collection) listed = read_text(list);
    g_autofree char *sgf = write_text(listed);
    g_autoptr(Collection) saved = read_text(sgf);
    g_assert_true(position_equal(record_at(saved, 0)->root->position, position));
  }
}

static void test_cut_anywhere(void) {
  g_autofree char *text = load_format_1();
  for (gsize size = (gsize)(strstr(text, "GN[") - text); text[size]; size++) {
    g_autoptr(Collection) cut = read_bytes(text, size, NULL);
    gboolean between_games = g_str_has_prefix(text + size, "\n(;FF") || !text[size + 1] ||
                             g_str_has_prefix(text + size, "\n(;CA") ||
                             g_str_has_prefix(text + size, "(;FF") ||
                             g_str_has_prefix(text + size, "(;CA");
    g_assert_cmpint(cut->damaged, ==, !between_games);
    g_autofree char *saved = write_text(cut);
    g_autoptr(Collection) again = read_text(saved);
    g_assert_false(again->damaged);
    g_assert_cmpuint(again->records->len, ==, cut->records->len);
  }
}

static void test_deep_nesting(void) {
  enum { DEPTH = 100000 };
  g_autoptr(GString) text = g_string_new("(;XG[stones:heap=200000]");
  for (int i = 0; i < DEPTH; i++)
    g_string_append(text, i % 2 ? "(;W[1]" : "(;B[1]");
  for (int i = DEPTH - 1; i >= 0; i--)
    g_string_append(text, i % 2 ? ")(;W[2])" : ")(;B[2])");
  g_string_append_c(text, ')');
  g_autoptr(Collection) first = read_text(text->str);
  g_autofree char *saved = write_text(first);
  g_autoptr(Collection) second = read_text(saved);
  g_assert_cmpuint(second->warnings->len, ==, 0);
  const Node *end = node_line_end(record_at(second, 0)->root);
  g_assert_cmpuint(end->depth, ==, DEPTH);
  g_assert_nonnull(end->next);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/record/round-trip/every-game", test_every_game);
  g_test_add_func("/record/round-trip/format-1", test_format_1);
  g_test_add_func("/record/round-trip/format-2", test_format_2);
  g_test_add_func("/record/round-trip/wrong-starts", test_wrong_starts);
  g_test_add_func("/record/round-trip/stated-pieces", test_stated_pieces);
  g_test_add_func("/record/round-trip/cut-anywhere", test_cut_anywhere);
  g_test_add_func("/record/round-trip/deep-nesting", test_deep_nesting);
  return g_test_run();
}
