/* Files of settings in the user's folder. People edit them too, so they are read in any encoding
 * and letter case, and a line that makes no sense costs only itself. */
#pragma once

#include <glib.h>

/* Groups, keys and values come in lower case. Only a group spelt exactly as `distinct`, which may
 * be NULL, keeps its capitals. A missing file has no settings. */
GKeyFile *settings_file_load(const char *name, const char *distinct);
gboolean settings_file_save(const char *name, GKeyFile *settings);
