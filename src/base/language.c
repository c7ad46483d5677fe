/* gettext cannot give one thread a language of its own: LANGUAGE in the environment overrides a
 * thread's locale, whatever the text domain, and the C locale translates nothing. So a thread that
 * has chosen a language reads tables that the build makes from the catalogues. */
#include "base/language.h"

#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"

typedef struct {
  const char *original;
  const char *forms; /* zeros divide them */
  guint form_count;
} Message;

typedef struct {
  const char *code;
  guint (*plural_form)(gulong count);
  const Message *messages; /* sorted; none for the language of the sources, which comes first */
  gsize message_count;
} Language;

#include "catalogues.h"

/* Translators: the name of your language in that language, for the choice of an export's. */
G_GNUC_UNUSED static const char own_name[] = NC_("name of this language", "English");

static _Thread_local const Language *chosen;

void language_speak(guint language) {
  g_return_if_fail(language <= G_N_ELEMENTS(languages));
  chosen = language == LANGUAGE_OWN ? NULL : &languages[language - 1];
}

guint language_find(const char *code) {
  for (guint i = 0; i < G_N_ELEMENTS(languages); i++)
    if (g_str_equal(languages[i].code, code))
      return i + 1;
  return LANGUAGE_OWN;
}

const char *language_spoken(void) {
  /* A catalogue translates the empty string into its header. */
  static const char header[] = "";
  g_autofree char *lines = g_strconcat("\n", i18n_text(header), NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(languages); i++) {
    g_autofree char *line = g_strdup_printf("\nLanguage: %s\n", languages[i].code);
    if (strstr(lines, line))
      return languages[i].code;
  }
  return languages[0].code;
}

static int compare(const void *original, const void *message) {
  return strcmp(original, ((const Message *)message)->original);
}

static const char *look_up(const char *original, guint form, const char *fallback) {
  if (!chosen->messages)
    return fallback;
  const Message *message =
      bsearch(original, chosen->messages, chosen->message_count, sizeof *message, compare);
  if (!message || form >= message->form_count)
    return fallback;
  const char *text = message->forms;
  while (form--)
    text += strlen(text) + 1;
  return text;
}

const char *i18n_text(const char *text) {
  return chosen ? look_up(text, 0, text) : gettext(text);
}

const char *i18n_text_in(const char *context, const char *text) {
  if (!chosen)
    return g_dpgettext2(NULL, context, text);
  g_autofree char *key = g_strconcat(context, "\004", text, NULL);
  return look_up(key, 0, text);
}

const char *i18n_plural(const char *one, const char *many, gulong count) {
  if (!chosen)
    return dngettext(NULL, one, many, count);
  const char *original = count == 1 ? one : many;
  return chosen->messages ? look_up(one, chosen->plural_form(count), original) : original;
}
