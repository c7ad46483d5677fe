/* Bytes and files. */
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

#include "export/files.h"
#include "game/error.h"
#include "support/fixtures.h"

/* cairo keeps counters from one file to the next. */
static void test_same_bytes(void) {
  for (Format format = 0; format < FORMAT_COUNT; format++) {
    if (format_is_table(format))
      continue;
    g_autoptr(Document) document = document_saying("Title", "Ход 3₅");
    g_autoptr(Document) other = document_saying("Other", "Other letters");
    g_autoptr(GBytes) first = file_bytes(document, format);
    g_autoptr(GBytes) between = file_bytes(other, format);
    g_autoptr(GBytes) second = file_bytes(document, format);
    g_assert_true(g_bytes_equal(first, second));
    g_assert_false(g_bytes_equal(first, between));
  }
}

static void test_svg_title_and_unit(void) {
  g_autoptr(Document) document = document_saying("a < b & c", "Text");
  g_autofree char *svg = file_text(document, FORMAT_SVG);
  assert_contains(svg, "<title>a &lt; b &amp; c</title>");
  assert_contains(svg, "width=\"100pt\" height=\"50pt\"");
}

static void test_format_from_name(void) {
  Format format = FORMAT_PDF;
  g_assert_true(format_from_name("figure.pdf.SVG", &format, NULL));
  g_assert_cmpint(format, ==, FORMAT_SVG);
  g_assert_true(format_from_name("figure.tex", &format, NULL));
  g_assert_cmpint(format, ==, FORMAT_TIKZ);
  g_assert_false(format_from_name("svg", &format, NULL));
  g_autoptr(GError) error = NULL;
  g_assert_false(format_from_name("folder.svg/figure.doc", &format, &error));
  assert_contains(error->message, "figure.doc");
}

/* A limit on the size of files stands in for a full disk. */
static void save_on_full_disk(const Document *document, GFile *file) {
  struct rlimit usual;
  g_assert_no_errno(getrlimit(RLIMIT_FSIZE, &usual));
  signal(SIGXFSZ, SIG_IGN);
  g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, usual.rlim_max}));
  g_autoptr(GError) error = NULL;
  document_save(document, FORMAT_PDF, file, &error);
  g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &usual));
  g_assert_error(error, SARRUS_ERROR, SARRUS_ERROR_FILE);
}

static void test_failed_write(void) {
  g_autoptr(Document) document = document_saying("Title", "Text");
  g_autofree char *folder = g_dir_make_tmp("sarrus-XXXXXX", NULL);
  g_autofree char *path = g_build_filename(folder, "no-ending", NULL);
  g_autoptr(GFile) file = g_file_new_for_path(path);
  save_on_full_disk(document, file);
  g_assert_false(g_file_query_exists(file, NULL));

  g_assert_true(document_save(document, FORMAT_SVG, file, NULL));
  save_on_full_disk(document, file);
  g_autoptr(GBytes) saved = document_render(document, FORMAT_SVG, NULL);
  g_autoptr(GBytes) kept = g_file_load_bytes(file, NULL, NULL, NULL);
  g_assert_true(g_bytes_equal(kept, saved));

  g_assert_no_errno(g_remove(path));
  g_assert_no_errno(g_rmdir(folder)); /* so nothing else was left in it */
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/document/same-bytes", test_same_bytes);
  g_test_add_func("/document/svg-title-and-unit", test_svg_title_and_unit);
  g_test_add_func("/document/format-from-name", test_format_from_name);
  g_test_add_func("/document/failed-write", test_failed_write);
  return g_test_run();
}
