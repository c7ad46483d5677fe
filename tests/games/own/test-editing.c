/* The rules in words, and the form that writes them. */
#include <string.h>

#include "base/language.h"
#include "catalog/catalog.h"
#include "games/own/editing/form.h"
#include "games/own/rules.h"

static char *explain(const char *text) {
  g_autoptr(GError) error = NULL;
  g_autofree char *spec = own_spec(text);
  g_autoptr(Game) game = catalog_game_new(spec, &error);
  g_assert_no_error(error);
  return game_explain(game);
}

static void test_sentences(void) {
  static const char *const cases[][2] = {
      {"players: Ann, Ben\nstart: a = 3, b = 8\nmove: a += 2\nmove: b += 2\nmove: a *= 3\n"
       "move: b *= 3\nlose: a + b > 60\nwin: a + b >= 50\n",
       "At the start, a = 3 and b = 8. Ann moves first, and then Ben. In one move a player may add "
       "2 to a or b; or multiply a or b by 3. Once a + b > 60, whoever has just moved loses. "
       "Otherwise, once a + b ≥ 50, whoever has just moved wins."},
      {"start: x = 4, y = 6\nmove: x -= k for k in 1..x\nmove: y -= k for k in 1..y\n"
       "move: x -= k, y -= k for k in 1..min(x, y)\nstuck: wins\n",
       "At the start, x = 4 and y = 6. In one move a player may take any amount from x or y; or "
       "take the same amount from both x and y. No number may fall below 0. Whoever cannot move "
       "wins."},
      {"about: Try 9 too.\nlet: n = 7\nheaps: n, 2\nmove: h -> h - k for k in {1, 4}\n"
       "move: h -> i, h - i for i in 1..h - 1\n",
       "Try 9 too.\n\nThere are heaps of 7 and 2. In one move a player may take 1 or 4 from one "
       "heap; or split a heap in two. Whoever cannot move loses."},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *words = explain(cases[i][0]);
    g_assert_cmpstr(words, ==, cases[i][1]);
  }
}

static void test_russian(void) {
  language_speak(language_find("ru"));
  g_autofree char *words = explain("start: s = 4\nmove: s += 1\nmove: s *= 2\nwin: s >= 30\n");
  language_speak(LANGUAGE_OWN);
  g_assert_cmpstr(words, ==,
                  "Вначале s = 4. За ход можно прибавить 1 к s; или умножить s на 2. Как только "
                  "s ≥ 30, сделавший ход выигрывает.");
}

static void test_phrases(void) {
  static const char *const cases[][2] = {
      {"move: a -= k^2 for k in 1..isqrt(a)",
       "take k² from a, where k is any number from 1 to ⌊√a⌋"},
      {"move: a -= d for d in divisors(a) if prime(d) or d = 1",
       "where d is a divisor of a and (d is prime or d = 1)"},
      {"move: a /= 2 if a % 2 = 0", "divide a by 2 (rounding down), if a is even"},
      {"move: a = b - (a - c)", "set a to b − (a − (−2))"},
      {"move: a = (a + 1) * (b % 3) + b / (2 * a)", "(a + 1) × (b mod 3) + ⌊b / (2 × a)⌋"},
      {"move: a = c^2 - 2^b^2", "(−2)² − 2^(b²)"},
      {"move: a = b, b = a", "as they were before it"},
      {"move: a -= 1 + (a > b)", "take 1 + (1 if b < a, else 0) from a"},
      {"move: a -= 1 if b and not a < 3", "if b ≠ 0 and not (a < 3)"},
      {"move: a -= 1\nmove: a -= 2\nmove: b -= 1", "take 1 or 2 from a; or take 1 from b."},
      {"move: a += 1, b = 1 if b != 1\nmove: a += 4, b = 2 if b != 2",
       "may add 1 or 4 to a. Nobody may repeat the opponent’s last move; “b” remembers it."},
      {"move: a += 1, b = 1 if b != 1\nmove: a += 4, b = 1 if b != 1", "set b to 1, if b ≠ 1"},
      {"move: a += 1, b = 5 if b != 5", "set b to 5, if b ≠ 5"},
      {"first: a -= 1\nsecond: b -= 1",
       "the first player may take 1 from a. In one move the second player may take 1 from b."},
      {"move: a -= 1\nsecond wins: 1 < a <= 3", "Once a > 1 and a ≤ 3, the second player wins."},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *text = g_strconcat("let: c = -2\nstart: a = 9, b = 5\n", cases[i][0], NULL);
    g_autofree char *words = explain(text);
    if (!strstr(words, cases[i][1]))
      g_test_fail_printf("“%s” is not in “%s”", cases[i][1], words);
  }
}

