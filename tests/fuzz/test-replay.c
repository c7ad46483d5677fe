#include "targets.h"

/* A file is named "good-…" if the parser must accept it, and else "bad-…". */
static void test_replay(gconstpointer data) {
  const FuzzTarget *target = data;
  const char *folder = g_test_get_filename(G_TEST_DIST, "fuzz", "inputs", target->name, NULL);
  g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
  g_assert_nonnull(files);
  guint count = 0;
  for (const char *name; (name = g_dir_read_name(files)); count++) {
    g_autofree char *path = g_build_filename(folder, name, NULL), *text = NULL;
    gsize size = 0;
    g_test_message("%s", name);
    g_assert_true(g_file_get_contents(path, &text, &size, NULL));
    g_assert_cmpint(target->check(text, size), ==, g_str_has_prefix(name, "good-"));
  }
  g_assert_cmpuint(count, >, 0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (const FuzzTarget *target = fuzz_targets; target->name; target++) {
    g_autofree char *path = g_strconcat("/fuzz/replay/", target->name, NULL);
    g_test_add_data_func(path, target, test_replay);
  }
  return g_test_run();
}
