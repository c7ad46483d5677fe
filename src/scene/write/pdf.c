#include <cairo-pdf.h>

#include "config.h"
#include "scene/write/surface.h"
#include "scene/write/writers.h"

enum { OUTLINE_LEVELS = 8 };

/* In ISO 8601, or NULL. */
static char *source_date(void) {
  const char *epoch = g_getenv("SOURCE_DATE_EPOCH");
  gint64 seconds = 0;
  if (!epoch || !g_ascii_string_to_signed(epoch, 10, 0, G_MAXINT64, &seconds, NULL))
    return NULL;
  g_autoptr(GDateTime) date = g_date_time_new_from_unix_utc(seconds);
  return date ? g_date_time_format_iso8601(date) : NULL;
}

static void add_metadata(cairo_surface_t *surface, const Printout *printout) {
  g_autofree char *date = source_date();
  cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, printout->title);
  cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Sarrus " APP_VERSION);
  /* A date that cairo cannot read makes it write none, in place of the present time. */
  cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, date ? date : "");
}

static void add_outline(cairo_surface_t *surface, const Printout *printout) {
  int parents[OUTLINE_LEVELS + 1] = {CAIRO_PDF_OUTLINE_ROOT};
  for (guint i = 0; i < printout->bookmarks->len; i++) {
    const Bookmark *bookmark = &g_array_index(printout->bookmarks, Bookmark, i);
    g_return_if_fail(bookmark->page < printout->pages->len);
    guint level = MIN(bookmark->level, OUTLINE_LEVELS - 1);
    double y = bookmark->y - printout_page(printout, bookmark->page)->frame.y;
    /* Whole numbers, since cairo reads a fraction by the rules of the locale. */
    g_autofree char *link = g_strdup_printf("page=%u pos=[0 %d]", bookmark->page + 1, (int)y);
    int id = cairo_pdf_surface_add_outline(surface, parents[level], bookmark->title, link,
                                           CAIRO_PDF_OUTLINE_FLAG_OPEN);
    for (guint deeper = level + 1; deeper <= OUTLINE_LEVELS; deeper++)
      parents[deeper] = id;
  }
}

gboolean write_pdf(const Printout *printout, GString *out, GError **error) {
  Rect first = printout_page(printout, 0)->frame;
  cairo_surface_t *surface =
      cairo_pdf_surface_create_for_stream(surface_append, out, first.width, first.height);
  /* A newer cairo would write 1.7, which pdfTeX includes only with a warning. */
  cairo_pdf_surface_restrict_to_version(surface, CAIRO_PDF_VERSION_1_5);
  add_metadata(surface, printout);
  cairo_status_t status = CAIRO_STATUS_SUCCESS;
  for (guint i = 0; i < printout->pages->len && status == CAIRO_STATUS_SUCCESS; i++) {
    Rect frame = printout_page(printout, i)->frame;
    cairo_pdf_surface_set_size(surface, frame.width, frame.height);
    status = surface_paint_page(surface, printout, i, (Point){0, 0}, 1);
    cairo_surface_show_page(surface);
  }
  add_outline(surface, printout);
  return surface_close(surface, status, error);
}
