#include "scene/missing-letters.h"

#include "base/i18n.h"
#include "scene/write/tex-text.h"

enum { MOST_NAMED = 5 };

typedef struct {
  gboolean is_tex;
  GHashTable *seen;
  GString *names;
  guint count; /* up to one more than are named */
} Search;

static void search_text(Search *search, Typeface face, const char *text) {
  if (search->count > MOST_NAMED || g_str_is_ascii(text))
    return;
  g_autofree char *printable = text_printable(text);
  g_autofree char *composed = g_utf8_normalize(printable, -1, G_NORMALIZE_NFC);
  for (const char *at = composed; *at && search->count <= MOST_NAMED; at = g_utf8_next_char(at)) {
    gunichar character = g_utf8_get_char(at);
    if (character < 128 || !g_hash_table_add(search->seen, GUINT_TO_POINTER(character)))
      continue;
    g_autofree char *letter = g_utf8_substring(at, 0, 1);
    if (search->is_tex ? tex_has_letter(letter) : text_has_glyphs(face, letter))
      continue;
    g_string_append(search->names, search->count ? ", " : "");
    if (search->count++ < MOST_NAMED)
      g_string_append_printf(search->names, "%s (U+%04X)", letter, character);
    else
      g_string_append(search->names, "…");
  }
}

static void search_pages(Search *search, const Printout *printout) {
  for (guint page = 0; page < printout->pages->len; page++) {
    const Scene *scene = printout_page(printout, page);
    for (guint i = 0; i < scene->shapes->len; i++)
      if (g_array_index(scene->shapes, Shape, i).kind == SHAPE_TEXT)
        search_text(search, scene->face, g_array_index(scene->shapes, Shape, i).text);
  }
}

static void search_table(Search *search, const PlainTable *table) {
  for (guint row = 0; row < plain_table_n_rows(table); row++)
    for (guint column = 0; column < table->headings->len; column++)
      search_text(search, TYPEFACE_SANS, plain_table_cell(table, row, column));
}

char *missing_letters_warning(const Printout *printout, Format format) {
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  g_autoptr(GString) names = g_string_new(NULL);
  Search search = {format == FORMAT_TIKZ || format == FORMAT_TABULAR, seen, names};
  if (!format_is_table(format))
    search_pages(&search, printout);
  else if (search.is_tex && printout->table)
    search_table(&search, printout->table);
  if (search.count == 0)
    return NULL;
  return g_strdup_printf(
      search.is_tex ? _("LaTeX cannot print these letters: %s. Choose PDF to keep them.")
                    : _("No installed font has these letters, so boxes stand in their place: %s."),
      names->str);
}
