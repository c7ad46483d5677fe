/* Each disguise against its own rule, which sees nothing but the names of the moves. */
#include <math.h>
#include <string.h>

#include "games/lines/disguises.h"
#include "games/lines/jam-board.h"
#include "support/fixtures.h"

typedef gboolean (*NativeRule)(const char *a, const char *b, const char *c);

static int number_of(const char *name) {
  return g_ascii_digit_value(*name);
}

static gboolean add_up_to_15(const char *a, const char *b, const char *c) {
  return number_of(a) + number_of(b) + number_of(c) == 15;
}

static gboolean share_a_letter(const char *a, const char *b, const char *c) {
  for (; *a; a = g_utf8_next_char(a))
    if (g_utf8_strchr(b, -1, g_utf8_get_char(a)) && g_utf8_strchr(c, -1, g_utf8_get_char(a)))
      return TRUE;
  return FALSE;
}

static double distance_to_road(Point point, int number) {
  JamRoad road = jam_road(number);
  Point along = {road.to.x - road.from.x, road.to.y - road.from.y};
  Point offset = {point.x - road.from.x, point.y - road.from.y};
  double share =
      (offset.x * along.x + offset.y * along.y) / (along.x * along.x + along.y * along.y);
  share = CLAMP(share, 0, 1);
  return hypot(offset.x - share * along.x, offset.y - share * along.y);
}

static gboolean passes(const char *road, int town) {
  return distance_to_road(jam_town(town).at, number_of(road)) < 1e-6;
}

static gboolean meet_in_a_town(const char *a, const char *b, const char *c) {
  for (int town = 0; town < JAM_TOWNS; town++)
    if (passes(a, town) && passes(b, town) && passes(c, town))
      return TRUE;
  return FALSE;
}

typedef struct {
  NativeRule rule;
  GHashTable *seen;
  char *taken[DISGUISE_MOVES]; /* in the order of play */
} Walk;

static Winner native_winner(const Walk *walk, int count) {
  for (int a = 0; a < count; a++)
    for (int b = a + 2; b < count; b += 2)
      for (int c = b + 2; c < count; c += 2)
        if (walk->rule(walk->taken[a], walk->taken[b], walk->taken[c]))
          return a % 2 ? WINNER_SECOND : WINNER_FIRST;
  return count == DISGUISE_MOVES ? WINNER_DRAW : WINNER_UNKNOWN;
}

static void visit(Walk *walk, const Position *position, int count) {
  if (g_hash_table_contains(walk->seen, position))
    return;
  g_hash_table_add(walk->seen, position_copy(position));
  g_assert_cmpint(position_outcome(position).winner, ==, native_winner(walk, count));
  g_autoptr(GArray) moves = position_moves(position);
  for (guint i = 0; i < moves->len; i++) {
    Move move = g_array_index(moves, Move, i);
    g_autofree char *name = game_move_name(position->game, move, NOTATION_PLAIN);
    g_autoptr(Position) next = position_after(position, move);
    walk->taken[count] = name;
    visit(walk, next, count + 1);
  }
}

static void check_every_position(const char *spec, NativeRule rule) {
  g_autoptr(Position) start = fixture_position(spec, "");
  g_autoptr(GHashTable) seen =
      g_hash_table_new_full(position_hash, position_equal, (GDestroyNotify)position_free, NULL);
  visit(&(Walk){rule, seen}, start, 0);
  g_assert_cmpuint(g_hash_table_size(seen), ==, 5478);
  g_assert_cmpstr(start->game->disguises, ==, "tictactoe");
}

static void test_native_rules(void) {
  check_every_position("fifteen", add_up_to_15);
  check_every_position("words", share_a_letter);
  check_every_position("words:lang=ru", share_a_letter);
  check_every_position("jam", meet_in_a_town);
}

static void test_map(void) {
  static const int towns_on_road[] = {0, 2, 3, 2, 3, 4, 3, 2, 3, 2};
  for (int road = 1; road <= DISGUISE_MOVES; road++) {
    int count = 0;
    for (int i = 0; i < JAM_TOWNS; i++) {
      JamTown town = jam_town(i);
      if (town.roads[0] == road || town.roads[1] == road || town.roads[2] == road) {
        g_assert_cmpfloat(distance_to_road(town.at, road), <, 1e-6);
        count++;
      } else {
        g_assert_cmpfloat(distance_to_road(town.at, road), >, 50);
      }
    }
    g_assert_cmpint(count, ==, towns_on_road[road]);
  }
}

static void test_shared_states(void) {
  static const char *const cases[][2] = {
      {"fifteen", "5 2 3 1"},
      {"jam", "5 2 3 1"},
      {"words", "hear Hot BRIM wasp"},
      {"words:lang=ru", "НЁБО сок Нить рыба"},
      {"mnk:width=3,height=3,k=3", "b2 a3 b1 c2"},
  };
  g_autoptr(Line) plain = fixture_line("tictactoe", "b2 a3 b1 c2");
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(Line) line = fixture_line(cases[i][0], cases[i][1]);
    g_assert_cmpmem(line->moves->data, line->moves->len * sizeof(Move), plain->moves->data,
                    plain->moves->len * sizeof(Move));
    g_assert_cmpmem(line->end->state, line->game->state_size, plain->end->state,
                    plain->game->state_size);
  }
}

static void test_order(void) {
  static const char *const cases[][2] = {
      {"fifteen", "1 2 3 4 5 6 7 8 9"},
      {"jam", "1 2 3 4 5 6 7 8 9"},
      {"words", "HOT FORM WOES TANK HEAR WASP TIED BRIM SHIP"},
      {"words:lang=ru", "сок клин река бусы небо рыба сеть нить тор"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(Position) start = fixture_position(cases[i][0], "");
    g_autoptr(GArray) moves = position_moves(start);
    g_autofree char *names = game_move_names(start->game, moves, NOTATION_PLAIN);
    g_assert_cmpstr(names, ==, cases[i][1]);
  }
}

static void test_refusals(void) {
  static const char *const cases[][4] = {
      {"fifteen", "5", "5", "Cards left: 1, 2, 3, 4, 6"},
      {"fifteen", "", "0", "from 1 to 9"},
      {"jam", "1", "1", "Roads left: 2, 3"},
      {"jam", "", "b2", "from 1 to 9"},
      {"words", "BRIM", "brim", "Words left: FORM, HEAR"},
      {"words", "", "сок", "BRIM, FORM"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(Position) position = fixture_position(cases[i][0], cases[i][1]);
    g_autoptr(GError) error = NULL;
    g_assert_cmpint(position_read_move(position, cases[i][2], &error), ==, MOVE_NONE);
    assert_contains(error->message, cases[i][3]);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/disguises/native-rules", test_native_rules);
  g_test_add_func("/disguises/map", test_map);
  g_test_add_func("/disguises/shared-states", test_shared_states);
  g_test_add_func("/disguises/order", test_order);
  g_test_add_func("/disguises/refusals", test_refusals);
  return g_test_run();
}
