/* For a local file g_file_replace() will not do: it truncates in place when the folder is read-only
 * or the file is a link. So the contents go to a new file beside it, which then takes its name. The
 * document portal of Flatpak allows that too. */
#include "base/file-save.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <linux/limits.h>
#include <sys/xattr.h>
#include <unistd.h>

#include "base/error.h"
#include "base/i18n.h"
#include "base/sandbox.h"
#include "base/signal-hold.h"

enum { MOST_LINKS = 40 };

/* A local file on its way. The paths are NULL until there are such files. */
typedef struct {
  char *target; /* with its links followed; NULL for what is written in place */
  char *draft;
  char *aside; /* where the old file waits until all the new ones are in place */
  gboolean existed, is_placed;
  struct stat old;
} Replacement;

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

/* The ACL is one of them. */
static void inherit_attributes(int descriptor, const char *path) {
  g_autofree char *names = g_malloc(XATTR_LIST_MAX), *value = g_malloc(XATTR_SIZE_MAX);
  gssize length = listxattr(path, names, XATTR_LIST_MAX);
  /* The folder's default ACL may let in somebody whom the old file kept out. */
  fremovexattr(descriptor, "system.posix_acl_access");
  for (gssize at = 0; at < length; at += (gssize)strlen(names + at) + 1) {
    gssize size = getxattr(path, names + at, value, XATTR_SIZE_MAX);
    if (size < 0 || fsetxattr(descriptor, names + at, value, (gsize)size, 0))
      g_debug("The saved file loses %s: %s", names + at, g_strerror(errno));
  }
}

/* As far as the user and the file system are able to. */
static void inherit_access(int descriptor, const char *path, const struct stat *old) {
  if (fchown(descriptor, old->st_uid, old->st_gid) && fchown(descriptor, (uid_t)-1, old->st_gid))
    g_debug("The saved file changes its group: %s", g_strerror(errno));
  inherit_attributes(descriptor, path);
  fchmod(descriptor, old->st_mode & 0777);
}

/* Returns a descriptor, or -1 with errno set. */
static int create_beside(const char *target, int mode, char **path) {
  g_autofree char *folder = g_path_get_dirname(target);
  g_autofree char *name = g_build_filename(folder, ".sarrus-XXXXXX", NULL);
  int descriptor = g_mkstemp_full(name, O_WRONLY | O_CLOEXEC, mode);
  *path = descriptor < 0 ? NULL : g_steal_pointer(&name);
  return descriptor;
}

static int examine(Replacement *each, const char *path) {
  each->existed = stat(path, &each->old) == 0;
  if (!each->existed && errno != ENOENT)
    return errno;
  if (each->existed && !S_ISREG(each->old.st_mode))
    return S_ISDIR(each->old.st_mode) ? EISDIR : 0;
  /* Renaming would replace even a file that may not be written. */
  if (each->existed && (!(each->old.st_mode & 0222) || faccessat(AT_FDCWD, path, W_OK, AT_EACCESS)))
    return each->old.st_mode & 0222 ? errno : EACCES;
  each->target = follow_links(path);
  return 0;
}

static int write_draft(Replacement *each, GBytes *bytes) {
  int descriptor = create_beside(each->target, each->existed ? 0600 : 0666, &each->draft);
  if (descriptor < 0)
    return errno;
  if (each->existed)
    inherit_access(descriptor, each->target, &each->old);
  int cause = write_all(descriptor, bytes);
  if (!cause && fsync(descriptor) && errno != EINVAL)
    cause = errno;
  return close_after(descriptor, cause);
}

static int set_aside(Replacement *each) {
  int descriptor = create_beside(each->target, 0600, &each->aside);
  if (descriptor < 0)
    return errno;
  close(descriptor);
  if (g_rename(each->target, each->aside) == 0)
    return 0;
  int cause = errno;
  g_unlink(each->aside);
  g_clear_pointer(&each->aside, g_free);
  return cause;
}

