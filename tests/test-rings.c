/* No ring of includes: the things in one folder of src/ can be read in some order, each after all
 * that it includes. A thing is a subfolder, or a header with its source. test-layering.c fixes the
 * order of the top folders. */
#include <glib.h>
#include <string.h>

/* Includes that still close a ring, most of them between a module and a private part of it. Add
 * none. */
static const char *const excused[] = {
    "export/options export/export",
    "export/values export/export",
    "figures/print/flow figures/print/prose",
    "figures/print/table-cells figures/print/print-table",
    "game/list-scanner game/move-list",
    "games/gomoku/state games/gomoku/rules",
    "games/lines/forecast games/lines/rules",
    "scene/printout scene/write",
    NULL,
};

/* A graph maps each thing to the set of those that it includes. */
static GHashTable *graph_new(void) {
  return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_hash_table_unref);
}

static char *thing_after(const char *path, gsize folder_length) {
  return g_strndup(path, folder_length + strcspn(path + folder_length, "/."));
}

/* An include counts in the deepest folder that holds both of its ends. */
static void graph_add(GHashTable *graph, const char *file, const char *header) {
  gsize shared = 0;
  for (gsize i = 0; file[i] && file[i] == header[i]; i++)
    if (file[i] == '/')
      shared = i + 1;
  g_autofree char *from = thing_after(file, shared), *to = thing_after(header, shared);
  g_autofree char *edge = g_strjoin(" ", from, to, NULL);
  if (shared == 0 || g_str_equal(from, to) || g_strv_contains(excused, edge))
    return;
  if (!g_hash_table_contains(graph, from))
    g_hash_table_insert(graph, g_strdup(from),
                        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL));
  g_hash_table_add(g_hash_table_lookup(graph, from), g_steal_pointer(&to));
}

/* The way from `thing` to `goal`, or NULL. */
static char *find_way(GHashTable *graph, const char *thing, const char *goal, GHashTable *seen) {
  GHashTable *included = g_hash_table_lookup(graph, thing);
  if (!included || !g_hash_table_add(seen, (gpointer)thing))
    return NULL;
  g_autoptr(GList) all = g_hash_table_get_keys(included);
  for (const GList *next = all; next; next = next->next) {
    g_autofree char *rest =
        g_str_equal(next->data, goal) ? g_strdup(goal) : find_way(graph, next->data, goal, seen);
    if (rest)
      return g_strjoin(" -> ", thing, rest, NULL);
  }
  return NULL;
}

static char *find_ring(GHashTable *graph, const char *thing) {
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  return find_way(graph, thing, thing, seen);
}

static void read_file(GHashTable *graph, const char *path, const char *name) {
  g_autofree char *text = NULL;
  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  g_auto(GStrv) parts = g_strsplit(text, "#include \"", -1);
  for (guint i = 1; parts[0] && parts[i]; i++)
    graph_add(graph, name, g_strdelimit(parts[i], "\"", '\0'));
}

static void read_tree(GHashTable *graph, const char *path, gsize root_length) {
  g_autoptr(GDir) directory = g_dir_open(path, 0, NULL);
  if (g_str_has_suffix(path, ".c") || g_str_has_suffix(path, ".h"))
    read_file(graph, path, path + root_length + 1);
  for (const char *name = NULL; directory && (name = g_dir_read_name(directory));) {
    g_autofree char *child = g_build_filename(path, name, NULL);
    read_tree(graph, child, root_length);
  }
}

static GHashTable *read_sources(void) {
  const char *root = g_test_get_filename(G_TEST_DIST, "..", "src", NULL);
  GHashTable *graph = graph_new();
  read_tree(graph, root, strlen(root));
  g_assert_true(g_hash_table_contains(graph, "app/shell"));
  return graph;
}

static void test_sources(void) {
  g_autoptr(GHashTable) graph = read_sources();
  g_autoptr(GList) things = g_hash_table_get_keys(graph);
  for (const GList *thing = things; thing; thing = thing->next) {
    g_autofree char *ring = find_ring(graph, thing->data);
    if (ring) {
      g_test_message("A ring of includes: %s", ring);
      g_test_fail();
    }
  }
}

/* The shell includes every feature, so none can include it without a ring. Nor may the model or the
 * widgets know a feature. */
static void test_foundations(void) {
  g_autoptr(GHashTable) graph = read_sources();
  g_assert_false(g_hash_table_contains(graph, "app/model"));
  g_assert_false(g_hash_table_contains(graph, "app/widgets"));
}

static void test_rule(void) {
  g_autoptr(GHashTable) graph = graph_new();
  graph_add(graph, "app/a/x.c", "app/a/x.h");
  graph_add(graph, "app/a/x.c", "app/a/xy.h");
  graph_add(graph, "app/a/x.c", "app/b/p.h");
  g_autofree char *none = find_ring(graph, "app/a/x");
  g_assert_null(none);
  graph_add(graph, "app/a/xy.c", "app/a/x.h");
  graph_add(graph, "app/b/q.c", "app/a/z.h");
  g_autofree char *files = find_ring(graph, "app/a/x"), *folders = find_ring(graph, "app/a");
  g_assert_cmpstr(files, ==, "app/a/x -> app/a/xy -> app/a/x");
  g_assert_cmpstr(folders, ==, "app/a -> app/b -> app/a");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/rings/rule", test_rule);
  g_test_add_func("/rings/sources", test_sources);
  g_test_add_func("/rings/foundations", test_foundations);
  return g_test_run();
}
