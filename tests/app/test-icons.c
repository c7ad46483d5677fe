/* Each icon that the sources name is in the theme. Adwaita drops some from one release to the next,
 * and GTK draws a broken picture without a warning. */
#include <adwaita.h>

static guint check_file(const char *path) {
  GtkIconTheme *theme = gtk_icon_theme_get_for_display(gdk_display_get_default());
  g_autofree char *text = NULL;
  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  g_autoptr(GRegex) pattern = g_regex_new("[\">]([a-z-]+-symbolic)[\"<]", 0, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  guint seen = 0;
  for (g_regex_match(pattern, text, 0, &match); g_match_info_matches(match);
       g_match_info_next(match, NULL), seen++) {
    g_autofree char *icon = g_match_info_fetch(match, 1);
    if (!gtk_icon_theme_has_icon(theme, icon))
      g_test_fail_printf("%s names the missing icon %s", path, icon);
  }
  return seen;
}

static guint check_tree(const char *path) {
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
  if (!folder)
    return check_file(path);
  guint seen = 0;
  for (const char *name; (name = g_dir_read_name(folder));) {
    g_autofree char *child = g_build_filename(path, name, NULL);
    seen += check_tree(child);
  }
  return seen;
}

static void test_icons(gconstpointer folder) {
  g_assert_cmpuint(check_tree(g_test_get_filename(G_TEST_DIST, "..", folder, NULL)), >, 0);
}

int main(int argc, char **argv) {
  gtk_test_init(&argc, &argv, NULL);
  adw_init();
  g_test_add_data_func("/icons/code", "src/app", test_icons);
  g_test_add_data_func("/icons/templates", "ui", test_icons);
  return g_test_run();
}