/* Nothing can fail after the last file, so that one needs no way back. */
static int place(Replacement *each, gboolean is_last) {
  int cause = each->existed && !is_last ? set_aside(each) : 0;
  if (!cause && g_rename(each->draft, each->target))
    cause = errno;
  each->is_placed = !cause;
  return cause;
}

static void tidy(const Replacement *each, gboolean undo) {
  if (each->draft && !each->is_placed)
    g_unlink(each->draft);
  if (each->aside && undo)
    g_rename(each->aside, each->target);
  else if (each->aside)
    g_unlink(each->aside);
  else if (each->is_placed && undo)
    g_unlink(each->target);
}

/* `*at` is left at the file that failed. */
static int replace_together(Replacement *all, const FileContents *files, guint count, guint *at) {
  int cause = 0;
  signal_hold_begin();
  for (guint i = 0; !cause && i < count; i++)
    if (all[ *at = i].target)
      cause = i && signal_hold_is_pressed() ? EINTR : write_draft(&all[i], files[i].bytes);
  for (guint i = 0; !cause && i < count; i++)
    if (all[ *at = i].target)
      cause = place(&all[i], i + 1 == count);
  for (guint i = count; i-- > 0;)
    tidy(&all[i], cause != 0);
  signal_hold_end();
  return cause;
}

static gboolean replace_local(const FileContents *files, guint count, guint *at, GError **error) {
  if (sandbox_would_forget(g_file_peek_path(files->file)))
    return fail(error, SARRUS_ERROR_FILE, "%s",
                _("The sandbox has no access to this folder. Grant it with “flatpak run "
                  "--filesystem=FOLDER”."));
  g_autofree Replacement *all = g_new0(Replacement, count);
  int cause = 0;
  for (guint i = 0; !cause && i < count; i++)
    cause = examine(&all[ *at = i], g_file_peek_path(files[i].file));
  /* A pipe may wait for ever, so signals are not held for it. */
  for (guint i = 0; !cause && i < count; i++)
    if (!all[ *at = i].target)
      cause = write_to_device(g_file_peek_path(files[i].file), files[i].bytes);
  if (!cause)
    cause = replace_together(all, files, count, at);
  for (guint i = 0; i < count; i++) {
    g_free(all[i].target);
    g_free(all[i].draft);
    g_free(all[i].aside);
  }
  return !cause || fail(error, SARRUS_ERROR_FILE, "%s", g_strerror(cause));
}

/* g_file_replace_contents() would keep what it had written when the disk fills up. */
static gboolean write_remote(GFile *file, GBytes *bytes, GError **error) {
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
  return FALSE;
}

static gboolean replace_remote(const FileContents *files, guint count, guint *at, GError **error) {
  g_autoptr(GPtrArray) created = g_ptr_array_new();
  gboolean is_saved = TRUE;
  for (guint i = 0; is_saved && i < count; i++) {
    if (!g_file_query_exists(files[ *at = i].file, NULL))
      g_ptr_array_add(created, files[i].file);
    is_saved = write_remote(files[i].file, files[i].bytes, error);
  }
  for (guint i = 0; !is_saved && i < created->len; i++)
    g_file_delete(created->pdata[i], NULL, NULL);
  return is_saved;
}

gboolean file_save_all(const FileContents *files, guint count, GError **error) {
  g_autoptr(GError) cause = NULL;
  guint at = 0;
  if ((g_file_is_native(files->file) ? replace_local : replace_remote)(files, count, &at, &cause))
    return TRUE;
  g_autofree char *name = g_file_get_parse_name(files[at].file);
  return fail(error, SARRUS_ERROR_FILE, _("Cannot write “%s”: %s"), name, cause->message);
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
  if (!file_save_all(&(FileContents){file, bytes}, 1, error))
    return FALSE;
  if (new_etag)
    *new_etag = current_etag(file);
  return TRUE;
}
