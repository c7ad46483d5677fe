#include "game/option.h"

#include "base/error.h"
#include "base/i18n.h"
#include "game/notation.h"

static char *describe_numbers(const Option *option) {
  g_autofree char *least = notation_number(option->least);
  g_autofree char *most = notation_number(option->most);
  if (option->kind == OPTION_NUMBER)
    return g_strdup_printf(_("a whole number from %s to %s"), least, most);
  return g_strdup_printf(_("whole numbers from %s to %s joined by “/”, at most %u of them"), least,
                         most, option->most_items);
}

char *option_describe(const Option *option) {
  g_autoptr(GPtrArray) parts = g_ptr_array_new_null_terminated(1, g_free, TRUE);
  if (option->kind != OPTION_CHOICE)
    g_ptr_array_add(parts, describe_numbers(option));
  for (const OptionWord *word = option->words; word && word->word; word++)
    g_ptr_array_add(parts, g_strdup(word->word));
  return g_strjoinv(", ", (char **)parts->pdata);
}

static char *normalize_numbers(const Option *option, const char *value) {
  guint most_items = option->kind == OPTION_LIST ? option->most_items : 1;
  /* Whatever exceeds the limit stays in the last item, which then is no number. */
  g_auto(GStrv) items = g_strsplit(value, "/", (gint)most_items);
  g_autoptr(GString) normal = g_string_new(NULL);
  for (char **item = items; *item; item++) {
    int number = 0;
    if (!notation_read_number(g_strstrip(*item), &number) || number < option->least ||
        number > option->most)
      return NULL;
    g_string_append_printf(normal, "%s%d", normal->len ? "/" : "", number);
  }
  return normal->len ? g_strdup(normal->str) : NULL;
}

char *option_normalize(const Option *option, const char *value, GError **error) {
  for (const OptionWord *word = option->words; word && word->word; word++)
    if (g_ascii_strcasecmp(word->word, value) == 0)
      return g_strdup(word->word);
  char *normal = option->kind == OPTION_CHOICE ? NULL : normalize_numbers(option, value);
  if (!normal) {
    g_autofree char *shown = error_excerpt(value);
    g_autofree char *allowed = option_describe(option);
    fail(error, SARRUS_ERROR_SPEC, _("“%s=%s” is not allowed. Allowed for “%s”: %s."), option->key,
         shown, option->key, allowed);
  }
  return normal;
}
