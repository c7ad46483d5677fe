#include "games/own/engine/tiles.h"

#include <string.h>

#include "base/error.h"
#include "base/i18n.h"

enum { SIZE_BYTES = 2 };

Tiles tiles_of(const Rulebook *book, State state) {
  const char *bytes = (const char *)(state.cells + book->number_count);
  return (Tiles){bytes[0], bytes[1], bytes + SIZE_BYTES};
}

char *tiles_store(const Rulebook *book, Tiles tiles, GArray *cells) {
  gsize size = (gsize)tiles.width * (gsize)tiles.height;
  guint words = (guint)((SIZE_BYTES + size + sizeof(gint64) - 1) / sizeof(gint64));
  g_array_set_size(cells, book->number_count + words);
  g_array_index(cells, gint64, cells->len - 1) = 0;
  char *bytes = (char *)&g_array_index(cells, gint64, book->number_count);
  bytes[0] = (char)tiles.width;
  bytes[1] = (char)tiles.height;
  return tiles.cells ? memcpy(bytes + SIZE_BYTES, tiles.cells, size)
                     : memset(bytes + SIZE_BYTES, TILE_EMPTY, size);
}

static gboolean fits(Tiles tiles, Laying laying) {
  const StampCell *end = laying.stamp->cells + laying.stamp->count;
  for (const StampCell *cell = laying.stamp->cells; cell < end; cell++)
    if (cell->before != TILE_ANY &&
        cell->before != tile_at(tiles, laying.right + cell->right, laying.down + cell->down))
      return FALSE;
  return TRUE;
}

gboolean tiles_next_fit(Tiles tiles, const Pattern *pattern, Laying *laying) {
  int margin = pattern->margin;
  Laying at = laying->stamp ? (Laying){laying->stamp + 1, laying->right, laying->down}
                            : (Laying){pattern->stamps, -margin, -margin};
  for (; at.down < tiles.height + margin; at.down++, at.right = -margin)
    for (; at.right < tiles.width + margin; at.right++, at.stamp = pattern->stamps)
      for (; at.stamp < pattern->stamps + pattern->stamp_count; at.stamp++)
        if (fits(tiles, at)) {
          *laying = at;
          return TRUE;
        }
  return FALSE;
}

static gboolean changes_tile(Tiles tiles, Laying laying, StampCell cell, StampCell *change) {
  int right = laying.right + cell.right, down = laying.down + cell.down;
  *change = (StampCell){right, down, tile_at(tiles, right, down), cell.after};
  return cell.after != TILE_ANY && change->before != TILE_HOLE && change->before != cell.after;
}

guint tiles_list_changes(Tiles tiles, Laying laying, StampCell *changes) {
  guint count = 0;
  for (guint i = 0; i < laying.stamp->count; i++)
    count += changes_tile(tiles, laying, laying.stamp->cells[i], &changes[count]) ? 1 : 0;
  return count;
}

void tiles_lay(Tiles tiles, Laying laying, char *cells) {
  StampCell change;
  for (guint i = 0; i < laying.stamp->count; i++)
    if (changes_tile(tiles, laying, laying.stamp->cells[i], &change))
      cells[change.down * tiles.width + change.right] = change.after;
}

char *tiles_write(Tiles tiles) {
  GString *text = g_string_new(NULL);
  for (int down = 0; down < tiles.height; down++)
    g_string_append_printf(text, "%s%.*s", down ? "/" : "", tiles.width,
                           tiles.cells + down * tiles.width);
  return g_string_free(text, FALSE);
}

gboolean tiles_read(const char *text, int width, int height, char *cells, GError **error) {
  /* The compatible form has three dots for an ellipsis, and plain spaces. */
  g_autofree char *plain = g_utf8_normalize(text, -1, G_NORMALIZE_NFKC);
  int count = 0, in_row = 0;
  gboolean is_sound = plain != NULL;
  for (const char *at = plain; is_sound && *at; at = g_utf8_next_char(at)) {
    char tile = tile_of_letter(g_unichar_tolower(g_utf8_get_char(at)));
    if (tile == '/' || g_ascii_isspace(tile)) {
      is_sound = in_row == 0 || in_row == width;
      in_row = 0;
      continue;
    }
    is_sound = count < width * height && in_row++ < width &&
               (g_ascii_islower(tile) || tile == TILE_EMPTY || tile == TILE_HOLE);
    if (is_sound)
      cells[count++] = tile;
  }
  if (is_sound && count == width * height)
    return TRUE;
  g_autofree char *shown = error_excerpt(text);
  return fail(error, SARRUS_ERROR_MOVE,
              _("“%s” is not a board of %d by %d. Write its rows from the top, with “/” between "
                "them: “.” is an empty cell, “~” a hole and a letter a piece."),
              shown, width, height);
}
