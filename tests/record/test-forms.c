/* The forms other than SGF, and how they are told apart. */
#include <string.h>

#include "catalog/catalog.h"
#include "reading.h"
#include "support/fixtures.h"

#define BYTES(text) text, sizeof(text) - 1
#define LIB "\xFFRenLib\xFF\x03\x04\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF"
#define OLD_LIB "\xFFRenLib\xFF\x02\x00\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF"
#define RIF                                                                                        \
  "<?xml version='1.0'?>\n<database><rules><rule id='1' name='Soosyrv-8'/><rule id='2' "           \
  "name='Gomoku, standard'/><rule id='3' name='Gomoku'/></rules>\n<games>\n"
#define PLAYOK "[Event \"?\"]\n[Black \"a]\"]\n[GameType \"61,15\"]\n\n"
#define NO_FORM "none of the forms that Sarrus reads: SGF, "

/* `open` is the game that is open. `saved` is how a save ends, without line breaks. */
static const struct {
  const char *data;
  gsize size;
  const char *open, *game, *saved, *warning;
  gboolean damaged;
} cases[] = {
    {BYTES("# one\ngame: jam # two\n5 # (;B[aa])\n# more\n2! 0-1"), NULL, "jam",
     "RE[W+]C[onetwo];B[5]C[(;B[aa\\])more];W[2]TE[1])"},
    {BYTES("b2 # (;B[aa])\na1"), "tictactoe", "tictactoe", ";B[b2]C[(;B[aa\\])];W[a1])"},
    {BYTES("Game: one v. two\n(;XG[jam];B[5])"), "tictactoe", "jam", ";B[5])"},
    {BYTES("Round #2 (;XG[jam];B[5])"), "tictactoe", "jam", ";B[5])"},
    {BYTES("# one\n# two\n5,2,8\n"), "fifteen", "fifteen", ";B[5];W[2];B[8])"},
    {BYTES("https://example.org/?g=gm+h8i9#2\n"), "gomoku:size=9", "gomoku:size=9",
     "[9];B[hb];W[ia])"},
    {BYTES("https://example.org/#/h8i9"), "jam", "gomoku", ";B[hh];W[ig])", "does not name"},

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

    {BYTES("one\r\ntwo\r\n0,0,5\r\n19,1,0\r\n-1\r\n"), "fifteen", "gomoku:size=20",
     "PB[one]PW[two];B[aa];W[tb])", "opened on 20×20"},
    {BYTES("one\ntwo\n21,0,5\n"), NULL, "gomoku:size=22", ";B[va])", "six in a row"},
    {BYTES("one\ntwo\n1,1,5\n2;2\n3,3,5\n"), NULL, "gomoku:size=20", ";B[bb])", "Line 4: ", TRUE},

    {BYTES(PLAYOK "1. h8 i9 2. j7 black 3. -- g10 0-1\n"), NULL, "gomoku",
     "PB[a\\]];B[hh];W[ig];B[ji];W[gf])", "six in a row"},
    {BYTES(PLAYOK "1.h8 *\n\n[GameType \"61,19\"]\n1. a1\na1"), NULL, "gomoku",
     "SZ[19];B[as];W[as])", "Line 9: Move 2"},

    {BYTES(RIF
           "<game rule='1' black='7' bresult='0'><move>h8\ni9</move><info>(;B[a] &amp;</info>"
           "</game></games><players><player id='7' name='A' surname='B'/></players></database>"),
     NULL, "gomoku", "PB[A B]RE[W+]C[(;B[a\\] &];B[hh];W[ig])", "Line 4: This is a game of renju"},
    {BYTES(RIF "<game rule='3'><move>h8</move></game>\n<game><move>h8 i1"), NULL, "gomoku",
     "GC[Gomoku];B[hh])", "Line 5: The XML is damaged", TRUE},

    {BYTES(LIB "\0\x08t\bb\0\x78\x10\x11\xC3\0\x01Z\0\x69\x88\xD0\xAF\0\0\x12\x40\xEF\x40"), NULL,
     "gomoku", "C[tb];B[hh]TR[hh]LB[ab:Z](;W[ig]C[Я];B[bb])(;W[oo]))", "six in a row"},
    {BYTES(OLD_LIB "\x78\x20ol\xE4\0\x01\x40"), NULL, "gomoku", ";B[hh]C[old];W[aa])",
     "six in a row"},
    {BYTES(LIB "\x78\0\x69\x08zz"), NULL, "gomoku", ";B[hh])", "cut short", TRUE},
    {BYTES(LIB "\x78\0\xF0\x40"), NULL, "gomoku", ";B[hh])", "damaged", TRUE},
};

