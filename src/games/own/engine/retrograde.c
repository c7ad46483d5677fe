#include "games/own/engine/retrograde.h"

enum { WON, LOST };

typedef struct {
  GraphNode *nodes;
  guint32 count;
  const guint32 *edges;
  guint32 *first_source, *sources; /* the edges backwards */
  guint32 *waiting;                /* for each node, its moves that are not yet answered */
  guint32 *distances;              /* of each event: 2 × node + WON or LOST */
  guint32 *queue;
  gsize queued;
  Mover *mover;
} Pass;

static gboolean reverse_edges(Pass *pass) {
  for (const GraphNode *node = pass->nodes; node < pass->nodes + pass->count; node++)
    for (guint32 k = 0; k < node->edge_count; k++)
      pass->first_source[pass->edges[node->first_edge + k]]++;
  for (guint32 i = 0; i < pass->count; i++)
    pass->first_source[i + 1] += pass->first_source[i];
  for (guint32 i = 0; i < pass->count; i++) {
    const GraphNode *node = &pass->nodes[i];
    for (guint32 k = 0; k < node->edge_count; k++)
      pass->sources[--pass->first_source[pass->edges[node->first_edge + k]]] = i;
    if (!mover_spend(pass->mover, 1 + node->edge_count / 8))
      return FALSE;
  }
  return TRUE;
}

static Distance *distance_of(const Pass *pass, guint32 event) {
  Label *label = &pass->nodes[event / 2].label;
  return event % 2 == WON ? &label->win : &label->loss;
}

static int compare_events(gconstpointer a, gconstpointer b, gpointer data) {
  const guint32 *distances = data;
  guint32 left = distances[*(const guint32 *)a], right = distances[*(const guint32 *)b];
  return (left > right) - (left < right);
}

/* Queues the ends of the game, and returns the events of the other given labels, nearest first. */
static GArray *seed(Pass *pass, gboolean is_least) {
  GArray *later = g_array_new(FALSE, FALSE, sizeof(guint32));
  pass->queued = 0;
  for (guint32 event = 0; event < 2 * pass->count; event++) {
    Distance given = *distance_of(pass, event);
    pass->waiting[event / 2] = pass->nodes[event / 2].edge_count;
    pass->distances[event] = pass->waiting[event / 2] ? NEVER : is_least ? given.least : given.most;
    if (pass->distances[event] == 0)
      pass->queue[pass->queued++] = event;
    else if (pass->distances[event] != NEVER)
      g_array_append_val(later, event);
  }
  g_array_sort_with_data(later, compare_events, pass->distances);
  return later;
}

static void spread(Pass *pass, guint32 event) {
  for (guint32 i = pass->first_source[event / 2]; i < pass->first_source[event / 2 + 1]; i++) {
    guint32 source = pass->sources[i], answer = 2 * source + 1 - event % 2;
    if (event % 2 == LOST ? pass->distances[answer] == NEVER : --pass->waiting[source] == 0) {
      pass->distances[answer] = pass->distances[event] + 1;
      pass->queue[pass->queued++] = answer;
    }
  }
}

static gboolean find_distances(Pass *pass, gboolean is_least) {
  g_autoptr(GArray) later = seed(pass, is_least);
  const guint32 *given = (const guint32 *)(gconstpointer)later->data;
  for (gsize next = 0, taken = 0; next < pass->queued || taken < later->len;) {
    gboolean is_given =
        taken < later->len && (next == pass->queued ||
                               pass->distances[given[taken]] <= pass->distances[pass->queue[next]]);
    spread(pass, is_given ? given[taken++] : pass->queue[next++]);
    if (!mover_spend(pass->mover, 1))
      return FALSE;
  }
  for (guint32 event = 0; event < 2 * pass->count; event++) {
    Distance *distance = distance_of(pass, event);
    *(is_least ? &distance->least : &distance->most) = pass->distances[event];
  }
  return TRUE;
}

/* `seen` has room for as many values as any node has moves. */
static gint32 least_excluded(const Pass *pass, guint32 index, guint32 *seen) {
  const GraphNode *node = &pass->nodes[index];
  for (guint32 k = 0; k < node->edge_count; k++) {
    gint32 value = pass->nodes[pass->edges[node->first_edge + k]].label.grundy;
    if (value < 0)
      return GRUNDY_NONE;
    if ((guint32)value < node->edge_count)
      seen[value] = index + 1;
  }
  gint32 value = 0;
  while (seen[value] == index + 1)
    value++;
  return value;
}

/* A node is reached once all its moves are. Those that never are lead to a cycle. */
static gboolean find_grundy(Pass *pass) {
  guint32 most_moves = 0;
  pass->queued = 0;
  for (guint32 i = 0; i < pass->count; i++) {
    pass->waiting[i] = pass->nodes[i].edge_count;
    most_moves = MAX(most_moves, pass->waiting[i]);
    if (pass->waiting[i] == 0)
      pass->queue[pass->queued++] = i;
  }
  g_autofree guint32 *seen = g_new0(guint32, most_moves + 1);
  for (gsize next = 0; next < pass->queued; next++) {
    guint32 index = pass->queue[next];
    if (pass->nodes[index].edge_count)
      pass->nodes[index].label.grundy = least_excluded(pass, index, seen);
    for (guint32 i = pass->first_source[index]; i < pass->first_source[index + 1]; i++)
      if (--pass->waiting[pass->sources[i]] == 0)
        pass->queue[pass->queued++] = pass->sources[i];
    if (!mover_spend(pass->mover, 1))
      return FALSE;
  }
  for (guint32 i = 0; i < pass->count; i++)
    if (pass->waiting[i])
      pass->nodes[i].label.grundy = GRUNDY_ENDLESS;
  return TRUE;
}

gboolean retrograde_label(GArray *nodes, const GArray *edges, gboolean wants_grundy, Mover *mover) {
  gsize count = nodes->len;
  g_autofree guint32 *room = g_new0(guint32, 6 * count + 1 + edges->len);
  Pass pass = {(GraphNode *)(gpointer)nodes->data,
               nodes->len,
               (const guint32 *)(gconstpointer)edges->data,
               .waiting = room,
               .distances = room + count,
               .queue = room + 3 * count,
               .first_source = room + 5 * count,
               .sources = room + 6 * count + 1,
               .mover = mover};
  return reverse_edges(&pass) && find_distances(&pass, FALSE) && find_distances(&pass, TRUE) &&
         (!wants_grundy || find_grundy(&pass));
}
