/* One writer for each format, behind document_render(). Each appends a whole file to `out`. None
 * of them depends on the locale or the time. */
#pragma once

#include "scene/printout.h"

typedef gboolean (*Writer)(const Document *document, GString *out, GError **error);

gboolean write_pdf(const Document *document, GString *out, GError **error);
gboolean write_svg(const Document *document, GString *out, GError **error);
gboolean write_png(const Document *document, GString *out, GError **error);
gboolean write_tikz(const Document *document, GString *out, GError **error);
/* These two need the document's table. */
gboolean write_csv(const Document *document, GString *out, GError **error);
gboolean write_tabular(const Document *document, GString *out, GError **error);
