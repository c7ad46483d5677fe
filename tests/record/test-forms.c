/* The forms of any game other than SGF, and how they are told apart. */
#include <string.h>

#include "catalog/catalog.h"
#include "reading.h"
#include "support/fixtures.h"

#define PLAYOK "[Event \"?\"]\n[Black \"a]\"]\n[GameType \"61,15\"]\n\n"
#define NO_FORM "none of the forms that Sarrus reads: SGF, "

static const FormCase cases[] = {
    {BYTES("# one\ngame: jam # two\n5 # (;B[aa])\n# more\n2! 0-1"), NULL, "jam",
     "RE[W+]C[onetwo];B[5]C[(;B[aa\\])more];W[2]TE[1])"},
    {BYTES("b2 # (;B[aa])\na1"), "tictactoe", "tictactoe", ";B[b2]C[(;B[aa\\])];W[a1])"},
    {BYTES("Game: one v. two\n(;XG[jam];B[5])"), "tictactoe", "jam", ";B[5])"},
    {BYTES("Round #2 (;XG[jam];B[5])"), "tictactoe", "jam", ";B[5])"},
    {BYTES("# one\n# two\n5,2,8\n"), "fifteen", "fifteen", ";B[5];W[2];B[8])"},

    {BYTES("  a b c\n3 X . . 3\n2 . o . 2\n1 . . Х 1\n"), "tictactoe", "tictactoe",
     "AB[a3][c1]AW[b2]PL[W])"},
    {BYTES("game: tictactoe\n1 X|.|.\n  -+-+-\n2 .|.|O\n  -+-+-\n3 .|.|.\n"), NULL, "tictactoe",
     "AB[a1]AW[c2]PL[B])"},
    {BYTES("# mine\nOO-\n---\n--X"), "tictactoe:marks=wild", "tictactoe:marks=wild",
     "AB[Oa3][Xc1]AW[Ob3]PL[W]C[mine])"},
    {BYTES("X to move\nX..\n...\n..."), "tictactoe", "tictactoe", "PL[W]C[X to move])",
     "Line 1: The text around"},
    {BYTES(". X O ."), "mnk:height=1,k=3", "mnk:height=1,k=3", "AB[b1]AW[c1]PL[B])"},
    {BYTES("(;XG[jam]C[\nX..\n.O.\n...\n];B[5])"), "tictactoe", "jam", ";B[5])"},
};

static void test_cases(void) {
  check_cases(cases, G_N_ELEMENTS(cases));
}

static void test_refusals(void) {
  static const char *const refusals[][3] = {
      {"Dear friend, here is the game.", "gomoku", NO_FORM},
      {"{\"moves\": [[7, 7], [8, 8]]}", "gomoku", NO_FORM},
      {"<html><body>h8</body></html>", "gomoku", NO_FORM},
      {"https://example.org/game/12", "gomoku", NO_FORM},
      {"7,7\n8,8\n9,9\n", "gomoku", NO_FORM},
      {"h8i9", NULL, "game: tictactoe"},
      {"z99 h8", "gomoku", "Move 1, “z99”"},
      {"hh i9 j7", "gomoku", "Move 1, “hh”"},
      {"game: jam\n(;XG[jam])", NULL, "Line 2, move 1"},
      {"XX.\n...\n...", "tictactoe", "2 X and 0 O"},
      {"O..\n...\n...", "tictactoe", "0 X and 1 O"},
      {"X..\n.O\n...", "tictactoe", "Line 2: The rows"},
      {"X..\n.?.\n...\n...", "tictactoe", "Line 3: The picture goes on"},
      {"X..\n.O.\n...", "gomoku", "3×3"},
      {"X..\n.O.\n...", "determinant", "does not suit"},
      {"X..\n.O.\n...", NULL, "does not name its game"},
  };
  check_refusals(refusals, G_N_ELEMENTS(refusals));
}

static void test_zero_bytes(void) {
  static const char *const texts[] = {"(;XG[jam];B[5])", "game: jam\n5\n"};
  for (gsize i = 0; i < 2 * G_N_ELEMENTS(texts); i++) {
    gsize size = 0;
    g_autofree char *data =
        g_convert(texts[i / 2], -1, i % 2 ? "UTF-16BE" : "UTF-16LE", "UTF-8", NULL, &size, NULL);
    g_autoptr(GError) error = NULL;
    g_assert_null(read_in(NULL, data, size, &error));
    assert_contains(error->message, "Line 1: There is a zero byte");
    assert_contains(error->message, "UTF-16 without a byte-order mark");
  }
}

/* Bytes are converted a little at a time, and a letter may lie across two of the steps. */
static void test_long_text(void) {
  static const char *const encodings[] = {"UTF-8", "UTF-16", "GB18030"};
  g_autoptr(GString) comment = g_string_new(NULL);
  for (int i = 0; i < 1000; i++)
    g_string_append(comment, i % 3 ? "表𝟙" : "a");
  g_autofree char *text = g_strdup_printf("(;XG[jam]C[%s])", comment->str);
  for (gsize i = 0; i < G_N_ELEMENTS(encodings); i++) {
    gsize size = 0;
    g_autofree char *data = g_convert(text, -1, encodings[i], "UTF-8", NULL, &size, NULL);
    g_autoptr(Collection) collection = read_bytes(data, size, encodings[i]);
    g_assert_cmpstr(node_text(record_at(collection, 0)->root, "C"), ==, comment->str);
    g_assert_cmpuint(collection->warnings->len, ==, 0);
  }
}

static void test_pastes(void) {
  g_autoptr(Game) game = catalog_game_new("tictactoe", NULL);
  ReadOptions options = {&catalog_games, game};
  static const char *const moves[] = {"b2a1", "1. b2 # (;B[aa])\r\n", "z9", "http://a.org/#/b2"};
  static const char *const others[] = {"game: tictactoe\nb2", "X..\r\n...\r\n...", PLAYOK, "Hello!",
                                       "(;B[aa])"};
  for (gsize i = 0; i < G_N_ELEMENTS(moves); i++)
    g_assert_true(record_text_is_moves(moves[i], &options));
  for (gsize i = 0; i < G_N_ELEMENTS(others); i++)
    g_assert_false(record_text_is_moves(others[i], &options));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/record/forms/cases", test_cases);
  g_test_add_func("/record/forms/refusals", test_refusals);
  g_test_add_func("/record/forms/zero-bytes", test_zero_bytes);
  g_test_add_func("/record/forms/long-text", test_long_text);
  g_test_add_func("/record/forms/pastes", test_pastes);
  return g_test_run();
}
