/* sarrus-bench SARRUS-CLI [GROUP…]: measures whole processes, and prints the figures. */
#include <stdlib.h>

#include "bench.h"

static const struct {
  const char *name;
  void (*run)(const Bench *bench);
} groups[] = {
    {"cuts", bench_cuts},
    {"determinant", bench_determinant},
    {"export", bench_export},
    {"gomoku", bench_gomoku},
    {"mnk", bench_mnk},
    {"own", bench_own},
    {"own-boards", bench_own_boards},
    {"records", bench_records},
    {"sage", bench_sage},
    {"small-games", bench_small_games},
    {"stones", bench_stones},
};

static gboolean is_group(const char *name) {
  for (gsize i = 0; i < G_N_ELEMENTS(groups); i++)
    if (g_str_equal(groups[i].name, name))
      return TRUE;
  return FALSE;
}

static int print_usage(void) {
  g_printerr("Usage: sarrus-bench SARRUS-CLI [GROUP...]\nGroups:");
  for (gsize i = 0; i < G_N_ELEMENTS(groups); i++)
    g_printerr(" %s", groups[i].name);
  g_printerr("\n");
  return 2;
}

int main(int argc, char **argv) {
  if (argc == 4 && g_str_equal(argv[1], "--plain-determinant"))
    return bench_plain_determinant(argv[2], argv[3]);
  if (argc == 3 && g_str_equal(argv[1], "--plain-solver"))
    return bench_plain_solver(argv[2]);
  if (argc == 3 && g_str_equal(argv[1], "--plain-own"))
    return bench_plain_own(argv[2]);
  if (argc == 3 && g_str_equal(argv[1], "--plain-dominoes"))
    return bench_plain_dominoes(argv[2]);
  if (argc == 3 && g_str_equal(argv[1], "--make-gomoku-positions"))
    return bench_make_gomoku_positions(argv[2]);
  if (argc == 3 && g_str_equal(argv[1], "--generic-solver"))
    return bench_generic_solver(argv[2]);
  if (argc < 2 || argv[1][0] == '-')
    return print_usage();
  const char *const *chosen = (const char *const *)argv + 2;
  for (int i = 0; chosen[i]; i++)
    if (!is_group(chosen[i]))
      return print_usage();
  Bench bench = {.cli = argv[1], .self = argv[0]};
  g_print("Whole processes, wall-clock time, %u cores.\n", g_get_num_processors());
  for (gsize i = 0; i < G_N_ELEMENTS(groups); i++)
    if (!chosen[0] || g_strv_contains(chosen, groups[i].name))
      groups[i].run(&bench);
  return EXIT_SUCCESS;
}
