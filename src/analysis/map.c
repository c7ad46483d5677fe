#include "analysis/map.h"

#include "base/error.h"
#include "base/i18n.h"

gboolean map_count_starts(const MapRange *ranges, guint count, guint64 *starts, GError **error) {
  if (count > MAP_MOST_RANGES)
    return fail(error, SARRUS_ERROR_LIMIT, _("A map may range over at most %d names."),
                MAP_MOST_RANGES);
  *starts = 1;
  for (guint i = 0; i < count; i++) {
    g_autofree char *name = error_excerpt(ranges[i].name);
    for (guint earlier = 0; earlier < i; earlier++)
      if (g_str_equal(ranges[earlier].name, ranges[i].name))
        return fail(error, SARRUS_ERROR_USAGE, _("The values of “%s” are given twice."), name);
    if (ranges[i].to < ranges[i].from)
      return fail(error, SARRUS_ERROR_USAGE,
                  _("The range of “%s” is empty: its end comes before its beginning."), name);
    guint64 width = (guint64)ranges[i].to - (guint64)ranges[i].from;
    if (width >= MAP_MOST_STARTS || (*starts *= width + 1) > MAP_MOST_STARTS)
      return fail(error, SARRUS_ERROR_LIMIT, _("A map may have at most %d starts."),
                  MAP_MOST_STARTS);
  }
  return TRUE;
}

void map_values_at(const MapRange *ranges, guint count, guint64 index, gint64 *at) {
  for (guint i = count; i-- > 0;) {
    guint64 width = (guint64)(ranges[i].to - ranges[i].from) + 1;
    at[i] = ranges[i].from + (gint64)(index % width);
    index /= width;
  }
}
