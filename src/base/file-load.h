/* Reading a whole file, up to a limit. Any thread may call these. Errors name the file. */
#pragma once

#include <gio/gio.h>

enum { FILE_MOST_MIB = 64 };

/* `etag`, which may be NULL, receives what file_save() needs to notice a change, or NULL. */
GBytes *file_load(GFile *file, GCancellable *cancellable, char **etag, GError **error);
/* `name` is for messages. */
GBytes *file_load_stream(GInputStream *stream, const char *name, GCancellable *cancellable,
                         GError **error);
