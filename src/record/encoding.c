#include "record/encoding.h"

#include <errno.h>
#include <string.h>

#include "game/error.h"
#include "game/i18n.h"
#include "record/encoding-guess.h"

#define REPLACEMENT "\xEF\xBF\xBD"
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

enum { NAME_MOST_BYTES = 40 };

typedef struct {
  GString *text; /* NULL if the encoding is unknown */
  gsize n_faults, first_fault;
} Decoded;

static void add_fault(Decoded *decoded) {
  if (!decoded->n_faults++)
    decoded->first_fault = decoded->text->len;
  g_string_append(decoded->text, REPLACEMENT);
}

static Decoded convert(const char *data, gsize size, const char *name) {
  GIConv converter = g_iconv_open("UTF-8", name);
  if ((gintptr)converter == -1)
    return (Decoded){0};
  Decoded decoded = {g_string_sized_new(size)};
  gsize unit = g_ascii_strncasecmp(name, "UTF-16", 6) == 0 ? 2 : 1;
  for (char *in = (char *)data; size;) {
    char block[4096], *out = block;
    gsize room = sizeof block;
    int cause = g_iconv(converter, &in, &size, &out, &room) == (gsize)-1 ? errno : 0;
    g_string_append_len(decoded.text, block, out - block);
    if (cause && cause != E2BIG) {
      gsize skipped = cause == EINVAL ? size : MIN(unit, size);
      add_fault(&decoded);
      in += skipped;
      size -= skipped;
    }
  }
  g_iconv_close(converter);
  return decoded;
}

/* By the byte-order mark, or by the zeros that ASCII has in the wide encodings. */
static const char *evident_encoding(const char *data, gsize size) {
  if (size < 4)
    return NULL;
  if (memcmp(data, "\xFF\xFE\0\0", 4) == 0)
    return "UTF-32LE";
  if (memcmp(data, "\0\0\xFE\xFF", 4) == 0)
    return "UTF-32BE";
  if (memcmp(data, "\xFF\xFE", 2) == 0 || (data[0] && !data[1] && data[2] && !data[3]))
    return "UTF-16LE";
  if (memcmp(data, "\xFE\xFF", 2) == 0 || (!data[0] && data[1] && !data[2] && data[3]))
    return "UTF-16BE";
  return memcmp(data, BYTE_ORDER_MARK, 3) == 0 ? "UTF-8" : NULL;
}

/* A few bad bytes, or a last letter cut in half, do not make it another encoding. */
static gboolean is_utf8(const char *data, gsize size) {
  gsize good = 0, bad = 0;
  for (gsize i = 0; i < size; i++) {
    if (!(data[i] & 0x80))
      continue;
    gunichar letter = g_utf8_get_char_validated(data + i, (gssize)(size - i));
    if (letter <= 0x10FFFF) {
      good++;
      i += (gsize)g_unichar_to_utf8(letter, NULL) - 1;
    } else if (letter == (gunichar)-2 && size - i < 4 && good) {
      break;
    } else {
      bad++;
    }
  }
  return bad * 4 <= good;
}

/* The value of the first CA, under the name of the widest encoding that is called so. */
static char *declared_encoding(const char *data, gsize size) {
  for (gsize i = 0; i + 3 < size; i++) {
    if (memcmp(data + i, "CA[", 3) != 0 || (i && g_ascii_isupper(data[i - 1])))
      continue;
    g_autofree char *name = g_ascii_strup(data + i + 3, (gssize)MIN(size - i - 3, NAME_MOST_BYTES));
    name[strcspn(name, "]/")] = '\0';
    g_strstrip(name);
    if (g_str_equal(name, "GB2312") || g_str_equal(name, "GBK"))
      return g_strdup("GB18030");
    return *name ? g_steal_pointer(&name) : NULL;
  }
  return NULL;
}

/* Programs write the default of SGF, Latin-1, whatever the text is in. */
static gboolean is_credible(const char *name, const char *data, gsize size) {
  gboolean western = g_str_has_suffix(name, "8859-1") || g_str_has_suffix(name, "1252") ||
                     g_str_has_prefix(name, "LATIN");
  return !g_str_has_prefix(name, "UTF") && !g_str_has_prefix(name, "UCS") &&
         !g_str_equal(name, "UNICODE") && !(western && encoding_has_foreign_words(data, size));
}

