/* The map of Stones comes from the game written out, so it is held to the engine of Stones. */
#include "catalog/catalog.h"
#include "games/stones/map.h"
#include "support/fixtures.h"

static const EngineLimits limits = {1, 64 << 20};

static void keep(gpointer data, guint64 first, const MapLabel *labels, guint count) {
  g_array_append_vals(data, labels, count);
}

static void check_map(const char *spec, const MapRange *ranges, guint count) {
  g_autoptr(Game) game = catalog_game_new(spec, NULL);
  g_autoptr(GArray) labels = g_array_new(FALSE, FALSE, sizeof(MapLabel));
  MapRequest request = {ranges, count, .take = keep, .data = labels};
  g_assert_true(stones_map.sweep(game, &request, limits, NULL, NULL));
  g_assert_cmpuint(labels->len, >, 1);
  for (guint i = 0; i < labels->len; i++) {
    gint64 at[2] = {0}, found[2] = {0};
    map_values_at(ranges, count, i, at);
    g_autoptr(Position) position = stones_map.position_at(game, ranges, count, at, NULL);
    g_autoptr(Engine) engine = catalog_engine_new(position->game, limits);
    Result result = engine_value(engine, position, SCOPE_VALUE, NULL);
    g_assert_cmpint(g_array_index(labels, MapLabel, i).winner, ==, result.winner);
    if (result.remoteness != REMOTENESS_NONE)
      g_assert_cmpint(g_array_index(labels, MapLabel, i).remoteness, ==, result.remoteness);
    g_assert_true(stones_map.locate(position, ranges, count, found));
    g_assert_cmpmem(found, sizeof found, at, sizeof at);
  }
}

static void test_labels(void) {
  static const MapRange ranges[] = {{"a", 0, 9}, {"b", 1, 6}};
  check_map("stones:heap=5,take=1/3/4", ranges, 1);
  check_map("stones:heap=5,take=2/3,last=loses", ranges, 1);
  check_map("stones:heap=4/4,take=any,last=loses", ranges, 2);
  check_map("stones:heap=3/4/5,take=any", ranges, 2);
  check_map("stones:heap=3/4/5,take=2/5,last=loses", ranges + 1, 1);
}

static void test_refusals(void) {
  g_autoptr(Game) game = catalog_game_new("stones", NULL);
  g_autoptr(GError) name = NULL, size = NULL;
  g_assert_null(stones_map.with_values(game, &(MapRange){"b", 1, 1}, 1, &name));
  assert_contains(name->message, "no name “b”");
  MapRequest request = {&(MapRange){"a", -1, 3}, 1};
  g_assert_false(stones_map.sweep(game, &request, limits, NULL, &size));
  assert_contains(size->message, "from 0 to");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/stones/map/labels", test_labels);
  g_test_add_func("/stones/map/refusals", test_refusals);
  return g_test_run();
}
