/* gettext has one language for the whole process, and none without an installed locale. So a thread
 * that has chosen a language looks its strings up in the compiled catalogue itself. */
#include "game/language.h"

#include <string.h>

#include "config.h"
#include "game/error.h"
#include "game/i18n.h"

#define MO_MAGIC 0x950412DEU
/* Offsets in the header of a .mo file, and the size of a row of its tables. */
enum { MO_COUNT = 8, MO_ORIGINALS = 12, MO_TRANSLATIONS = 16, MO_HEADER = 20, MO_ROW = 8 };

typedef struct {
  const char *code;
  guint (*plural_form)(gulong count);
  /* Original to GStrv of its forms; NULL until it is loaded, and then never changed or freed. */
  GHashTable *catalogue;
} Language;

static guint english_form(gulong count) {
  return count != 1;
}

static guint russian_form(gulong count) {
  gulong last = count % 10;
  gboolean is_teen = count % 100 / 10 == 1;
  return is_teen || last == 0 || last > 4 ? 2 : last != 1;
}

static Language english = {"en", english_form}, russian = {"ru", russian_form};
static _Thread_local const Language *chosen;

/* 0 outside the file. */
static gsize read_word(GBytes *file, gsize offset) {
  guint32 word = 0, magic = 0;
  const char *at = g_bytes_get_region(file, 1, offset, sizeof word);
  if (!at)
    return 0;
  memcpy(&word, at, sizeof word);
  memcpy(&magic, g_bytes_get_data(file, NULL), sizeof magic);
  return magic == MO_MAGIC ? word : GUINT32_SWAP_LE_BE(word);
}

/* The strings of one row, which zeros divide; NULL if they are not within the file. */
static GStrv read_row(GBytes *file, gsize table, gsize index) {
  gsize row = read_word(file, table) + index * MO_ROW, length = read_word(file, row);
  const char *start = g_bytes_get_region(file, 1, read_word(file, row + 4), length + 1);
  if (!g_bytes_get_region(file, 1, row, MO_ROW) || !start || start[length])
    return NULL;
  g_autoptr(GStrvBuilder) strings = g_strv_builder_new();
  for (const char *at = start; at <= start + length; at += strlen(at) + 1)
    g_strv_builder_add(strings, at);
  return g_strv_builder_end(strings);
}

static GHashTable *load_catalogue(const char *code) {
  g_autofree char *built = uninstalled_path("po");
  g_autofree char *path = g_build_filename(built ? built : LOCALE_DIR, code, "LC_MESSAGES",
                                           GETTEXT_PACKAGE ".mo", NULL);
  g_autoptr(GMappedFile) mapped = g_mapped_file_new(path, FALSE, NULL);
  g_autoptr(GBytes) file = mapped ? g_mapped_file_get_bytes(mapped) : NULL;
  if (!file || g_bytes_get_size(file) < MO_HEADER || read_word(file, 0) != MO_MAGIC)
    return NULL;
  g_autoptr(GHashTable) catalogue =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_strfreev);
  for (gsize i = 0; i < read_word(file, MO_COUNT); i++) {
    g_auto(GStrv) original = read_row(file, MO_ORIGINALS, i);
    GStrv forms = original ? read_row(file, MO_TRANSLATIONS, i) : NULL;
    if (!forms)
      return NULL;
    g_hash_table_insert(catalogue, g_strdup(original[0]), forms);
  }
  return g_steal_pointer(&catalogue);
}

static gboolean load_once(Language *language) {
  static GMutex lock;
  g_mutex_lock(&lock);
  if (!language->catalogue)
    language->catalogue = load_catalogue(language->code);
  gboolean is_loaded = language->catalogue != NULL;
  g_mutex_unlock(&lock);
  return is_loaded;
}

gboolean language_speak(const char *code, GError **error) {
  gboolean is_russian = g_strcmp0(code, russian.code) == 0;
  if (is_russian && !load_once(&russian))
    return fail(error, SARRUS_ERROR_USAGE,
                _("The translation “%s” cannot be loaded: its message catalogue is not installed."),
                code);
  chosen = is_russian ? &russian : code ? &english : NULL;
  return TRUE;
}

const char *language_spoken(void) {
  /* A catalogue translates the empty string into its header. */
  static const char header[] = "";
  return chosen                                      ? chosen->code
         : strstr(gettext(header), "Language: ru\n") ? russian.code
                                                     : english.code;
}

static const char *look_up(const char *key, guint form, const char *fallback) {
  GStrv forms = chosen->catalogue ? g_hash_table_lookup(chosen->catalogue, key) : NULL;
  return forms && form < g_strv_length(forms) ? forms[form] : fallback;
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
  return chosen ? look_up(one, chosen->plural_form(count), count == 1 ? one : many)
                : dngettext(NULL, one, many, count);
}
