#include "app/model/settings.h"

#include "base/i18n.h"
#include "config.h"

/* Empty if there is no such file. */
static GKeyFile *read_old_file(const char *name) {
  g_autofree char *path = g_build_filename(g_get_user_config_dir(), "sarrus", name, NULL);
  GKeyFile *file = g_key_file_new();
  g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, NULL);
  return file;
}

/* The files stay, so that nothing is lost where GSettings has no place to write. */
static void take_over_old_files(GSettings *settings) {
  g_autoptr(GKeyFile) look = read_old_file("look.ini"), report = read_old_file("report.ini");
  for (const char *const *key = (const char *[]){"stones", "numbers", "threats", NULL}; *key; key++)
    if (g_key_file_get_boolean(look, "board", *key, NULL))
      g_settings_set_boolean(settings, *key, TRUE);
  g_auto(GVariantDict) options = G_VARIANT_DICT_INIT(NULL);
  g_auto(GStrv) groups = g_key_file_get_groups(report, NULL);
  for (char **group = groups; *group; group++) {
    g_auto(GStrv) keys = g_key_file_get_keys(report, *group, NULL, NULL);
    for (char **key = keys; *key; key++) {
      g_autofree char *name = g_strconcat(*group, ".", *key, NULL);
      g_autofree char *text = g_key_file_get_string(report, *group, *key, NULL);
      if (text && g_utf8_validate(name, -1, NULL))
        g_variant_dict_insert(&options, name, "s", text);
    }
  }
  g_settings_set_value(settings, "report", g_variant_dict_end(&options));
  g_settings_set_uint(settings, "version", 2);
}

GSettings *settings_new(void) {
  /* Neither the build folder nor every prefix is where GLib looks by itself. */
  g_autofree char *built = uninstalled_path("data");
  g_autoptr(GSettingsSchemaSource) own =
      g_settings_schema_source_new_from_directory(built ? built : SCHEMA_DIR, NULL, FALSE, NULL);
  g_autoptr(GSettingsSchema) schema =
      own ? g_settings_schema_source_lookup(own, APP_ID, FALSE) : NULL;
  GSettings *settings = schema ? g_settings_new_full(schema, NULL, NULL) : g_settings_new(APP_ID);
  if (g_settings_get_uint(settings, "version") == 1)
    take_over_old_files(settings);
  return settings;
}
