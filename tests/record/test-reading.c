#include <string.h>

#include "reading.h"
#include "support/fixtures.h"

#define HEAD "(;XG[tictactoe]"
#define RUSSIAN "Первый игрок ошибся и теперь проигрывает партию"
#define CHINESE "黑棋这一步是好棋，白棋已经没有办法防守了"

/* `saved` is what a save writes after XG, without line breaks. */
static const struct {
  const char *text, *saved, *warning;
  gboolean damaged;
} cases[] = {
    {"\xEF\xBB\xBF" HEAD "\r\n;B[b2]C[a\r\nb]\r\n)\r\n", ";B[b2]C[ab])"},
    {"From: a friend (;-)\n( ; XG [tictactoe] ; B [ B2 ] )\nBye", ";B[b2])"},
    {HEAD "C[a\\:b\\\nc\\]\\\\])", "C[a:bc\\]\\\\])"},
    {HEAD "QQ[a\\:b:c\\\\:d][]RU[odd])", "QQ[a\\:b:c\\\\:d][]RU[odd])"},
    {HEAD "AddBlack[a1][b2]AddWhite[c3];White[a3];b[c1])", "AB[a1][b2]AW[c3]PL[W];W[a3];B[c1])"},
    {HEAD "AB[a1:b1]AW[a2:b2];W[c2])", "AB[a1][b1]AW[a2][b2]PL[W];W[c2])"},
    {HEAD ";AB[a1][c3]AW[b2]C[x];W[a2])", "AB[a1][c3]AW[b2]PL[W]C[x];W[a2])"},
    {HEAD "GN[t]B[b2];W[a1]B[c3]C[x])", "GN[t];B[b2];W[a1];B[c3]C[x])"},
    {HEAD ";AB[b2];AW[a1];AB[c3])", ";B[b2];W[a1];B[c3])"},
    {HEAD "AB[b2];AW[a1])", ";B[b2];W[a1])"},
    {HEAD "AB[b2];W[a1])", "AB[b2]PL[W];W[a1])"},
    {HEAD ";;B[b2]C[x]CR[a1];;C[y]CR[a2][a1];W[a1])", ";B[b2]C[xy]CR[a1][a2];W[a1])"},
    {HEAD "\n;B[b2]\n;W[B2];B[zz])", ";B[b2];W[B2];B[zz])", "Line 3: Move 2, “B2”"},
    {HEAD ";B[b2];B[a1])", ";B[b2];B[a1])", "second player’s turn"},
    {HEAD ";B[b2];AE[b2]C[x];W[b2])", ";B[b2];AE[b2]C[x];W[b2])", "middle of the game"},
    {HEAD ")(;GM[3]CA[GBK];W[e4])", ")(;CA[UTF-8]GM[3];W[e4])", "chess"},
    {HEAD "\n;B[b2]\n;W[a1]C[cut", ";B[b2];W[a1])", "Line 3: The file is damaged", TRUE},
    {HEAD "\n;B[b2]\n", ";B[b2])", "Line 2: The file ends", TRUE},
    {HEAD ";B[b2]\n@@ W a1", ";B[b2])", "Line 2: The file is damaged", TRUE},
    /* Slips. */
    {HEAD ";B[b2]\n@@;W[a1])", ";B[b2];W[a1])", "Line 2: “@@”", TRUE},
    {HEAD ";B[b2]\nPage 2 (of 3); see over\n;W[a1])", ";B[b2];W[a1])", "Line 2: “Page", TRUE},
    {HEAD "\n---\nGN[t];B[b2](\n--\n;W[a1]\nend\n)(;W[a2]))", "GN[t];B[b2](;W[a1])(;W[a2]))",
     "Line 6: “end”", TRUE},
    {HEAD ";B[b2]\n(continued)\n;W[a1])", ";B[b2];W[a1])", "“(continued)”", TRUE},
    {HEAD ";B[b2]\n[Page 2]\n;W[a1]\nsee [1\n;B[c3])", ";B[b2];W[a1];B[c3])", "“[Page 2]”", TRUE},
    {HEAD ";B[b2]];W[a1])", ";B[b2];W[a1])", "“]” is not SGF", TRUE},
    {HEAD "PB[A[3d]]PW[B];B[b2])", "PB[A[3d\\]]PW[B];B[b2])", "no backslash", TRUE},
    {HEAD "C[a [1] and [2]; (b [3])];B[b2])", "C[a [1\\] and [2\\]; (b [3\\])];B[b2])",
     "no backslash", TRUE},
    {HEAD "C[a[1][2]]GN[:] x];B[b2])", "C[a[1\\][2\\]]GN[:\\] x];B[b2])", "no backslash", TRUE},
    {HEAD "C[:-[ ]GN[t];B[b2]C[x])\nBye :]", "C[:-[ ]GN[t];B[b2]C[x])"},
    {HEAD ")(;GM[3]PB[A[3d]])", ")(;CA[UTF-8]GM[3]PB[A[3d\\]])", "no backslash", TRUE},
    {"(XG[tictactoe];B[b2](W[a1])(W[a2]))", ";B[b2](;W[a1])(;W[a2]))", "“;” is missing"},
    /* A set-up in several nodes. */
    {HEAD "AB[a1:c1]AW[a2];AE[c1]PL[B])", "AB[a1][b1]AW[a2]PL[B])"},
    {HEAD "AB[a1][b1];AE[a1:b1];AB[a1];AW[b1];W[c3])", "AB[a1]AW[b1]PL[W];W[c3])"},
    {HEAD "AB[a1][b1]PL[B];AW[a1]PL[W])", "AB[b1]AW[a1]PL[W])"},
    {HEAD ";AB[a1];AW[b1];AB[c3];AE[a1])", "AB[c3]AW[b1]PL[B])"},
    {HEAD ";AB[a1];AB[b1];AW[c3])", "AB[a1][b1]AW[c3]PL[W])"},
    {HEAD ";AB[a1];AW[a1])", "AW[a1]PL[B])"},
    {HEAD ";AB[a1:b1];W[c1])", "AB[a1][b1]PL[W];W[c1])"},
    {HEAD "AB[a1][b1];AW[c1];AB[b2])", "AB[a1][b1]PL[W];W[c1];B[b2])"},
    /* Nodes without a move. */
    {HEAD ";B[b2](;C[x];W[a1]C[y])(;N[z];;W[a2]))", ";B[b2](;W[a1]C[xy])(;W[a2]N[z]))"},
    {HEAD "(;C[x](;B[a1])(;B[a2]))(;C[y]))", "C[y](;B[a1]C[x])(;B[a2]))"},
    {HEAD "GN[a];GN[b];B[b2]N[a];N[b];N[a]C[])", "GN[a; b];B[b2]N[a; b]C[])"},
    {HEAD ";B[b2]TE[1]BL[9]CR[a1]LB[a2:x];BM[1]BL[8]TR[a1][a3]LB[a2:y])",
     ";B[b2]TE[1]BL[9]CR[a1]LB[a2:x]TR[a3])", "At move 1, a value of LB", TRUE},
    {HEAD "B[b2]TE[1];PL[W]W[a1])", ";B[b2]TE[1];W[a1])"},
    {HEAD ";B[b2])\n;W[a1])", ";B[b2])", "Line 2: A part", TRUE},
    {HEAD "C[это \xFF текст])", "C[это \xEF\xBF\xBD текст])", "Some letters", TRUE},
    {"# mine\nGame: tictactoe \r\n1. B2! а1?! 2. c3??\n",
     "C[mine];B[b2]TE[1];W[a1]DO[];B[c3]BM[1])"},
};

