#include "base/count-text.h"

#include <string.h>

#include "base/i18n.h"

enum { GROUP_DIGITS = 3 };

char *count_digits(mpz_srcptr count) {
  return mpz_get_str(g_malloc(mpz_sizeinbase(count, 10) + 2), 10, count);
}

char *count_text(mpz_srcptr count) {
  if (!count)
    return g_strdup(C_("count", "unknown"));
  g_autofree char *digits = count_digits(count);
  GString *text = g_string_new(NULL);
  for (gsize i = 0, length = strlen(digits); i < length; i++) {
    if (i > 0 && (length - i) % GROUP_DIGITS == 0)
      /* Translators: what stands between groups of three digits, as in 17,572,114. */
      g_string_append(text, C_("thousands separator", ","));
    g_string_append_c(text, digits[i]);
  }
  return g_string_free(text, FALSE);
}
