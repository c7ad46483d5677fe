/* What the notation means, and what is said of a mistake. */
#include <string.h>

#include "base/error.h"
#include "catalog/catalog.h"
#include "games/own/rules.h"

#define BASE "start: a = 7, total = 2\nlet: n = 3\n"

static Game *game_of(const char *text) {
  g_autoptr(GError) error = NULL;
  g_autofree char *spec = own_spec(text);
  Game *game = catalog_game_new(spec, &error);
  g_assert_no_error(error);
  return game;
}

static void test_values(void) {
  static const struct {
    const char *text;
    gint64 value;
  } cases[] = {
      {"-2^2", -4},
      {"2^3^2", 512},
      {"2 + 3 * 4", 14},
      {"10 - 3 - 2", 5},
      {"-7 / 2", -4},
      {"-7 % 3", 2},
      {"2 * 7 % 4", 2},
      {"--+3", 3},
      {"1 < 2 < 2", 0},
      {"3 > 2 >= 2 != 5", 1},
      {"not 1 = 2", 1},
      {"NOT 0 And 0", 0},
      {"1 or 0 and 0", 1},
      {"0 and 1 / 0", 0},
      {"MIN(5, 3, 4)", 3},
      {"max(1, 2, 9)", 9},
      {"xor(1, 2, 7)", 4},
      {"gcd(12, 18)", 6},
      {"abs(-3)", 3},
      {"isqrt(24)", 4},
      {"prime(7) == 1", 1},
      {"digitsum(099)", 18},
      {"2 × 3 · 4 − 1 – 1", 22},
      {"3² + 2¹⁰", 1033},
      {"（１２＋３）", 15},
      {"1 ≤ 2 ≥ 2 ≠ 3", 1},
      {"1\u200B2\u00A0÷\u202F5", 2},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *text =
        g_strdup_printf("let: v = %s\nstart: a = 1\nmove: a -= 1\n", cases[i].text);
    g_autoptr(Game) game = game_of(text);
    g_test_message("%s", cases[i].text);
    g_assert_cmpint(own_values(game)[0], ==, cases[i].value);
  }
}

