#include "base/error.h"

enum { EXCERPT_LENGTH = 40 };

G_DEFINE_QUARK(sarrus_error, sarrus_error)

gboolean fail(GError **error, SarrusError code, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_propagate_error(error, g_error_new_valist(SARRUS_ERROR, (gint)code, format, arguments));
  va_end(arguments);
  return FALSE;
}

char *error_excerpt(const char *text) {
  g_autofree char *head = g_strndup(text, 4 * (EXCERPT_LENGTH + 1));
  g_autofree char *valid = g_utf8_make_valid(head, -1);
  GString *excerpt = g_string_new(NULL);
  const char *at = valid;
  for (int i = 0; i < EXCERPT_LENGTH && *at; i++, at = g_utf8_next_char(at)) {
    gunichar letter = g_utf8_get_char(at);
    g_string_append_unichar(excerpt, g_unichar_iscntrl(letter) ? ' ' : letter);
  }
  if (*at)
    g_string_append(excerpt, "…");
  return g_string_free(excerpt, FALSE);
}
