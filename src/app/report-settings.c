#include "app/report-settings.h"

#include "app/board-look.h"
#include "app/settings-file.h"
#include "catalog/export-values.h"

#define FILE_NAME "report.ini"
/* Not the group of the kind "report". */
#define COMMON "Report"

/* A spin button that is held down must not write the file at every step. */
enum { QUIET_SECONDS = 2 };

static GKeyFile *settings;
static guint flush_timer;

static GKeyFile *open_settings(void) {
  if (!settings)
    settings = settings_file_load(FILE_NAME, COMMON);
  return settings;
}

static const char *group_of(const ExportOption *option, const ExportKind *kind) {
  gboolean is_shared = option->section == SECTION_LOOK ||
                       (option->section == SECTION_FILE && !g_str_equal(option->flag, "width"));
  return is_shared ? COMMON : kind->name;
}

static gboolean is_kept(const ExportOption *option, const ExportKind *kind) {
  return option->type != EXPORT_TEXT && export_option_is_of(option, kind);
}

static PrintOptions usual_options(const ExportKind *kind) {
  PrintOptions options = export_default_options(kind);
  options.look = board_look();
  return options;
}

PrintOptions report_settings_load(const ExportKind *kind) {
  GKeyFile *file = open_settings();
  g_autofree char *last = g_key_file_get_string(file, COMMON, "kind", NULL);
  if (!kind && last)
    kind = export_kind_find(last, NULL);
  PrintOptions options = usual_options(kind ? kind : export_kind(0));
  g_autofree char *format = g_key_file_get_string(file, options.kind->name, "format", NULL);
  for (Format each = 0; each < FORMAT_COUNT; each++)
    if (g_strcmp0(format, format_name(each)) == 0 && export_kind_has_format(options.kind, each))
      options.format = each;
  for (guint i = 0; export_option(i); i++) {
    const ExportOption *option = export_option(i);
    g_autofree char *text =
        g_key_file_get_string(file, group_of(option, options.kind), option->flag, NULL);
    if (text && is_kept(option, options.kind))
      export_option_read(option, &options, text, NULL);
  }
  return options;
}

static gboolean on_quiet(gpointer data) {
  report_settings_flush();
  return G_SOURCE_REMOVE;
}

void report_settings_store(const PrintOptions *options) {
  GKeyFile *file = open_settings();
  PrintOptions usual = usual_options(options->kind);
  g_key_file_set_string(file, COMMON, "kind", options->kind->name);
  g_key_file_set_string(file, options->kind->name, "format", format_name(options->format));
  for (guint i = 0; export_option(i); i++) {
    const ExportOption *option = export_option(i);
    if (!is_kept(option, options->kind))
      continue;
    g_autofree char *text = export_option_write(option, options);
    if (export_option_get(option, options) == export_option_get(option, &usual))
      g_key_file_remove_key(file, group_of(option, options->kind), option->flag, NULL);
    else
      g_key_file_set_string(file, group_of(option, options->kind), option->flag, text);
  }
  g_clear_handle_id(&flush_timer, g_source_remove);
  flush_timer = g_timeout_add_seconds(QUIET_SECONDS, on_quiet, NULL);
}

void report_settings_flush(void) {
  if (!flush_timer)
    return;
  g_clear_handle_id(&flush_timer, g_source_remove);
  if (settings_file_save(FILE_NAME, settings))
    g_clear_pointer(&settings, g_key_file_unref);
}
