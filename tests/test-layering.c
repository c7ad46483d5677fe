/* Data flows one way: a folder of src/ includes only from those in the layers before it. */
#include <glib.h>
#include <string.h>

enum { NO_LAYER = -1 };

static const struct {
  const char *folder;
  int layer;
} folders[] = {
    {"base", 0},    {"game", 1},   {"solve", 2}, {"record", 3},   {"analysis", 4}, {"scene", 5},
    {"figures", 6}, {"export", 8}, {"games", 9}, {"catalog", 10}, {"cli", 11},     {"app", 11},
};

static int layer_of(const char *folder) {
  for (gsize i = 0; i < G_N_ELEMENTS(folders); i++)
    if (g_str_equal(folders[i].folder, folder))
      return folders[i].layer;
  return NO_LAYER;
}

static gboolean may_include(const char *folder, const char *header) {
  if (g_regex_match_simple("^(gtk/|gdk/|gsk/|adwaita)", header, 0, 0))
    return g_str_equal(folder, "app");
  g_autofree char *target = g_strndup(header, strcspn(header, "/"));
  return !strstr(header, "..") &&
         (g_str_equal(target, folder) || layer_of(target) < layer_of(folder));
}

/* Each of the next two returns how many includes it saw. */
static guint check_file(const char *folder, const char *path) {
  g_autofree char *text = NULL;
  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  g_autoptr(GRegex) include =
      g_regex_new("^\\s*#\\s*include\\s*[\"<]([^\">]+)", G_REGEX_MULTILINE, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  guint seen = 0;
  for (g_regex_match(include, text, 0, &match); g_match_info_matches(match);
       g_match_info_next(match, NULL), seen++) {
    g_autofree char *header = g_match_info_fetch(match, 1);
    if (!may_include(folder, header))
      g_test_fail_printf("%s may not include %s", path, header);
  }
  return seen;
}

static guint check_tree(const char *folder, const char *path) {
  g_autoptr(GDir) directory = g_dir_open(path, 0, NULL);
  if (!directory)
    return g_regex_match_simple("\\.[ch]$", path, 0, 0) ? check_file(folder, path) : 0;
  guint seen = 0;
  for (const char *name = NULL; (name = g_dir_read_name(directory));) {
    g_autofree char *child = g_build_filename(path, name, NULL);
    seen += check_tree(folder, child);
  }
  return seen;
}

static void test_sources(void) {
  const char *root = g_test_get_filename(G_TEST_DIST, "..", "src", NULL);
  g_autoptr(GDir) directory = g_dir_open(root, 0, NULL);
  guint seen = 0;
  for (const char *name = NULL; (name = g_dir_read_name(directory));) {
    g_autofree char *path = g_build_filename(root, name, NULL);
    guint includes = check_tree(name, path);
    if (includes && layer_of(name) == NO_LAYER)
      g_test_fail_printf("src/%s belongs to no layer", name);
    seen += includes;
  }
  g_assert_cmpuint(seen, >, 0);
}

static void test_rule(void) {
  g_assert_true(may_include("solve", "game/position.h"));
  g_assert_true(may_include("games", "games/determinant/engine/node.h"));
  g_assert_true(may_include("game", "gio/gio.h"));
  g_assert_true(may_include("app", "adwaita.h"));
  g_assert_false(may_include("game", "games/determinant/rules.h"));
  g_assert_false(may_include("game", "../games/determinant/rules.h"));
  g_assert_false(may_include("cli", "app/shell/window.h"));
  g_assert_false(may_include("app", "cli/frame/json.h"));
  g_assert_false(may_include("cli", "gtk/gtk.h"));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/layering/rule", test_rule);
  g_test_add_func("/layering/sources", test_sources);
  return g_test_run();
}
