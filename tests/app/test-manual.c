/* The manual inside the program: its Markdown, its links, and its window. */
#include "app/harness.h"
#include "app/manual/manual-page.h"
#include "app/manual/manual-window.h"
#include "app/manual/markdown.h"
#include "app/widgets/resources.h"

static void test_markup(void) {
  static const char *const cases[][2] = {
      {"**a** *b* `c`", "<b>a</b> <i>b</i> <tt>c</tt>"},
      {"`<a> & *b*`", "<tt>&lt;a&gt; &amp; *b*</tt>"},
      {"[`a`](b.md#c) [d] (e)", "<a href=\"b.md#c\"><tt>a</tt></a> [d] (e)"},
      {"2 * 3 \\[ё", "2 * 3 [ё"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *markup = markdown_to_markup(cases[i][0]);
    g_assert_cmpstr(markup, ==, cases[i][1]);
  }
}

static void test_blocks(void) {
  g_autoptr(GPtrArray) blocks = markdown_read(
      "## Why, then?\nUp to\n15. Then\n\n1. one\n   more\n   - inner\n\n```sh\n# a\n\n  b\n```\n"
      "![A](a.png)\n| `a\\|b` | |\n|---|---|\n| c | d |\n");
  const struct {
    MarkdownKind kind;
    const char *text, *name;
  } expected[] = {{MARKDOWN_HEADING, "Why, then?", "why-then"},
                  {MARKDOWN_PARAGRAPH, "Up to 15. Then"},
                  {MARKDOWN_ITEM, "one more", "1."},
                  {MARKDOWN_ITEM, "inner", "•"},
                  {MARKDOWN_CODE, "# a\n\n  b"},
                  {MARKDOWN_PICTURE, "A", "a.png"},
                  {MARKDOWN_TABLE, ""}};
  g_assert_cmpuint(blocks->len, ==, G_N_ELEMENTS(expected));
  const MarkdownBlock *block = NULL;
  for (guint i = 0; i < G_N_ELEMENTS(expected); i++) {
    block = blocks->pdata[i];
    g_assert_cmpint(block->kind, ==, expected[i].kind);
    g_assert_cmpstr(block->text->str, ==, expected[i].text);
    g_assert_cmpstr(block->name, ==, expected[i].name);
  }
  g_assert_cmpuint(block->rows->len, ==, 2);
  g_assert_cmpstrv(block->rows->pdata[0], ((const char *[]){"`a|b`", "", NULL}));
}

static gboolean exists(const char *place) {
  g_auto(GStrv) parts = g_strsplit(place, "#", 2);
  g_autofree char *resource = g_strconcat(RESOURCE_ROOT "/manual/", parts[0], NULL);
  if (!g_resources_get_info(resource, 0, NULL, NULL, NULL))
    return FALSE;
  g_autoptr(GPtrArray) blocks = parts[1] ? manual_read(parts[0]) : NULL;
  for (guint i = 0; blocks && i < blocks->len; i++)
    if (g_strcmp0(((MarkdownBlock *)blocks->pdata[i])->name, parts[1]) == 0)
      return TRUE;
  return !parts[1];
}

static char *read_page(const char *path) {
  char *text = NULL;
  g_assert_true(g_file_get_contents(g_test_get_filename(G_TEST_DIST, "..", "docs", path, NULL),
                                    &text, NULL, NULL));
  return text;
}

static void check_links(const char *path) {
  g_autofree char *text = read_page(path);
  g_autoptr(GRegex) pattern = g_regex_new("\\]\\(([\\w./#-]+)\\)", 0, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  for (g_regex_match(pattern, text, 0, &match); g_match_info_matches(match);
       g_match_info_next(match, NULL)) {
    g_autofree char *link = g_match_info_fetch(match, 1);
    g_autofree char *place = manual_follow(path, link);
    if (!exists(place))
      g_test_fail_printf("%s: “%s” leads nowhere; see docs/manual.gresource.xml", path, link);
  }
}

/* Bad markup is a warning, and so fatal. */
static void test_every_page(gconstpointer folder) {
  g_autofree char *list = g_strconcat(folder, "README.md", NULL);
  g_autofree char *contents = read_page(list);
  g_autoptr(GDir) docs = g_dir_open(g_test_get_filename(G_TEST_DIST, "..", "docs", NULL), 0, NULL);
  SarrusWindow *window = harness_window("tictactoe");
  SarrusManualWindow *manual = sarrus_manual_window_present(GTK_WINDOW(window));
  check_links(list);
  for (const char *name = NULL; (name = g_dir_read_name(docs));) {
    if (!g_str_has_suffix(name, ".md") || g_str_equal(name, "README.md"))
      continue;
    if (!strstr(contents, name))
      g_test_fail_printf("docs/%s does not list %s", list, name);
    g_autofree char *path = g_strconcat(folder, name, NULL);
    if (exists(path)) {
      check_links(path);
      sarrus_manual_window_show(manual, path);
    }
  }
  harness_close(window);
}

static gboolean is_label_in(GtkWidget *widget, const char *style) {
  return GTK_IS_LABEL(widget) && gtk_widget_has_css_class(widget, style);
}

static void test_browsing(void) {
  SarrusWindow *window = harness_window("tictactoe");
  g_assert_true(gtk_widget_activate_action(GTK_WIDGET(window), "win.help", NULL));
  GtkWidget *manual = GTK_WIDGET(sarrus_manual_window_present(GTK_WINDOW(window)));
  g_assert_cmpuint(g_list_model_get_n_items(gtk_window_get_toplevels()), ==, 2);
  gboolean is_handled = FALSE;
  g_signal_emit_by_name(harness_find(manual, is_label_in, "title-1"), "activate-link",
                        "games.md#stones", &is_handled);
  GtkWidget *title = harness_find(manual, is_label_in, "title-1");
  g_assert_cmpstr(gtk_widget_get_name(title), ==, "the-games");
  GtkWidget *scroller = gtk_widget_get_ancestor(title, GTK_TYPE_SCROLLED_WINDOW);
  wait_until(gtk_adjustment_get_value(
                 gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller))) > 0);
  gtk_widget_activate_action(manual, "manual.back", NULL);
  g_assert_cmpstr(gtk_widget_get_name(harness_find(manual, is_label_in, "title-1")), ==,
                  "getting-started");
  harness_close(window);
  g_assert_cmpuint(g_list_model_get_n_items(gtk_window_get_toplevels()), ==, 0);
}

int main(int argc, char **argv) {
  gtk_test_init(&argc, &argv, NULL);
  adw_init();
  g_test_add_func("/manual/markup", test_markup);
  g_test_add_func("/manual/blocks", test_blocks);
  g_test_add_data_func("/manual/every-page/en", "", test_every_page);
  g_test_add_data_func("/manual/every-page/ru", "ru/", test_every_page);
  g_test_add_func("/manual/browsing", test_browsing);
  int status = g_test_run();
  harness_wait_for_solvers();
  return status;
}
