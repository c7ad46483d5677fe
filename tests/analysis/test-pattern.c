/* Patterns are found where they are known to be, and proved only where the argument holds. */
#include "analysis/pattern.h"
#include "catalog/catalog.h"
#include "support/fixtures.h"

#define NUMBER "own:start: a = 9 | "
#define HEAP "own:let: a = 9 | heaps: a | "
#define PAIR "own:start: a = 3, b = 4 | "

static const struct {
  const char *spec;
  guint axes;
  gboolean is_proved;
  const char *text; /* a part of it, or NULL for no pattern */
} cases[] = {
    {"stones", 1, TRUE, "a is a multiple of 4. This is proved"},
    {"stones:last=loses", 1, TRUE, "by 4, leaves the remainder 1."},
    {"stones:take=1/3/4", 1, TRUE, "by 7, leaves one of the remainders 0, 2."},
    {"stones:heap=3/4,take=any", 2, TRUE, "a = b. This is proved by Bouton"},
    {"stones:heap=3/4/5,take=any", 2, TRUE, "xor(a, b) is 5."},
    {"stones:heap=3/4/5,take=any", 3, TRUE, "xor(a, b, c) is 0."},
    {"stones:heap=3/4", 2, FALSE, "a − b is a multiple of 4. This is seen up to a = 31, b = 31"},
    {"stones:heap=3/4,take=any,last=loses", 2},
    {NUMBER "move: a -= k for k in 1..2 if a >= k | win: a = 0", 1, TRUE, "multiple of 3"},
    {NUMBER "move: a += k for k in 1..3 | win: a >= 41", 1, FALSE, "seen up to a = 40"},
    /* Each of these changes its ways beyond the labels that are looked at. */
    {NUMBER "move: a -= 1 | move: a -= 5000", 1, FALSE, "seen up to a = 1023"},
    {NUMBER "move: a -= 1 | move: a -= 2 if a > 5000", 1, FALSE, "multiple of 2"},
    {NUMBER "move: a -= 1 | move: a -= 2 if a % 5000 = 4999", 1, FALSE, "multiple of 2"},
    {NUMBER "move: a -= 1 | lose: a = 5000", 1, FALSE, "multiple of 2"},
    {PAIR "move: a = k for k in 0..a-1 | move: b -= k for k in 1..min(b, 99)", 2, FALSE, "a = b"},
    {HEAP "move: h -> i, h-k-i for k in 1..2 for i in 0..h-k", 1, TRUE,
     "period 12. It holds from a = 71 on. This is proved by Guy"},
    {HEAP "move: h -> i, h-k-i for k in 1..2 for i in 0..min(h-k, 5000)", 1, FALSE, "period 12"},
    {HEAP "move: h -> i, h-2-i for i in 0..h-2", 1, TRUE, "period 34. It holds from a = 53 on."},
    {HEAP "move: h -> i, h-i for i in 1..h-1 if 2*i != h", 1},
    {NUMBER "move: a -= k*k for k in 1..isqrt(a)", 1},
    {PAIR "move: a -= k for k in 1..a | move: b -= k for k in 1..b | "
          "move: a -= k, b -= k for k in 1..min(a, b)",
     2},
};

static void test_cases(void) {
  static const MapRange ranges[] = {{"a", 0, 12}, {"b", 0, 5}, {"c", 0, 5}};
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Game) game = catalog_game_new(cases[i].spec, &error);
    g_assert_no_error(error);
    g_autoptr(Pattern) pattern = pattern_find(game, game->entry->map, ranges, cases[i].axes,
                                              (EngineLimits){1, 64 << 20}, NULL);
    g_test_message("%s: %s", cases[i].spec, pattern ? pattern->text : "none");
    g_assert_cmpint(pattern != NULL, ==, cases[i].text != NULL);
    if (pattern) {
      assert_contains(pattern->text, cases[i].text);
      g_assert_cmpint(pattern->is_proved, ==, cases[i].is_proved);
    }
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/pattern/cases", test_cases);
  return g_test_run();
}
