#include "record/encoding-guess.h"

#include <gmodule.h>
#include <uchardet.h>

enum { SAMPLE_BYTES = 1 << 16, WORD_BYTES = 4 };

gboolean encoding_has_foreign_words(const char *data, gsize size) {
  gsize run = 0;
  for (gsize i = 0; i < size && run < WORD_BYTES; i++)
    run = data[i] & 0x80 ? run + 1 : 0;
  return run == WORD_BYTES;
}

/* The values and lines that are not plain ASCII; moves would only dilute them. */
static GString *take_sample(const char *data, gsize size) {
  GString *sample = g_string_new(NULL);
  gboolean telling = FALSE;
  for (gsize i = 0, start = 0; i < size && sample->len < SAMPLE_BYTES; i++) {
    gboolean may_be_trail_byte = i > 0 && data[i - 1] & 0x80;
    telling |= (data[i] & 0x80) != 0;
    if (i + 1 < size && data[i] != '\n' && (data[i] != '[' || may_be_trail_byte))
      continue;
    if (telling)
      g_string_append_len(sample, data + start, (gssize)MIN(i + 1 - start, SAMPLE_BYTES));
    start = i + 1;
    telling = FALSE;
  }
  return sample;
}

#define LOAD(module, name, pointer) g_module_symbol(module, name, (gpointer *)&(pointer))

/* uchardet brings the C++ library, which would slow every start, so it is loaded on demand. */
static char *ask_uchardet(const GString *sample) {
  uchardet_t (*create)(void);
  int (*feed)(uchardet_t, const char *, size_t);
  void (*finish)(uchardet_t), (*destroy)(uchardet_t);
  const char *(*charset)(uchardet_t);
  GModule *module = g_module_open("libuchardet.so.0", G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL);
  if (!module || !LOAD(module, "uchardet_new", create) ||
      !LOAD(module, "uchardet_handle_data", feed) || !LOAD(module, "uchardet_data_end", finish) ||
      !LOAD(module, "uchardet_get_charset", charset) || !LOAD(module, "uchardet_delete", destroy))
    return NULL;
  uchardet_t detector = create();
  feed(detector, sample->str, sample->len);
  finish(detector);
  char *name = g_strdup(charset(detector));
  destroy(detector);
  return name;
}

static gboolean converts(const GString *sample, const char *name) {
  gsize read = 0;
  g_autofree char *text =
      g_convert(sample->str, (gssize)sample->len, "UTF-8", name, &read, NULL, NULL);
  return text != NULL;
}

/* On a few words uchardet often names a rare encoding, so only the common ones are believed. */
static gboolean is_likely(const char *name, const GString *sample) {
  static const char *const common[] = {"WINDOWS-1251", "KOI8-R", "IBM866", "GB18030", "BIG5",
                                       "SHIFT_JIS",    "EUC-JP", "EUC-KR", "UHC",     NULL};
  /* This one differs from Windows-1251 in little but the capitals. */
  if (!*name || g_str_equal(name, "MAC-CYRILLIC") || g_str_equal(name, "UTF-8"))
    return FALSE;
  return (sample->len > 200 || g_strv_contains(common, name)) && converts(sample, name);
}

/* Nearly all the letters of Windows-1251 lie above 0xBF; the bytes of GBK are spread wider. */
static gboolean looks_cyrillic(const GString *sample) {
  gsize letters = 0, others = 0;
  for (gsize i = 0; i < sample->len; i++) {
    guint8 byte = (guint8)sample->str[i];
    letters += byte >= 0xC0;
    others += byte >= 0x80 && byte < 0xC0;
  }
  return others * 6 < letters;
}

char *encoding_guess(const char *data, gsize size) {
  g_autoptr(GString) sample = take_sample(data, size);
  g_autofree char *name = ask_uchardet(sample);
  if (name && is_likely(name, sample))
    return g_steal_pointer(&name);
  if (!encoding_has_foreign_words(sample->str, sample->len))
    return g_strdup("WINDOWS-1252");
  return g_strdup(!looks_cyrillic(sample) && converts(sample, "GB18030") ? "GB18030"
                                                                         : "WINDOWS-1251");
}
