/* For a local file g_file_replace() will not do: it truncates in place when the folder is read-only
 * or the file is a link. So the contents go to a new file beside it, which then takes its name. The
 * document portal of Flatpak allows that too. */
#include "game/file-save.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "game/error.h"
#include "game/i18n.h"
#include "game/sandbox.h"

enum { MOST_LINKS = 40 };

/* The functions that return an int return 0 or an errno. */

static int write_all(int descriptor, GBytes *bytes) {
  gsize left = 0;
  const char *at = g_bytes_get_data(bytes, &left);
  while (left) {
    gssize written = write(descriptor, at, left);
    if (written < 0 && errno != EINTR)
      return errno;
    at += MAX(written, 0);
    left -= (gsize)MAX(written, 0);
  }
  return 0;
}

static int close_after(int descriptor, int cause) {
  return close(descriptor) && !cause ? errno : cause;
}

static int write_to_device(const char *path, GBytes *bytes) {
  int descriptor = open(path, O_WRONLY | O_CLOEXEC);
  return descriptor < 0 ? errno : close_after(descriptor, write_all(descriptor, bytes));
}

static char *follow_links(const char *start) {
  char *path = g_strdup(start);
  for (int i = 0; i < MOST_LINKS; i++) {
    g_autofree char *target = g_file_read_link(path, NULL);
    if (!target)
      break;
    g_autofree char *folder = g_path_get_dirname(path);
    g_free(path);
    path = g_build_filename(g_path_is_absolute(target) ? "/" : folder, target, NULL);
  }
  return path;
}

/* As far as the user and the file system are able to. */
static void inherit_access(int descriptor, const struct stat *old) {
  if (fchown(descriptor, old->st_uid, old->st_gid) && fchown(descriptor, (uid_t)-1, old->st_gid))
    g_debug("The saved file changes its group: %s", g_strerror(errno));
  fchmod(descriptor, old->st_mode & 0777);
}

static int write_and_rename(const char *path, GBytes *bytes, const struct stat *old) {
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *draft = g_build_filename(folder, ".sarrus-XXXXXX", NULL);
  int descriptor = g_mkstemp_full(draft, O_WRONLY | O_CLOEXEC, old ? 0600 : 0666);
  if (descriptor < 0)
    return errno;
  if (old)
    inherit_access(descriptor, old);
  int cause = write_all(descriptor, bytes);
  if (!cause && fsync(descriptor) && errno != EINVAL)
    cause = errno;
  cause = close_after(descriptor, cause);
  if (!cause && g_rename(draft, path))
    cause = errno;
  if (cause)
    g_unlink(draft);
  return cause;
}

static int replace_path(const char *path, GBytes *bytes) {
  struct stat old;
  gboolean exists = stat(path, &old) == 0;
  if (!exists && errno != ENOENT)
    return errno;
  if (exists && !S_ISREG(old.st_mode))
    return write_to_device(path, bytes);
  /* Renaming would replace even a file that may not be written. */
  if (exists && (!(old.st_mode & 0222) || faccessat(AT_FDCWD, path, W_OK, AT_EACCESS)))
    return old.st_mode & 0222 ? errno : EACCES;
  g_autofree char *target = follow_links(path);
  return write_and_rename(target, bytes, exists ? &old : NULL);
}

static gboolean replace_local(GFile *file, GBytes *bytes, GError **error) {
  if (sandbox_would_forget(g_file_peek_path(file)))
    return fail(error, SARRUS_ERROR_FILE, "%s",
                _("The sandbox has no access to this folder. Grant it with “flatpak run "
                  "--filesystem=FOLDER”."));
  int cause = replace_path(g_file_peek_path(file), bytes);
  return !cause || fail(error, SARRUS_ERROR_FILE, "%s", g_strerror(cause));
}

/* g_file_replace_contents() would keep what it had written when the disk fills up. */
static gboolean replace_remote(GFile *file, GBytes *bytes, GError **error) {
  gboolean existed = g_file_query_exists(file, NULL);
  g_autoptr(GOutputStream) stream =
      G_OUTPUT_STREAM(g_file_replace(file, NULL, FALSE, G_FILE_CREATE_NONE, NULL, error));
  if (!stream)
    return FALSE;
  if (g_output_stream_write_all(stream, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes),
                                NULL, NULL, error) &&
      g_output_stream_close(stream, NULL, error))
    return TRUE;
  /* A cancelled close drops the new contents and keeps the old. */
  g_autoptr(GCancellable) abandon = g_cancellable_new();
  g_cancellable_cancel(abandon);
  g_output_stream_close(stream, abandon, NULL);
  if (!existed)
    g_file_delete(file, NULL, NULL);
  return FALSE;
}

static char *current_etag(GFile *file) {
  g_autoptr(GFileInfo) info =
      g_file_query_info(file, G_FILE_ATTRIBUTE_ETAG_VALUE, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  return info ? g_strdup(g_file_info_get_attribute_string(info, G_FILE_ATTRIBUTE_ETAG_VALUE))
              : NULL;
}

gboolean file_save(GFile *file, GBytes *bytes, const char *etag, char **new_etag, GError **error) {
  g_autofree char *name = g_file_get_parse_name(file);
  g_autofree char *found = etag ? current_etag(file) : NULL;
  if (found && !g_str_equal(found, etag)) {
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                _("“%s” has been changed by another program."), name);
    return FALSE;
  }
  g_autoptr(GError) cause = NULL;
  if (!(g_file_is_native(file) ? replace_local : replace_remote)(file, bytes, &cause))
    return fail(error, SARRUS_ERROR_FILE, _("Cannot write “%s”: %s"), name, cause->message);
  if (new_etag)
    *new_etag = current_etag(file);
  return TRUE;
}
