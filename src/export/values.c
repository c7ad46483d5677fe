#include "export/values.h"

#include "base/error.h"
#include "base/i18n.h"
#include "export/export.h"
#include "game/notation.h"

const ExportOption *export_option_find(const char *flag) {
  guint index = 0;
  while (export_option(index) && !g_str_equal(export_option(index)->flag, flag))
    index++;
  return export_option(index);
}

gboolean export_option_is_of(const ExportOption *option, const ExportKind *kind) {
  if (!option->kinds)
    return TRUE;
  g_auto(GStrv) names = g_strsplit(option->kinds, " ", -1);
  return g_strv_contains((const char *const *)names, kind->name);
}

gboolean export_option_applies(const ExportOption *option, const PrintOptions *options,
                               const Game *game) {
  return export_option_is_of(option, options->kind) &&
         !(option->why_idle && option->why_idle(options, game));
}

int export_option_get(const ExportOption *option, const PrintOptions *options) {
  return *(const int *)(const void *)((const char *)options + option->offset);
}

void export_option_set(const ExportOption *option, PrintOptions *options, int value) {
  *(int *)(void *)((char *)options + option->offset) = value;
}

char *export_option_write(const ExportOption *option, const PrintOptions *options) {
  if (option->type == EXPORT_TEXT)
    return g_strdup((const char *)options + option->offset);
  int value = export_option_get(option, options);
  if (option->type == EXPORT_NUMBER)
    return g_strdup_printf("%d", value);
  return g_strdup(option->type == EXPORT_CHOICE ? option->words[value].word : value ? "yes" : "no");
}

char *export_option_words(const ExportOption *option, const char *separator) {
  GString *words = g_string_new(NULL);
  for (const OptionWord *word = option->words; word->word; word++)
    g_string_append_printf(words, "%s%s", words->len ? separator : "", word->word);
  return g_string_free(words, FALSE);
}

static gboolean read_choice(const ExportOption *option, const char *text, int *value,
                            GError **error) {
  const char *word = g_ascii_strcasecmp(text, "color") == 0 ? "colour" : text;
  for (*value = 0; option->words[*value].word; ++*value)
    if (g_ascii_strcasecmp(word, option->words[*value].word) == 0)
      return TRUE;
  g_autofree char *flag = g_strconcat("--", option->flag, NULL);
  g_autofree char *shown = error_excerpt(text);
  g_autofree char *words = export_option_words(option, ", ");
  char *last = strrchr(words, ',');
  *last = '\0';
  return fail(error, SARRUS_ERROR_USAGE, _("%s must be %s or %s, not “%s”."), flag, words, last + 2,
              shown);
}

static gboolean read_number(const ExportOption *option, const char *text, int *value,
                            GError **error) {
  if (notation_read_number(text, value) && *value >= option->least && *value <= option->most)
    return TRUE;
  g_autofree char *flag = g_strconcat("--", option->flag, NULL);
  g_autofree char *shown = error_excerpt(text);
  return fail(error, SARRUS_ERROR_USAGE,
              _("“%s %s” is not allowed. Allowed for “%s”: a whole number from %d to %d."), flag,
              shown, flag, option->least, option->most);
}

static gboolean read_text(const ExportOption *option, PrintOptions *options, const char *text,
                          GError **error) {
  if (!g_utf8_validate(text, -1, NULL) || strlen(text) >= PRINT_TEXT_SIZE)
    return fail(error, SARRUS_ERROR_USAGE, _("--%s must be UTF-8 text of at most %d bytes."),
                option->flag, PRINT_TEXT_SIZE - 1);
  g_strlcpy((char *)options + option->offset, text, PRINT_TEXT_SIZE);
  return TRUE;
}

gboolean export_option_read(const ExportOption *option, PrintOptions *options, const char *text,
                            GError **error) {
  if (option->type == EXPORT_TEXT)
    return read_text(option, options, text, error);
  int value = g_str_equal(text, "yes");
  if ((option->type == EXPORT_CHOICE && !read_choice(option, text, &value, error)) ||
      (option->type == EXPORT_NUMBER && !read_number(option, text, &value, error)))
    return FALSE;
  export_option_set(option, options, value);
  return TRUE;
}