static void test_cases(void) {
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(Collection) collection = read_text(cases[i].text);
    g_autofree char *sgf = write_text(collection), *warnings = warnings_of(collection);
    g_autoptr(GString) saved = g_string_new(strchr(strstr(sgf, "XG["), ']') + 1);
    g_string_replace(saved, "\n", "", 0);
    g_assert_cmpstr(saved->str, ==, cases[i].saved);
    g_assert_cmpint(collection->damaged, ==, cases[i].damaged);
    if (cases[i].warning)
      assert_contains(warnings, cases[i].warning);
    else
      g_assert_cmpstr(warnings, ==, "");
  }
}

static void test_refusals(void) {
  static const char *const refusals[][2] = {
      {"", "empty"},
      {"b2 a1", "game: tictactoe"},
      {"game: tictactoe\nb2\nb2", "Line 3, move 2, “b2”"},
      {"game: draughts", "“draughts”"},
      {"(;GM[3];W[e4])", "chess"},
      {"[Event \"?\"]\n1. e4", "chess"},
      {"(;GM[1000];B[b2])", "XG["},
      {"\n(;GM[1000]XG[tict", "Line 2: The file is damaged"},
      {HEAD "AB[a1]AW[a1])", "“a1” in the set-up"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(refusals); i++) {
    g_autofree char *message = read_refusal(refusals[i][0]);
    assert_contains(message, refusals[i][1]);
  }
}

static void test_encodings(void) {
  static const struct {
    const char *actual, *declared, *comment;
    gboolean guessed;
    const char *chosen;
  } files[] = {
      {"UTF-16", "CA[UTF-8]", RUSSIAN},
      {"UTF-32", "", CHINESE},
      {"UTF-8", "CA[windows-1251]", RUSSIAN},
      {"KOI8-R", "CA[koi8-r]", RUSSIAN},
      {"ISO-8859-1", "CA[ISO-8859-1]", "misère"},
      {"SHIFT_JIS", "CA[Shift_JIS]", "ゾーンの表"}, /* with the bytes of "]" and "\" inside */
      {"GBK", "CA[gb2312]", CHINESE},
      {"WINDOWS-1251", "", RUSSIAN, TRUE},
      {"WINDOWS-1251", "", "Ошибка", TRUE},
      {"WINDOWS-1251", "", "Хороший ход", TRUE},
      {"WINDOWS-1251", "CA[UTF-8]", RUSSIAN, TRUE},
      {"WINDOWS-1251", "CA[UTF-16]", RUSSIAN, TRUE},
      {"WINDOWS-1252", "", "misère", TRUE},
      {"GBK", "CA[nonsense]", CHINESE, TRUE},
      {"IBM866", "CA[UTF-8]", "Ход", FALSE, "cp866"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
    g_autofree char *text = g_strdup_printf(HEAD "%sC[%s])", files[i].declared, files[i].comment);
    gsize size = 0;
    g_autofree char *data = g_convert(text, -1, files[i].actual, "UTF-8", NULL, &size, NULL);
    g_autoptr(Collection) collection = read_bytes(data, size, files[i].chosen);
    g_assert_cmpstr(node_text(record_at(collection, 0)->root, "C"), ==, files[i].comment);
    g_assert_cmpint(collection->guessed_encoding != NULL, ==, files[i].guessed);
    g_assert_cmpint(collection->warnings->len, ==, files[i].guessed);
  }
}

static void test_joined_encodings(void) {
  static const char *const games[][3] = {
      {"WINDOWS-1251", HEAD "C[%s]CA[windows-1251](;B[a1])(;B[a2]))\n", "Ход"},
      {"UTF-8", "\xEF\xBB\xBF" HEAD "C[%s])", "Ответ"},
      {"CP932", HEAD "CA[Shift_JIS]C[%s]GN[\\]])", "ゾーンの表"},
      {"KOI8-R", "(\n;CA[KOI8-R]XG[jam]C[%s]GC[(;GM[4\\]) да])", "Ничья"},
      {"UTF-8", HEAD "CA[GBK]C[%s])", "misère"},
      {"GBK", HEAD "C[%s])", CHINESE},
  };
  g_autoptr(GString) file = g_string_new(NULL);
  for (guint i = 0; i < G_N_ELEMENTS(games); i++) {
    g_autoptr(GString) text = g_string_new(games[i][1]);
    g_string_replace(text, "%s", games[i][2], 1);
    g_autofree char *data = g_convert(text->str, -1, games[i][0], "UTF-8", NULL, NULL, NULL);
    g_autoptr(Collection) collection = read_text(g_string_append(file, data)->str);
    g_assert_cmpuint(collection->records->len, ==, i + 1);
    for (guint j = 0; j <= i; j++)
      g_assert_cmpstr(node_text(record_at(collection, j)->root, "C"), ==, games[j][2]);
    gboolean is_last = i + 1 == G_N_ELEMENTS(games);
    g_assert_cmpstr(collection->guessed_encoding, ==, is_last ? "GB18030" : NULL);
    g_assert_cmpuint(collection->warnings->len, ==, is_last);
  }
}

static void test_warnings_are_capped(void) {
  g_autoptr(GString) text = g_string_new(HEAD);
  for (int i = 0; i < 100; i++)
    g_string_append(text, "(;B[z9])");
  g_autoptr(Collection) collection = read_text(text->str);
  g_autofree char *warnings = warnings_of(collection);
  g_assert_cmpuint(collection->warnings->len, ==, 22);
  assert_contains(warnings, "80 more");
  assert_contains(warnings, "The file ends");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/record/reading/cases", test_cases);
  g_test_add_func("/record/reading/refusals", test_refusals);
  g_test_add_func("/record/reading/encodings", test_encodings);
  g_test_add_func("/record/reading/joined-encodings", test_joined_encodings);
  g_test_add_func("/record/reading/warnings-are-capped", test_warnings_are_capped);
  return g_test_run();
}
