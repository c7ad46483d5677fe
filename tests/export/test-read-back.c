/* Exports as other programs see them: PDF through poppler, SVG through librsvg. */
#include <librsvg/rsvg.h>
#include <poppler.h>

#include "export/exports.h"
#include "figures/print/flow.h"
#include "support/fixtures.h"

/* Only newer versions of these libraries support g_autoptr, so these names keep clear of theirs. */
typedef PopplerDocument Pdf;
typedef PopplerPage PdfPage;
typedef PopplerFontInfo PdfFonts;
typedef RsvgHandle Svg;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pdf, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PdfPage, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PdfFonts, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Svg, g_object_unref)

static Pdf *open_pdf(const Sample *sample, const char *kind) {
  g_autoptr(Study) study = sample_study(sample);
  g_autoptr(GBytes) bytes = render_export(study, full_options(kind, FORMAT_PDF));
  g_autoptr(GError) error = NULL;
  Pdf *pdf = poppler_document_new_from_bytes(bytes, NULL, &error);
  g_assert_no_error(error);
  return pdf;
}

static char *report_text(Sample sample) {
  g_autoptr(Pdf) pdf = open_pdf(&sample, "report");
  GString *all = g_string_new(NULL);
  for (int i = 0; i < poppler_document_get_n_pages(pdf); i++) {
    g_autoptr(PdfPage) page = poppler_document_get_page(pdf, i);
    g_autofree char *text = poppler_page_get_text(page);
    g_string_append(all, text);
  }
  return g_string_free(all, FALSE);
}

static void assert_fonts_embedded(Pdf *pdf) {
  g_autoptr(PdfFonts) info = poppler_font_info_new(pdf);
  PopplerFontsIter *font = NULL;
  g_assert_true(poppler_font_info_scan(info, poppler_document_get_n_pages(pdf), &font));
  do
    g_assert_true(poppler_fonts_iter_is_embedded(font));
  while (poppler_fonts_iter_next(font));
  poppler_fonts_iter_free(font);
}

static void test_pdf_report(gconstpointer sample) {
  g_autoptr(Pdf) pdf = open_pdf(sample, "report");
  g_autofree char *title = poppler_document_get_title(pdf);
  assert_contains(title, "Determinant");
  assert_fonts_embedded(pdf);
  int n_pages = poppler_document_get_n_pages(pdf);
  g_assert_cmpint(n_pages, <=, 3);
  for (int i = 0; i < n_pages; i++) {
    g_autoptr(PdfPage) page = poppler_document_get_page(pdf, i);
    double width = 0, height = 0;
    poppler_page_get_size(page, &width, &height);
    g_assert_cmpfloat_with_epsilon(width, 595.28, 0.01);
    g_assert_cmpfloat_with_epsilon(height, 841.89, 0.01);
    g_assert_null(poppler_page_get_image_mapping(page));
    g_autofree char *text = poppler_page_get_text(page);
    g_autofree char *number = g_strdup_printf("Page %d of %d", i + 1, n_pages);
    assert_contains(text, number);
  }
}

static void test_pdf_diagram(gconstpointer sample) {
  g_autoptr(Pdf) pdf = open_pdf(sample, "diagram");
  g_assert_cmpint(poppler_document_get_n_pages(pdf), ==, 1);
  g_autoptr(PdfPage) page = poppler_document_get_page(pdf, 0);
  double width = 0;
  poppler_page_get_size(page, &width, NULL);
  g_assert_cmpfloat_with_epsilon(width / POINTS_PER_MM,
                                 export_default_options(export_kind(0)).width, 0.01);
  g_assert_null(poppler_page_get_image_mapping(page));
}

static void test_pdf_text(void) {
  g_autofree char *middle = report_text((Sample){"", "determinant", "3_5 5_8"});
  assert_contains(middle, "First player wins by 98");
  assert_contains(middle, "71/15 ≈ 4.73");
  assert_contains(middle, "−9");
  assert_contains(middle, "mistake");
  g_assert_null(strstr(middle, "Zugzwang"));
  g_assert_null(strstr(middle, "Unknown"));

  g_autofree char *zugzwang = report_text((Sample){"", "determinant", "3_1 4_2 5_3 6_4 7_7"});
  assert_contains(zugzwang, "Zugzwang");

  g_autofree char *stopped = report_text((Sample){"", "determinant", "3_5 5_8", TRUE});
  assert_contains(stopped, "The result is unknown");
  g_assert_null(strstr(stopped, "wins by"));
}

