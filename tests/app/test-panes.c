/* Where the side panels go as the window changes its size. */
#include "app/panes/panes-plan.h"

static PanesNeeds window_of(int width, int height) {
  return (PanesNeeds){width,       height, 1, 300, 300, {{TRUE, 200, 200}, {TRUE, 200, 200}},
                      GTK_PACK_END};
}

static void test_folding(void) {
  PanesNeeds needs = window_of(1280, 750);
  PanesPlan plan = panes_plan(&needs);
  g_assert_cmpint(plan.sides[GTK_PACK_START].width, ==, 313);
  g_assert_cmpint(plan.center.width, ==, 1280 - 2 * 313);

  needs.roomy_width = 960;
  plan = panes_plan(&needs);
  g_assert_cmpint(plan.sides[GTK_PACK_START].width, ==, 0);
  g_assert_cmpint(plan.center.width, ==, 960);

  needs = window_of(800, 550);
  plan = panes_plan(&needs);
  g_assert_cmpint(plan.sides[GTK_PACK_START].width, ==, 0);
  g_assert_cmpint(plan.center.width, ==, 560);
  needs.preferred = GTK_PACK_START;
  plan = panes_plan(&needs);
  g_assert_cmpint(plan.sides[GTK_PACK_END].width, ==, 0);
  g_assert_cmpint(plan.center.x, ==, 240);

  needs = window_of(480, 750);
  plan = panes_plan(&needs);
  g_assert_cmpint(plan.center.width, ==, 480);
  g_assert_cmpint(plan.sides[GTK_PACK_END].y, ==, 480);
  needs.least_height = 440;
  g_assert_cmpint(panes_plan(&needs).sides[GTK_PACK_END].height, ==, 220);
  needs.least_height = 500;
  g_assert_cmpint(panes_plan(&needs).center.height, ==, 750);

  needs = window_of(480, 500);
  g_assert_cmpint(panes_plan(&needs).center.height, ==, 500);
  needs.was_asked_for = TRUE;
  g_assert_cmpint(panes_plan(&needs).sides[GTK_PACK_END].height, ==, 500);
}

static int area_of(GtkAllocation box) {
  return box.width * box.height;
}

static void test_parts_fill_the_room(void) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  for (int round = 0; round < 2000; round++) {
    PanesNeeds needs =
        window_of(g_rand_int_range(rand, 360, 2600), g_rand_int_range(rand, 300, 1400));
    needs.preferred = g_rand_boolean(rand);
    for (int side = 0; side < 2; side++)
      needs.sides[side] = (PanelNeeds){g_rand_boolean(rand), g_rand_int_range(rand, 100, 360), 200,
                                       g_rand_boolean(rand) * g_rand_int_range(rand, 1, 3000)};
    PanesPlan plan = panes_plan(&needs);
    g_assert_cmpint(area_of(plan.center) + area_of(plan.sides[0]) + area_of(plan.sides[1]), ==,
                    needs.width * needs.height);
    g_assert_cmpint(plan.center.width, >=, MIN(needs.width, 420));
    for (int side = 0; side < 2; side++)
      g_assert_true(
          !plan.sides[side].width ||
          (needs.sides[side].is_wanted && plan.sides[side].width >= needs.sides[side].least_width));
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/panes/folding", test_folding);
  g_test_add_func("/panes/parts-fill-the-room", test_parts_fill_the_room);
  return g_test_run();
}
