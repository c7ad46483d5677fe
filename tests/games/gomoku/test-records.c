/* Five in a row as SGF and as Piskvork's files. */
#include <string.h>

#include "base/file-load.h"
#include "catalog/catalog.h"
#include "record/correction.h"
#include "record/history.h"
#include "record/reading.h"
#include "record/record-file.h"
#include "record/sgf-read.h"
#include "support/fixtures.h"

#define UNBOUNDED "gomoku:size=unbounded"
#define PSQ "Piskvorky 20x20, 11:11, 0\r\n"
/* White surrounds the stone in the corner. */
#define CAPTURE ";B[aa];W[ab];B[jj];W[ba]"

static char *main_line_of(const Record *record) {
  g_autoptr(Line) line = record_line_to(record, node_line_end(record->root));
  return game_move_names(record->game, line->moves, NOTATION_PLAIN);
}

static const struct {
  const char *text, *game, *moves, *warning;
} readings[] = {
    {"(;GM[4]SZ[15];B[aa];W[oo];B[hg])", "gomoku", "a15 o1 h9"},
    {"(;GM[4]SZ[20:20];B[tt];W[ AB ])", "gomoku:size=20", "t1 a19"},
    {"(;GM[4]SZ[15]B[hh]W[ig];B[h7])", "gomoku", "h8 i9 h7"},
    {"(;GM[4]SZ[9];;AB[ee];AW[ef];AB[fe])", "gomoku:size=9", "e5 e4 f5"},
    {"(;GM[4]SZ[15]XG[gomoku:size=9,rule=exact];B[aa])", "gomoku:size=9,rule=exact", "a9"},
    {"(;GM[4]SZ[15];B[hh];W[hg](;)(;B[aa]))", "gomoku", "h8 h9"},
    {"(;GM[4];B[oo])", "gomoku", "o1", "on 15×15"},
    {"(;GM[4];B[hh](;W[aa])(;W[pa]))", "gomoku:size=19", "h12 a19", "on 19×19"},
    {"(;SZ[15];B[hh])", "gomoku", "h8", "does not name its game"},
    {"(;GM[5]SZ[15];B[hh])", "gomoku", "h8", "opened as five in a row"},
    {"(;GM[1]SZ[15]KM[6.5];B[hh])", "gomoku", "h8", "opened as five in a row"},
    {"(;GM[1]SZ[15]" CAPTURE ")", "gomoku", "a15 a14 j6 b15", "opened as five in a row"},
    {"(;GM[4]SZ[15]RU[Taraguchi-10];B[hh])", "gomoku", "h8", "forbidden moves"},
    {"(;GM[4]SZ[15];B[hh]\n;W[tt])", "gomoku", "h8", "Line 2: Move 2, “tt”"},
    {PSQ "1,1,0\r\n20,20\r\n3, 4, 17\r\none.zip\r\ntwo.zip\r\n-1\r\n", "gomoku:size=20",
     "a20 t1 c17"},
    {"\xEF\xBB\xBF" PSQ "1,1,5\r\n\r\n2,1,5", "gomoku:size=20", "a20 b20"},
    {PSQ "1,1,0\r\na\r\nb\r\n0\r\n2,Renju\r\n", "gomoku:size=20", "a20", "forbidden moves"},
    {PSQ "1,1,0\r\n1,1,0\r\n", "gomoku:size=20", "a20", "Line 3: Move 2, “a20”"},
    {PSQ "1,1,0\r\n21,1,0\r\n", "gomoku:size=20", "a20", "no cell u20"},
    {PSQ "1,1,0\r\n2;2\r\n3,3,0\r\n", "gomoku:size=20", "a20", "Line 4: The moves from here"},
};

static void test_reading(void) {
  for (gsize i = 0; i < G_N_ELEMENTS(readings); i++) {
    g_autoptr(Collection) collection = read_text(readings[i].text);
    g_autofree char *moves = main_line_of(record_at(collection, 0));
    g_autofree char *warnings = warnings_of(collection), *saved = write_text(collection);
    g_assert_cmpstr(record_at(collection, 0)->game->name, ==, readings[i].game);
    g_assert_cmpstr(moves, ==, readings[i].moves);
    if (readings[i].warning)
      assert_contains(warnings, readings[i].warning);
    else
      g_assert_cmpstr(warnings, ==, "");
    g_autoptr(Collection) again = read_text(saved);
    g_autofree char *saved_again = write_text(again);
    g_assert_cmpstr(saved_again, ==, saved);
  }
}

