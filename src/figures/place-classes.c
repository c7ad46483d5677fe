#include "figures/place-classes.h"

#include <string.h>

enum { MOST_MOVES = 5000 };

static gboolean is_one_word(char before, char after) {
  return (g_ascii_isdigit(before) && g_ascii_isdigit(after)) ||
         (g_ascii_islower(before) && g_ascii_islower(after));
}

/* A move names its cells, as in "Xb2" or "a1-a2"; or else it ends with its place, as in "3_5". */
static void credit_places(GHashTable *by_name, const char *move, guint number) {
  for (const char *at = move; *at; at++) {
    if (at > move && is_one_word(at[-1], *at))
      continue;
    gsize digits = g_ascii_islower(*at) ? strspn(at + 1, G_CSET_DIGITS) : 0;
    g_autofree char *name = digits ? g_strndup(at, 1 + digits) : g_strdup(at);
    GArray *outcomes = g_hash_table_lookup(by_name, name);
    /* The cells of a domino play one part, but a piece leaves one cell for another. */
    guint outcome = 2 * number + (at > move && at[-1] != '+');
    if (outcomes)
      g_array_append_val(outcomes, outcome);
    if (outcomes && !digits)
      return;
    at += digits;
  }
}

/* Gives each place the numbers of the positions that its moves lead to; twins share a number. */
static void gather_outcomes(GHashTable *by_name, const Position *position) {
  g_autoptr(GHashTable) numbers =
      g_hash_table_new_full(position_hash, position_equal, (GDestroyNotify)position_free, NULL);
  g_autoptr(GArray) moves = position_moves(position);
  for (guint i = 0; i < moves->len; i++) {
    Move move = g_array_index(moves, Move, i);
    g_autofree char *name = game_move_name(position->game, move, NOTATION_PLAIN);
    Position *next = position_after(position, move);
    position_canonicalize(next);
    guint number = GPOINTER_TO_UINT(g_hash_table_lookup(numbers, next));
    number = number ? number : i + 1;
    g_hash_table_insert(numbers, next, GUINT_TO_POINTER(number));
    credit_places(by_name, name, number);
  }
}

static int compare_numbers(gconstpointer a, gconstpointer b) {
  return (int)*(const guint *)a - (int)*(const guint *)b;
}

static gboolean are_alike(const GArray *a, const GArray *b) {
  return a->len > 0 && a->len == b->len && memcmp(a->data, b->data, a->len * sizeof(guint)) == 0;
}

int *place_classes(const Scene *scene, const Position *position, guint *count) {
  guint places = scene->places->len;
  int *classes = g_new(int, places + 1);
  g_autoptr(GPtrArray) outcomes = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < places; i++) {
    classes[i] = CLASS_NONE;
    g_ptr_array_add(outcomes, g_array_new(FALSE, FALSE, sizeof(guint)));
    g_hash_table_insert(by_name, g_array_index(scene->places, Place, i).name, outcomes->pdata[i]);
  }
  if (position->game->has_symmetry && position_count_moves(position) <= MOST_MOVES)
    gather_outcomes(by_name, position);
  for (guint i = 0; i < places; i++)
    g_array_sort(outcomes->pdata[i], compare_numbers);
  *count = 0;
  for (guint i = 0; i < places; i++) {
    for (guint j = 0; j < i && classes[i] == CLASS_NONE; j++) {
      if (!are_alike(outcomes->pdata[i], outcomes->pdata[j]))
        continue;
      classes[j] = classes[j] == CLASS_NONE ? (int)(*count)++ : classes[j];
      classes[i] = classes[j];
    }
  }
  return classes;
}
