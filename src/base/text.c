#include "base/text.h"

#include <errno.h>
#include <string.h>
#include <uchardet.h>

#include "base/error.h"
#include "base/i18n.h"
#include "record/sgf-charset.h"

#define UTF8_MARK "\xEF\xBB\xBF"

typedef struct {
  GString *text;
  gssize fault; /* where in it the first letter was replaced, or -1 */
} Decoded;

/* Files mean Windows' supersets by these names, and iconv's Shift_JIS has no backslash. */
static const char *iconv_name(const char *name) {
  if (!g_ascii_strcasecmp(name, "GB2312") || !g_ascii_strcasecmp(name, "GBK"))
    return "GB18030";
  return !g_ascii_strcasecmp(name, "Shift_JIS") || !g_ascii_strcasecmp(name, "SJIS") ? "CP932"
                                                                                     : name;
}

/* Appends the text, with U+FFFD for bytes that are no letter. FALSE if the name is unknown. */
static gboolean convert(Decoded *decoded, const char *data, gsize size, const char *name) {
  GIConv converter = g_iconv_open("UTF-8", iconv_name(name));
  if ((gintptr)converter == -1)
    return FALSE;
  gsize unit = g_ascii_strncasecmp(name, "UTF-16", 6) == 0 ? 2 : 1;
  for (char *in = (char *)data; size;) {
    char block[4096], *out = block;
    gsize room = sizeof block;
    int cause = g_iconv(converter, &in, &size, &out, &room) == (gsize)-1 ? errno : 0;
    g_string_append_len(decoded->text, block, out - block);
    if (cause && cause != E2BIG) {
      gsize skipped = cause == EINVAL ? size : MIN(unit, size);
      decoded->fault = decoded->fault < 0 ? (gssize)decoded->text->len : decoded->fault;
      g_string_append_unichar(decoded->text, 0xFFFD);
      in += skipped;
      size -= skipped;
    }
  }
  g_iconv_close(converter);
  return TRUE;
}

static const char *wide_encoding(const char *data, gsize size) {
  if (size >= 4 && (!memcmp(data, "\xFF\xFE\0\0", 4) || !memcmp(data, "\0\0\xFE\xFF", 4)))
    return "UTF-32";
  return size >= 2 && (!memcmp(data, "\xFF\xFE", 2) || !memcmp(data, "\xFE\xFF", 2)) ? "UTF-16"
                                                                                     : NULL;
}

/* One game of a file, or all of a file that is not SGF. */
typedef struct {
  const char *data;
  gsize size;
  gboolean is_utf8;
  char *declared; /* the text, if CA is true */
} Part;

static Part read_part(const char *data, gsize size) {
  Part part = {data, size,
               g_utf8_validate_len(data, size, NULL) || (size >= 3 && !memcmp(data, UTF8_MARK, 3))};
  g_autofree char *name = part.is_utf8 ? NULL : sgf_charset_name(data, data + size);
  g_autofree char *text =
      name ? g_convert(data, (gssize)size, "UTF-8", iconv_name(name), NULL, NULL, NULL) : NULL;
  if (text && strstr(text, name)) /* a CA that was read as ASCII cannot truly say UTF-16 */
    part.declared = g_steal_pointer(&text);
  return part;
}

/* For all the parts that do not tell their encoding; NULL if there are none. */
static char *guess(const GArray *parts) {
  uchardet_t detector = NULL;
  for (guint i = 0; i < parts->len; i++) {
    const Part *part = &g_array_index(parts, Part, i);
    if (part->is_utf8 || part->declared)
      continue;
    detector = detector ? detector : uchardet_new();
    uchardet_handle_data(detector, part->data, part->size);
  }
  if (!detector)
    return NULL;
  uchardet_data_end(detector);
  const char *found = uchardet_get_charset(detector);
  char *name = g_strdup(*found ? found : "UTF-8");
  uchardet_delete(detector);
  return name;
}

