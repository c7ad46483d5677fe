/* One writer for each format, behind document_render(). Each appends a whole file to `out`. None
 * of them depends on the locale or the time. */
#pragma once

#include "scene/printout.h"

typedef gboolean (*Writer)(const Printout *printout, GString *out, GError **error);

gboolean write_pdf(const Printout *printout, GString *out, GError **error);
gboolean write_svg(const Printout *printout, GString *out, GError **error);
gboolean write_png(const Printout *printout, GString *out, GError **error);
gboolean write_tikz(const Printout *printout, GString *out, GError **error);
/* These two need the printout's table. */
gboolean write_csv(const Printout *printout, GString *out, GError **error);
gboolean write_tabular(const Printout *printout, GString *out, GError **error);
