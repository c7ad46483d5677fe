/* What each format promises, on documents made by hand. */
#include "base/error.h"
#include "export/files.h"
#include "export/readers.h"
#include "support/fixtures.h"

static cairo_status_t read_stream(void *stream, unsigned char *data, unsigned int length) {
  return g_input_stream_read(stream, data, length, NULL, NULL) == length ? CAIRO_STATUS_SUCCESS
                                                                         : CAIRO_STATUS_READ_ERROR;
}

static cairo_surface_t *open_png(const Printout *printout) {
  g_autoptr(GBytes) bytes = file_bytes(printout, FORMAT_PNG);
  g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(bytes);
  cairo_surface_t *image = cairo_image_surface_create_from_png_stream(read_stream, stream);
  g_assert_cmpint(cairo_surface_status(image), ==, CAIRO_STATUS_SUCCESS);
  return image;
}

static void add_page(Printout *printout, double width, double height) {
  Scene *page = scene_new(TYPEFACE_SANS);
  page->frame = (Rect){0, 0, width, height};
  scene_box(page, page->frame, 0, pen_fill(INK_FIRST));
  g_ptr_array_add(printout->pages, page);
}

static void test_png_resolution(void) {
  /* 72 dpi is 2835 dots a metre. This chunk, with its checksum, is in countless files. */
  static const char chunk[] = "\0\0\0\x09pHYs\0\0\x0b\x13\0\0\x0b\x13\x01\x00\x9a\x9c\x18";
  g_autoptr(Printout) printout = printout_saying("Title", "Text");
  printout->dpi = 72;
  g_autoptr(GBytes) bytes = file_bytes(printout, FORMAT_PNG);
  g_assert_cmpmem((const char *)g_bytes_get_data(bytes, NULL) + 33, sizeof chunk - 1, chunk,
                  sizeof chunk - 1);
  printout->dpi = 360;
  cairo_surface_t *image = open_png(printout);
  g_assert_cmpint(cairo_image_surface_get_width(image), ==, 500);
  g_assert_cmpint(cairo_image_surface_get_height(image), ==, 250);
  cairo_surface_destroy(image);
}

static void test_limits(void) {
  g_autoptr(Printout) printout = printout_new("Title");
  add_page(printout, 720, 720);
  printout->dpi = 2400;
  g_autoptr(GError) too_fine = NULL, too_long = NULL, no_table = NULL;
  g_assert_null(printout_render(printout, FORMAT_PNG, &too_fine));
  assert_contains(too_fine->message, "24000×24000");
  assert_contains(too_fine->message, "800 dpi");
  add_page(printout, 100, 20000);
  g_assert_null(printout_render(printout, FORMAT_TIKZ, &too_long));
  g_assert_error(too_long, SARRUS_ERROR, SARRUS_ERROR_USAGE);
  g_assert_null(printout_render(printout, FORMAT_CSV, &no_table));
  g_assert_error(no_table, SARRUS_ERROR, SARRUS_ERROR_USAGE);
}

static gboolean paints_only_grey(const Printout *printout) {
  cairo_surface_t *image = open_png(printout);
  const guint32 *pixels = (const void *)cairo_image_surface_get_data(image);
  gboolean grey = TRUE;
  for (int i = cairo_image_surface_get_width(image) * cairo_image_surface_get_height(image); i--;)
    grey &= (pixels[i] & 0xffffff) == (pixels[i] & 0xff) * 0x010101;
  cairo_surface_destroy(image);
  return grey;
}

static void test_mono(void) {
  g_autoptr(Printout) printout = printout_saying("Title", "Text");
  for (Ink ink = INK_TEXT; ink < INK_COUNT; ink++)
    scene_box(printout_page(printout, 0), (Rect){4.0 * ink, 0, 4, 4}, 0, pen_fill(ink));
  g_assert_false(paints_only_grey(printout));
  printout->theme = THEME_MONO;
  g_assert_true(paints_only_grey(printout));
  g_autofree char *tikz = file_text(printout, FORMAT_TIKZ);
  assert_contains(tikz, "\\definecolor{first}{gray}{0}");
  g_assert_null(strstr(tikz, "HTML"));
}

static void test_pages(void) {
  g_autoptr(Printout) printout = printout_new("Title");
  add_page(printout, 72, 144);
  add_page(printout, 144, 72);
  g_autoptr(Pdf) pdf = pdf_of(printout);
  g_autoptr(PdfPage) second = poppler_document_get_page(pdf, 1);
  double width = 0;
  poppler_page_get_size(second, &width, NULL);
  g_assert_cmpfloat(width, ==, 144);
  SvgMeasure svg = svg_measure(printout, 2);
  g_assert_cmpfloat_with_epsilon(svg.sheet.width, 2 * 25.4, 0.01);
  g_assert_cmpfloat(svg.sheet.height, >, 3 * 25.4);
  g_assert_cmpfloat_with_epsilon(svg.ink.height, svg.sheet.height, 1);
}

static void assert_bookmark(PopplerIndexIter *entry, const char *title, int page, double top) {
  PopplerAction *action = poppler_index_iter_get_action(entry);
  g_assert_cmpstr(action->any.title, ==, title);
  g_assert_cmpint(action->goto_dest.dest->page_num, ==, page);
  g_assert_cmpfloat(action->goto_dest.dest->top, ==, top);
  poppler_action_free(action);
}

