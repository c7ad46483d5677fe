#include "analysis/map-ranges.h"

#include "base/error.h"
#include "base/i18n.h"

static void clear_range(gpointer range) {
  g_free((char *)((MapRange *)range)->name);
}

static gboolean read_end(const char *text, gint64 *value) {
  g_autoptr(GString) plain = g_string_new(text);
  g_string_replace(plain, MINUS_SIGN, "-", 0);
  return g_ascii_string_to_signed(plain->str, 10, -G_MAXINT64, G_MAXINT64, value, NULL);
}

static gboolean add_range(GArray *ranges, const char *text) {
  g_autoptr(GRegex) form = g_regex_new(
      "^\\s*([\\w\\pM]+)\\s*=\\s*([-+−]?[0-9]+)\\s*(?:(?:\\.{2,3}|…)\\s*((?2))\\s*)?$", 0, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  if (!g_regex_match(form, text, 0, &match))
    return FALSE;
  g_auto(GStrv) found = g_match_info_fetch_all(match);
  MapRange range = {0};
  if (!read_end(found[2], &range.from) || !read_end(found[found[3] ? 3 : 2], &range.to))
    return FALSE;
  range.name = g_utf8_normalize(found[1], -1, G_NORMALIZE_NFC);
  g_array_append_val(ranges, range);
  return TRUE;
}

GArray *map_ranges_read(const char *text, GError **error) {
  g_autoptr(GArray) ranges = g_array_new(FALSE, FALSE, sizeof(MapRange));
  g_array_set_clear_func(ranges, clear_range);
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  g_auto(GStrv) parts = g_strsplit(*valid ? valid : " ", ",", -1);
  for (char **part = parts; *part; part++)
    if (!add_range(ranges, *part)) {
      g_autofree char *shown = error_excerpt(g_strstrip(*part));
      fail(error, SARRUS_ERROR_USAGE,
           _("Cannot read “%s”. Give names with whole numbers or ranges, as in “a=7,b=1..69”."),
           shown);
      return NULL;
    }
  return g_steal_pointer(&ranges);
}