static Collection *read_in(const char *spec, const char *data, gsize size, GError **error) {
  g_autoptr(Game) game = spec ? catalog_game_new(spec, NULL) : NULL;
  g_autoptr(GBytes) bytes = g_bytes_new(data, size);
  return collection_read(bytes, &(ReadOptions){&catalog_games, game}, error);
}

static void test_cases(void) {
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Collection) collection = read_in(cases[i].open, cases[i].data, cases[i].size, &error);
    g_assert_no_error(error);
    g_autofree char *sgf = write_text(collection), *warnings = warnings_of(collection);
    g_autoptr(GString) saved = g_string_new(sgf);
    g_string_replace(saved, "\n", "", 0);
    g_assert_cmpstr(record_at(collection, 0)->game->name, ==, cases[i].game);
    g_assert_cmpstr(saved->str + saved->len - MIN(saved->len, strlen(cases[i].saved)), ==,
                    cases[i].saved);
    g_assert_cmpint(collection->damaged, ==, cases[i].damaged);
    if (cases[i].warning)
      assert_contains(warnings, cases[i].warning);
    else
      g_assert_cmpstr(warnings, ==, "");
  }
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
      {"one\ntwo\n26,0,0\n", NULL, "27×27"},
      {PLAYOK "1. h8\n[GameType \"20\"]\n1. e4", NULL, "Line 7: This game is not five in a row"},
      {RIF "</games></database>", NULL, "no games"},
      {"\xFFRenLib\xFF\x03", NULL, "RenLib file is damaged"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(refusals); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_null(read_in(refusals[i][1], refusals[i][0], strlen(refusals[i][0]), &error));
    assert_contains(error->message, refusals[i][2]);
  }
}

static void test_library_past_its_limit(void) {
  g_autoptr(GString) file = g_string_new(LIB);
  for (int i = 0; i <= 2000000; i++)
    g_string_append(file, "\x78\xC0");
  g_autoptr(GError) error = NULL;
  g_assert_null(read_in(NULL, file->str, file->len, &error));
  assert_contains(error->message, "2000000");
}

static void test_rules(void) {
  static const char *const texts[] = {"game: gomoku\nh8", PLAYOK "1. h8", LIB "\x78\x40"};
  g_autoptr(Game) exact = catalog_game_new("gomoku:rule=exact", NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
    g_autoptr(GBytes) bytes = g_bytes_new_static(texts[i], strlen(texts[i]));
    g_autoptr(Collection) read =
        collection_read(bytes, &(ReadOptions){&catalog_games, .correction = exact}, NULL);
    g_assert_true(game_equal(record_at(read, 0)->game, exact));
    g_assert_cmpuint(read->warnings->len, ==, 0);
  }
  g_autoptr(Collection) database =
      read_text(RIF "<game rule='2'><move>h8</move></game></games></database>");
  g_assert_true(game_equal(record_at(database, 0)->game, exact));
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
  g_test_add_func("/record/forms/library-past-its-limit", test_library_past_its_limit);
  g_test_add_func("/record/forms/rules", test_rules);
  g_test_add_func("/record/forms/pastes", test_pastes);
  return g_test_run();
}
