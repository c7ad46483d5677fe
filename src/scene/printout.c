#include "scene/printout.h"

#include <string.h>

#include "base/error.h"
#include "base/file-save.h"
#include "base/i18n.h"
#include "scene/write/writers.h"

static const struct {
  const char *name, *suffix, *media_type;
  Writer write;
} formats[FORMAT_COUNT] = {
    [FORMAT_PDF] = {"pdf", "pdf", "application/pdf", write_pdf},
    [FORMAT_SVG] = {"svg", "svg", "image/svg+xml", write_svg},
    [FORMAT_PNG] = {"png", "png", "image/png", write_png},
    [FORMAT_TIKZ] = {"tikz", "tex", "text/x-tex", write_tikz},
    [FORMAT_CSV] = {"csv", "csv", "text/csv", write_csv},
    [FORMAT_TABULAR] = {"tabular", "tex", "text/x-tex", write_tabular},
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
  for (Format each = 0; dot && each < FORMAT_COUNT; each++)
    if (g_ascii_strcasecmp(dot + 1, format_suffix(each)) == 0) {
      *format = each;
      return TRUE;
    }
  g_autofree char *name = g_filename_display_basename(file_name);
  g_autofree char *excerpt = error_excerpt(name);
  return fail(
      error, SARRUS_ERROR_USAGE,
      _("The name “%s” does not tell the format. End it with .svg, .pdf, .png, .tex or .csv."),
      excerpt);
}

/* The end of a line would end a comment of TeX. */
static char *one_line(const char *text) {
  return g_strdelimit(text_printable(text), "\t\n\r", ' ');
}

static void bookmark_clear(gpointer data) {
  g_free(((Bookmark *)data)->title);
}

Printout *printout_new(const char *title) {
  Printout *printout = g_atomic_rc_box_new(Printout);
  *printout =
      (Printout){one_line(title), g_ptr_array_new_with_free_func((GDestroyNotify)scene_free),
                 THEME_LIGHT, PRINTOUT_DEFAULT_DPI, g_array_new(FALSE, FALSE, sizeof(Bookmark))};
  g_array_set_clear_func(printout->bookmarks, bookmark_clear);
  return printout;
}

Printout *printout_ref(const Printout *printout) {
  return g_atomic_rc_box_acquire((Printout *)printout);
}

static void printout_clear(gpointer data) {
  Printout *printout = data;
  g_free(printout->title);
  g_ptr_array_unref(printout->pages);
  g_array_unref(printout->bookmarks);
  g_clear_pointer(&printout->table, plain_table_free);
}

void printout_unref(Printout *printout) {
  g_atomic_rc_box_release_full(printout, printout_clear);
}

void printout_add_bookmark(Printout *printout, const char *title, guint level, guint page,
                           double y) {
  Bookmark bookmark = {one_line(title), level, page, y};
  g_array_append_val(printout->bookmarks, bookmark);
}

GBytes *printout_render(const Printout *printout, Format format, GError **error) {
  g_return_val_if_fail(format_is_table(format) || printout->pages->len > 0, NULL);
  if (format_is_table(format) && !(printout->table && printout->table->headings->len)) {
    fail(error, SARRUS_ERROR_USAGE, _("Only a table can be written as CSV or as a LaTeX tabular."));
    return NULL;
  }
  g_autoptr(GString) out = g_string_new(NULL);
  if (!formats[format].write(printout, out, error))
    return NULL;
  return g_string_free_to_bytes(g_steal_pointer(&out));
}

gboolean printout_save(const Printout *printout, Format format, GFile *file, GError **error) {
  g_autoptr(GBytes) bytes = printout_render(printout, format, error);
  return bytes && file_save(file, bytes, NULL, NULL, error);
}
