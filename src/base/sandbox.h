/* Flatpak shows an empty folder in place of one that it has not granted. That folder takes files,
 * and forgets them when the program ends. */
#pragma once

#include <glib.h>

/* Whether a file written to this path would be lost so. Always FALSE outside a sandbox. */
gboolean sandbox_would_forget(const char *path);

/* The same for a folder's path without links, given the text of /proc/self/mountinfo. */
gboolean sandbox_mounts_forget(const char *mounts, const char *folder);
