/* Pages of scenes, and the files that they become. A page's units are points, and its frame is the
 * sheet. Once built, a printout never changes, and threads may share it. */
#pragma once

#include <gio/gio.h>

#include "scene/plain-table.h"
#include "scene/scene.h"

#define POINTS_PER_MM (72 / 25.4)

enum { PRINTOUT_LEAST_DPI = 36, PRINTOUT_DEFAULT_DPI = 300, PRINTOUT_MOST_DPI = 2400 };

typedef enum {
  FORMAT_PDF,
  FORMAT_SVG,
  FORMAT_PNG,
  FORMAT_TIKZ,
  FORMAT_CSV,
  FORMAT_TABULAR,
  FORMAT_COUNT,
} Format;

/* As on the command line: "pdf", "svg", "png", "tikz", "csv" or "tabular". */
const char *format_name(Format format);
/* The ending of a file, without the dot. TikZ and `tabular` share "tex". */
const char *format_suffix(Format format);
const char *format_media_type(Format format);
/* Whether a file keeps pages apart. The other pictures set them one below another. */
gboolean format_has_pages(Format format);
/* Whether a file holds the printout's table in place of its pages. */
gboolean format_is_table(Format format);
/* The format that the ending of a file's name asks for, in either letter case; .tex is TikZ. */
gboolean format_from_name(const char *file_name, Format *format, GError **error);

typedef struct {
  char *title;
  guint level, page;
  double y;
} Bookmark;

typedef struct {
  char *title;
  GPtrArray *pages;  /* Scene, owned */
  Theme theme;       /* THEME_LIGHT at first */
  double dpi;        /* of a PNG; DOCUMENT_DEFAULT_DPI at first */
  GArray *bookmarks; /* Bookmark */
  PlainTable *table; /* owned, or NULL */
} Printout;

Printout *printout_new(const char *title);
Printout *printout_ref(const Printout *printout);
void printout_unref(Printout *printout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Printout, printout_unref)

static inline Scene *printout_page(const Printout *printout, guint index) {
  return g_ptr_array_index(printout->pages, index);
}

/* An entry of a PDF's outline, below the last entry of a lower level. Levels and pages count from
 * 0, and `y` is in the page's own coordinates. */
void printout_add_bookmark(Printout *printout, const char *title, guint level, guint page,
                           double y);

/* The same printout always gives the same bytes: a PDF is dated by SOURCE_DATE_EPOCH or not at all.
 * The printout must have a page. Refuses a PNG of too many pixels, and a table's format for a
 * document without a table. */
GBytes *printout_render(const Printout *printout, Format format, GError **error);

/* Writes exactly this file. After a failure, the file is as it was before. */
gboolean printout_save(const Printout *printout, Format format, GFile *file, GError **error);
