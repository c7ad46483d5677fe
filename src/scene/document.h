/* Pages of scenes, and the files that they become. A page's units are points, and its frame is the
 * sheet. Once built, a document never changes, and threads may share it. */
#pragma once

#include <gio/gio.h>

#include "scene/scene.h"

#define POINTS_PER_MM (72 / 25.4)

typedef enum { FORMAT_PDF, FORMAT_SVG, FORMAT_COUNT } Format;

/* "pdf" or "svg". */
const char *format_suffix(Format format);
/* Whether a file may hold more than one page. */
gboolean format_has_pages(Format format);
/* The format that the ending of a file's name asks for, in either letter case. */
gboolean format_from_name(const char *file_name, Format *format, GError **error);

typedef struct {
  char *title;
  GPtrArray *pages; /* Scene, owned */
} Document;

Document *document_new(const char *title);
Document *document_ref(const Document *document);
void document_unref(Document *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Document, document_unref)

static inline Scene *document_page(const Document *document, guint index) {
  return g_ptr_array_index(document->pages, index);
}

/* The same document always gives the same bytes: a PDF is dated by SOURCE_DATE_EPOCH or not at all.
 * The document must have a page, and only one unless the format has pages. */
GBytes *document_render(const Document *document, Format format, GError **error);

/* Writes exactly this file. After a failure, the file is as it was before. */
gboolean document_save(const Document *document, Format format, GFile *file, GError **error);
