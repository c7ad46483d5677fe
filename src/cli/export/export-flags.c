#include "cli/export/export-flags.h"

#include "base/error.h"
#include "cli/frame/output.h"
#include "cli/source/given-marks.h"
#include "export/presets.h"
#include "export/values.h"

ExportFlags export_flags;

/* One row of the table of options as it was typed. */
typedef struct {
  char *text;
  GStrv parts; /* of --over, which may be repeated as in the command “table” */
  gboolean on, off;
} Typed;

/* These last as long as the program. */
static Typed *typed;
static GArray *entries;
static GStringChunk *strings;

static const char *keep(char *text) {
  g_autofree char *taken = text;
  return g_string_chunk_insert(strings, taken);
}

static char *list_kinds(const ExportOption *option, const char *separator) {
  GString *names = g_string_new(NULL);
  for (guint i = 0; export_kind(i); i++)
    if (!option || export_option_is_of(option, export_kind(i)))
      g_string_append_printf(names, "%s%s", names->len ? separator : "", export_kind(i)->name);
  return g_string_free(names, FALSE);
}

static char *describe(const ExportOption *option) {
  GString *text = g_string_new(_(option->help));
  if (option->type == EXPORT_NUMBER || option->type == EXPORT_CHOICE) {
    PrintOptions options = export_default_options(export_kind(0));
    g_autofree char *fallback = export_option_write(option, &options);
    g_string_append_c(text, ' ');
    g_string_append_printf(text, _("(default: %s)"), fallback);
  }
  if (option->kinds) {
    g_autofree char *kinds = list_kinds(option, ", ");
    g_string_append_printf(text, " [%s]", kinds);
  }
  return g_string_free(text, FALSE);
}

static void add_entries(const ExportOption *option, Typed *into) {
  GOptionEntry entry = {option->flag,          0,           0,
                        G_OPTION_ARG_FILENAME, &into->text, keep(describe(option))};
  if (g_str_equal(option->flag, "over")) {
    entry.arg = G_OPTION_ARG_FILENAME_ARRAY;
    entry.arg_data = (gpointer)&into->parts;
  }
  if (option->type != EXPORT_SWITCH) {
    entry.arg_description = option->type == EXPORT_CHOICE ? keep(export_option_words(option, "|"))
                            : option->type == EXPORT_TEXT ? N_("TEXT")
                                                          : "N";
    g_array_append_val(entries, entry);
    return;
  }
  entry.arg = G_OPTION_ARG_NONE;
  entry.arg_data = &into->on;
  g_array_append_val(entries, entry);
  if (!option->fallback)
    return;
  entry.long_name = keep(g_strconcat("no-", option->flag, NULL));
  entry.arg_data = &into->off;
  entry.description = keep(g_strdup_printf(_("Turn off --%s, which is the default"), option->flag));
  g_array_append_val(entries, entry);
}

const GOptionEntry *export_flags_list(void) {
  if (entries)
    return (const GOptionEntry *)(void *)entries->data;
  strings = g_string_chunk_new(1024);
  entries = g_array_new(TRUE, TRUE, sizeof(GOptionEntry));
  g_autofree char *kinds = list_kinds(NULL, ", ");
  const GOptionEntry first[] = {
      {"kind", 0, 0, G_OPTION_ARG_FILENAME, &export_flags.kind,
       keep(g_strdup_printf(_("What to draw: %s (default: diagram)"), kinds)), N_("KIND")},
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &export_flags.output,
       N_("The file to write; its ending picks the format: .svg, .pdf, .png, .tex or .csv"),
       N_("FILE")},
      {"preset", 0, 0, G_OPTION_ARG_FILENAME, &export_flags.preset,
       N_("Start from the width, ink and typeface that suit this purpose"),
       "article|slide|handout"},
      {"all", 0, 0, G_OPTION_ARG_NONE, &export_flags.all,
       N_("Draw a diagram of every position of the record, and number the files")},
      GIVEN_MARKS_ENTRY,
      {"tabular", 0, 0, G_OPTION_ARG_NONE, &export_flags.tabular,
       N_("Write a table to a .tex file as a LaTeX tabular, and not as a TikZ picture")},
  };
  const GOptionEntry last[] = {
      TRIAL_OPTION_ENTRIES(export_flags.trial),
  };
  guint count = 0;
  while (export_option(count))
    count++;
  typed = g_new0(Typed, count);
  g_array_append_vals(entries, first, G_N_ELEMENTS(first));
  for (guint i = 0; i < count; i++)
    add_entries(export_option(i), &typed[i]);
  g_array_append_vals(entries, last, G_N_ELEMENTS(last));
  return (const GOptionEntry *)(void *)entries->data;
}

