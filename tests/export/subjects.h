/* A short annotated game for every entry of the catalog, to draw every kind of export from. */
#pragma once

#include "export/export.h"

typedef struct {
  const char *spec, *moves;
} Subject;

/* Of the catalog's entry with this index; NULL past the last. Fails if an entry has none. */
const Subject *subject_of_entry(guint index);

/* Variants that are drawn unlike the rest of their entry; NULL past the last. */
const Subject *subject_variant(guint index);

/* Its record has a variation, and RISKY_TEXT as the comment of its last move. */
PrintJob *subject_job(const Subject *subject, guint threads);

/* A kind's defaults, with a short worksheet. */
PrintOptions subject_options(const ExportKind *kind, Format format);

/* NULL if the kind refuses, which it must do with advice. An open-ended engine has a moment. */
Printout *subject_draw(PrintJob *job, const PrintOptions *options);
