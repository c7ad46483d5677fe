/* What the diagrams and reports of Determinant say, read back from their files. */
#include "export/exports.h"
#include "export/readers.h"
#include "figures/print/flow.h"
#include "support/fixtures.h"

static Pdf *open_pdf(const Sample *sample, const char *kind) {
  g_autoptr(SolvedLine) solved = sample_study(sample);
  g_autoptr(GBytes) bytes = render_export(solved, full_options(kind, FORMAT_PDF));
  return pdf_open(bytes);
}

static char *report_text(Sample sample) {
  g_autoptr(Pdf) pdf = open_pdf(&sample, "report");
  return pdf_text(pdf);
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

/* The ink must come within `slack` of the margins, all in millimetres, and not cross them. */
static void check_svg(const SolvedLine *solved, const char *kind, double width, double margin,
                      double slack) {
  PrintOptions options = full_options(kind, FORMAT_SVG);
  g_autoptr(Printout) printout = draw_export(solved, &options);
  SvgMeasure svg = svg_measure(printout, 4);
  Rect sheet = svg.sheet, ink = svg.ink;
  g_assert_cmpfloat_with_epsilon(sheet.width, width, 0.01);
  g_assert_cmpfloat_with_epsilon(ink.x, margin + slack / 2, 1 + slack / 2);
  g_assert_cmpfloat_with_epsilon(rect_right(ink), width - margin - slack / 2, 1 + slack / 2);
  g_assert_cmpfloat(ink.y, >=, margin - 1);
  g_assert_cmpfloat(rect_bottom(ink), <=, sheet.height - margin + 1);
}

static void test_svg(gconstpointer sample) {
  g_autoptr(SolvedLine) solved = sample_study(sample);
  double width = export_default_options(export_kind(0)).width;
  check_svg(solved, "diagram", width, 0, 0.2 * width);
  check_svg(solved, "report", 210, PAGE_MARGIN / POINTS_PER_MM, 0);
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
