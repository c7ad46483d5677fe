#include "game/notation.h"

#include <string.h>

enum { SUBSCRIPT_ZERO = 0x2080 };

static char *unicode_name(const char *name) {
  GString *text = g_string_new(NULL);
  gboolean lowered = FALSE;
  for (const char *at = name; *at; at++) {
    if (*at == '_')
      lowered = TRUE;
    else if (*at == '-')
      g_string_append(text, g_ascii_isdigit(at[1]) ? MINUS_SIGN : "–");
    else if (lowered && g_ascii_isdigit(*at))
      g_string_append_unichar(text, (gunichar)(SUBSCRIPT_ZERO + *at - '0'));
    else
      g_string_append_c(text, *at);
  }
  return g_string_free(text, FALSE);
}

static char *latex_name(const char *name) {
  const char *underscore = strchr(name, '_');
  const char *dash = strchr(name, '-');
  if (!underscore)
    return dash && g_ascii_isdigit(dash[1]) ? g_strdup_printf("$%s$", name) : g_strdup(name);
  if (strlen(underscore + 1) == 1)
    return g_strdup_printf("$%s$", name);
  return g_strdup_printf("$%.*s_{%s}$", (int)(underscore - name), name, underscore + 1);
}

char *notation_restyle(const char *plain_name, Notation notation) {
  if (notation == NOTATION_PLAIN)
    return g_strdup(plain_name);
  return notation == NOTATION_UNICODE ? unicode_name(plain_name) : latex_name(plain_name);
}

char *notation_number(gint64 number) {
  return g_strdup_printf("%s%" G_GINT64_FORMAT, number < 0 ? MINUS_SIGN : "", ABS(number));
}

char *notation_signed(gint64 number) {
  return number > 0 ? g_strdup_printf("+%" G_GINT64_FORMAT, number) : notation_number(number);
}

gboolean notation_read_number(const char *text, int *number) {
  gboolean true_minus = g_str_has_prefix(text, MINUS_SIGN);
  gboolean negative = true_minus || *text == '-';
  const char *digits = text + (true_minus ? strlen(MINUS_SIGN) : negative || *text == '+');
  guint64 size = 0;
  if (!g_ascii_string_to_unsigned(digits, 10, 0, G_MAXINT, &size, NULL))
    return FALSE;
  *number = negative ? -(int)size : (int)size;
  return TRUE;
}

gboolean notation_read_pair(const char *text, int *number, int *subscript) {
  const char *underscore = strchr(text, '_');
  if (!underscore)
    return FALSE;
  g_autofree char *head = g_strndup(text, (gsize)(underscore - text));
  return notation_read_number(head, number) && notation_read_number(underscore + 1, subscript);
}

int notation_subscript_value(gunichar letter) {
  return letter >= SUBSCRIPT_ZERO && letter <= SUBSCRIPT_ZERO + 9 ? (int)letter - SUBSCRIPT_ZERO
                                                                  : -1;
}
