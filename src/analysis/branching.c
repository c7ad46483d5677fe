#include "analysis/branching.h"

/* The sample line takes this choice where it can, which stands in the middle of a drawn row. */
enum { USUAL_CHOICE = 2, OVERHEAD_BYTES = 64 };

/* A vertex of a strategy's graph, or else a position, which stands for its symmetric twins. */
typedef struct {
  const Vertex *vertex;
  Position *position;
  mpz_t lines;       /* that lead here */
  gboolean is_blind; /* no line from here reaches the last level */
} Spot;

typedef struct {
  BranchingTerms terms;
  Branching *result;
  GHashTable *spots[BRANCHING_MOST_LEVELS]; /* of each level, by vertex or canonical position */
} Count;

static void spot_free(gpointer data) {
  Spot *spot = data;
  mpz_clear(spot->lines);
  position_free(spot->position);
  g_free(spot);
}

static GHashTable *spots_new(gboolean of_vertices) {
  return g_hash_table_new_full(of_vertices ? NULL : position_hash,
                               of_vertices ? NULL : position_equal, NULL, spot_free);
}

/* Makes `position` canonical unless there is a vertex. */
static Spot *spot_at(GHashTable *spots, const Vertex *vertex, Position *position) {
  if (!vertex)
    position_canonicalize(position);
  Spot *spot = g_hash_table_lookup(spots, vertex ? (gconstpointer)vertex : position);
  if (spot)
    return spot;
  spot = g_new(Spot, 1);
  *spot = (Spot){vertex, position_copy(position)};
  mpz_init(spot->lines);
  g_hash_table_insert(spots, vertex ? (gpointer)vertex : spot->position, spot);
  return spot;
}

static GArray *choices_at(const Count *count, guint level, const Vertex *vertex,
                          const Position *position) {
  if (!vertex)
    return count->terms.symmetry && level < 2 ? moves_up_to_symmetry(position)
                                              : position_moves(position);
  GArray *moves = g_array_new(FALSE, FALSE, sizeof(Move));
  for (guint i = 0; i < vertex->n_edges; i++)
    g_array_append_val(moves, vertex->edges[i].move);
  return moves;
}

/* Counts a level's choices. Returns their sum over its positions, or -1 if it is stopped. */
static double count_level(Count *count, guint index) {
  BranchingLevel *level = &count->result->levels[index];
  g_autoptr(GList) spots = g_hash_table_get_values(count->spots[index]);
  double sum = 0;
  level->fewest = G_MAXUINT;
  for (const GList *link = spots; link; link = link->next) {
    const Spot *spot = link->data;
    if (monitor_poll(count->terms.monitor, 0) && index > 0)
      return -1;
    if (position_is_over(spot->position)) {
      level->ends_games = TRUE;
      continue;
    }
    g_autoptr(GArray) moves = choices_at(count, index, spot->vertex, spot->position);
    level->fewest = MIN(level->fewest, moves->len);
    level->most = MAX(level->most, moves->len);
    level->is_merged |= !spot->vertex && moves->len < position_count_moves(spot->position);
    sum += moves->len;
  }
  return sum;
}

/* Adds the lines that the level's choices make. Unless `next` is NULL it gets the spots that they
 * lead to. Returns FALSE if those are not all there. */
static gboolean follow_level(Count *count, guint index, GHashTable *next) {
  g_autoptr(GList) spots = g_hash_table_get_values(count->spots[index]);
  for (const GList *link = spots; link; link = link->next) {
    const Spot *spot = link->data;
    g_autoptr(GArray) moves = choices_at(count, index, spot->vertex, spot->position);
    g_autoptr(Position) after = position_copy(spot->position);
    if (moves->len > 0)
      mpz_addmul_ui(count->result->lines, spot->lines, moves->len - 1);
    next = monitor_poll(count->terms.monitor, 0) ? NULL : next;
    for (guint i = 0; next && i < moves->len; i++) {
      position_assign(after, spot->position);
      position_play(after, g_array_index(moves, Move, i));
      Spot *child = spot_at(next, spot->vertex ? spot->vertex->edges[i].to : NULL, after);
      mpz_add(child->lines, child->lines, spot->lines);
    }
  }
  return next != NULL;
}