static Decoded decode_unaided(const char *data, gsize size, Collection *notes) {
  const char *evident = evident_encoding(data, size);
  if (evident || is_utf8(data, size))
    return convert(data, size, evident ? evident : "UTF-8");
  g_autofree char *declared = declared_encoding(data, size);
  if (declared && is_credible(declared, data, size)) {
    Decoded decoded = convert(data, size, declared);
    if (decoded.text && decoded.n_faults <= size / 1000)
      return decoded;
    if (decoded.text)
      g_string_free(decoded.text, TRUE);
  }
  notes->guessed_encoding = encoding_guess(data, size);
  collection_warn(notes, 0,
                  _("The file does not give its true encoding, so it was read as %s. If the text "
                    "looks wrong, choose another encoding."),
                  notes->guessed_encoding);
  return convert(data, size, notes->guessed_encoding);
}

static guint row_at(const GString *text, gsize offset) {
  guint row = 1;
  for (gsize i = 0; i < offset; i++)
    row += text->str[i] == '\n' || (text->str[i] == '\r' && text->str[i + 1] != '\n');
  return row;
}

/* Ends lines in "\n", and the text at the first zero. */
static void tidy(GString *text) {
  char *out = text->str;
  const char *in = out + (g_str_has_prefix(out, BYTE_ORDER_MARK) ? 3 : 0);
  for (; *in; in++)
    if (*in != '\r')
      *out++ = *in;
    else if (in[1] != '\n' && !(in[1] == '\r' && in[2] == '\n'))
      *out++ = '\n';
  *out = '\0';
}

/* The line of a zero that more than zeros follow, or 0. */
static guint row_of_cut(const GString *text) {
  gsize end = strlen(text->str), padding = end;
  while (padding < text->len && !text->str[padding])
    padding++;
  return padding < text->len ? row_at(text, end) : 0;
}

static void note_faults(const Decoded *decoded, Collection *notes) {
  const GString *text = decoded->text;
  guint cut = row_of_cut(text);
  if (decoded->n_faults)
    collection_warn(notes, row_at(text, decoded->first_fault),
                    _("Some letters cannot be read, and were replaced."));
  if (cut)
    collection_warn(notes, cut, _("What follows is not text, and was not read."));
  notes->damaged |= decoded->n_faults || cut;
}

static char *finish(GString *decoded) {
  tidy(decoded);
  g_autofree char *text = g_string_free(decoded, FALSE);
  /* iconv lets through numbers past the end of Unicode. */
  return g_utf8_validate(text, -1, NULL) ? g_steal_pointer(&text) : g_utf8_make_valid(text, -1);
}

static char *refuse_encoding(const char *name, GError **error) {
  g_autofree char *shown = error_excerpt(name);
  fail(error, SARRUS_ERROR_USAGE,
       _("The encoding “%s” is unknown. Common ones are UTF-8, Windows-1251, Windows-1252, "
         "KOI8-R, GBK and Shift_JIS."),
       shown);
  return NULL;
}

char *encoding_decode(GBytes *bytes, const char *chosen, Collection *notes, GError **error) {
  gsize size = 0;
  const char *data = g_bytes_get_data(bytes, &size);
  Decoded decoded = chosen ? convert(data, size, chosen) : decode_unaided(data, size, notes);
  if (!decoded.text)
    return refuse_encoding(chosen ? chosen : notes->guessed_encoding, error);
  note_faults(&decoded, notes);
  return finish(decoded.text);
}

char *encoding_decode_whole(GBytes *bytes, GError **error) {
  gsize size = 0;
  const char *data = g_bytes_get_data(bytes, &size);
  g_autoptr(Collection) notes = collection_new(NULL);
  g_autoptr(GString) text = decode_unaided(data, size, notes).text;
  if (!text)
    return refuse_encoding(notes->guessed_encoding, error);
  guint cut = row_of_cut(text);
  if (!cut)
    return finish(g_steal_pointer(&text));
  fail(error, SARRUS_ERROR_FILE, _("Line %u: %s"), cut,
       _("There is a zero byte here, so the file is damaged or is not text."));
  return NULL;
}
