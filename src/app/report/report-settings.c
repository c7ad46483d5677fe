#include "app/report/report-settings.h"

#include "app/model/board-look.h"
#include "app/model/settings.h"
#include "export/values.h"

/* A spin button that is held down must not write the file at every step. */
enum { QUIET_SECONDS = 2 };

static guint flush_timer;

static GSettings *delayed_settings(void) {
  static GSettings *settings;
  if (!settings) {
    settings = settings_new();
    g_settings_delay(settings);
  }
  return settings;
}

static GVariantDict *read_kept(void) {
  g_autoptr(GVariant) kept = g_settings_get_value(delayed_settings(), "report");
  return g_variant_dict_new(kept);
}

static char *get_text(GVariantDict *kept, const char *group, const char *flag) {
  g_autofree char *name = g_strconcat(group, ".", flag, NULL);
  char *text = NULL;
  g_variant_dict_lookup(kept, name, "s", &text);
  return text;
}

static void set_text(GVariantDict *kept, const char *group, const char *flag, const char *text) {
  g_autofree char *name = g_strconcat(group, ".", flag, NULL);
  if (text)
    g_variant_dict_insert(kept, name, "s", text);
  else
    g_variant_dict_remove(kept, name);
}

static const char *group_of(const ExportOption *option, const ExportKind *kind) {
  gboolean is_shared = option->section == SECTION_LOOK ||
                       (option->section == SECTION_FILE && !g_str_equal(option->flag, "width"));
  return is_shared ? SETTINGS_ALL_KINDS : kind->name;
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
  g_autoptr(GVariantDict) kept = read_kept();
  g_autofree char *last = get_text(kept, SETTINGS_ALL_KINDS, "kind");
  if (!kind && last)
    kind = export_kind_find(last, NULL);
  PrintOptions options = usual_options(kind ? kind : export_kind(0));
  g_autofree char *format = get_text(kept, options.kind->name, "format");
  for (Format each = 0; each < FORMAT_COUNT; each++)
    if (g_strcmp0(format, format_name(each)) == 0 && export_kind_has_format(options.kind, each))
      options.format = each;
  for (guint i = 0; export_option(i); i++) {
    const ExportOption *option = export_option(i);
    g_autofree char *text = get_text(kept, group_of(option, options.kind), option->flag);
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
  g_autoptr(GVariantDict) kept = read_kept();
  PrintOptions usual = usual_options(options->kind);
  set_text(kept, SETTINGS_ALL_KINDS, "kind", options->kind->name);
  set_text(kept, options->kind->name, "format", format_name(options->format));
  for (guint i = 0; export_option(i); i++) {
    const ExportOption *option = export_option(i);
    if (!is_kept(option, options->kind))
      continue;
    g_autofree char *text = export_option_write(option, options);
    gboolean is_usual = export_option_get(option, options) == export_option_get(option, &usual);
    set_text(kept, group_of(option, options->kind), option->flag, is_usual ? NULL : text);
  }
  g_settings_set_value(delayed_settings(), "report", g_variant_dict_end(kept));
  g_clear_handle_id(&flush_timer, g_source_remove);
  flush_timer = g_timeout_add_seconds(QUIET_SECONDS, on_quiet, NULL);
}

void report_settings_flush(void) {
  if (!flush_timer)
    return;
  g_clear_handle_id(&flush_timer, g_source_remove);
  g_settings_apply(delayed_settings());
}