static void test_endless_play(void) {
  static const struct {
    gboolean may_go_on;
    const char *text;
  } cases[] = {
      {TRUE, "start: n = 5\nmove: n += 1\nmove: n -= 1\nwin: n >= 9"},
      {TRUE, "start: n = 5\nmove: n -= k for k in 0..2"},
      {TRUE, "start: n = 5\nmove: n /= 2"},
      {TRUE, "start: n = 5\nmove: n += 2\nwin: n = 8"},
      {TRUE, "start: n = 0\nmove: n += 1\nmove: n *= 2\nwin: n >= 9"},
      {TRUE, "start: a = 1, b = 1\nmove: a += 1\nmove: b += 1\nwin: a >= 9"},
      {TRUE, "start: a = 1, b = 2\nmove: a = b, b = a"},
      {TRUE, "start: a = 1, b = 2\nmove: a -= 1, b += 1\nmove: a += 1, b -= 1"},
      {TRUE, "heaps: 5\nmove: h -> i, h - i for i in 1..h"},
      {TRUE, "heaps: 5\nmove: h -> h, h - 1"},
      {FALSE, "start: n = 1\nmove: n += 1\nmove: n *= 2\nwin: n >= 9"},
      {FALSE, "start: n = 50\nmove: n -= 2\nmove: n /= 3\nwin: n <= 9"},
      {FALSE, "start: n = 2, z = 0\nmove: n += 1, z = 1 if z != 1\nwin: n >= 9"},
      {FALSE, "start: n = 9\nmove: n -= k^2 for k in 1..isqrt(n)"},
      {FALSE, "start: a = 5, b = 5\nmove: a -= 2, b += 1\nmove: a += 1, b -= 2"},
      {FALSE, "heaps: 9\nmove: h -> i, h - k - i for k in {1, 2} for i in 0..h - k"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *words = explain(cases[i].text);
    if (g_str_has_suffix(words, "If play never ends, it is a draw.") != cases[i].may_go_on)
      g_test_fail_printf("%s", words);
  }
}

static void assert_writes(const Form *form, const char *expected) {
  g_autoptr(GError) error = NULL;
  g_auto(Form) again = {0};
  guint field = 0;
  g_autofree char *text = own_form_write(form, &field, &error);
  g_assert_no_error(error);
  if (expected)
    g_assert_cmpstr(text, ==, expected);
  g_assert_true(own_form_read(&again, text));
  g_assert_cmpuint(again.kind, ==, form->kind);
  g_autofree char *second = own_form_write(&again, &field, NULL);
  g_assert_cmpstr(second, ==, text);
}

typedef struct {
  guint kind;
  const char *texts[FIELD_COUNT];
  guint choices[FIELD_COUNT];
} Answers;

static Form form_of(const Answers *answers) {
  Form form = {answers->kind};
  for (guint i = 0; i < FIELD_COUNT; i++) {
    form.texts[i] = g_strdup(answers->texts[i]);
    form.choices[i] = answers->choices[i];
  }
  return form;
}

static void assert_answers(const Answers *answers, const char *expected) {
  g_auto(Form) form = form_of(answers);
  assert_writes(&form, expected);
}

static void test_exam_tasks(void) {
  assert_answers(
      &(Answers){KIND_GROW,
                 {[FIELD_HEAPS] = "(3; 8)",
                  [FIELD_ADD] = "2",
                  [FIELD_MULTIPLY] = "3",
                  [FIELD_GOAL] = "50",
                  [FIELD_BOUND] = "60",
                  [FIELD_PLAYERS] = "Ann, Ben"}},
      "players: Ann, Ben\nstart: a = 3, b = 8\nmove: a += 2\nmove: b += 2\nmove: a *= 3\n"
      "move: b *= 3\nlose: a + b > 60\nwin: a + b >= 50\n");
  assert_answers(
      &(Answers){KIND_TAKE,
                 {[FIELD_HEAPS] = "50",
                  [FIELD_TAKE] = "1–3 7",
                  [FIELD_DIVIDE] = "4",
                  [FIELD_FLOOR] = "11"}},
      "start: n = 50\nmove: n -= k for k in 1..3\nmove: n -= 7\nmove: n /= 4\nwin: n <= 11\n");
  assert_answers(
      &(Answers){KIND_GROW,
                 {[FIELD_HEAPS] = "2",
                  [FIELD_ADD] = "1..2, 2",
                  [FIELD_MULTIPLY] = "2",
                  [FIELD_GOAL] = "30"},
                 {[FIELD_ECHO] = 1}},
      "start: n = 2, last = 0\nmove: n += 1, last = 1 if last != 1\n"
      "move: n += 2, last = 2 if last != 2\nmove: n *= 2, last = 3 if last != 3\nwin: n >= 30\n");
  assert_answers(
      &(Answers){KIND_TAKE, {[FIELD_HEAPS] = "3, 5", [FIELD_TAKE] = "1.."}, {[FIELD_LAST] = 1}},
      "start: a = 3, b = 5\nmove: a -= k for k in 1..a\nmove: b -= k for k in 1..b\nstuck: wins\n");
}

static void test_every_choice_reads_back(void) {
  for (guint kind = 0; kind < KIND_COUNT; kind++)
    for (guint field = 0; field < FIELD_COUNT; field++) {
      const char *const *choices = own_form_fields[field].choices;
      for (guint choice = 0; choices && choices[choice]; choice++) {
        g_auto(Form) form = {0};
        own_form_fill_example(&form, kind);
        form.choices[field] = choice;
        assert_writes(&form, NULL);
      }
    }
}

static void test_what_fits(void) {
  static const char *const misfits[] = {
      "start: n = 9\nmove: n -= 1 # one\n",
      "start: n = 9\nmove: n -= 1 if n != 4\n",
      "start: n = 9\nfirst: n -= 1\nsecond: n -= 2\n",
      "start: n = 3 * 3\nmove: n -= 1\n",
      "start: n = 9\nmove: n -= 1\nstuck: draws\n",
      "start: n = 9\nmove: n -= 1\nmove: n += 2\nwin: n >= 20\n",
      "start: n = 9\nmove: n += 1\nwin: n >= 20\nlose: n > 30\n",
      "start: a = 9, b = 2\nmove: a += 1\nmove: b += 2\nwin: a + b >= 20\n",
      "start: a = 9, b = 2\nmove: a += 1\nmove: b += 1\nwin: a * b >= 20\n",
      "start: n = 9\nmove: n -="};
  g_auto(Form) form = {0};
  for (gsize i = 0; i < G_N_ELEMENTS(misfits); i++)
    g_assert_false(own_form_read(&form, misfits[i]));
  g_assert_true(own_form_read(&form, "about: One.\nabout: Two.\nSTART: s=9\nmove: s×=2\n"
                                     "move: s = s + 1\nwin: s ≥ 20\nshow: numbers\n"));
  assert_writes(&form, "about: One.\nabout: Two.\nstart: s = 9\nmove: s += 1\nmove: s *= 2\n"
                       "win: s >= 20\nshow: numbers\n");
}

static void test_refusals(void) {
  static const struct {
    guint field;
    const char *text;
  } cases[] = {{FIELD_HEAPS, ""},
               {FIELD_HEAPS, "1..3"},
               {FIELD_HEAPS, "-1"},
               {FIELD_HEAPS, "1 2 3 4 5 6 7"},
               {FIELD_TAKE, "two"},
               {FIELD_TAKE, "5..2"},
               {FIELD_DIVIDE, "0"},
               {FIELD_FLOOR, "1, 2"},
               {FIELD_FLOOR, "99999999999999999999"},
               {FIELD_PLAYERS, "Ann"},
               {FIELD_TITLE, "Task #3"}};
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    Answers answers = {KIND_TAKE, {[FIELD_HEAPS] = "9", [FIELD_TAKE] = "1"}};
    g_autoptr(GError) error = NULL;
    guint field = 0;
    answers.texts[cases[i].field] = cases[i].text;
    g_auto(Form) form = form_of(&answers);
    g_assert_null(own_form_write(&form, &field, &error));
    g_assert_nonnull(error);
    g_assert_cmpuint(field, ==, cases[i].field);
  }
}

