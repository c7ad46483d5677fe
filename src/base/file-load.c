#include "base/file-load.h"

#include <errno.h>

#include "base/error.h"
#include "base/i18n.h"

enum { MOST_BYTES = FILE_MOST_MIB << 20, BLOCK_BYTES = 1 << 16 };

static GBytes *refuse_size(const char *name, GError **error) {
  fail(error, SARRUS_ERROR_LIMIT, _("“%s” is too large. A record may take up to %d MiB."), name,
       FILE_MOST_MIB);
  return NULL;
}

/* The error keeps its code, so that a caller can tell a missing file or a cancelled load. */
static GBytes *refuse_reading(const char *name, const GError *cause, GError **error) {
  int number = g_error_matches(cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND)           ? ENOENT
               : g_error_matches(cause, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY)      ? EISDIR
               : g_error_matches(cause, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED) ? EACCES
                                                                                  : 0;
  /* GIO's own words for these repeat the name. */
  g_set_error(error, cause->domain, cause->code, _("Cannot read “%s”: %s"), name,
              number ? g_strerror(number) : cause->message);
  return NULL;
}

GBytes *file_load_stream(GInputStream *stream, const char *name, GCancellable *cancellable,
                         GError **error) {
  g_autoptr(GByteArray) contents = g_byte_array_new();
  g_autoptr(GError) cause = NULL;
  while (contents->len <= MOST_BYTES) {
    guint length = contents->len;
    g_byte_array_set_size(contents, length + BLOCK_BYTES);
    gssize count =
        g_input_stream_read(stream, contents->data + length, BLOCK_BYTES, cancellable, &cause);
    if (count < 0)
      return refuse_reading(name, cause, error);
    g_byte_array_set_size(contents, length + (guint)count);
    if (count == 0)
      return g_byte_array_free_to_bytes(g_steal_pointer(&contents));
  }
  return refuse_size(name, error);
}

GBytes *file_load(GFile *file, GCancellable *cancellable, char **etag, GError **error) {
  g_autofree char *name = g_file_get_parse_name(file);
  g_autoptr(GError) cause = NULL;
  if (etag)
    *etag = NULL;
  g_autoptr(GFileInfo) info =
      g_file_query_info(file, G_FILE_ATTRIBUTE_STANDARD_SIZE "," G_FILE_ATTRIBUTE_ETAG_VALUE,
                        G_FILE_QUERY_INFO_NONE, cancellable, NULL);
  if (info && g_file_info_get_attribute_uint64(info, G_FILE_ATTRIBUTE_STANDARD_SIZE) > MOST_BYTES)
    return refuse_size(name, error);
  g_autoptr(GFileInputStream) stream = g_file_read(file, cancellable, &cause);
  if (!stream)
    return refuse_reading(name, cause, error);
  GBytes *bytes = file_load_stream(G_INPUT_STREAM(stream), name, cancellable, error);
  if (bytes && info && etag)
    *etag = g_strdup(g_file_info_get_attribute_string(info, G_FILE_ATTRIBUTE_ETAG_VALUE));
  return bytes;
}
