#include "record/sgf-value.h"

#include <string.h>

#define ESCAPED_COLON "\xEF\xB7\x90" /* U+FDD0 */

gboolean sgf_id_is_among(const char *id, const char *list) {
  gsize length = strlen(id);
  for (const char *at = list; length && (at = strstr(at, id)); at++)
    if ((at == list || at[-1] == ' ') && (!at[length] || at[length] == ' '))
      return TRUE;
  return FALSE;
}

gboolean sgf_id_is_text(const char *id) {
  return sgf_id_is_among(id,
                         "C N LB GN GC PB PW AN BR BT CP DT EV ON OT PC RE RO RU SO US WR WT XI");
}

static gboolean holds_text(const char *id) {
  return sgf_id_is_text(id) || sgf_id_is_among(id, "XG B W");
}

char *sgf_value_read(const char *id, const char *start, const char *end) {
  if (!memchr(start, '\\', (gsize)(end - start)))
    return g_strndup(start, (gsize)(end - start));
  const char *colon = holds_text(id) ? ":" : ESCAPED_COLON;
  GString *value = g_string_sized_new((gsize)(end - start));
  for (const char *at = start; at < end; at++) {
    gboolean escaped = *at == '\\';
    at += escaped;
    if (escaped && *at == ':')
      g_string_append(value, colon);
    else if (!escaped || *at != '\n')
      g_string_append_c(value, *at);
  }
  return g_string_free(value, FALSE);
}

void sgf_value_write(GString *sgf, const char *id, const char *value) {
  /* The first colon of a label parts its place from its text. */
  const char *label = g_str_equal(id, "LB") ? strchr(value, ':') : NULL;
  g_string_append_c(sgf, '[');
  for (const char *at = value; *at; at++) {
    if (*at == ESCAPED_COLON[0] && strncmp(at, ESCAPED_COLON, 3) == 0 && !holds_text(id)) {
      g_string_append(sgf, "\\:");
      at += 2;
      continue;
    }
    if (*at == ']' || *at == '\\' || (*at == ':' && label && at > label))
      g_string_append_c(sgf, '\\');
    g_string_append_c(sgf, *at);
  }
  g_string_append_c(sgf, ']');
}
