#include <math.h>
#include <png.h>

#include "base/error.h"
#include "base/i18n.h"
#include "scene/write/surface.h"
#include "scene/write/writers.h"

/* An A4 page at 800 dpi, which takes a viewer 256 MB; and the longest side that cairo paints. */
enum { MOST_MEGAPIXELS = 64, MOST_SIDE = 32767 };
/* The picture is painted and packed in bands, so that its size does not decide the memory. */
enum { BAND_PIXELS = 1 << 19 };

static double pixels(double points, double dpi) {
  return MAX(1, round(points * dpi / 72));
}

static gboolean fits(Rect sheet, double dpi) {
  double width = pixels(sheet.width, dpi), height = pixels(sheet.height, dpi);
  return MAX(width, height) <= MOST_SIDE && width * height <= MOST_MEGAPIXELS * 1e6;
}

static gboolean refuse(Rect sheet, double dpi, GError **error) {
  int most = (int)MIN(dpi, PRINTOUT_MOST_DPI);
  while (most >= PRINTOUT_LEAST_DPI && !fits(sheet, most))
    most--;
  g_autofree char *advice = most >= PRINTOUT_LEAST_DPI
                                ? g_strdup_printf(_("Choose %d dpi or less, or PDF."), most)
                                : g_strdup(_("Choose PDF."));
  return fail(error, SARRUS_ERROR_USAGE,
              _("A PNG of %.0f×%.0f pixels is too large: the limit is %d million in all and %d on "
                "a side. %s"),
              pixels(sheet.width, dpi), pixels(sheet.height, dpi), MOST_MEGAPIXELS, MOST_SIDE,
              advice);
}

static void append_bytes(png_structp png, png_bytep bytes, size_t length) {
  g_string_append_len(png_get_io_ptr(png), (const char *)bytes, (gssize)length);
}

static void flush_nothing(png_structp png) {
}

/* Writing to memory, libpng can only run out of it, and then it aborts as GLib does. */
static png_structp begin_png(GString *out, int width, int height, double dpi) {
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
  png_infop info = png_create_info_struct(png);
  png_uint_32 per_metre = (png_uint_32)lround(dpi / 0.0254);
  png_set_write_fn(png, out, append_bytes, flush_nothing);
  png_set_IHDR(png, info, (png_uint_32)width, (png_uint_32)height, 8, PNG_COLOR_TYPE_RGB,
               PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  png_set_pHYs(png, info, per_metre, per_metre, PNG_RESOLUTION_METER);
  png_write_info(png, info);
  png_destroy_info_struct(png, &info);
  /* A pixel of cairo is 0x00RRGGBB in the machine's order of bytes. */
  png_set_filler(png, 0, G_BYTE_ORDER == G_LITTLE_ENDIAN ? PNG_FILLER_AFTER : PNG_FILLER_BEFORE);
  if (G_BYTE_ORDER == G_LITTLE_ENDIAN)
    png_set_bgr(png);
  return png;
}

/* On white, since dark ink on nothing vanishes in a dark viewer. */
static void paint_paper(cairo_surface_t *surface) {
  cairo_t *cr = cairo_create(surface);
  cairo_set_source_rgb(cr, 1, 1, 1);
  cairo_paint(cr);
  cairo_destroy(cr);
}

gboolean write_png(const Printout *printout, GString *out, GError **error) {
  Rect sheet = surface_sheet(printout);
  double dpi = printout->dpi;
  if (!fits(sheet, dpi))
    return refuse(sheet, dpi, error);
  int width = (int)pixels(sheet.width, dpi), height = (int)pixels(sheet.height, dpi);
  int rows = MIN(height, BAND_PIXELS / width);
  cairo_surface_t *band = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, rows);
  png_structp png = begin_png(out, width, height, dpi);
  cairo_status_t status = CAIRO_STATUS_SUCCESS;
  for (int top = 0; top < height && status == CAIRO_STATUS_SUCCESS; top += rows) {
    cairo_surface_set_device_offset(band, 0, -top);
    paint_paper(band);
    status = surface_paint_sheet(band, printout, dpi / 72);
    cairo_surface_flush(band);
    for (int row = 0; row < MIN(rows, height - top) && status == CAIRO_STATUS_SUCCESS; row++)
      png_write_row(png, cairo_image_surface_get_data(band) +
                             (gssize)row * cairo_image_surface_get_stride(band));
  }
  if (status == CAIRO_STATUS_SUCCESS)
    png_write_end(png, NULL);
  png_destroy_write_struct(&png, NULL);
  return surface_close(band, status, error);
}
