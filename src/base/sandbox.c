#include "base/sandbox.h"

#include <stdlib.h>

enum { FIELD_ROOT = 3, FIELD_MOUNT_POINT = 4 };

static gboolean is_within(const char *path, const char *folder) {
  gsize length = strlen(folder);
  return g_str_has_prefix(path, folder) && (path[length] == '/' || path[length] == '\0');
}

gboolean sandbox_mounts_forget(const char *mounts, const char *folder) {
  g_auto(GStrv) lines = g_strsplit(mounts, "\n", -1);
  gboolean forgets = TRUE; /* as the root does */
  gsize longest = 0;
  for (char **line = lines; *line; line++) {
    g_auto(GStrv) fields = g_strsplit(*line, " ", -1);
    if (g_strv_length(fields) <= FIELD_MOUNT_POINT)
      continue;
    g_autofree char *point = g_strcompress(fields[FIELD_MOUNT_POINT]);
    if (!is_within(folder, point) || strlen(point) < longest)
      continue;
    longest = strlen(point);
    /* The sandbox's own /tmp is a part of Flatpak's folder for the running program. */
    forgets = g_str_equal(point, "/") || strstr(fields[FIELD_ROOT], "/.flatpak/");
  }
  return forgets;
}

gboolean sandbox_would_forget(const char *path) {
  if (!g_file_test("/.flatpak-info", G_FILE_TEST_EXISTS))
    return FALSE;
  g_autofree char *parent = g_path_get_dirname(path);
  g_autofree char *folder = realpath(parent, NULL);
  g_autofree char *mounts = NULL;
  return folder && g_file_get_contents("/proc/self/mountinfo", &mounts, NULL, NULL) &&
         sandbox_mounts_forget(mounts, folder);
}
