#include "figures/print/sequence-plies.h"

#include "base/error.h"
#include "base/i18n.h"

static void insert_ply(GArray *plies, guint ply) {
  guint at = 0;
  while (at < plies->len && g_array_index(plies, guint, at) < ply)
    at++;
  if (at == plies->len || g_array_index(plies, guint, at) != ply)
    g_array_insert_val(plies, at, ply);
}

static gboolean read_range(const char *item, guint last, GArray *plies, GError **error) {
  g_auto(GStrv) ends = g_strsplit(item, "-", 2);
  guint64 from = 0, to = last;
  const char *second = ends[1] ? ends[1] : ends[0];
  g_autofree char *excerpt = error_excerpt(item);
  if (!g_ascii_string_to_unsigned(ends[0], 10, 0, G_MAXINT, &from, NULL) ||
      (*second && !g_ascii_string_to_unsigned(second, 10, from, G_MAXINT, &to, NULL)))
    return fail(error, SARRUS_ERROR_USAGE,
                _("“%s” is not the number of a move or a range. Write them as in “0, 2, 4-6”."),
                excerpt);
  if (MAX(from, to) > last)
    return fail(error, SARRUS_ERROR_USAGE, _("There is no move %u: this line ends at move %u."),
                (guint)MAX(from, to), last);
  for (guint64 ply = from; ply <= to && plies->len <= SEQUENCE_MOST_BOARDS; ply++)
    insert_ply(plies, (guint)ply);
  if (plies->len > SEQUENCE_MOST_BOARDS)
    return fail(error, SARRUS_ERROR_USAGE,
                _("A sequence holds no more than %d boards. Choose fewer moves, or make several "
                  "figures."),
                SEQUENCE_MOST_BOARDS);
  return TRUE;
}

GArray *plies_read(const char *text, guint last, GError **error) {
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  g_autoptr(GRegex) dash = g_regex_new("\\s*(?:[-–—−…]|\\.\\.+)\\s*", 0, 0, NULL);
  g_autofree char *plain = g_regex_replace_literal(dash, valid, -1, 0, "-", 0, NULL);
  g_auto(GStrv) items = g_regex_split_simple("[\\s,;]+", plain, 0, 0);
  g_autoptr(GArray) plies = g_array_new(FALSE, FALSE, sizeof(guint));
  for (char **item = items; *item; item++)
    if (**item && !read_range(*item, last, plies, error))
      return NULL;
  return g_steal_pointer(&plies);
}

GArray *plies_spread(guint first, guint last, guint most, gboolean keeps_first) {
  GArray *plies = g_array_new(FALSE, FALSE, sizeof(guint));
  guint64 all = (guint64)last - first + 1, count = MIN(all, most);
  for (guint64 i = 0; i < count; i++) {
    guint64 step =
        keeps_first && count > 1 ? i * (all - 1) / (count - 1) : (i + 1) * all / count - 1;
    insert_ply(plies, first + (guint)step);
  }
  return plies;
}

char *sequence_letter(guint index) {
  /* Translators: the letters that name the parts of a figure, without those that editors skip. */
  const char *alphabet = C_("parts of a figure", "abcdefghijklmnopqrstuvwxyz");
  guint size = (guint)g_utf8_strlen(alphabet, -1);
  GString *name = g_string_new(NULL);
  for (guint left = index + 1; left > 0; left = (left - 1) / size)
    g_string_prepend_unichar(
        name, g_utf8_get_char(g_utf8_offset_to_pointer(alphabet, (left - 1) % size)));
  return g_string_free(name, FALSE);
}