static time_t creation_date(void) {
  g_autoptr(Pdf) pdf = open_pdf(&(Sample){"", "determinant:size=2", ""}, "diagram");
  return poppler_document_get_creation_date(pdf);
}

static void test_pdf_date(void) {
  g_setenv("SOURCE_DATE_EPOCH", "1000000000", TRUE);
  g_assert_cmpint(creation_date(), ==, 1000000000);
  g_unsetenv("SOURCE_DATE_EPOCH");
  g_assert_cmpint(creation_date(), ==, -1);
}

/* The box of the painted pixels, in millimetres. librsvg's own measure of the ink is too loose. */
static Rect find_ink(Svg *svg, Rect sheet) {
  enum { PIXELS_PER_MM = 4, BORDER = 40 };
  RsvgRectangle place = {BORDER, BORDER, sheet.width * PIXELS_PER_MM, sheet.height * PIXELS_PER_MM};
  int width = (int)place.width + 2 * BORDER, height = (int)place.height + 2 * BORDER;
  cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create(image);
  g_assert_true(rsvg_handle_render_document(svg, cr, &place, NULL));
  cairo_destroy(cr);
  cairo_surface_flush(image);
  const guint32 *pixels = (const void *)cairo_image_surface_get_data(image);
  Rect ink = {0};
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      if (pixels[y * width + x])
        ink = ink.width > 0 ? rect_union(ink, (Rect){x, y, 1, 1}) : (Rect){x, y, 1, 1};
  cairo_surface_destroy(image);
  return (Rect){(ink.x - BORDER) / PIXELS_PER_MM, (ink.y - BORDER) / PIXELS_PER_MM,
                ink.width / PIXELS_PER_MM, ink.height / PIXELS_PER_MM};
}

/* The ink must reach the margins, all in millimetres, and not cross them. */
static void check_svg(const Study *study, const char *kind, double width, double margin) {
  g_autoptr(GBytes) bytes = render_export(study, full_options(kind, FORMAT_SVG));
  gsize size = 0;
  const guint8 *data = g_bytes_get_data(bytes, &size);
  g_assert_null(g_strstr_len((const char *)data, (gssize)size, "<image"));
  g_autoptr(GError) error = NULL;
  g_autoptr(Svg) svg = rsvg_handle_new_from_data(data, size, &error);
  g_assert_no_error(error);

  Rect sheet = {0};
  rsvg_handle_set_dpi(svg, 25.4);
  g_assert_true(rsvg_handle_get_intrinsic_size_in_pixels(svg, &sheet.width, &sheet.height));
  g_assert_cmpfloat_with_epsilon(sheet.width, width, 0.01);
  Rect ink = find_ink(svg, sheet);
  g_assert_cmpfloat_with_epsilon(ink.x, margin, 1);
  g_assert_cmpfloat_with_epsilon(rect_right(ink), width - margin, 1);
  g_assert_cmpfloat(ink.y, >=, margin - 1);
  g_assert_cmpfloat(rect_bottom(ink), <=, sheet.height - margin + 1);
}

static void test_svg(gconstpointer sample) {
  g_autoptr(Study) study = sample_study(sample);
  check_svg(study, "diagram", export_default_options(export_kind(0)).width, 0);
  check_svg(study, "report", 210, PAGE_MARGIN / POINTS_PER_MM);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_test_for_samples("/read-back/pdf-report", test_pdf_report);
  add_test_for_samples("/read-back/pdf-diagram", test_pdf_diagram);
  add_test_for_samples("/read-back/svg", test_svg);
  g_test_add_func("/read-back/pdf-text", test_pdf_text);
  g_test_add_func("/read-back/pdf-date", test_pdf_date);
  return g_test_run();
}
