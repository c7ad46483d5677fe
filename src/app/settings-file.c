#include "app/settings-file.h"

#include <glib/gstdio.h>
#include <string.h>

#include "game/signal-hold.h"
#include "record/encoding.h"
#include "record/record-file.h"

static char *path_of(const char *name) {
  return g_build_filename(g_get_user_config_dir(), "sarrus", name, NULL);
}

static char *load_text(const char *name) {
  g_autofree char *path = path_of(name);
  g_autoptr(GFile) file = g_vfs_get_file_for_path(g_vfs_get_local(), path);
  g_autoptr(GBytes) bytes = record_file_load(file, NULL, NULL, NULL);
  g_autoptr(Collection) notes = collection_new(NULL);
  return bytes ? encoding_decode(bytes, NULL, notes, NULL) : NULL;
}

static char *fetch_lower(const GMatchInfo *match, int number) {
  g_autofree char *text = g_match_info_fetch(match, number);
  return g_ascii_strdown(text, -1);
}

GKeyFile *settings_file_load(const char *name, const char *distinct) {
  enum { GROUP = 1, KEY, VALUE };
  GKeyFile *settings = g_key_file_new();
  g_autofree char *text = load_text(name), *group = NULL;
  if (!text)
    return settings;
  /* Every setting is ASCII, and GLib would check a text of UTF-8 anew for each match. */
  g_autoptr(GRegex) line =
      g_regex_new("^[ \t]*+(?:\\[[ \t]*+([a-z-]++)|([a-z-]++)[ \t]*+=[ \t\"]*+([a-z0-9-]++))",
                  G_REGEX_CASELESS | G_REGEX_MULTILINE | G_REGEX_RAW | G_REGEX_NEWLINE_LF, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  for (g_regex_match(line, text, 0, &match); g_match_info_matches(match);
       g_match_info_next(match, NULL)) {
    g_autofree char *heading = g_match_info_fetch(match, GROUP);
    if (*heading) {
      g_free(group);
      group = g_strcmp0(heading, distinct) == 0 ? g_strdup(heading) : fetch_lower(match, GROUP);
    } else if (group) {
      g_autofree char *key = fetch_lower(match, KEY), *value = fetch_lower(match, VALUE);
      g_key_file_set_value(settings, group, key, value);
    }
  }
  return settings;
}

gboolean settings_file_save(const char *name, GKeyFile *settings) {
  g_autofree char *path = path_of(name);
  g_autofree char *folder = g_path_get_dirname(path);
  g_mkdir_with_parents(folder, 0700);
  signal_hold_begin();
  gboolean is_saved = g_key_file_save_to_file(settings, path, NULL);
  signal_hold_end();
  return is_saved;
}
