#include "base/text.h"

#include <errno.h>
#include <string.h>
#include <uchardet.h>

#include "base/error.h"
#include "base/i18n.h"

#define UTF8_MARK "\xEF\xBB\xBF"

enum { STEP_BYTES = 256 };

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
    /* Each bad byte costs a call, so no call may cost as much as all that is left. */
    gsize room = sizeof block, offered = MIN(size, STEP_BYTES), left = offered;
    gboolean is_last = offered == size;
    int cause = g_iconv(converter, &in, &left, &out, &room) == (gsize)-1 ? errno : 0;
    size -= offered - left;
    g_string_append_len(decoded->text, block, out - block);
    if (cause == EILSEQ || (cause == EINVAL && is_last)) {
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

typedef struct {
  const char *data;
  gsize size;
  gboolean is_utf8;
  char *declared; /* the text, if the part names its true encoding */
} Part;

static Part read_part(const char *data, gsize size, const Decoding *decoding) {
  Part part = {data, size,
               g_utf8_validate_len(data, size, NULL) || (size >= 3 && !memcmp(data, UTF8_MARK, 3))};
  g_autofree char *name =
      part.is_utf8 || !decoding->part_encoding ? NULL : decoding->part_encoding(data, data + size);
  g_autofree char *text =
      name ? g_convert(data, (gssize)size, "UTF-8", iconv_name(name), NULL, NULL, NULL) : NULL;
  if (text && strstr(text, name)) /* a name that was read as ASCII cannot truly say UTF-16 */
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

static gboolean convert_parts(Decoded *decoded, const char *data, gsize size, Decoding *decoding) {
  g_autoptr(GArray) parts = g_array_new(FALSE, FALSE, sizeof(Part));
  for (const char *at = data, *next; at < data + size; at = next) {
    next = decoding->part_end ? decoding->part_end(at, data + size) : data + size;
    Part part = read_part(at, (gsize)(next - at), decoding);
    g_array_append_val(parts, part);
  }
  decoding->guessed = guess(parts);
  gboolean is_known = TRUE;
  for (guint i = 0; i < parts->len; i++) {
    const Part *part = &g_array_index(parts, Part, i);
    if (part->declared)
      g_string_append(decoded->text, part->declared);
    else
      is_known &=
          convert(decoded, part->data, part->size, part->is_utf8 ? "UTF-8" : decoding->guessed);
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

char *text_decode(GBytes *bytes, Decoding *decoding, GError **error) {
  gsize size = 0;
  const char *data = g_bytes_get_data(bytes, &size);
  const char *name = decoding->chosen ? decoding->chosen : wide_encoding(data, size);
  gsize length = name || !size ? size : strnlen(data, size);
  g_autoptr(GString) text = g_string_sized_new(length);
  Decoded decoded = {text, -1};
  if (!name && (!length || g_utf8_validate_len(data, length, NULL))) {
    g_string_append_len(text, data, (gssize)length);
  } else if (name ? !convert(&decoded, data, size, name)
                  : !convert_parts(&decoded, data, length, decoding)) {
    g_autofree char *shown = error_excerpt(name ? name : decoding->guessed);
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
  decoding->zero_row = padding < text->len ? row_at(text->str, end) : 0;
  decoding->replaced_row = decoded.fault >= 0 ? row_at(text->str, (gsize)decoded.fault) : 0;
  return finish(g_steal_pointer(&text));
}

gboolean text_refuse_zero(guint row, GError **error) {
  return fail(error, SARRUS_ERROR_FILE, _("Line %u: %s"), row,
              _("There is a zero byte here, so the file is damaged, is not text, or is UTF-16 "
                "without a byte-order mark."));
}

char *text_from_bytes(GBytes *bytes, GError **error) {
  Decoding decoding = {0};
  g_autofree char *text = text_decode(bytes, &decoding, error);
  g_free(decoding.guessed);
  return !decoding.zero_row || text_refuse_zero(decoding.zero_row, error) ? g_steal_pointer(&text)
                                                                          : NULL;
}
