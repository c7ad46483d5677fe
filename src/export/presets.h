/* Ready sets of options for the usual purposes. They change the look and never the contents. */
#pragma once

#include "export/export.h"

typedef struct {
  const char *name;         /* as on the command line */
  const char *title, *help; /* marked with N_() */
  Format format;            /* on the command line the file's ending decides */
  int width, text_size;
  gboolean mono;
  Typeface face;
} ExportPreset;

/* NULL past the last. */
const ExportPreset *export_preset(guint index);
const ExportPreset *export_preset_find(const char *name, GError **error);

void export_preset_apply(const ExportPreset *preset, PrintOptions *options);
gboolean export_preset_matches(const ExportPreset *preset, const PrintOptions *options);