static gboolean convert_parts(Decoded *decoded, const char *data, gsize size, Collection *notes) {
  g_autoptr(GArray) parts = g_array_new(FALSE, FALSE, sizeof(Part));
  for (const char *at = data, *next; at < data + size; at = next) {
    next = sgf_charset_end(at, data + size);
    Part part = read_part(at, (gsize)(next - at));
    g_array_append_val(parts, part);
  }
  if ((notes->guessed_encoding = guess(parts)))
    collection_warn(notes, 0,
                    _("The file does not give its true encoding, so it was read as %s. If the text "
                      "looks wrong, choose another encoding."),
                    notes->guessed_encoding);
  gboolean is_known = TRUE;
  for (guint i = 0; i < parts->len; i++) {
    const Part *part = &g_array_index(parts, Part, i);
    if (part->declared)
      g_string_append(decoded->text, part->declared);
    else
      is_known &= convert(decoded, part->data, part->size,
                          part->is_utf8 ? "UTF-8" : notes->guessed_encoding);
    g_free(part->declared);
  }
  return is_known;
}

static guint row_at(const char *text, gsize offset) {
  guint row = 1;
  for (gsize i = 0; i < offset; i++)
    row += text[i] == '\n' || (text[i] == '\r' && text[i + 1] != '\n');
  return row;
}

/* Takes the text, and ends its lines in "\n". */
static char *finish(GString *decoded) {
  g_autofree char *text = g_string_free(decoded, FALSE);
  char *out = text;
  for (const char *in = text + (g_str_has_prefix(text, UTF8_MARK) ? 3 : 0); *in; in++)
    if (*in != '\r')
      *out++ = *in;
    else if (in[1] != '\n' && !(in[1] == '\r' && in[2] == '\n'))
      *out++ = '\n';
  *out = '\0';
  /* iconv lets through numbers past the end of Unicode. */
  return g_utf8_validate(text, -1, NULL) ? g_steal_pointer(&text) : g_utf8_make_valid(text, -1);
}

/* The text ends at its first zero. `cut` receives the line of that, if more than zeros follow. */
static char *decode(GBytes *bytes, const char *chosen, Collection *notes, guint *cut,
                    GError **error) {
  gsize size = 0;
  const char *data = g_bytes_get_data(bytes, &size);
  const char *name = chosen ? chosen : wide_encoding(data, size);
  gsize length = name || !size ? size : strnlen(data, size);
  g_autoptr(GString) text = g_string_sized_new(length);
  Decoded decoded = {text, -1};
  if (!name && (!length || g_utf8_validate_len(data, length, NULL))) {
    g_string_append_len(text, data, (gssize)length);
  } else if (name ? !convert(&decoded, data, size, name)
                  : !convert_parts(&decoded, data, length, notes)) {
    g_autofree char *shown = error_excerpt(name ? name : notes->guessed_encoding);
    fail(error, SARRUS_ERROR_USAGE,
         _("The encoding “%s” is unknown. Common ones are UTF-8, Windows-1251, Windows-1252, "
           "KOI8-R, GBK and Shift_JIS."),
         shown);
    return NULL;
  }
  if (length < size)
    g_string_append_len(text, data + length, (gssize)(size - length));
  gsize end = strlen(text->str), padding = end;
  while (padding < text->len && !text->str[padding])
    padding++;
  *cut = padding < text->len ? row_at(text->str, end) : 0;
  if (decoded.fault >= 0)
    collection_warn(notes, row_at(text->str, (gsize)decoded.fault),
                    _("Some letters cannot be read, and were replaced."));
  notes->damaged |= decoded.fault >= 0 || *cut;
  return finish(g_steal_pointer(&text));
}

char *encoding_decode(GBytes *bytes, const char *chosen, Collection *notes, GError **error) {
  guint cut = 0;
  char *text = decode(bytes, chosen, notes, &cut, error);
  if (cut)
    collection_warn(notes, cut, _("What follows is not text, and was not read."));
  return text;
}

char *encoding_decode_whole(GBytes *bytes, GError **error) {
  g_autoptr(Collection) notes = collection_new(NULL);
  guint cut = 0;
  g_autofree char *text = decode(bytes, NULL, notes, &cut, error);
  if (!cut)
    return g_steal_pointer(&text);
  fail(error, SARRUS_ERROR_FILE, _("Line %u: %s"), cut,
       _("There is a zero byte here, so the file is damaged or is not text."));
  return NULL;
}
