#include "scene/document.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <string.h>

#include "config.h"
#include "game/error.h"
#include "game/file-save.h"
#include "game/i18n.h"
#include "scene/paint.h"

static const struct {
  const char *name, *suffix, *media_type;
} formats[FORMAT_COUNT] = {
    [FORMAT_PDF] = {"pdf", "pdf", "application/pdf"},
    [FORMAT_SVG] = {"svg", "svg", "image/svg+xml"},
    [FORMAT_PNG] = {"png", "png", "image/png"},
    [FORMAT_TIKZ] = {"tikz", "tex", "text/x-tex"},
    [FORMAT_CSV] = {"csv", "csv", "text/csv"},
    [FORMAT_TABULAR] = {"tabular", "tex", "text/x-tex"},
};

const char *format_name(Format format) {
  return formats[format].name;
}

const char *format_suffix(Format format) {
  return formats[format].suffix;
}

const char *format_media_type(Format format) {
  return formats[format].media_type;
}

gboolean format_has_pages(Format format) {
  return format == FORMAT_PDF || format == FORMAT_TIKZ;
}

gboolean format_is_table(Format format) {
  return format == FORMAT_CSV || format == FORMAT_TABULAR;
}

gboolean format_from_name(const char *file_name, Format *format, GError **error) {
  const char *dot = strrchr(file_name, '.');
  for (Format each = 0; dot && each <= FORMAT_SVG; each++)
    if (g_ascii_strcasecmp(dot + 1, format_suffix(each)) == 0) {
      *format = each;
      return TRUE;
    }
  g_autofree char *name = g_filename_display_basename(file_name);
  g_autofree char *excerpt = error_excerpt(name);
  return fail(error, SARRUS_ERROR_USAGE,
              _("The name “%s” does not tell the format. End it with .svg or .pdf."), excerpt);
}

static void bookmark_clear(gpointer data) {
  g_free(((Bookmark *)data)->title);
}

Document *document_new(const char *title) {
  Document *document = g_atomic_rc_box_new(Document);
  *document = (Document){g_utf8_make_valid(title, -1),
                         g_ptr_array_new_with_free_func((GDestroyNotify)scene_free), THEME_LIGHT,
                         DOCUMENT_DEFAULT_DPI, g_array_new(FALSE, FALSE, sizeof(Bookmark))};
  g_array_set_clear_func(document->bookmarks, bookmark_clear);
  return document;
}

Document *document_ref(const Document *document) {
  return g_atomic_rc_box_acquire((Document *)document);
}

static void document_clear(gpointer data) {
  Document *document = data;
  g_free(document->title);
  g_ptr_array_unref(document->pages);
  g_array_unref(document->bookmarks);
  g_clear_pointer(&document->table, plain_table_free);
}

void document_unref(Document *document) {
  g_atomic_rc_box_release_full(document, document_clear);
}

void document_add_bookmark(Document *document, const char *title, guint level, guint page,
                           double y) {
  Bookmark bookmark = {g_utf8_make_valid(title, -1), level, page, y};
  g_array_append_val(document->bookmarks, bookmark);
}

static cairo_status_t append_bytes(void *output, const unsigned char *data, unsigned int length) {
  g_string_append_len(output, (const char *)data, length);
  return CAIRO_STATUS_SUCCESS;
}

/* In ISO 8601, or NULL. */
static char *source_date(void) {
  const char *epoch = g_getenv("SOURCE_DATE_EPOCH");
  gint64 seconds = 0;
  if (!epoch || !g_ascii_string_to_signed(epoch, 10, 0, G_MAXINT64, &seconds, NULL))
    return NULL;
  g_autoptr(GDateTime) date = g_date_time_new_from_unix_utc(seconds);
  return date ? g_date_time_format_iso8601(date) : NULL;
}

static cairo_surface_t *create_pdf(const Document *document, GString *output) {
  Rect sheet = document_page(document, 0)->frame;
  cairo_surface_t *surface =
      cairo_pdf_surface_create_for_stream(append_bytes, output, sheet.width, sheet.height);
  g_autofree char *date = source_date();
  cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, document->title);
  cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Sarrus " APP_VERSION);
  /* A date that cairo cannot read makes it write none, in place of the present time. */
  cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, date ? date : "");
  return surface;
}

static cairo_surface_t *create_svg(const Document *document, GString *output) {
  Rect sheet = document_page(document, 0)->frame;
  cairo_surface_t *surface =
      cairo_svg_surface_create_for_stream(append_bytes, output, sheet.width, sheet.height);
  cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PT);
  return surface;
}

static cairo_status_t paint_page(cairo_surface_t *surface, const Scene *page, Theme theme) {
  cairo_t *cr = cairo_create(surface);
  cairo_translate(cr, -page->frame.x, -page->frame.y);
  scene_paint(page, cr, theme);
  cairo_show_page(cr);
  cairo_status_t status = cairo_status(cr);
  cairo_destroy(cr);
  return status;
}

/* cairo writes no title, and names its group after a counter that runs through the process. */
static void finish_svg(GString *svg, const char *title) {
  static const char group[] = "<g id=\"surface";
  const char *named = strstr(svg->str, group);
  if (named) {
    const char *number = named + strlen(group);
    g_string_erase(svg, number - svg->str, (gssize)strspn(number, "0123456789"));
  }
  g_autofree char *element = g_markup_printf_escaped("\n<title>%s</title>", title);
  g_string_insert(svg, strchr(strstr(svg->str, "<svg"), '>') + 1 - svg->str, element);
}

GBytes *document_render(const Document *document, Format format, GError **error) {
  guint n_pages = document->pages->len;
  g_return_val_if_fail(n_pages == 1 || (n_pages > 1 && format_has_pages(format)), NULL);
  g_autoptr(GString) output = g_string_new(NULL);
  cairo_surface_t *surface =
      format == FORMAT_PDF ? create_pdf(document, output) : create_svg(document, output);
  cairo_status_t status = CAIRO_STATUS_SUCCESS;
  for (guint i = 0; i < n_pages && status == CAIRO_STATUS_SUCCESS; i++)
    status = paint_page(surface, document_page(document, i), document->theme);
  cairo_surface_finish(surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status(surface);
  cairo_surface_destroy(surface);
  if (status != CAIRO_STATUS_SUCCESS) {
    fail(error, SARRUS_ERROR_FILE, _("The figure cannot be drawn: %s."),
         cairo_status_to_string(status));
    return NULL;
  }
  if (format == FORMAT_SVG)
    finish_svg(output, document->title);
  return g_string_free_to_bytes(g_steal_pointer(&output));
}

gboolean document_save(const Document *document, Format format, GFile *file, GError **error) {
  g_autoptr(GBytes) bytes = document_render(document, format, error);
  return bytes && file_save(file, bytes, NULL, NULL, error);
}
