/* Recent files, kept in the desktop's own list, which follows its privacy settings. */
#pragma once

#include <gtk/gtk.h>

void recent_add(GFile *file);
/* GFile, the latest first. */
GPtrArray *recent_files(void);
