/* Recent files, kept in the desktop's own list, which follows its privacy settings. */
#pragma once

#include <gtk/gtk.h>

void recent_add(GFile *file);
/* The latest first. Each item is the action win.open-uri. */
GMenuModel *recent_menu_new(void);
