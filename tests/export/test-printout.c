/* Bytes and files. */
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

#include "base/error.h"
#include "export/files.h"
#include "scene/missing-letters.h"
#include "scene/write/surface.h"
#include "support/fixtures.h"

/* cairo keeps counters from one file to the next. */
static void test_same_bytes(void) {
  for (Format format = 0; format < FORMAT_COUNT; format++) {
    if (format_is_table(format))
      continue;
    g_autoptr(Printout) printout = printout_saying("Title", "Ход 3₅");
    g_autoptr(Printout) other = printout_saying("Other", "Other letters");
    g_autoptr(GBytes) first = file_bytes(printout, format);
    g_autoptr(GBytes) between = file_bytes(other, format);
    g_autoptr(GBytes) second = file_bytes(printout, format);
    g_assert_true(g_bytes_equal(first, second));
    g_assert_false(g_bytes_equal(first, between));
  }
}

static void test_svg_title_and_unit(void) {
  g_autoptr(Printout) printout = printout_saying("a < b & c", "Text");
  g_autofree char *svg = file_text(printout, FORMAT_SVG);
  assert_contains(svg, "<title>a &lt; b &amp; c</title>");
  assert_contains(svg, "width=\"100pt\" height=\"50pt\"");
}

static Printout *printout_with_everywhere(const char *text) {
  Printout *printout = printout_saying(text, text);
  printout_add_bookmark(printout, text, 0, 0, 0);
  printout->table = plain_table_new();
  plain_table_add_column(printout->table, text, ALIGN_LEFT);
  plain_table_add_cell(printout->table, text);
  return printout;
}

static void test_unprintable(void) {
  g_autoptr(Printout) raw =
      printout_with_everywhere("a\033b\177c\302\205d\ufdd0\ufdef\uffff\U0001fffe\U0010ffff");
  g_autoptr(Printout) clean = printout_with_everywhere("a b c d\ufffd\ufffd\ufffd\ufffd\ufffd");
  for (Format format = 0; format < FORMAT_COUNT; format++) {
    g_autoptr(GBytes) written = file_bytes(raw, format), expected = file_bytes(clean, format);
    g_assert_true(g_bytes_equal(written, expected));
  }
}

static void test_missing_letters(void) {
  /* Unicode has no letter in its fifth plane, so no font has. */
  g_autoptr(Printout) lacking = printout_with_everywhere("Ход \U00050000 \U00050000");
  g_autoptr(Printout) whole = printout_with_everywhere("Ход 3₅ − e\u0301\u00a0×");
  for (Format format = 0; format < FORMAT_COUNT; format++) {
    g_autofree char *warning = missing_letters_warning(lacking, format);
    g_assert_null(missing_letters_warning(whole, format));
    if (format == FORMAT_CSV)
      g_assert_null(warning);
    else
      assert_contains(warning, ": \U00050000 (U+50000).");
  }
}

static cairo_status_t read_png(void *stream, unsigned char *data, unsigned int length) {
  return g_input_stream_read(stream, data, length, NULL, NULL) == length ? CAIRO_STATUS_SUCCESS
                                                                         : CAIRO_STATUS_READ_ERROR;
}

/* Bands leave no seam, and put no row in the wrong place. */
static void test_large_png(void) {
  g_autoptr(Printout) printout = printout_saying("Title", "Ход 3₅");
  Scene *page = printout_page(printout, 0);
  scene_box(page, rect_inset(page->frame, 3), 0, pen_line(INK_FIRST, 2));
  printout->dpi = 20 * 72;
  g_autoptr(GBytes) bytes = file_bytes(printout, FORMAT_PNG);
  g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(bytes);
  cairo_surface_t *read = cairo_image_surface_create_from_png_stream(read_png, stream);
  cairo_surface_t *whole = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 2000, 1000);
  cairo_t *cr = cairo_create(whole);
  cairo_set_source_rgb(cr, 1, 1, 1);
  cairo_paint(cr);
  cairo_destroy(cr);
  g_assert_cmpint(surface_paint_sheet(whole, printout, 20), ==, CAIRO_STATUS_SUCCESS);
  g_assert_cmpint(cairo_image_surface_get_height(read), ==, 1000);
  g_assert_cmpmem(cairo_image_surface_get_data(read), 8000000, cairo_image_surface_get_data(whole),
                  8000000);
  cairo_surface_destroy(read);
  cairo_surface_destroy(whole);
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
static void save_on_full_disk(const Printout *printout, GFile *file) {
  struct rlimit usual;
  g_assert_no_errno(getrlimit(RLIMIT_FSIZE, &usual));
  signal(SIGXFSZ, SIG_IGN);
  g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, usual.rlim_max}));
  g_autoptr(GError) error = NULL;
  printout_save(printout, FORMAT_PDF, file, &error);
  g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &usual));
  g_assert_error(error, SARRUS_ERROR, SARRUS_ERROR_FILE);
}

static void test_failed_write(void) {
  g_autoptr(Printout) printout = printout_saying("Title", "Text");
  g_autofree char *folder = g_dir_make_tmp("sarrus-XXXXXX", NULL);
  g_autofree char *path = g_build_filename(folder, "no-ending", NULL);
  g_autoptr(GFile) file = g_file_new_for_path(path);
  save_on_full_disk(printout, file);
  g_assert_false(g_file_query_exists(file, NULL));

  g_assert_true(printout_save(printout, FORMAT_SVG, file, NULL));
  save_on_full_disk(printout, file);
  g_autoptr(GBytes) saved = printout_render(printout, FORMAT_SVG, NULL);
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
  g_test_add_func("/document/unprintable", test_unprintable);
  g_test_add_func("/document/missing-letters", test_missing_letters);
  g_test_add_func("/document/large-png", test_large_png);
  return g_test_run();
}
