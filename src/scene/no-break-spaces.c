#include "scene/no-break-spaces.h"

#include <string.h>

static gboolean ends_with_word(const char *text, const char *end, const char *word) {
  gsize length = strlen(word);
  if ((gsize)(end - text) < length || memcmp(end - length, word, length) != 0)
    return FALSE;
  return end - length == text || end[-(gssize)length - 1] == ' ';
}

gboolean space_is_unbreakable(const char *text, const char *at) {
  static const char *const prepositions[] = {"в",  "к",  "о",  "с", "у", "до", "за", "из", "на",
                                             "от", "по", "со", "В", "С", "У",  "Из", "На"};
  if (*at != ' ' || at == text)
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS(prepositions); i++)
    if (ends_with_word(text, at, prepositions[i]))
      return TRUE;
  return strncmp(at, " — ", strlen(" — ")) == 0;
}

char *with_no_break_spaces(const char *text) {
  GString *bound = g_string_new(NULL);
  for (const char *at = text; *at; at++)
    if (space_is_unbreakable(text, at))
      g_string_append(bound, "\u00a0");
    else
      g_string_append_c(bound, *at);
  return g_string_free(bound, FALSE);
}