static gboolean read_option(const ExportOption *option, const Typed *given, PrintOptions *options,
                            GError **error) {
  g_autofree char *joined = given->parts ? g_strjoinv(",", given->parts) : g_strdup(given->text);
  const char *text = given->off ? "no" : given->on ? "yes" : joined;
  if (!text)
    return TRUE;
  if (export_option_is_of(option, options->kind))
    return export_option_read(option, options, text, error);
  g_autofree char *kinds = list_kinds(option, ", ");
  return fail(error, SARRUS_ERROR_USAGE, _("--%s has no use with --kind %s. It is for: %s."),
              option->flag, options->kind->name, kinds);
}

gboolean export_flags_read(PrintOptions *options, GError **error) {
  const ExportKind *kind =
      export_flags.kind ? export_kind_find(export_flags.kind, error) : export_kind(0);
  if (!kind)
    return FALSE;
  *options = export_default_options(kind);
  if (export_flags.all && kind != export_kind(0))
    return fail(error, SARRUS_ERROR_USAGE, _("--%s has no use with --kind %s. It is for: %s."),
                "all", kind->name, export_kind(0)->name);
  if (export_flags.preset) {
    const ExportPreset *preset = export_preset_find(export_flags.preset, error);
    if (!preset)
      return FALSE;
    export_preset_apply(preset, options);
  }
  if (!export_flags.output)
    return fail(error, SARRUS_ERROR_USAGE, _("Name the file to write, as in “-o figure.pdf”."));
  if (!format_from_name(export_flags.output, &options->format, error))
    return FALSE;
  if (export_flags.tabular && options->format != FORMAT_TIKZ)
    return fail(error, SARRUS_ERROR_USAGE, _("--tabular needs a file that ends in .tex."));
  if (export_flags.tabular)
    options->format = FORMAT_TABULAR;
  if (!export_kind_has_format(kind, options->format))
    return fail(error, SARRUS_ERROR_USAGE, _("CSV and LaTeX tabular are for --kind table."));
  for (guint i = 0; export_option(i); i++)
    if (!read_option(export_option(i), &typed[i], options, error))
      return FALSE;
  if (export_flags.trial.strategy && (options->tree == TREE_AUTO || options->tree == TREE_STRATEGY))
    options->tree = TREE_SAGE;
  return TRUE;
}

static void warn_of_option(const ExportOption *option, const Typed *given,
                           const PrintOptions *options, const Game *game) {
  g_autofree char *flag = g_strconcat(given->off ? "no-" : "", option->flag, NULL);
  if ((given->text || given->parts || given->on || given->off) && option->why_idle)
    output_warn_idle(flag, option->why_idle(options, game));
}

static void warn_of_trial(const PrintOptions *options) {
  const TrialOptions *trial = &export_flags.trial;
  gboolean has_strategy = export_needs_strategy(options);
  const char *no_strategy =
      has_strategy
          ? NULL
          : _("It is for “--kind handbook”, “--tree sage”, “--table sage” and “--table handbook”.");
  const char *no_sage =
      export_tests_strategy(options) ? NULL : _("It is for “--tree sage” and “--table sage”.");
  output_warn_idle("strategy", trial->strategy ? no_strategy : NULL);
  output_warn_idle("as", trial->side ? no_strategy : NULL);
  output_warn_idle("goal", trial->goal ? no_sage : NULL);
  output_warn_idle("choices", trial->choices ? no_sage : NULL);
}

static const char *why_unmarked(const PrintOptions *options) {
  gboolean has_marks = export_option_is_of(export_option_find("marks"), options->kind) ||
                       g_str_equal(options->kind->name, "report");
  return has_marks && options->layers.marks ? NULL : _("This export shows no marks.");
}

void export_flags_warn(const PrintOptions *chosen, const Game *game) {
  PrintOptions options = *chosen;
  if (options.table == TABLE_AUTO && export_flags.trial.strategy)
    options.table = TABLE_SAGE;
  if (given_marks && options.problems != PROBLEMS_MARKED)
    output_warn_idle("mark", why_unmarked(&options));
  /* A preset sets the look, all of which goes with the width. */
  if (export_flags.preset)
    output_warn_idle("preset", export_option_find("width")->why_idle(&options, game));
  for (guint i = 0; export_option(i); i++)
    warn_of_option(export_option(i), &typed[i], &options, game);
  warn_of_trial(&options);
}
