/* What every game of the catalog must do, whatever its rules. */
#include "conformance/samples.h"

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_rules_tests();
  add_value_tests();
  add_figure_tests();
  return g_test_run();
}
