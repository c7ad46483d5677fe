/* Games on a board in words, and painting their pictures. */
#include <string.h>

#include "base/language.h"
#include "catalog/catalog.h"
#include "games/own/editing/form.h"
#include "games/own/editing/picture-lines.h"
#include "games/own/editor.h"
#include "games/own/painter.h"
#include "games/own/rules.h"
#include "record/reading.h"

#define BOARD "board: 5 by 4\n"

static Game *game_of(const char *text) {
  g_autoptr(GError) error = NULL;
  g_autofree char *spec = own_spec(text);
  Game *game = catalog_game_new(spec, &error);
  g_assert_no_error(error);
  return game;
}

static void assert_says(const char *text, const char *part) {
  g_autoptr(Game) game = game_of(text);
  g_autofree char *words = game_explain(game);
  if (!strstr(words, part))
    g_test_fail_printf("“%s” is not in “%s”", part, words);
}

static void test_common_words(void) {
  static const char *const cases[][2] = {
      {BOARD "move: .. -> dd turned",
       "The board has width 5 and height 4, and starts empty. In one move a player may put a "
       "domino on two empty neighbouring cells, horizontally or vertically. Whoever cannot"},
      {BOARD "first: ./. -> x/x\nsecond: .. -> oo",
       "first player may put a domino on two empty neighbouring cells, vertically."},
      {BOARD "move: ... -> ddd lined",
       "three empty cells in a line, horizontally, vertically or diagonally."},
      {BOARD "move: .?/.. -> d?/dd turned", "a corner tile"},
      {BOARD "move: .../... -> ddd/ddd", "rectangle of width 3 and height 2."},
      {BOARD "first: . -> x\nsecond: . -> o\nsecond wins: has ooo lined",
       "a player may put one of their pieces on an empty cell. Once the second player has three of "
       "their pieces in an unbroken line, horizontally, vertically or diagonally, the second"},
      {BOARD "move: . -> x\nmove: x -> o", "second player may put an opponent’s piece on"},
      {BOARD "move: . -> x\nlose: has xx",
       "Once two pieces stand in an unbroken line, horizontally,"},
      {"board: oo/../x~\nfirst: ./x -> x/.\nsecond: o?/?x -> .?/?o mirrored",
       "The cell b1 is cut out. At the start, the first player has a piece on a1. At the start, "
       "the second player has pieces on a3 and b3. In one move the first player may move one of "
       "their pieces one cell up, to an empty cell. In one move the second player may move one of "
       "their pieces one cell diagonally down, capturing an opponent’s piece there."},
      {"board: pp.p\nmove: pp. -> ..p mirrored",
       "two cells left or right to an empty cell, jumping over a piece and capturing it."},
      {"board: k../.../...\nmove: k?\?/?\?. -> .?\?/?\?k turned", "as a chess knight moves."},
      {"board: ./x/o\nfirst: ./x -> x/.\nfirst wins: has ~/x", "a piece at the top edge"},
      {BOARD "move: ?.? -> ~p~", "put a piece on an empty cell, cutting out its neighbours to the"},
      {BOARD "move: ?\?\?/?.?/?\?\? -> ~~~/~k~/~~~", "touch it by a side or a corner."},
      {"board: pppp\nmove: pp -> ..", "on every cell. In one move a player may take off two"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
    assert_says(cases[i][0], cases[i][1]);
}

/* Each is close to a common kind, whose words would be false. */
static void test_exact_words(void) {
  static const char *const cases[][2] = {
      {BOARD "move: .?. -> d?d", "change “.?.” into “d?d”."},
      {BOARD "move: ... -> dd. mirrored", "“dd.” (as drawn, or with left and right exchanged)."},
      {BOARD "move: .?/.. -> d?/dd", "change “.?/..” into “d?/dd”."},
      {BOARD "first: .. -> xx\nsecond: .. -> oo\nfirst wins: has x/x", "change “..” into “xx”."},
      {BOARD "move: .? -> dd turned", "(turned or mirrored in any way)"},
      {BOARD "move: .? -> dd", "What falls off the board is dropped."},
      {BOARD "move: k?\?/?\?. -> .?\?/?\?k", "change “k"},
      {BOARD "move: k.. -> ..k lined", "(along a row, column or diagonal, in either direction)"},
      {BOARD "move: ?.? -> ~p~ turned", "change “?.?” into “~p~” (turned"},
      {BOARD "move: ..? -> ~p~", "change “..?” into “~p~”."},
      {BOARD "move: ... -> ~~~", "“.” is an empty cell; “~” is a place off the board."},
      {BOARD "first: . -> x\nsecond: . -> o\nwin: has xox",
       "“x” is a piece that the first player owns"},
      {"board: ~./.x\nmove: ./x -> x/.\nwin: has ~/x", "Once the board shows “~/x”,"},
      {"board: ppppppp/pppppp.\nmove: p -> .", "the board is “ppppppp/pppppp.”."},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
    assert_says(cases[i][0], cases[i][1]);
}

static void test_russian(void) {
  language_speak(language_find("ru"));
  assert_says(BOARD "first: . -> x\nsecond: . -> o\nfirst wins: has xxxxx",
              "За ход можно поставить свою фишку на пустую клетку. Как только первый игрок "
              "выстраивает пять своих фишек подряд по горизонтали, выигрывает первый игрок.");
  language_speak(LANGUAGE_OWN);
}

static void test_no_room(void) {
  const char *text = "let: w = 1, h = 3\nboard: w by h\nfirst: ./. -> x/x\nsecond: .. -> oo\n";
  const char *expected = "Line 4: This move has no room on a board of 1 by 3.";
  g_autoptr(Collection) collection = read_text(text);
  g_autofree char *warning = own_editor.warn(record_at(collection, 0)->game);
  g_assert_cmpstr(warning, ==, expected);
  g_assert_cmpuint(collection->warnings->len, ==, 1);
  g_assert_cmpstr(collection->warnings->pdata[0], ==, expected);
  g_autoptr(Game) roomy = game_of("let: w = 1, h = 3\nboard: w by h\nmove: .. -> dd turned");
  g_autofree char *none = own_editor.warn(roomy);
  g_assert_null(none);
}

static void assert_written(const char *text, const PictureLine *line, const char *expected) {
  g_autofree char *words = NULL, *written = own_painter.write_line(text, line, &words, NULL);
  g_assert_cmpstr(written, ==, expected);
}

static void test_lines(void) {
#define HEAD "title: x. -> .x\nboard: хо./...\nstart: n = 0\n"
#define TAIL "move: n += ]\n"
  const char *text =
      HEAD "  FIRST: х. → .х turned, n += 1 if n < 4 # on\n" TAIL "win: has xo # !\n";
  g_autoptr(GArray) lines = own_painter.list_lines(text);
  g_assert_cmpuint(lines->len, ==, 3);
  PictureLine *move = &g_array_index(lines, PictureLine, 1), *ending = move + 1;
  g_assert_cmpstr(move[-1].sketches->cells, ==, "xo....");
  g_assert_cmpuint(move->row, ==, 4);
  g_assert_cmpuint(move->owner, ==, OWNER_FIRST);
  g_assert_cmpuint(move->manner, ==, MANNER_TURNED);
  g_assert_cmpuint(move->starts[1], ==, strlen("  FIRST: х. → "));
  move->owner = OWNER_SECOND;
  move->manner = MANNER_PLAIN;
  move->sketches[1].cells[0] = 'o';
  assert_written(text, move,
                 HEAD "  second: x. -> ox, n += 1 if n < 4 # on\n" TAIL "win: has xo # !\n");
  ending->manner = MANNER_LINED;
  assert_written(text, ending,
                 HEAD "  FIRST: х. → .х turned, n += 1 if n < 4 # on\n" TAIL
                      "win: has xo lined # !\n");
  g_assert_null(own_painter.list_lines("start: n = 3\nmove: n -= 1\n"));
}

static void test_new_move(void) {
  PictureLine line = {0, PICTURED_MOVE, {{1, 2, ".."}, {1, 2, "dd"}}};
  assert_written("board: 2 by 2", &line, "board: 2 by 2\nmove: ./. -> d/d");
  assert_written(BOARD "move: . -> d\nstuck: wins\n", &line,
                 BOARD "move: . -> d\nmove: ./. -> d/d\nstuck: wins\n");
  assert_written("board: 2 by 1\n", &line, NULL);
  line.manner = MANNER_LINED;
  assert_written(BOARD, &line, NULL);
  assert_written(BOARD, &(PictureLine){0, PICTURED_MOVE, {{2, 1, "x."}, {2, 1, "?."}}}, NULL);
}

static void test_completion(void) {
  static const char *const cases[][2] = {
      {"move: ", ""},
      {"move: x. -> ", ""},
      {"move: x./.. -> ../", ""},
      {"move: x. -> .x ", "mirrored turned lined for if"},
      {"move: x. -> .x turned ", "for if"},
      {"move: x. -> .x if ", NULL},
      {"move: x. -> .x, n = ", NULL},
      {"move: n = ", NULL},
      {"first wins: has ", ""},
      {"first wins: has xx ", "mirrored turned lined"},
      {"win: ", NULL},
      {"", NULL},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
    g_assert_cmpstr(own_painter.words_after(BOARD, cases[i][0]), ==, cases[i][1]);
  g_assert_null(own_painter.words_after("start: n = 1\n", "move: "));
}

static void test_form(void) {
  const char *text = "let: w = 5, h = 6\nboard: w by h\nfirst: .. -> xx\nsecond: ./. -> o/o\n"
                     "stuck: wins\n";
  g_auto(Form) form = {0};
  guint field = 0;
  g_assert_true(own_form_read(&form, text));
  g_autofree char *written = own_form_write(&form, &field, NULL);
  g_assert_cmpstr(written, ==, text);
  form.choices[FIELD_TILE] = FORM_TILES - 1;
  g_autofree char *refused = own_form_write(&form, &field, NULL);
  g_assert_null(refused);
  g_assert_cmpuint(field, ==, FIELD_LYING);
  form_clear(&form);
  g_assert_false(own_form_read(&form, "let: w = 5, h = 6\nboard: h by w\nmove: .. -> dd turned"));
  g_assert_false(own_form_read(&form, "let: w = 5, h = 6\nboard: w by h\nmove: .. -> dd lined"));
  g_assert_false(
      own_form_read(&form, "let: w = 5, h = 6\nboard: w by h\nmove: . -> d\nwin: has dd"));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/own/painting/common-words", test_common_words);
  g_test_add_func("/own/painting/exact-words", test_exact_words);
  g_test_add_func("/own/painting/russian", test_russian);
  g_test_add_func("/own/painting/no-room", test_no_room);
  g_test_add_func("/own/painting/lines", test_lines);
  g_test_add_func("/own/painting/new-move", test_new_move);
  g_test_add_func("/own/painting/completion", test_completion);
  g_test_add_func("/own/painting/form", test_form);
  return g_test_run();
}
