#include "games/own/engine/state-text.h"

#include <string.h>

#include "base/error.h"
#include "base/i18n.h"
#include "game/notation.h"

enum { MOST_STATED_HEAPS = 1000 };

static void append_cells(GString *name, const gint64 *cells, guint count) {
  for (guint i = 0; i < count; i++)
    g_string_append_printf(name, "%s%" G_GINT64_FORMAT, i ? "," : "", cells[i]);
}

static char *board_name(const Rulebook *book, State state) {
  g_autofree char *rows = tiles_write(tiles_of(book, state));
  GString *name = g_string_new(rows);
  append_cells(g_string_append(name, book->number_count ? ";" : ""), state.cells,
               book->number_count);
  return g_string_free(name, FALSE);
}

char *state_name(const Rulebook *book, State state) {
  if (book->has_board)
    return board_name(book, state);
  guint heaps = state.length - book->number_count;
  gboolean is_lone = book->number_count + (book->has_heaps ? MAX(heaps, 1) : 0) == 1;
  GString *name = g_string_new(is_lone ? "" : "(");
  if (book->has_heaps) {
    append_cells(name, state.cells + book->number_count, heaps);
    g_string_append_printf(name, "%s%s", heaps ? "" : "0", book->number_count ? ";" : "");
  }
  append_cells(name, state.cells, book->number_count);
  return g_string_free(g_string_append(name, is_lone ? "" : ")"), FALSE);
}

static gboolean read_cells(const char *text, gint64 least, GArray *cells) {
  g_auto(GStrv) words = g_strsplit_set(text, " \t,()", 4 * MOST_STATED_HEAPS);
  for (char **word = words; *word; word++) {
    gint64 value = 0;
    if (**word && !g_ascii_string_to_signed(*word, 10, least, G_MAXINT64, &value, NULL))
      return FALSE;
    g_array_append_vals(cells, &value, **word != '\0');
  }
  return TRUE;
}

/* Without numbers, they are those of `like`. */
static GArray *read_board(const Rulebook *book, State like, const char *text, GError **error) {
  g_auto(GStrv) parts = g_strsplit(*text ? text : " ", ";", 2);
  g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(gint64));
  if (!parts[1])
    g_array_append_vals(cells, like.cells, book->number_count);
  if ((parts[1] && !read_cells(parts[1], G_MININT64, cells)) || cells->len != book->number_count) {
    g_autofree char *example = board_name(book, like), *shown = error_excerpt(text);
    fail(error, SARRUS_ERROR_MOVE,
         _("“%s” is not a position of this game. Write its numbers, as in %s."), shown, example);
    return NULL;
  }
  Tiles size = tiles_of(book, like);
  return tiles_read(parts[0], size.width, size.height, tiles_store(book, size, cells), error)
             ? g_steal_pointer(&cells)
             : NULL;
}

GArray *state_read(const Rulebook *book, State like, const char *text, GError **error) {
  if (book->has_board)
    return read_board(book, like, text, error);
  g_autoptr(GString) plain = g_string_new(text);
  g_string_replace(plain, MINUS_SIGN, "-", 0);
  char *heaps = book->has_heaps ? plain->str : NULL;
  char *numbers = heaps ? strchr(heaps, ';') : plain->str;
  if (heaps && numbers)
    *numbers++ = '\0';
  g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(gint64));
  if ((!numbers || read_cells(numbers, G_MININT64, cells)) && cells->len == book->number_count &&
      (!heaps || (read_cells(heaps, 0, cells) && cells->len > book->number_count))) {
    state_tidy(book, cells);
    return g_steal_pointer(&cells);
  }
  static const gint64 usual[RULEBOOK_MOST_NUMBERS + 2] = {1, 2, 3,  4,  5,  6,  7,
                                                          8, 9, 10, 11, 12, 13, 14};
  g_autofree char *example = state_name(book, (State){usual, book->number_count + (heaps ? 2 : 0)});
  g_autofree char *shown = error_excerpt(text);
  fail(error, SARRUS_ERROR_MOVE,
       _("“%s” is not a position of this game. Write its numbers, as in %s."), shown, example);
  return NULL;
}