static void test_bookmarks(void) {
  g_autoptr(Printout) printout = printout_new("1) " RISKY_TEXT);
  add_page(printout, 100, 200);
  add_page(printout, 100, 200);
  printout_add_bookmark(printout, "Правила", 0, 0, 10.5);
  printout_add_bookmark(printout, "a) " RISKY_TEXT, 2, 1, 30);
  printout_add_bookmark(printout, "Tables", 0, 1, 150);
  g_autoptr(Pdf) pdf = pdf_of(printout);
  g_autofree char *title = poppler_document_get_title(pdf);
  g_assert_cmpstr(title, ==, "1) " RISKY_TEXT);
  PopplerIndexIter *entry = poppler_index_iter_new(pdf);
  assert_bookmark(entry, "Правила", 1, 190);
  PopplerIndexIter *child = poppler_index_iter_get_child(entry);
  assert_bookmark(child, "a) " RISKY_TEXT, 2, 170);
  g_assert_true(poppler_index_iter_next(entry));
  assert_bookmark(entry, "Tables", 2, 50);
  g_assert_false(poppler_index_iter_next(entry));
  poppler_index_iter_free(child);
  poppler_index_iter_free(entry);
}

static void test_text_stays_text(void) {
  g_autoptr(Printout) printout = printout_saying("\x01</title>\xff", "Ёж −5 " RISKY_TEXT);
  for (Typeface face = TYPEFACE_SANS; face <= TYPEFACE_SERIF; face++) {
    printout_page(printout, 0)->face = face;
    g_autoptr(Pdf) pdf = pdf_of(printout);
    g_autofree char *text = pdf_text(pdf);
    assert_contains(text, "Ёж −5 " RISKY_TEXT);
    assert_fonts_embedded(pdf);
  }
  g_assert_cmpfloat(svg_measure(printout, 4).ink.width, >, 0);
}

static void test_tikz(void) {
  g_autoptr(Printout) printout = printout_saying("Title", "Ход 3₁₂ −7");
  Scene *page = printout_page(printout, 0);
  scene_circle(page, (Point){36, 14}, 18, pen_fill(INK_FIRST));
  g_autofree char *tikz = file_text(printout, FORMAT_TIKZ);
  assert_contains(tikz, "\\usepackage[T2A]{fontenc}");
  assert_contains(tikz, "{Ход 3\\textsubscript{12} $-$7};");
  assert_contains(tikz, "\\path[fill=first] (12.7,12.7) circle[radius=6.35];");
  g_assert_null(strstr(tikz, "{second}"));
}

static char *table_text(Format format, const char *const *cells) {
  g_autoptr(Printout) printout = printout_new("Title");
  printout->table = plain_table_new();
  plain_table_add_column(printout->table, "Move", ALIGN_LEFT);
  plain_table_add_column(printout->table, "Value", ALIGN_RIGHT);
  for (; *cells; cells++)
    plain_table_add_cell(printout->table, *cells);
  return file_text(printout, format);
}

static void test_csv(void) {
  static const char *const cells[][2] = {
      {"−98", "-98"},         {"-4.5", "-4.5"},     {"+7", "+7"},
      {"=1+1", "'=1+1"},      {"+A1", "'+A1"},      {"-2+3", "'-2+3"},
      {"@x", "'@x"},          {" =x", "' =x"},      {"-", "'-"},
      {"a,b", "\"a,b\""},     {"a\nb", "\"a\nb\""}, {"=\"x\"", "\"'=\"\"x\"\"\""},
      {"a\\b%<&", "a\\b%<&"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cells); i++) {
    g_autofree char *csv = table_text(FORMAT_CSV, (const char *[]){cells[i][0], NULL});
    g_autofree char *expected = g_strdup_printf("Move,Value\r\n%s,\r\n", cells[i][1]);
    g_assert_cmpstr(csv, ==, expected);
  }
  g_autofree char *russian = table_text(FORMAT_CSV, (const char *[]){"3₅", "ничья", NULL});
  g_assert_cmpstr(russian, ==, "\ufeffMove,Value\r\n3₅,ничья\r\n");
}

static void test_tabular(void) {
  g_autofree char *tex =
      table_text(FORMAT_TABULAR, (const char *[]){"3₅", "−7", "a&b", "5%", NULL});
  assert_contains(tex, "\\begin{tabular}{lr}\n  \\hline\n  Move & Value \\\\\n  \\hline\n"
                       "  3\\textsubscript{5} & $-$7 \\\\\n  a\\&b & 5\\% \\\\\n"
                       "  \\hline\n\\end{tabular}");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/formats/png-resolution", test_png_resolution);
  g_test_add_func("/formats/limits", test_limits);
  g_test_add_func("/formats/mono", test_mono);
  g_test_add_func("/formats/pages", test_pages);
  g_test_add_func("/formats/bookmarks", test_bookmarks);
  g_test_add_func("/formats/text-stays-text", test_text_stays_text);
  g_test_add_func("/formats/tikz", test_tikz);
  g_test_add_func("/formats/csv", test_csv);
  g_test_add_func("/formats/tabular", test_tabular);
  return g_test_run();
}
