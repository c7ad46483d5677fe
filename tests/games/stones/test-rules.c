/* The rules of stones: specs, moves and counts. */
#include <string.h>

#include "catalog/catalog.h"
#include "support/fixtures.h"

static void test_bad_specs(void) {
  static const char *const cases[][2] = {
      {"stones:take=0", "from 1 to"},
      {"stones:take=", "any"},
      {"stones:take=1//2", "take"},
      {"stones:heap=", "from 0 to"},
      {"stones:heap=-1", "from 0 to"},
      {"stones:heap=1000001", "1000000"},
      {"stones:heap=1/1/1/1/1/1/1/1/1/1/1", "10"},
      {"stones:heap=1000000/1000000/1000000/1,take=any", "3000000"},
      {"stones:last=draws", "loses"},
      {"stones:pile=3", "heap, take, last"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_null(catalog_game_new(cases[i][0], &error));
    assert_contains(error->message, cases[i][1]);
  }
}

static void test_bad_moves(void) {
  static const char *const cases[][3] = {
      {"stones", "4", "1, 2, 3"},
      {"stones", "-1", "1, 2, 3"},
      {"stones", "two", "such as 1"},
      {"stones:heap=2", "3", "heap of 2 stones"},
      {"stones:heap=0", "1", "over"},
      {"stones:take=any", "0", "from one stone"},
      {"stones:take=any", "1048577", "from one stone"},
      {"stones:heap=3/4", "1", "such as 1_1"},
      {"stones:heap=3/4", "1_3", "from 1 to 2"},
      {"stones:heap=3/0", "1_2", "heap of 0 stones"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Position) position = fixture_position(cases[i][0], "");
    g_assert_cmpint(position_read_move(position, cases[i][1], &error), ==, MOVE_NONE);
    assert_contains(error->message, cases[i][2]);
  }
}

static void test_order_of_moves(void) {
  g_autoptr(Position) position = fixture_position("stones:heap=3/1/5,take=4/2/2", "");
  g_autoptr(GArray) moves = position_moves(position);
  g_autofree char *names = game_move_names(position->game, moves, NOTATION_PLAIN);
  g_assert_cmpstr(names, ==, "2_1 2_3 4_3");
}

static void test_stuck_player(void) {
  g_autoptr(Position) normal = fixture_position("stones:heap=3,take=2", "2");
  g_autoptr(Position) misere = fixture_position("stones:heap=3,take=2,last=loses", "2");
  g_assert_cmpint(position_outcome(normal).winner, ==, WINNER_FIRST);
  g_assert_cmpint(position_outcome(misere).winner, ==, WINNER_SECOND);
}

static void assert_counts(const char *spec, gulong positions, gulong classes, gulong games) {
  g_autoptr(Game) game = fixture_game(spec);
  g_autoptr(Monitor) monitor = monitor_new(NULL, NO_TIME_LIMIT);
  g_autoptr(Census) census = catalog_census(game, 1 << 24, monitor);
  g_assert_cmpuint(mpz_get_ui(census_count(census, COUNT_POSITIONS)), ==, positions);
  g_assert_cmpuint(mpz_get_ui(census_count(census, COUNT_CLASSES)), ==, classes);
  g_assert_cmpuint(mpz_get_ui(census_count(census, COUNT_GAMES)), ==, games);
}

static void test_counts(void) {
  /* The same game by formula and by walking. */
  assert_counts("stones:heap=6,take=any", 12, 12, 32);
  assert_counts("stones:heap=6,take=1/2/3/4/5/6", 12, 12, 32);
  assert_counts("stones:heap=0,take=any", 1, 1, 1);
  assert_counts("stones:heap=1/1", 4, 3, 2);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/stones/bad-specs", test_bad_specs);
  g_test_add_func("/stones/bad-moves", test_bad_moves);
  g_test_add_func("/stones/order-of-moves", test_order_of_moves);
  g_test_add_func("/stones/stuck-player", test_stuck_player);
  g_test_add_func("/stones/counts", test_counts);
  return g_test_run();
}
