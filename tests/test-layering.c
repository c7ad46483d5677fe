/* Data flows one way: a folder of src/ includes only from those in the layers before it. Only the
 * catalog knows which games there are. That they form no ring is for test-rings.c. */
#include <string.h>

#include "catalog/catalog.h"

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
  if (g_str_equal(target, "games") && !g_str_equal(folder, "games") &&
      !g_str_equal(folder, "catalog"))
    return FALSE;
  return !strstr(header, "..") &&
         (g_str_equal(target, folder) || layer_of(target) < layer_of(folder));
}

/* The first group of every match. */
static GPtrArray *find_all(const char *pattern, const char *text) {
  g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  GPtrArray *found = g_ptr_array_new_with_free_func(g_free);
  for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
       g_match_info_next(match, NULL))
    g_ptr_array_add(found, g_match_info_fetch(match, 1));
  return found;
}

static GPtrArray *includes_of(const char *text) {
  return find_all("^\\s*#\\s*include\\s*[\"<]([^\">]+)", text);
}

/* `path` is that of a file or folder within src/. Returns how many sources it has visited. */
static guint visit(const char *path, void (*check)(const char *path, const char *text)) {
  g_autofree char *full = g_test_build_filename(G_TEST_DIST, "..", "src", path, NULL);
  g_autofree char *text = NULL;
  if (g_regex_match_simple("\\.[ch]$", path, 0, 0)) {
    g_assert_true(g_file_get_contents(full, &text, NULL, NULL));
    check(path, text);
    return 1;
  }
  g_autoptr(GDir) directory = g_dir_open(full, 0, NULL);
  guint seen = 0;
  for (const char *name = NULL; directory && (name = g_dir_read_name(directory));) {
    g_autofree char *child = g_build_filename(path, name, NULL);
    seen += visit(child, check);
  }
  return seen;
}

static void check_layer(const char *path, const char *text) {
  g_autofree char *folder = g_strndup(path, strcspn(path, "/"));
  if (layer_of(folder) == NO_LAYER)
    g_test_fail_printf("src/%s belongs to no layer", folder);
  g_autoptr(GPtrArray) headers = includes_of(text);
  for (guint i = 0; i < headers->len; i++)
    if (!may_include(folder, headers->pdata[i]))
      g_test_fail_printf("%s may not include %s", path, (char *)headers->pdata[i]);
}

static void test_sources(void) {
  g_assert_cmpuint(visit("", check_layer), >, 0);
}

/* The first game that is a word of an identifier, or NULL. Comments and texts may give examples. */
static const char *game_named_in(const char *text) {
  static const char *const plain_words[] = {"words", "stones", "own", NULL};
  g_autoptr(GPtrArray) words = find_all(
      "(?:/\\*(?s:.*?)\\*/|\"(?:\\\\.|[^\"\\\\])*+\"|'(?:\\\\.|[^'\\\\])*+')(*SKIP)(*FAIL)|"
      "([A-Z]?[a-z]+|[A-Z]+)",
      text);
  for (guint entry = 0; catalog_entry(entry); entry++) {
    const char *name = catalog_entry(entry)->rules->name;
    for (guint i = 0; i < words->len && !g_strv_contains(plain_words, name); i++)
      if (g_ascii_strcasecmp(words->pdata[i], name) == 0)
        return name;
  }
  return NULL;
}

static void check_names(const char *path, const char *text) {
  const char *name = g_str_has_prefix(path, "games/") || g_str_has_prefix(path, "catalog/")
                         ? NULL
                         : game_named_in(text);
  if (name)
    g_test_fail_printf("%s names the game %s", path, name);
}

static void test_names(void) {
  g_assert_cmpstr(game_named_in("if (game_is_gomoku(game))"), ==, "gomoku");
  g_assert_cmpstr(game_named_in("f('\"', DeterminantState, \"\")"), ==, "determinant");
  g_assert_cmpstr(game_named_in("MNK_MOST_CELLS"), ==, "mnk");
  g_assert_null(game_named_in("/* gomoku */ pyjamas(\"a \\\"jam\\\"\");"));
  g_assert_cmpuint(visit("", check_names), >, 0);
}

static void test_rule(void) {
  g_assert_true(may_include("solve", "game/position.h"));
  g_assert_true(may_include("games", "games/determinant/engine/node.h"));
  g_assert_true(may_include("game", "gio/gio.h"));
  g_assert_true(may_include("app", "adwaita.h"));
  g_assert_false(may_include("game", "games/determinant/rules.h"));
  g_assert_false(may_include("game", "../games/determinant/rules.h"));
  g_assert_true(may_include("catalog", "games/determinant/entry.h"));
  g_assert_false(may_include("cli", "games/determinant/entry.h"));
  g_assert_false(may_include("export", "catalog/catalog.h"));
  g_assert_false(may_include("cli", "app/shell/window.h"));
  g_assert_false(may_include("app", "cli/frame/json.h"));
  g_assert_false(may_include("cli", "gtk/gtk.h"));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/layering/rule", test_rule);
  g_test_add_func("/layering/sources", test_sources);
  g_test_add_func("/layering/names", test_names);
  return g_test_run();
}
