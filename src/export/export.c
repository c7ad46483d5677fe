#include "export/export.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/language.h"
#include "export/entry.h"
#include "export/values.h"
#include "figures/print/diagram.h"
#include "figures/print/handbook-pages.h"
#include "figures/print/report.h"
#include "figures/print/sequence.h"
#include "figures/print/table.h"
#include "figures/print/tree.h"
#include "figures/print/worksheet.h"
#include "scene/missing-letters.h"

static const ExportKind kinds[] = {
    {"diagram", N_("Diagram"), TRUE, diagram_printout},
    {"sequence", N_("Sequence"), TRUE, sequence_printout, 120},
    {"tree", N_("Tree"), TRUE, tree_printout, .width = 170},
    {"table", N_("Table"), TRUE, table_printout, .width = 120},

    {"report", N_("Analysis report"), FALSE, report_printout},
    {"worksheet", N_("Worksheet"), FALSE, worksheet_printout},
    {"handbook", N_("Handbook"), FALSE, handbook_printout},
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

gboolean export_kind_has_format(const ExportKind *kind, Format format) {
  return !format_is_table(format) || g_str_equal(kind->name, "table");
}

gboolean export_tests_strategy(const PrintOptions *options) {
  return (options->kind->draw == table_printout && options->table == TABLE_SAGE) ||
         (options->kind->draw == tree_printout && options->tree == TREE_SAGE);
}

gboolean export_needs_strategy(const PrintOptions *options) {
  return export_tests_strategy(options) || options->kind->draw == handbook_printout ||
         (options->kind->draw == table_printout && options->table == TABLE_HANDBOOK);
}

PrintOptions export_default_options(const ExportKind *kind) {
  PrintOptions options = {kind, FORMAT_PDF};
  for (guint i = 0; export_option(i); i++)
    if (export_option(i)->type != EXPORT_TEXT)
      export_option_set(export_option(i), &options, export_option(i)->fallback);
  if (kind->width)
    options.width = kind->width;
  return options;
}

static GameParts parts_of(const Game *game) {
  const GameEntry *entry = game->entry;
  return (GameParts){entry->figure, entry->engine, entry->problems, entry->idea};
}

PrintJob *export_job_new(const Record *record, const Node *node, EngineLimits limits) {
  const Game *game = record->game;
  const GameEntry *entry = game->entry;
  PrintJob *job = print_job_new(record, node, engine_new(entry->engine, game, limits));
  job->figure = entry->figure;
  job->has_grid = (entry->shows & SHOWS_GRID) != 0;
  job->label = entry->label;
  job->map = entry->map;
  job->parts_of = parts_of;
  job->idea = entry->idea;
  job->engine_class = entry->engine;
  job->limits = limits;
  job->rules = entry->strategies;
  job->terms.memory = limits.memory;
  job->equivalent = game->disguises ? entry_game_new(entry->hidden, game->disguises, NULL) : NULL;
  job->equivalent_figure = job->equivalent ? entry->hidden->figure : NULL;
  return job;
}

PrintJob *export_job_new_for_line(const Line *line, EngineLimits limits) {
  g_autoptr(Record) record = record_new_from_line(line);
  return export_job_new(record, node_line_end(record->root), limits);
}

/* The moves after a set-up, and those of a game that is played out, are the solution. */
static Line *position_posed_by(const Record *record) {
  const Node *end = node_line_end(record->root);
  gboolean asks_at_start = line_is_set_up(record->start) || position_is_over(end->position);
  return record_line_to(record, asks_at_start ? record->root : end);
}

void export_job_add_own(PrintJob *job, const Collection *collection) {
  problem_list_add_collection(job->posed, collection, WORKSHEET_MOST_PROBLEMS + 1);
  for (guint i = 0; i < collection->records->len && job->own->len <= WORKSHEET_MOST_PROBLEMS; i++) {
    const Record *record = collection->records->pdata[i];
    if (record->game->rules == job->record->game->rules)
      g_ptr_array_add(job->own, position_posed_by(record));
  }
}

static Printout *draw_in_language(PrintJob *job, const PrintOptions *options, GError **error) {
  if (options->language == LANGUAGE_OWN)
    return options->kind->draw(job, options, error);
  language_speak(options->language);
  g_autoptr(GError) refusal = NULL, retold = NULL;
  Printout *printout = options->kind->draw(job, options, &refusal);
  language_speak(LANGUAGE_OWN);
  if (printout)
    return printout;
  /* A refusal is for the person and not for their readers. The job remembers its answers, so
   * asking again costs little. */
  g_autoptr(Printout) unwanted =
      monitor_stopped(job->monitor) ? NULL : options->kind->draw(job, options, &retold);
  g_propagate_error(error, retold ? g_steal_pointer(&retold) : g_steal_pointer(&refusal));
  return NULL;
}

Printout *export_printout(PrintJob *job, const PrintOptions *options, Monitor *monitor,
                          GError **error) {
  g_autoptr(Monitor) unlimited = monitor ? NULL : monitor_new(NULL, NO_TIME_LIMIT);
  job->terms.symmetry = options->symmetry;
  print_job_begin(job, monitor ? monitor : unlimited);
  Printout *printout = draw_in_language(job, options, error);
  job->monitor = NULL;
  if (printout) {
    printout->theme = options->mono ? THEME_MONO : THEME_LIGHT;
    printout->dpi = options->dpi;
    g_autofree char *warning = missing_letters_warning(printout, options->format);
    if (warning)
      print_job_remark(job, warning);
  }
  return printout;
}

char *export_file_name(const Game *game, const PrintOptions *options) {
  return g_strdup_printf("%s-%s.%s", game->rules->name, options->kind->name,
                         format_suffix(options->format));
}