static void test_aims(void) {
  static const char *const cases[][3] = {
      {"start: n = 9 | move: n -= 1", "wants to make the last move", "wants to make the last move"},
      {"start: n = 1 | move: n += 1 | win: n >= 9", "goal: n ≥ 9", "goal: n ≥ 9"},
      {"start: n = 1 | move: n += 1 | lose: n >= 9", "to avoid: n ≥ 9", "to avoid: n ≥ 9"},
      {"start: n = 5 | first: n += 1 | second: n -= 2 | first wins: n = 9 | second wins: n = 0",
       "goal: n = 9", "goal: n = 0"},
      /* The goal alone would hide the danger of passing it. */
      {"start: n = 1 | move: n *= 2 | lose: n > 12 | win: n >= 9", NULL, NULL},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *spec = g_strconcat("own:", cases[i][0], NULL);
    g_autoptr(Game) game = catalog_game_new(spec, NULL);
    g_autofree char *first = game_aim(game, PLAYER_FIRST), *second = game_aim(game, PLAYER_SECOND);
    g_assert_cmpstr(first, ==, cases[i][1]);
    g_assert_cmpstr(second, ==, cases[i][2]);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/own/editing/sentences", test_sentences);
  g_test_add_func("/own/editing/aims", test_aims);
  g_test_add_func("/own/editing/russian", test_russian);
  g_test_add_func("/own/editing/phrases", test_phrases);
  g_test_add_func("/own/editing/endless-play", test_endless_play);
  g_test_add_func("/own/editing/exam-tasks", test_exam_tasks);
  g_test_add_func("/own/editing/every-choice-reads-back", test_every_choice_reads_back);
  g_test_add_func("/own/editing/what-fits", test_what_fits);
  g_test_add_func("/own/editing/refusals", test_refusals);
  return g_test_run();
}