static void test_moves(void) {
  static const char *const cases[][2] = {
      {"\uFEFF  MOVE : s -= K For K IN 1…n\nStart: s = n + 2\nLET: n = 3", "4 3 2"},
      {"start: a = 1, b = 2\nmove: a = b, b = a", "(2,1)"},
      {"start: a = 9\nmove: a -= 3 - 1\nmove: a /= 1 + 2", "7 3"},
      {"start: a = 12\nmove: a = d for d in divisors(a) if 1 < d < a", "2 3 4 6"},
      {"start: a = 25\nmove: a -= d for d in Digits(a) if d > 2", "20"},
      {"start: a = 0\nmove: a = 10 * i + j for i in 1..2 for j in i..2", "11 12 22"},
      {"start: ко\u0438\u0306 = 2\nmove: кой -= 1", "1"},
      {"start: max = 2\nfirst: max = max(max, 5)\nsecond: max = 0", "5"},
      {"let: n = 4\nheaps: n\nmove: n -> 1, n - 1", "(1,3)"},
      {"heaps: 4\nstart: t = 0\nmove: h -> 1, 2, t = h\nmove: t += 1, h -> 0", "(1,2;4) (0;1)"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(Game) game = game_of(cases[i][0]);
    g_autoptr(Position) start = position_new(game);
    g_autoptr(GArray) moves = position_moves(start);
    g_autofree char *names = game_move_names(game, moves, NOTATION_PLAIN);
    g_assert_cmpstr(names, ==, cases[i][1]);
  }
}

static void test_words(void) {
  g_autoptr(Rulebook) book = rulebook_read(
      "title:\u00A0A − b: c\u00A0# no\nabout: One.\nabout: Two…\nplayers: Mr X , Аня\n" BASE
      "move: a -= 1\nFirst  Wins: a = 0\nstuck: DRAWS\nshow: piece\n",
      NULL, NULL);
  g_assert_nonnull(book);
  g_assert_cmpstr(book->title, ==, "A − b: c");
  g_assert_cmpstr(book->about, ==, "One.\nTwo…");
  g_assert_cmpstr(book->players[PLAYER_FIRST], ==, "Mr X");
  g_assert_cmpstr(book->players[PLAYER_SECOND], ==, "Аня");
  g_assert_cmpstr(book->definitions[0].name, ==, "n");
  g_assert_cmpint(book->endings[0].kind, ==, END_FIRST_WINS);
  g_assert_cmpint(book->stuck, ==, END_DRAW);
  g_assert_cmpint(book->show, ==, SHOW_PIECE);

  g_autoptr(GError) error = NULL;
  g_assert_null(rulebook_read_condition(book, "a = totl", NULL, &error));
  g_assert_true(g_str_has_prefix(error->message, "Column 5 of the condition: "));
}

static void test_mistakes(void) {
  /* The text, its place, what is underlined, and a part of the message. */
  static const char *const cases[][4] = {
      {BASE "mvoe: a += 1", "3, column 1", "mvoe", "Did you mean “move”?"},
      {BASE "first win: a = 1", "3, column 1", "first win", "Did you mean “first wins”?"},
      {BASE "move a += 1", "3, column 6", "a", "expected “:”"},
      {BASE "move: a −= totla", "3, column 12", "totla", "Did you mean “total”?"},
      {BASE "move: а += 1", "3, column 7", "а", "different alphabets"},
      {BASE "move: a += q", "3, column 12", "q", "names are: n, a, total."},
      {BASE "move: a += sqrt(a)", "3, column 12", "sqrt", "Did you mean “isqrt”?"},
      {BASE "move: a += min(a)", "3, column 12", "min(a)", "two numbers or more"},
      {BASE "move: a += 2a", "3, column 13", "a", "A product is written"},
      {BASE "move: a += (1 # )", "3, column 14", "", "expected “)”, but the line ends"},
      {BASE "win: a => 1", "3, column 8", "=>", "Did you mean “>=”?"},
      {BASE "win: a mod 2", "3, column 8", "mod", "Did you mean “%”?"},
      {BASE "move: a //= 2", "3, column 9", "//=", "Did you mean “/=”?"},
      {BASE "move: a -= 2**a", "3, column 13", "**", "Did you mean “^”?"},
      {BASE "move: a ≥ 1", "3, column 9", "≥", "“+=”"},
      {BASE "move: a += 1, a *= 2", "3, column 15", "a", "sets “a” twice"},
      {BASE "move: n += 1", "3, column 7", "n", "is a constant"},
      {BASE "move: k = 1 for k in 1..2", "3, column 7", "k", "cannot be set"},
      {BASE "move: a = 1 for a in 1..2", "3, column 17", "a", "already in use"},
      {BASE "move: a = k for k in 1..k", "3, column 25", "k", "not known here"},
      {BASE "move: a = k for k in divisor(a)", "3, column 22", "divisor", "mean “divisors”?"},
      {BASE "move: a = k fro k in 1..2", "3, column 13", "fro", "Did you mean “for”?"},
      {BASE "move: h -> 1", "3, column 9", "->", "no line “heaps:”"},
      {BASE "move: a = 9223372036854775808", "3, column 11", "9223372036854775808", "too large"},
      {BASE "stuck: lose", "3, column 8", "lose", "Did you mean “loses”?"},
      {BASE "title: A\ntitle: B", "4, column 1", "title", "in line 3"},
      {BASE "players: A", "3, column 11", "", "second player"},
      {BASE "win: has x/~", "3, column 10", "x", "board: 3 by 3"},
      {"board: 3 by 3\nmove: .. -> x/x", "2, column 13", "x/x", "2 by 1 and the second is 1 by 2"},
      {"board: ..x/..\nmove: . -> x", "1, column 12", "..", "equally long"},
      {"board: 2 by 3\nmove: ... -> xxx", "2, column 7", "... -> xxx", "never fit"},
      {"board: 3 by 3\nmove: . -> X", "2, column 12", "X", "small Latin letter"},
      {"board: 3 by 3\nmove: .. -> xx turnd", "2, column 16", "turnd", "mean “turned”"},
      {"board: 3 by 3\nmove: ./. -> x/x lined", "2, column 18", "lined", "one row"},
      {"board: 3x3\nmove: . -> x", "1, column 9", "x3", "4 by 3"},
      {BASE "heaps: 1\nshow: rows", "4, column 7", "rows", "cannot show heaps"},
      {"start: a = 1\nshow: piece", "2, column 7", "piece", "two numbers"},
      {"let: m = n, n = 1", "1, column 10", "n", "not known here"},
      {"move: a += 1\n", "1, column 13", "", "“start: a = 7”"},
      {"heaps: 3\n", "1, column 9", "", "“move: h -> h - 1”"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    TextSpan span = {0};
    g_assert_null(rulebook_read(cases[i][0], &span, &error));
    g_test_message("%s", error->message);
    g_autofree char *place = g_strdup_printf("Line %s of", cases[i][1]);
    g_autofree char *underlined = g_strndup(cases[i][0] + span.start, span.end - span.start);
    g_assert_true(g_str_has_prefix(error->message, place));
    g_assert_cmpstr(underlined, ==, cases[i][2]);
    g_assert_nonnull(strstr(error->message, cases[i][3]));
  }
}

/* Each "@" of what repeats becomes a number of its own. */
static gboolean is_within_limits(const char *const *parts, guint count) {
  g_autoptr(GString) text = g_string_new(parts[0]);
  for (guint i = 0; i < count; i++) {
    g_autofree char *number = g_strdup_printf("%u", i);
    g_autoptr(GString) before = g_string_new(parts[1]);
    g_string_replace(before, "@", number, 0);
    g_string_append(text, before->str);
  }
  g_string_append(text, parts[2]);
  for (guint i = 0; i < count; i++)
    g_string_append(text, parts[3]);
  g_autoptr(GError) error = NULL;
  g_autoptr(Rulebook) book = rulebook_read(text->str, NULL, &error);
  if (!book)
    g_assert_error(error, SARRUS_ERROR, SARRUS_ERROR_LIMIT);
  return book != NULL;
}

static void test_limits(void) {
  static const struct {
    const char *parts[4]; /* the beginning, what repeats, the middle, and what repeats after it */
    guint most;
  } cases[] = {
      {{BASE "move: a = ", "(", "1", ")"}, 200},
      {{BASE "move: a = ", "1+", "1", ""}, 199},
      {{BASE "move: a = ", "1^", "1", ""}, 199},
      {{BASE "move: a = ", "-", "1", ""}, 199},
      {{BASE "move: a = ", "not ", "1", ""}, 199},
      {{BASE "move: a = ", "(0<", "a", "<2)"}, 13},
      {{BASE "move: a = 1", " for k@ in {1}", "", ""}, 4},
      {{BASE, "move: a = 1\n", "", ""}, 200},
      {{BASE "move: a = 1\n", "win: a\n", "", ""}, 200},
      {{BASE "move: a = 1\n", "start: s@ = 1\n", "", ""}, 10},
      {{BASE "move: a = 1\n", "let: s@ = 1\n", "", ""}, 45},
      {{"move: h -> 0\nheaps: ", "1,", "1", ""}, 99},
      {{"heaps: 9\nmove: h -> ", "1,", "1", ""}, 7},
      {{"heaps: 9\nmove: h -> 0\n", "#", "", ""}, RULEBOOK_MOST_BYTES - 22},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_test_message("%s", cases[i].parts[1]);
    g_assert_true(is_within_limits(cases[i].parts, cases[i].most));
    g_assert_false(is_within_limits(cases[i].parts, cases[i].most + 1));
    g_assert_false(is_within_limits(cases[i].parts, cases[i].most + 15000));
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/own/notation/values", test_values);
  g_test_add_func("/own/notation/moves", test_moves);
  g_test_add_func("/own/notation/words", test_words);
  g_test_add_func("/own/notation/mistakes", test_mistakes);
  g_test_add_func("/own/notation/limits", test_limits);
  return g_test_run();
}
