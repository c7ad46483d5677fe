#include <math.h>
#include <string.h>

#include "game/error.h"
#include "game/i18n.h"
#include "scene/write/surface.h"
#include "scene/write/writers.h"

/* An A4 page at 800 dpi, which takes 256 MB to paint; and the longest side that cairo paints. */
enum { MOST_MEGAPIXELS = 64, MOST_SIDE = 32767 };
/* The signature and the IHDR chunk, with which every PNG starts. */
enum { HEADER_BYTES = 33 };

static double pixels(double points, double dpi) {
  return MAX(1, round(points * dpi / 72));
}

static gboolean fits(Rect sheet, double dpi) {
  double width = pixels(sheet.width, dpi), height = pixels(sheet.height, dpi);
  return MAX(width, height) <= MOST_SIDE && width * height <= MOST_MEGAPIXELS * 1e6;
}

static gboolean refuse(Rect sheet, double dpi, GError **error) {
  int most = (int)MIN(dpi, DOCUMENT_MOST_DPI);
  while (most >= DOCUMENT_LEAST_DPI && !fits(sheet, most))
    most--;
  g_autofree char *advice = most >= DOCUMENT_LEAST_DPI
                                ? g_strdup_printf(_("Choose %d dpi or less, or PDF."), most)
                                : g_strdup(_("Choose PDF."));
  return fail(error, SARRUS_ERROR_USAGE,
              _("A PNG of %.0f×%.0f pixels is too large: the limit is %d million in all and %d on "
                "a side. %s"),
              pixels(sheet.width, dpi), pixels(sheet.height, dpi), MOST_MEGAPIXELS, MOST_SIDE,
              advice);
}

static guint32 checksum(const char *bytes, gsize length) {
  guint32 crc = G_MAXUINT32;
  for (gsize i = 0; i < length; i++) {
    crc ^= (guint8)bytes[i];
    for (int bit = 0; bit < 8; bit++)
      crc = crc >> 1 ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc;
}

static void append_number(GString *chunk, guint32 number) {
  for (int shift = 24; shift >= 0; shift -= 8)
    g_string_append_c(chunk, (char)(number >> shift & 0xff));
}

/* cairo writes no pHYs chunk, without which a picture is placed at 72 or 96 dpi. */
static void add_resolution(GString *png, double dpi) {
  enum { DATA_BYTES = 9, UNIT_METRE = 1 };
  g_autoptr(GString) chunk = g_string_new(NULL);
  append_number(chunk, DATA_BYTES);
  gsize checked_from = chunk->len;
  g_string_append(chunk, "pHYs");
  for (int axis = 0; axis < 2; axis++)
    append_number(chunk, (guint32)lround(dpi / 0.0254));
  g_string_append_c(chunk, UNIT_METRE);
  append_number(chunk, checksum(chunk->str + checked_from, chunk->len - checked_from));
  g_string_insert_len(png, HEADER_BYTES, chunk->str, (gssize)chunk->len);
}

/* On white, since dark ink on nothing vanishes in a dark viewer. */
static void paint_paper(cairo_surface_t *surface) {
  cairo_t *cr = cairo_create(surface);
  cairo_set_source_rgb(cr, 1, 1, 1);
  cairo_paint(cr);
  cairo_destroy(cr);
}

gboolean write_png(const Document *document, GString *out, GError **error) {
  Rect sheet = surface_sheet(document);
  double dpi = document->dpi;
  if (!fits(sheet, dpi))
    return refuse(sheet, dpi, error);
  cairo_surface_t *surface = cairo_image_surface_create(
      CAIRO_FORMAT_RGB24, (int)pixels(sheet.width, dpi), (int)pixels(sheet.height, dpi));
  paint_paper(surface);
  cairo_status_t status = surface_paint_sheet(surface, document, dpi / 72);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_write_to_png_stream(surface, surface_append, out);
  if (!surface_close(surface, status, error))
    return FALSE;
  add_resolution(out, dpi);
  return TRUE;
}