static void test_refusals(void) {
  static const char *const refusals[][2] = {
      {"(;GM[1]SZ[19]" CAPTURE ";B[kk];W[aa])", "not play: Go"},
      {"(;SZ[19]KM[6.5]" CAPTURE ")", "not play: Go"},
      {"(;GM[5];B[a1])", "morris"},
      {"(;B[b2])", "XG["},
      {"(;GM[4]SZ[15:19];B[hh])", "15×19"},
      {"(;GM[4]SZ[30];B[hh])", "30×30"},
      {"(;GM[4]SZ[big];B[hh])", "“big”"},
      {"(;XG[" UNBOUNDED "]XO[(99999,1)];B[hh])", "in XO"},
      {"Piskvorky 40x20, 0:0, 0\n1,1\n", "40×20"},
      {"Piskvorky\n1,1\n", "size of the board"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(refusals); i++) {
    g_autofree char *message = read_refusal(refusals[i][0]);
    assert_contains(message, refusals[i][1]);
  }
}

static void test_writing(void) {
  static const char *const cases[][4] = {
      {"gomoku", "AB[a1:b1]AW[o15];W[h8]LB[a2:x:y]TR[h8:h9]C[h8]", "GM[4]",
       "SZ[15]AB[ao][bo]AW[oa]PL[W];W[hh]LB[an:x\\:y]TR[hh:hg]C[h8])"},
      {"gomoku:size=26,rule=exact", ";B[t7]", "GM[4]", "SZ[26];B[tt])"},
      {UNBOUNDED, "", "GM[4]", "SZ[15])"},
      {UNBOUNDED, ";B[h8]CR[t1]", "GM[4]", "SZ[20];B[hm]CR[tt])"},
      {UNBOUNDED, "AB[(-20,100)];W[(5,100)]MA[(5,101)]", "GM[4]",
       "SZ[26]XO[(-20,88)]AB[an]PL[W];W[zn]MA[zm])"},
      {UNBOUNDED, ";B[a1];W[(27,1)]SQ[a1]", "GM[1000]", ";B[a1];W[(27,1)]SQ[a1])"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *text = g_strdup_printf("(;GM[1000]XG[%s]%s)", cases[i][0], cases[i][1]);
    g_autoptr(Collection) collection = read_text(text);
    g_autofree char *sgf = write_text(collection);
    g_autoptr(GString) tail = g_string_new(strchr(strstr(sgf, "XG["), ']') + 1);
    g_string_replace(tail, "\n", "", 0);
    assert_contains(sgf, cases[i][2]);
    g_assert_cmpstr(tail->str, ==, cases[i][3]);
    g_autoptr(Collection) again = read_text(sgf);
    const Node *end = node_line_end(record_at(collection, 0)->root);
    const Node *end_again = node_line_end(record_at(again, 0)->root);
    g_assert_true(position_equal(end->position, end_again->position));
    g_assert_cmpstr(node_text(end_again, "MA"), ==, node_text(end, "MA"));
  }
}

static void test_move_limit(void) {
  g_autoptr(GString) text = g_string_new("(;XG[" UNBOUNDED "];B");
  for (int i = 0; i < 200000; i++)
    g_string_append(text, "[]");
  g_autofree char *message = read_refusal(g_string_append_c(text, ')')->str);
  assert_contains(message, "200000");
}

/* Whatever is read after random damage must be saved so that it reads the same. */
static void test_damage(void) {
  static const char letters[] = "()[];:,\\\n -019ahzBW";
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  for (gsize i = 0; i < 100 * G_N_ELEMENTS(readings); i++) {
    g_autofree char *text = g_strdup(readings[i % G_N_ELEMENTS(readings)].text);
    for (int hit = 0; hit < 2; hit++)
      text[g_rand_int_range(rand, 0, (gint32)strlen(text))] =
          letters[g_rand_int_range(rand, 0, sizeof letters - 1)];
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autoptr(GError) error = NULL;
    g_autoptr(Collection) collection =
        collection_read(bytes, &(ReadOptions){&catalog_games}, &error);
    g_assert_true(!collection == (error != NULL));
    if (!collection)
      continue;
    g_autofree char *saved = write_text(collection);
    g_autoptr(Collection) again = read_text(saved);
    g_autofree char *moves = main_line_of(record_at(collection, 0));
    g_autofree char *moves_again = main_line_of(record_at(again, 0));
    g_assert_cmpstr(moves_again, ==, moves);
  }
}

static void test_psq_players(void) {
  g_autoptr(Collection) collection = read_text("Piskvorky 15x15, 7:7, 1\n8,8,0\na]b\n2nd\n0\n");
  g_assert_false(collection->is_sgf);
  g_assert_cmpstr(node_text(record_at(collection, 0)->root, PROPERTY_FIRST_PLAYER), ==, "2nd");
  g_assert_cmpstr(node_text(record_at(collection, 0)->root, PROPERTY_SECOND_PLAYER), ==, "a]b");
}

#define EXACT "gomoku:rule=exact"
/* Move 11 makes six in a row, and move 12 five. */
#define SIX ";B[aa];W[ac];B[ba];W[bc];B[ca];W[cc];B[ea];W[dc];B[fa];W[oo];B[da]"
#define PAST_SIX SIX "(;W[ec]C[Five.]TE[1])(;W[hh];B[hh]C[Taken.])"
#define PLAYED "Piskvorky 15x15, 8:8, 0\n8,8,0\none\ntwo\n-1\n"

static void test_rule_names(void) {
  static const struct {
    const char *root, *game, *warning;
    gboolean is_guessed;
  } cases[] = {
      {"RU[]", "gomoku"},
      {"RU[0]", "gomoku"},
      {"RU[ 1 ]", EXACT},
      {"RU[4]", "gomoku", "forbidden"},
      {"RU[8]", "gomoku", "“8” is not understood", TRUE},
      {"RU[10]", "gomoku", "not understood", TRUE},
      {"RU[basicruleSTANDARDvcnruleNOVCfirstpasswin0maxmoves0]", EXACT},
      {"RU[basicruleFREESTYLEvcnruleNOVC]", "gomoku"},
      {"RU[basicruleRENJU]", "gomoku", "forbidden"},
      {"RU[basicruleSTANDARDvcnruleVCFB]", EXACT, "not considered"},
      {"RU[basicruleCON7]", "gomoku", "not understood", TRUE},
      {"RU[Standard Gomoku]", EXACT},
      {"RU[exactly five]", EXACT},
      {"RU[Overlines do not win]", EXACT},
      {"RU[no overlines allowed]", EXACT},
      {"RU[Ровно пять]", EXACT},
      {"RU[Free-style]", "gomoku"},
      {"RU[five in a row or more]", "gomoku"},
      {"RU[Standard renju]", "gomoku", "forbidden"},
      {"RU[non-standard]", "gomoku", "not understood", TRUE},
      {"RU[Standard Caro]", "gomoku", "not understood", TRUE},
      {"RU[verified]", "gomoku", "not understood", TRUE},
      {"XG[gomoku]RU[1]", "gomoku", "two rules", TRUE},
      {"XG[" EXACT "]RU[Freestyle]", EXACT, "two rules", TRUE},
      {"XG[" EXACT "]RU[1]", EXACT},
      {"XG[gomoku]RU[odd]", "gomoku", "not understood"},
      {"XG[tictactoe]RU[1]", "tictactoe"},
      {"EV[go.club]", "gomoku"},
      {"EV[gomoku.ch.1]SO[http://www.littlegolem.com]", "gomoku"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *text = g_strdup_printf("(;GM[4]SZ[15]%s)", cases[i].root);
    g_test_message("%s", text);
    g_autoptr(Collection) collection = read_text(text);
    g_autofree char *warnings = warnings_of(collection), *saved = write_text(collection);
    g_assert_cmpstr(record_at(collection, 0)->game->name, ==, cases[i].game);
    g_assert_cmpuint(collection->warnings->len, ==, cases[i].warning != NULL);
    assert_contains(warnings, cases[i].warning ? cases[i].warning : "");
    g_assert_cmpint(collection_overwrite_risk(collection) != NULL, ==, cases[i].is_guessed);
    g_autoptr(Collection) again = read_text(saved);
    g_assert_cmpstr(record_at(again, 0)->game->name, ==, cases[i].game);
    g_assert_null(collection_overwrite_risk(again));
  }
}

static void test_leagues(void) {
  static const char *const cases[][3] = {
      {PLAYED, "gomoku", ""},
      {PLAYED "2,Standard2\n", EXACT, ""},
      {PLAYED "11, standard\n", EXACT, ""},
      {PLAYED "2,Freestyle15\n", "gomoku", ""},
      {PLAYED "2,Caro\n", "gomoku", "“Caro” is not understood"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(Collection) collection = read_text(cases[i][0]);
    g_autofree char *warnings = warnings_of(collection);
    g_assert_cmpstr(record_at(collection, 0)->game->name, ==, cases[i][1]);
    g_assert_cmpuint(collection->warnings->len, ==, *cases[i][2] != '\0');
    assert_contains(warnings, cases[i][2]);
  }
}

static void test_other_games(void) {
  static const char *const cases[][2] = {
      {"(;EV[hex.ch.1.2]SZ[13];W[aa];B[bb])", "play: Hex"},
      {"(;EV[go19.cv.3]SZ[19];B[dd])", "play: Go"},
      {"(;EV[havannah.in.1]SZ[8];W[H8])", "play: havannah"},
      {"(;EV[loa.ch.1]SO[http://www.littlegolem.com];B[aa])", "play: loa"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *message = read_refusal(cases[i][0]);
    assert_contains(message, cases[i][1]);
  }
}

static Spot correct(History *history, Spot at, const char *spec) {
  g_autoptr(Game) correction = catalog_game_new(spec, NULL);
  Spot twin = at;
  twin.record = correction_of_record(at.record, correction, &catalog_games, &twin.node, NULL);
  history_replace_record(history, at, twin);
  history_end_step(history);
  return twin;
}

static void test_correction(void) {
  g_autoptr(Collection) collection = read_text("(;GM[4]SZ[15]RU[0]" PAST_SIX ")");
  g_autoptr(History) history = history_new(collection);
  g_autofree char *before = write_text(collection);
  Spot first = {record_at(collection, 0), node_line_end(record_at(collection, 0)->root)};
  g_assert_true(first.node->is_void);

  Spot exact = correct(history, first, "gomoku:size=9,rule=exact");
  g_assert_cmpstr(exact.record->game->name, ==, EXACT);
  g_assert_cmpstr(node_text(exact.node, PROPERTY_COMMENT), ==, "Five.");
  g_assert_true(position_is_over(exact.node->position) && !exact.node->is_void);
  g_assert_true(!exact.node->next->is_void && exact.node->next->first_child->is_void);
  g_assert_cmpstr(node_text(exact.record->root, "RU"), ==, "1");

  Spot back = correct(history, exact, "gomoku:rule=freestyle");
  g_assert_true(back.node->is_void);
  g_autofree char *after = write_text(collection);
  g_assert_cmpstr(after, ==, before);
  g_assert_true(history_undo(history).node == exact.node);
  g_assert_true(history_undo(history).node == first.node);
  g_assert_true(history_redo(history).record == record_at(collection, 0));
}

static void assert_too_large(const Collection *collection, const char *limit) {
  g_autoptr(GBytes) sgf = collection_to_sgf(collection);
  g_autoptr(GError) error = NULL;
  g_assert_false(sgf_check_saved(collection, sgf, &error));
  assert_contains(error->message, limit);
}

static void test_saves_stay_readable(void) {
  g_autoptr(Collection) collection = read_text("(;XG[tictactoe])");
  ForeignGame huge = {0, g_strnfill(FILE_MOST_MIB << 20, ' ')};
  g_array_append_val(collection->foreign, huge);
  assert_too_large(collection, "64 MiB");
  memset(huge.sgf, ';', 5000000);
  huge.sgf[5000000] = '\0';
  assert_too_large(collection, "5000000");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/record/gomoku/reading", test_reading);
  g_test_add_func("/record/gomoku/refusals", test_refusals);
  g_test_add_func("/record/gomoku/writing", test_writing);
  g_test_add_func("/record/gomoku/move-limit", test_move_limit);
  g_test_add_func("/record/gomoku/damage", test_damage);
  g_test_add_func("/record/gomoku/psq-players", test_psq_players);
  g_test_add_func("/record/gomoku/rule-names", test_rule_names);
  g_test_add_func("/record/gomoku/leagues", test_leagues);
  g_test_add_func("/record/gomoku/other-games", test_other_games);
  g_test_add_func("/record/gomoku/correction", test_correction);
  g_test_add_func("/record/gomoku/saves-stay-readable", test_saves_stay_readable);
  return g_test_run();
}
