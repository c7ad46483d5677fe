#include "export/presets.h"

#include "base/error.h"
#include "base/i18n.h"
#include "export/values.h"

static const ExportPreset presets[] = {
    {"article", N_("Article"), N_("For a column of an article: 70 mm wide, black, serif, PDF"),
     FORMAT_PDF, 70, 10, TRUE, TYPEFACE_SERIF},
    {"slide", N_("Slide"), N_("For a slide: 160 mm wide, in colour, sans serif, PNG"), FORMAT_PNG,
     160, 0, FALSE, TYPEFACE_SANS},
    {"handout", N_("Handout"), N_("For the photocopier: 120 mm wide, black, sans serif, PDF"),
     FORMAT_PDF, 120, 12, TRUE, TYPEFACE_SANS},
};

const ExportPreset *export_preset(guint index) {
  return index < G_N_ELEMENTS(presets) ? &presets[index] : NULL;
}

const ExportPreset *export_preset_find(const char *name, GError **error) {
  for (guint i = 0; i < G_N_ELEMENTS(presets); i++)
    if (g_ascii_strcasecmp(name, presets[i].name) == 0)
      return &presets[i];
  g_autofree char *shown = error_excerpt(name);
  fail(error, SARRUS_ERROR_USAGE, _("%s must be %s or %s, not “%s”."), "--preset", "article, slide",
       "handout", shown);
  return NULL;
}

void export_preset_apply(const ExportPreset *preset, PrintOptions *options) {
  options->format = preset->format;
  options->mono = preset->mono;
  options->face = preset->face;
  if (export_option_is_of(export_option_find("width"), options->kind))
    options->width = preset->width;
  if (export_option_is_of(export_option_find("text-size"), options->kind))
    options->text_size = preset->text_size;
}

gboolean export_preset_matches(const ExportPreset *preset, const PrintOptions *options) {
  PrintOptions applied = *options;
  export_preset_apply(preset, &applied);
  return applied.format == options->format && applied.mono == options->mono &&
         applied.face == options->face && applied.width == options->width &&
         applied.text_size == options->text_size;
}
