#include <string.h>

#include "base/audience.h"
#include "base/error.h"
#include "game/spec.h"
#include "support/fixtures.h"

static const OptionWord goals[] = {{"normal", "Normal"}, {"misere", "Misère"}, {NULL}};
static const OptionWord any[] = {{"any", "Any"}, {NULL}};

static const Option options[] = {
    {"size", "Size", OPTION_NUMBER, "3", .least = 2, .most = 4},
    {"take", "Take", OPTION_LIST, NULL, any, .least = -9, .most = 9, .most_items = 3},
    {"goal", "Goal", OPTION_CHOICE, "normal", goals},
    {NULL},
};

static Spec *parse(const char *text) {
  g_autoptr(GError) error = NULL;
  Spec *spec = spec_parse(text, options, &error);
  g_assert_no_error(error);
  return spec;
}

static void test_normal_form(void) {
  static const char *const cases[][2] = {
      {"toy", "toy"},
      {"toy:", "toy"},
      {"toy:size=3,goal=normal", "toy"},
      {" TOY : Goal = MISERE , size = +04 ,", "toy:size=4,goal=misere"},
      {"toy:take=−1/ +2 /0", "toy:take=-1/2/0"},
      {"toy:take=1-3", "toy:take=1/2/3"},
      {"toy:take=4–6", "toy:take=4/5/6"},
      {"toy:take=-1..1", "toy:take=-1/0/1"},
      {"toy:take=-3--1", "toy:take=-3/-2/-1"},
      {"toy:take=7, 2 - 3,size=4", "toy:size=4,take=7/2/3"},
      {"toy:take=5,-1,−2", "toy:take=5/-1/-2"},
      {"toy:take=Any", "toy:take=any"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(Spec) spec = parse(cases[i][0]);
    g_autofree char *normal = spec_to_string(spec);
    g_assert_cmpstr(normal, ==, cases[i][1]);
  }
}

static void test_values(void) {
  static const int takes[] = {3, -1};
  g_autoptr(Spec) spec = parse("toy:take=3/-1");
  g_autoptr(GArray) list = spec_list(spec, "take");
  g_assert_cmpmem(list->data, list->len * sizeof(int), takes, sizeof takes);
  g_assert_cmpint(spec_number(spec, "size"), ==, 3);
  g_assert_true(spec_is(spec, "goal", "normal"));
  g_autoptr(Spec) worded = parse("toy:take=any");
  g_autoptr(GArray) none = spec_list(worded, "take");
  g_assert_cmpuint(none->len, ==, 0);
}

static void test_refusals(void) {
  static const char *const cases[][3] = {
      {"toy:colour=red", "“colour”", "size, take, goal"},
      {"toy:size", "“size”", "key=value"},
      {"toy:take=1,two", "“two”", "“/”"},
      {"toy:take=3-1", "“take=3-1”", "ranges"},
      {"toy:take=1-", "“take=1-”", "ranges"},
      {"toy:take=1-2-3", "“take=1-2-3”", "ranges"},
      {"toy:take=1-4", "“take=1-4”", "at most 3"},
      {"toy:take=9-10", "“take=9-10”", "from −9 to 9"},
      {"toy:size=2-2", "“size=2-2”", "from 2 to 4"},
      {"toy:size=2,size=2", "“size”", "twice"},
      {"toy:size=5", "“size=5”", "from 2 to 4"},
      {"toy:size=2/3", "“size=2/3”", "from 2 to 4"},
      {"toy:size=4294967299", "“size=4294967299”", "from 2 to 4"},
      {"toy:take=", "“take=”", "any"},
      {"toy:take=1//2", "“take=1//2”", "from −9 to 9"},
      {"toy:take=1/2/3/4", "“take=1/2/3/4”", "at most 3"},
      {"toy:goal=\xFF", "“goal=\xEF\xBF\xBD”", "normal, misere"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_null(spec_parse(cases[i][0], options, &error));
    g_assert_error(error, SARRUS_ERROR, SARRUS_ERROR_SPEC);
    assert_contains(error->message, cases[i][1]);
    assert_contains(error->message, cases[i][2]);
  }
}

static void test_too_long(void) {
  g_autoptr(GError) error = NULL;
  g_autofree char *text = g_strnfill(100000, 'a');
  g_assert_null(spec_parse(text, options, &error));
  g_assert_error(error, SARRUS_ERROR, SARRUS_ERROR_LIMIT);
}

static void test_refusals_in_window(void) {
  static const char *const cases[][2] = {
      {"toy:size=5", ": “5” will not do. Write a whole number from 2 to 4."},
      {"toy:take=1/x/2", ": “x” will not do. Write whole numbers from −9 to 9"},
      {"toy:take=1-4", ": write at most 3 numbers."},
  };
  audience_set_window(TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_null(spec_parse(cases[i][0], options, &error));
    g_assert_nonnull(strstr(error->message, cases[i][1]));
    g_assert_null(strchr(error->message, '='));
  }
  audience_set_window(FALSE);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/spec/normal-form", test_normal_form);
  g_test_add_func("/spec/values", test_values);
  g_test_add_func("/spec/refusals", test_refusals);
  g_test_add_func("/spec/too-long", test_too_long);
  g_test_add_func("/spec/refusals-in-window", test_refusals_in_window);
  return g_test_run();
}
