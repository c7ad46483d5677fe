/* Five in a row as links, and in the forms of PlayOK, renju.net, RenLib and Piskvork's .rec. */
#include <string.h>

#include "catalog/catalog.h"
#include "record/reading.h"
#include "support/fixtures.h"

#define LIB "\xFFRenLib\xFF\x03\x04\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF"
#define OLD_LIB "\xFFRenLib\xFF\x02\x00\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF"
#define RIF                                                                                        \
  "<?xml version='1.0'?>\n<database><rules><rule id='1' name='Soosyrv-8'/><rule id='2' "           \
  "name='Gomoku, standard'/><rule id='3' name='Gomoku'/></rules>\n<games>\n"
#define PLAYOK "[Event \"?\"]\n[Black \"a]\"]\n[GameType \"61,15\"]\n\n"

static const FormCase cases[] = {
    {BYTES("https://example.org/?g=gm+h8i9#2\n"), "gomoku:size=9", "gomoku:size=9",
     "[9];B[hb];W[ia])"},
    {BYTES("https://example.org/#/h8i9"), "jam", "gomoku", ";B[hh];W[ig])", "does not name"},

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

static void test_cases(void) {
  check_cases(cases, G_N_ELEMENTS(cases));
}

static void test_refusals(void) {
  static const char *const refusals[][3] = {
      {"one\ntwo\n26,0,0\n", NULL, "27×27"},
      {PLAYOK "1. h8\n[GameType \"20\"]\n1. e4", NULL, "Line 7: This game is not five in a row"},
      {RIF "</games></database>", NULL, "no games"},
      {"\xFFRenLib\xFF\x03", NULL, "RenLib file is damaged"},
  };
  check_refusals(refusals, G_N_ELEMENTS(refusals));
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

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/gomoku/forms/cases", test_cases);
  g_test_add_func("/gomoku/forms/refusals", test_refusals);
  g_test_add_func("/gomoku/forms/library-past-its-limit", test_library_past_its_limit);
  g_test_add_func("/gomoku/forms/rules", test_rules);
  return g_test_run();
}
