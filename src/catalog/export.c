#include "catalog/export.h"

#include "catalog/catalog.h"
#include "figures/print/diagram.h"
#include "figures/print/report.h"
#include "game/error.h"
#include "game/i18n.h"

#define DEFAULT_WIDTH 80.0

static StudyDepth diagram_depth(const ExportOptions *options) {
  return options->values ? STUDY_MOVES : options->caption ? STUDY_VERDICT : STUDY_NOTHING;
}

static Document *draw_diagram(const Study *study, const ExportOptions *options) {
  g_autofree char *game = game_title(study->line->game);
  g_autofree char *title = g_strdup_printf(_("%s: diagram"), game);
  DiagramStyle style = {options->width * POINTS_PER_MM, options->face, options->values,
                        options->caption, options->look};
  Document *document = document_new(title);
  g_ptr_array_add(document->pages, diagram_scene(catalog_figure(study->line->game), study, style));
  return document;
}

static StudyDepth report_depth(const ExportOptions *options) {
  return STUDY_GAME;
}

static Document *draw_report(const Study *study, const ExportOptions *options) {
  return report_document(catalog_figure(study->line->game),
                         catalog_entry_of(study->line->game)->label, study, options->face,
                         options->look, format_has_pages(options->format));
}

static const ExportKind kinds[] = {
    {"diagram", N_("Diagram"), TRUE, diagram_depth, draw_diagram},
    {"report", N_("Analysis report"), FALSE, report_depth, draw_report},
};

const ExportKind *export_kind(guint index) {
  return index < G_N_ELEMENTS(kinds) ? &kinds[index] : NULL;
}

const ExportKind *export_kind_find(const char *name, GError **error) {
  g_autoptr(GString) names = g_string_new(NULL);
  for (guint i = 0; i < G_N_ELEMENTS(kinds); i++) {
    if (g_ascii_strcasecmp(name, kinds[i].name) == 0)
      return &kinds[i];
    g_string_append_printf(names, "%s%s", i ? ", " : "", kinds[i].name);
  }
  g_autofree char *excerpt = error_excerpt(name);
  fail(error, SARRUS_ERROR_USAGE, _("There is no kind of export “%s”. The kinds are: %s."), excerpt,
       names->str);
  return NULL;
}

ExportOptions export_default_options(void) {
  return (ExportOptions){&kinds[0], FORMAT_PDF, TYPEFACE_SANS, DEFAULT_WIDTH};
}

StudyDepth export_depth(const ExportOptions *options) {
  return options->kind->depth(options);
}

Document *export_document(const Study *study, const ExportOptions *options) {
  g_return_val_if_fail(study->depth >= export_depth(options), NULL);
  return options->kind->draw(study, options);
}

char *export_file_name(const Game *game, const ExportOptions *options) {
  return g_strdup_printf("%s-%s.%s", game->rules->name, options->kind->name,
                         format_suffix(options->format));
}