static gboolean has_choices(GHashTable *spots) {
  g_autoptr(GList) all = g_hash_table_get_values(spots);
  for (const GList *link = all; link; link = link->next) {
    const Spot *spot = link->data;
    if (spot->vertex ? spot->vertex->n_edges > 0 : !position_is_over(spot->position))
      return TRUE;
  }
  return FALSE;
}

/* It recurses no deeper than BRANCHING_MOST_LEVELS. */
// NOLINTNEXTLINE(misc-no-recursion)
static gboolean find_sample(Count *count, guint index, const Vertex *vertex,
                            const Position *position) {
  if (index == count->result->n_levels)
    return TRUE;
  g_autoptr(Position) key = position_copy(position);
  Spot *spot = spot_at(count->spots[index], vertex, key);
  if (spot->is_blind)
    return FALSE;
  g_autoptr(GArray) moves = choices_at(count, index, vertex, position);
  for (guint i = 0; i < moves->len; i++) {
    guint choice = (MIN(USUAL_CHOICE, (moves->len - 1) / 2) + i) % moves->len;
    g_autoptr(Position) after = position_after(position, g_array_index(moves, Move, choice));
    if (!find_sample(count, index + 1, vertex ? vertex->edges[choice].to : NULL, after))
      continue;
    BranchingLevel *level = &count->result->levels[index];
    level->moves = g_steal_pointer(&moves);
    level->taken = choice;
    level->mover = position->to_move;
    return TRUE;
  }
  spot->is_blind = TRUE;
  return FALSE;
}

static Branching *branching_new(const Vertex *root, const Position *start, BranchingTerms terms) {
  Branching *result = g_new0(Branching, 1);
  Count count = {terms, result, {spots_new(root != NULL)}};
  g_autoptr(Position) key = position_copy(start);
  mpz_init_set_ui(result->lines, 1);
  mpz_set_ui(spot_at(count.spots[0], root, key)->lines, 1);
  result->goes_on = has_choices(count.spots[0]);
  for (guint index = 0; result->goes_on && index < terms.depth; index++) {
    double moves = count_level(&count, index);
    if (moves <= 0)
      break;
    result->n_levels++;
    g_autoptr(GHashTable) next = spots_new(root != NULL);
    gboolean fits = moves * (OVERHEAD_BYTES + start->game->state_size) <= (double)terms.most_bytes;
    if (!follow_level(&count, index, fits || root ? next : NULL))
      break;
    result->goes_on = has_choices(next);
    if (index + 1 < terms.depth)
      count.spots[index + 1] = g_steal_pointer(&next);
  }
  find_sample(&count, 0, root, start);
  for (guint i = 0; i < BRANCHING_MOST_LEVELS; i++)
    g_clear_pointer(&count.spots[i], g_hash_table_unref);
  return result;
}

Branching *branching_of_game(const Position *start, BranchingTerms terms) {
  return branching_new(NULL, start, terms);
}

Branching *branching_of_play(const PlayGraph *graph, BranchingTerms terms) {
  return branching_new(graph->root, graph->root->position, terms);
}

void branching_free(Branching *branching) {
  for (guint i = 0; i < branching->n_levels; i++)
    g_array_unref(branching->levels[i].moves);
  mpz_clear(branching->lines);
  g_free(branching);
}

gboolean branching_is_uniform(const Branching *branching) {
  for (guint i = 0; i < branching->n_levels; i++)
    if (branching->levels[i].fewest != branching->levels[i].most || branching->levels[i].ends_games)
      return FALSE;
  return TRUE;
}
