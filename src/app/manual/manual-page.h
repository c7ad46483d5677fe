/* One page of the manual as widgets. The pages are the files of docs/, built into the program, and
 * a path is that of a file there, such as "games.md". */
#pragma once

#include <adwaita.h>

/* The blocks of the page, as markdown_read() gives them, or NULL if there is no such page. */
GPtrArray *manual_read(const char *path);

/* Where a link on the page `from` leads. It keeps its "#anchor", if it has one. */
char *manual_follow(const char *from, const char *link);

/* `follow (data, link)` is connected, swapped, to the "activate-link" of every label. A heading's
 * widget is a child of the page, and is named for its anchor. */
GtkWidget *manual_page_new(const char *path, GCallback follow, gpointer data);
