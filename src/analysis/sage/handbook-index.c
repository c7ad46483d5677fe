#include "analysis/sage/handbook-index.h"

#include "analysis/sage/play-graph.h"
#include "game/notation.h"

/* The lines that a walk may hold, counted by their bytes, roughly. */
enum { MOST_WALK_BYTES = 96 << 20, LINE_OVERHEAD = 320 };

typedef struct {
  const Handbook *handbook;
  const Trial *trial;
  HandbookIndex *index;
  GHashTable *listed; /* of HandbookEntry */
  guint longest;      /* line of an entry */
  gsize bytes;
} Walk;

static void entry_clear(gpointer data) {
  IndexEntry *entry = data;
  line_free(entry->line);
  g_free(entry->key);
}

static HandbookIndex *index_new(const Handbook *handbook, GError **error) {
  for (guint i = 0; i < handbook->entries->len; i++) {
    if (!((const HandbookEntry *)handbook->entries->pdata[i])->moves) {
      handbook_refuse_length(error);
      return NULL;
    }
  }
  HandbookIndex *index = g_new(HandbookIndex, 1);
  *index = (HandbookIndex){g_array_new(FALSE, FALSE, sizeof(IndexEntry)), TRUE};
  g_array_set_clear_func(index->entries, entry_clear);
  return index;
}

void handbook_index_free(HandbookIndex *index) {
  g_array_unref(index->entries);
  g_free(index);
}

static gboolean is_number(const char *text) {
  return g_ascii_isdigit(text[*text == '-']);
}

/* Numbers by their size and letters by the alphabet, in every locale alike. */
static int compare_keys(gconstpointer first, gconstpointer second) {
  char *a = ((const IndexEntry *)first)->key, *b = ((const IndexEntry *)second)->key;
  while (*a || *b) {
    gboolean are_numbers = is_number(a) && is_number(b);
    gint64 left = are_numbers ? g_ascii_strtoll(a, &a, 10) : (guchar)*a++;
    gint64 right = are_numbers ? g_ascii_strtoll(b, &b, 10) : (guchar)*b++;
    if (left != right)
      return left < right ? -1 : 1;
  }
  return 0;
}

/* Takes the line. */
static void list_line(const Walk *walk, Line *line, Move answer) {
  const Line *start = walk->trial->start;
  g_autofree char *moves = game_move_names(line->game, line->moves, NOTATION_PLAIN);
  guint opening = start->moves->len + (start->end->to_move == walk->trial->player ? 2 : 1);
  IndexEntry entry = {line, answer, MIN(opening, line->moves->len),
                      g_strdup_printf("%u %s", line->moves->len, moves)};
  g_array_append_val(walk->index->entries, entry);
}

/* Lists the line's position if it has an entry. Returns the moves to follow, or NULL to give up. */
static GArray *visit(Walk *walk, const Line *line) {
  const Trial *trial = walk->trial;
  gboolean is_ours = line->end->to_move == trial->player && !position_is_over(line->end);
  const HandbookEntry *entry = is_ours ? handbook_find(walk->handbook, line->end) : NULL;
  if (entry) {
    g_hash_table_add(walk->listed, (gpointer)entry);
    list_line(walk, line_copy(line), handbook_answer(entry, line->end));
  }
  if (line->moves->len >= walk->longest)
    return g_array_new(FALSE, FALSE, sizeof(Move));
  gsize each = LINE_OVERHEAD + 3 * line->game->state_size + line->moves->len * sizeof(Move);
  if (monitor_poll(trial->monitor, 0) ||
      walk->bytes + position_count_moves(line->end) * each > MOST_WALK_BYTES)
    return NULL;
  Question question = {line->end, line->moves, trial->engine, trial->monitor};
  GArray *moves = is_ours ? strategy_ask(trial->strategy, &question, CHOICES_ALL, NULL)
                          : moves_up_to_symmetry(line->end);
  walk->bytes += moves ? moves->len * each : 0;
  return moves;
}

/* Visits each class of positions after `from` once. The opponent's moves are not followed but go
 * to `openings`, unless that is NULL. */
static void walk_from(Walk *walk, const Line *from, GPtrArray *openings) {
  g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func((GDestroyNotify)line_free);
  g_autoptr(GHashTable) lengths =
      g_hash_table_new_full(position_hash, position_equal, (GDestroyNotify)position_free, NULL);
  g_ptr_array_add(lines, line_copy(from));
  for (guint i = 0; i < lines->len && walk->index->is_thorough; i++) {
    const Line *line = lines->pdata[i];
    g_autoptr(GArray) moves = visit(walk, line);
    walk->index->is_thorough = moves != NULL;
    for (guint k = 0; moves && k < moves->len; k++) {
      g_autoptr(Line) next = line_copy(line);
      line_play(next, g_array_index(moves, Move, k));
      g_autoptr(Position) key = position_canonical(next->end);
      guint length = GPOINTER_TO_UINT(g_hash_table_lookup(lengths, key));
      /* In such a game the number of a move does not follow from the position. */
      if (length && length != next->moves->len)
        walk->index->is_thorough = FALSE;
      if (length)
        continue;
      g_hash_table_insert(lengths, g_steal_pointer(&key), GUINT_TO_POINTER(next->moves->len));
      gboolean opens = openings && line->end->to_move != walk->trial->player;
      g_ptr_array_add(opens ? openings : lines, g_steal_pointer(&next));
    }
  }
}

HandbookIndex *handbook_index_new(const Handbook *handbook, const Trial *trial, GError **error) {
  HandbookIndex *index = index_new(handbook, error);
  if (!index)
    return NULL;
  g_autoptr(GHashTable) listed = g_hash_table_new(NULL, NULL);
  g_autoptr(GPtrArray) openings = g_ptr_array_new_with_free_func((GDestroyNotify)line_free);
  Walk walk = {handbook, trial, index, listed};
  for (guint i = 0; i < handbook->entries->len; i++)
    walk.longest = MAX(walk.longest, ((HandbookEntry *)handbook->entries->pdata[i])->moves->len);
  index->is_thorough = !trial->start->game->is_unbounded && !trial->start->game->may_repeat;
  walk_from(&walk, trial->start, openings);
  for (guint i = 0; i < openings->len; i++)
    walk_from(&walk, openings->pdata[i], NULL);
  /* How far an unfinished walk got may depend on the clock, and the pages must not. */
  if (!index->is_thorough) {
    g_array_set_size(index->entries, 0);
    g_hash_table_remove_all(listed);
  }
  for (guint i = 0; i < handbook->entries->len; i++) {
    const HandbookEntry *entry = handbook->entries->pdata[i];
    if (g_hash_table_contains(listed, entry))
      continue;
    list_line(&walk, handbook_entry_line(handbook, entry), entry->answer);
    index->is_thorough = FALSE;
  }
  g_array_sort(index->entries, compare_keys);
  return index;
}

HandbookIndex *handbook_index_by_position(const Handbook *handbook,
                                          char *(*name)(const Position *position), GError **error) {
  HandbookIndex *index = index_new(handbook, error);
  if (!index)
    return NULL;
  for (guint i = 0; i < handbook->entries->len; i++) {
    const HandbookEntry *entry = handbook->entries->pdata[i];
    Line *line = handbook_entry_line(handbook, entry);
    g_array_append_vals(index->entries, &(IndexEntry){line, entry->answer, 0, name(line->end)}, 1);
  }
  g_array_sort(index->entries, compare_keys);
  return index;
}
