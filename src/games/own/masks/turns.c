#include "games/own/masks/turns.h"

#include "games/own/notation/stamps.h"

/* A stamp, and a number that it shares with those that mean the same when they fit. */
typedef struct {
  const Stamp *stamp;
  guint meaning;
} Use;

enum { LINE_MEANINGS = 2, ENDING_MEANINGS = LINE_MEANINGS + 2 * RULEBOOK_MOST_LINES };

static void add_uses(GArray *uses, const Pattern *pattern, guint meaning, Site size) {
  for (guint i = 0; i < pattern->stamp_count; i++)
    if (stamp_has_room(&pattern->stamps[i], size.right, size.down))
      g_array_append_vals(uses, &(Use){&pattern->stamps[i], meaning}, 1);
}

static GArray *list_uses(const Rulebook *book, Site size) {
  GArray *uses = g_array_new(FALSE, FALSE, sizeof(Use));
  for (guint i = 0; i < book->move_count; i++) {
    const MoveLine *line = &book->moves[i];
    gboolean is_bare = !line->condition && !line->effect_count && !line->loop_count;
    for (guint player = 0; player < 2; player++)
      if (line->is_for[player])
        add_uses(uses, &line->pattern, player + (is_bare ? 0 : LINE_MEANINGS + 2 * i), size);
  }
  /* Endings are tried in order, so only neighbours may stand for each other. */
  for (guint i = 0, first = 0; i < book->ending_count; i++) {
    if (book->endings[i].kind != book->endings[first].kind)
      first = i;
    add_uses(uses, &book->endings[i].pattern, ENDING_MEANINGS + first, size);
  }
  return uses;
}

static int compare_codes(gconstpointer a, gconstpointer b) {
  guint32 left = *(const guint32 *)a, right = *(const guint32 *)b;
  return (left > right) - (left < right);
}

/* Equal for stamps that differ only in the order of their cells and in where they lie. */
static GBytes *describe(Use use, guint turn) {
  const Stamp *stamp = use.stamp;
  Site least = {0};
  for (const StampCell *cell = stamp->cells; cell < stamp->cells + stamp->count; cell++) {
    Site place = turn_place(turn, (Site){cell->right, cell->down}, 1, 1);
    least = (Site){MIN(least.right, place.right), MIN(least.down, place.down)};
  }
  g_autoptr(GArray) codes = g_array_new(FALSE, FALSE, sizeof(guint32));
  for (const StampCell *cell = stamp->cells; cell < stamp->cells + stamp->count; cell++) {
    Site place = turn_place(turn, (Site){cell->right, cell->down}, 1, 1);
    guint32 code = (guint32)((place.right - least.right) << 24 | (place.down - least.down) << 16 |
                             cell->before << 8 | cell->after);
    g_array_append_val(codes, code);
  }
  g_array_sort(codes, compare_codes);
  g_array_append_val(codes, use.meaning);
  return g_bytes_new(codes->data, codes->len * sizeof(guint32));
}

static gboolean keeps_uses(const GArray *uses, GHashTable *described, guint turn) {
  for (guint i = 0; i < uses->len; i++) {
    g_autoptr(GBytes) image = describe(g_array_index(uses, Use, i), turn);
    if (!g_hash_table_contains(described, image))
      return FALSE;
  }
  return TRUE;
}

guint turns_of_rules(const Rulebook *book, int width, int height) {
  g_autoptr(GArray) uses = list_uses(book, (Site){width, height});
  g_autoptr(GHashTable) described =
      g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
  for (guint i = 0; i < uses->len; i++)
    g_hash_table_add(described, describe(g_array_index(uses, Use, i), 0));
  guint turns = 0;
  for (guint turn = 1; turn < (width == height ? TURN_COUNT : TURN_TRANSPOSES); turn++)
    turns |= keeps_uses(uses, described, turn) ? 1U << turn : 0;
  return turns;
}
