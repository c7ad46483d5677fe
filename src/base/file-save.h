/* Writing a whole file so that a failure loses nothing. */
#pragma once

#include <gio/gio.h>

/* Replaces the contents of `file`, or creates it. A full disk or a read-only file or folder leaves
 * the old file whole, and the error names the file and the cause. Permissions, the ACL, extended
 * attributes and symbolic links are kept; other hard links go on holding the old contents. A signal
 * that ends the program leaves no draft behind, unless it is SIGKILL.
 *
 * If `etag` is not NULL and the file has changed since it was taken, nothing is written and the
 * error is G_IO_ERROR_WRONG_ETAG. `new_etag` may be NULL. Any thread may call it. */
gboolean file_save(GFile *file, GBytes *bytes, const char *etag, char **new_etag, GError **error);

typedef struct {
  GFile *file;
  GBytes *bytes;
} FileContents;

/* Saves one or more files of one folder in the same way, all of them or none. In a folder that is
 * not local, a failure only takes back the files that were not there before. */
gboolean file_save_all(const FileContents *files, guint count, GError **error);
