#include "record/sgf-charset.h"

#include <string.h>

enum { MOST_VALUE_BYTES = 60 };

/* The bracket that closes a short value of this two-letter property, or NULL. One that is quoted in
 * a comment has a backslash before it. */
static const char *value_end(const char *at, const char *end, const char *id) {
  if (end - at < 4 || at[2] != '[' || g_ascii_strncasecmp(at, id, 2) != 0)
    return NULL;
  const char *close = memchr(at, ']', (gsize)MIN(end - at, MOST_VALUE_BYTES));
  return close && close[-1] != '\\' ? close : NULL;
}

static gboolean opens_node(const char *at, const char *end) {
  while (++at < end && g_ascii_isspace(*at))
    continue;
  return end - at > 2 && (*at == ';' || at[2] == '[');
}

const char *sgf_charset_end(const char *at, const char *end) {
  const char *open = NULL;
  for (gboolean is_first = TRUE; at < end; at++) {
    if (*at == '(' && opens_node(at, end)) {
      open = is_first ? NULL : at;
      is_first = FALSE;
    } else if (open && !g_ascii_isalpha(at[-1]) &&
               (value_end(at, end, "CA") || value_end(at, end, "GM") || value_end(at, end, "FF") ||
                value_end(at, end, "SZ") || value_end(at, end, "XG"))) {
      return open[-1] == '\xBF' && open[-2] == '\xBB' && open[-3] == '\xEF' ? open - 3 : open;
    }
  }
  return end;
}

char *sgf_charset_name(const char *at, const char *end) {
  for (char before = '\0'; at < end; before = *at++) {
    const char *close = g_ascii_isalpha(before) ? NULL : value_end(at, end, "CA");
    if (!close)
      continue;
    g_autofree char *name = g_strstrip(g_strndup(at + 3, (gsize)(close - at - 3)));
    /* To iconv, no name is the locale's encoding, and a slash begins options. */
    return *name && !strchr(name, '/') ? g_steal_pointer(&name) : NULL;
  }
  return NULL;
}
