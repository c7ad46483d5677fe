#include "game/spec.h"

#include <string.h>

#include "base/error.h"
#include "base/i18n.h"
#include "game/notation.h"

/* Room for the longest list with its ranges written out, as the normal form has them. */
enum { SPEC_MOST_BYTES = 8192 };

struct Spec {
  char *name;
  const Option *options;
  GHashTable *values; /* an option's key → its value in normal form */
};

char *spec_name_of(const char *text) {
  g_autofree char *name = g_strndup(text, strcspn(text, ":"));
  return g_ascii_strdown(g_strstrip(name), -1);
}

static const Option *find_option(const Spec *spec, const char *key) {
  for (const Option *option = spec->options; option && option->key; option++)
    if (g_ascii_strcasecmp(option->key, key) == 0)
      return option;
  return NULL;
}

static gboolean refuse_key(const Spec *spec, const char *key, GError **error) {
  g_autofree char *shown = error_excerpt(key);
  g_autoptr(GString) keys = g_string_new(NULL);
  for (const Option *option = spec->options; option && option->key; option++)
    g_string_append_printf(keys, "%s%s", keys->len ? ", " : "", option->key);
  if (keys->len == 0)
    return fail(error, SARRUS_ERROR_SPEC, _("The game “%s” has no key “%s”: it takes no keys."),
                spec->name, shown);
  return fail(error, SARRUS_ERROR_SPEC, _("The game “%s” has no key “%s”. Its keys are: %s."),
              spec->name, shown, keys->str);
}

static gboolean read_setting(Spec *spec, char *setting, GError **error) {
  char *equals = strchr(setting, '=');
  if (!equals) {
    g_autofree char *shown = error_excerpt(setting);
    return fail(error, SARRUS_ERROR_SPEC,
                _("“%s” in the game’s spec is not of the form key=value. "
                  "Settings are joined by commas, and the numbers of a list by “/”."),
                shown);
  }
  *equals = '\0';
  const Option *option = find_option(spec, g_strstrip(setting));
  if (!option)
    return refuse_key(spec, setting, error);
  if (g_hash_table_contains(spec->values, option->key))
    return fail(error, SARRUS_ERROR_SPEC, _("The key “%s” is given twice."), option->key);
  char *value = option_normalize(option, g_strstrip(equals + 1), error);
  if (value)
    g_hash_table_insert(spec->values, (gpointer)option->key, value);
  return value != NULL;
}

/* A comma before a number goes on with a list, as in "take=1,3,5-7". */
static GStrv split_settings(const char *text) {
  g_autofree char *copy = g_strdup(text);
  gboolean in_value = FALSE;
  for (char *at = copy; *at; at++) {
    const char *next = *at == ',' ? at + 1 + strspn(at + 1, " \t") : "";
    if (in_value && *next &&
        (g_ascii_isdigit(*next) || strchr("+-", *next) || g_str_has_prefix(next, MINUS_SIGN)))
      *at = '/';
    in_value = *at == '=' || (in_value && *at != ',');
  }
  return g_strsplit(copy, ",", -1);
}

Spec *spec_parse(const char *text, const Option *options, GError **error) {
  if (strnlen(text, SPEC_MOST_BYTES + 1) > SPEC_MOST_BYTES) {
    fail(error, SARRUS_ERROR_LIMIT, _("A game’s spec may be at most %d bytes long."),
         SPEC_MOST_BYTES);
    return NULL;
  }
  g_autoptr(Spec) spec = g_new(Spec, 1);
  *spec = (Spec){spec_name_of(text), options,
                 g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free)};
  const char *colon = strchr(text, ':');
  g_auto(GStrv) settings = split_settings(colon ? colon + 1 : "");
  for (char **setting = settings; *setting; setting++)
    if (*g_strstrip(*setting) && !read_setting(spec, *setting, error))
      return NULL;
  return g_steal_pointer(&spec);
}

void spec_free(Spec *spec) {
  g_free(spec->name);
  g_hash_table_unref(spec->values);
  g_free(spec);
}

char *spec_to_string(const Spec *spec) {
  GString *text = g_string_new(spec->name);
  char separator = ':';
  for (const Option *option = spec->options; option && option->key; option++) {
    const char *value = spec_value(spec, option->key);
    if (g_strcmp0(value, option->fallback) == 0)
      continue;
    g_string_append_printf(text, "%c%s=%s", separator, option->key, value);
    separator = ',';
  }
  return g_string_free(text, FALSE);
}

const char *spec_value(const Spec *spec, const char *key) {
  const Option *option = find_option(spec, key);
  g_assert(option);
  const char *value = g_hash_table_lookup(spec->values, key);
  return value ? value : option->fallback;
}

gboolean spec_is(const Spec *spec, const char *key, const char *word) {
  return g_strcmp0(spec_value(spec, key), word) == 0;
}

gboolean spec_states(const Spec *spec, const char *key) {
  return g_hash_table_contains(spec->values, key);
}

void spec_set(Spec *spec, const char *key, const char *value) {
  const Option *option = find_option(spec, key);
  g_assert(option);
  g_hash_table_insert(spec->values, (gpointer)option->key, g_strdup(value));
}

int spec_number(const Spec *spec, const char *key) {
  int number = 0;
  notation_read_number(spec_value(spec, key), &number);
  return number;
}

GArray *spec_list(const Spec *spec, const char *key) {
  const char *value = spec_value(spec, key);
  g_auto(GStrv) items = g_strsplit(value ? value : "", "/", -1);
  GArray *numbers = g_array_new(FALSE, FALSE, sizeof(int));
  int number = 0;
  for (char **item = items; *item && notation_read_number(*item, &number); item++)
    g_array_append_val(numbers, number);
  return numbers;
}
