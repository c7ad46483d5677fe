#include "game/option.h"

#include "base/audience.h"
#include "base/error.h"
#include "base/i18n.h"
#include "game/notation.h"

static char *describe_numbers(const Option *option) {
  g_autofree char *least = notation_number(option->least);
  g_autofree char *most = notation_number(option->most);
  if (option->kind == OPTION_NUMBER)
    return g_strdup_printf(_("a whole number from %s to %s"), least, most);
  return g_strdup_printf(
      _("whole numbers from %s to %s joined by “/”, or ranges such as 1-5, at most %u numbers"),
      least, most, option->most_items);
}

char *option_describe(const Option *option) {
  g_autoptr(GPtrArray) parts = g_ptr_array_new_null_terminated(1, g_free, TRUE);
  if (option->kind != OPTION_CHOICE)
    g_ptr_array_add(parts, describe_numbers(option));
  for (const OptionWord *word = option->words; word && word->word; word++)
    g_ptr_array_add(parts, g_strdup(word->word));
  return g_strjoinv(", ", (char **)parts->pdata);
}

static gboolean read_allowed(const Option *option, const char *text, int *number) {
  return notation_read_number(text, number) && *number >= option->least && *number <= option->most;
}

/* A number, or a range of them: "1-10", "1..10", "-4--1". */
static gboolean read_item(const Option *option, const char *item, int *first, int *last) {
  if (read_allowed(option, item, first)) {
    *last = *first;
    return TRUE;
  }
  if (option->kind != OPTION_LIST || !g_utf8_validate(item, -1, NULL))
    return FALSE;
  g_auto(GStrv) ends = g_regex_split_simple("(?<=\\d)\\s*(?:[-–—−…]|\\.\\.+)\\s*", item, 0, 0);
  return g_strv_length(ends) == 2 && read_allowed(option, ends[0], first) &&
         read_allowed(option, ends[1], last) && *first <= *last;
}

static char *refuse_in_spec(const Option *option, const char *value, GError **error) {
  g_autofree char *shown = error_excerpt(value);
  g_autofree char *allowed = option_describe(option);
  fail(error, SARRUS_ERROR_SPEC, _("“%s=%s” is not allowed. Allowed for “%s”: %s."), option->key,
       shown, option->key, allowed);
  return NULL;
}

/* `item` is the part of `value` that is at fault, or NULL if the numbers are too many. */
static char *refuse(const Option *option, const char *value, const char *item, GError **error) {
  if (!audience_is_window() || option->kind == OPTION_CHOICE)
    return refuse_in_spec(option, value, error);
  g_autofree char *shown = error_excerpt(item ? item : value);
  g_autofree char *least = notation_number(option->least), *most = notation_number(option->most);
  if (option->kind == OPTION_NUMBER)
    fail(error, SARRUS_ERROR_SPEC, _("%s: “%s” will not do. Write a whole number from %s to %s."),
         _(option->title), shown, least, most);
  else if (item)
    fail(error, SARRUS_ERROR_SPEC,
         _("%s: “%s” will not do. Write whole numbers from %s to %s, or ranges such as 1–5."),
         _(option->title), shown, least, most);
  else
    fail(error, SARRUS_ERROR_SPEC,
         ngettext("%s: write at most %u number.", "%s: write at most %u numbers.",
                  option->most_items),
         _(option->title), option->most_items);
  return NULL;
}

static char *normalize_numbers(const Option *option, const char *value, GError **error) {
  gint64 room = option->kind == OPTION_LIST ? option->most_items : 1;
  g_auto(GStrv) items = g_strsplit(value, "/", -1);
  g_autoptr(GString) normal = g_string_new(NULL);
  for (char **item = items; *item; item++) {
    int first = 0, last = 0;
    if (!read_item(option, g_strstrip(*item), &first, &last))
      return refuse(option, value, *item, error);
    room -= (gint64)last - first + 1;
    if (room < 0)
      return refuse(option, value, NULL, error);
    for (gint64 number = first; number <= last; number++)
      g_string_append_printf(normal, "%s%d", normal->len ? "/" : "", (int)number);
  }
  return normal->len ? g_strdup(normal->str) : refuse(option, value, value, error);
}

char *option_normalize(const Option *option, const char *value, GError **error) {
  for (const OptionWord *word = option->words; word && word->word; word++)
    if (g_ascii_strcasecmp(word->word, value) == 0)
      return g_strdup(word->word);
  return option->kind == OPTION_CHOICE ? refuse(option, value, value, error)
                                       : normalize_numbers(option, value, error);
}
