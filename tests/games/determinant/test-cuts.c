/* No margin rests on one cut. `./dev bench cuts` does the same as deep as its time allows. */
#include "catalog/catalog.h"
#include "games/determinant/random-determinant.h"
#include "games/determinant/without-cuts.h"

enum { MEMORY = 1 << 20 };

static void test_each_cut_off(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(5);
  g_autoptr(Monitor) monitor = monitor_new(NULL, NO_TIME_LIMIT);
  for (NumbersKind kind = 0; kind < NUMBERS_KINDS; kind++) {
    g_autoptr(Game) game = random_determinant_game(rand, kind % 2 ? 3 : 4, kind);
    g_autoptr(Line) line = random_determinant_line(rand, game, 8);
    g_autoptr(Engine) engine = catalog_engine_new(game, (EngineLimits){1, 16 * MEMORY});
    gint32 margin = engine_value(engine, line->end, SCOPE_VALUE, NULL).margin;
    for (Cut cut = 0; cut < CUT_KINDS; cut++)
      for (int error = -1; error <= 1; error++)
        g_assert_cmpint(margin_holds_without(cut, line->end, margin + error, MEMORY, monitor), ==,
                        error == 0);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/determinant/cuts/each-off", test_each_cut_off);
  return g_test_run();
}
