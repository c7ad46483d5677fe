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
    {HEAD ";B[b2]\n@@;W[a1])", ";B[b2])", "Line 2: The file is damaged", TRUE},
    {HEAD ";B[b2])\n;W[a1])", ";B[b2])", "Line 2: A part", TRUE},
    {HEAD "C[это \xFF текст])", "C[это \xEF\xBF\xBD текст])", "Some letters", TRUE},
    {"# mine\nGame: tictactoe \r\n1. B2! а1?! 2. c3??\n", ";B[b2]TE[1];W[a1]DO[];B[c3]BM[1])"},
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
      {"UTF-16BE", "", CHINESE},
      {"UTF-8", "CA[windows-1251]", RUSSIAN},
      {"KOI8-R", "CA[koi8-r]", RUSSIAN},
      {"ISO-8859-1", "CA[ISO-8859-1]", "misère"},
      {"SHIFT_JIS", "CA[Shift_JIS]", "ゾーンの表"}, /* with the bytes of "]" and "\" inside */
      {"GBK", "CA[gb2312]", CHINESE},
      {"WINDOWS-1251", "", RUSSIAN, TRUE},
      {"WINDOWS-1251", "", "Ошибка", TRUE},
      {"WINDOWS-1251", "", "Хороший ход", TRUE},
      {"WINDOWS-1251", "CA[UTF-8]", RUSSIAN, TRUE},
      {"WINDOWS-1251", "CA[ISO-8859-1]", RUSSIAN, TRUE},
      {"WINDOWS-1252", "", "misère", TRUE},
      {"GBK", "CA[nonsense]", CHINESE, TRUE},
      {"GBK", "", "黑棋好手", TRUE},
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
  g_test_add_func("/record/reading/warnings-are-capped", test_warnings_are_capped);
  return g_test_run();
}
