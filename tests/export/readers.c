#include "export/readers.h"

#include "export/files.h"

typedef PopplerFontInfo PdfFonts;
typedef RsvgHandle Svg;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PdfFonts, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Svg, g_object_unref)

Pdf *pdf_open(GBytes *bytes) {
  g_autoptr(GError) error = NULL;
  Pdf *pdf = poppler_document_new_from_bytes(bytes, NULL, &error);
  g_assert_no_error(error);
  return pdf;
}

Pdf *pdf_of(const Printout *printout) {
  g_autoptr(GBytes) bytes = file_bytes(printout, FORMAT_PDF);
  return pdf_open(bytes);
}

char *pdf_text(Pdf *pdf) {
  GString *all = g_string_new(NULL);
  for (int i = 0; i < poppler_document_get_n_pages(pdf); i++) {
    g_autoptr(PdfPage) page = poppler_document_get_page(pdf, i);
    g_autofree char *text = poppler_page_get_text(page);
    g_string_append_printf(all, "%s\n", text);
  }
  return g_string_free(all, FALSE);
}

void assert_fonts_embedded(Pdf *pdf) {
  g_autoptr(PdfFonts) info = poppler_font_info_new(pdf);
  PopplerFontsIter *font = NULL;
  g_assert_true(poppler_font_info_scan(info, poppler_document_get_n_pages(pdf), &font));
  do
    g_assert_true(poppler_fonts_iter_is_embedded(font));
  while (poppler_fonts_iter_next(font));
  poppler_fonts_iter_free(font);
}

/* librsvg's own measure of the ink is too loose. */
static Rect find_ink(Svg *svg, Rect sheet, double scale) {
  enum { BORDER = 20 };
  RsvgRectangle place = {BORDER, BORDER, sheet.width * scale, sheet.height * scale};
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
  return (Rect){(ink.x - BORDER) / scale, (ink.y - BORDER) / scale, ink.width / scale,
                ink.height / scale};
}

SvgMeasure svg_measure(const Printout *printout, double pixels_per_mm) {
  g_autofree char *text = file_text(printout, FORMAT_SVG);
  g_assert_null(strstr(text, "<image"));
  g_assert_null(strstr(text, "<text"));
  g_autoptr(GError) error = NULL;
  g_autoptr(Svg) svg = rsvg_handle_new_from_data((const guint8 *)text, strlen(text), &error);
  g_assert_no_error(error);
  Rect sheet = {0};
  rsvg_handle_set_dpi(svg, 25.4);
  g_assert_true(rsvg_handle_get_intrinsic_size_in_pixels(svg, &sheet.width, &sheet.height));
  return (SvgMeasure){sheet, find_ink(svg, sheet, pixels_per_mm)};
}
