#include "support/random-record.h"

static Node *random_node(const Record *record, GRand *random) {
  Node *chosen = record->root;
  gint32 seen = 0;
  for (Node *node = record->root; node; node = node_next_in(node, record->root))
    if (g_rand_int_range(random, 0, ++seen) == 0)
      chosen = node;
  g_assert(chosen);
  return chosen;
}

static void play_some(History *history, Spot at, GRand *random) {
  for (int count = g_rand_int_range(random, 1, 4); count > 0; count--) {
    g_autoptr(GArray) moves = position_moves(at.node->position);
    if (moves->len)
      at.node = history_play(
          history, at, g_array_index(moves, Move, g_rand_int_range(random, 0, (gint32)moves->len)));
  }
}

void random_edit(History *history, Record *record, GRand *random) {
  static const char *const texts[] = {"", "plain", "a]b\\c:d", "два\nряда", "<b>&amp;</b> (;B[x])"};
  static const char *const places[] = {"1", "2", "b2"};
  Spot at = {record, random_node(record, random)};
  int kind = g_rand_int_range(random, 0, 10), pick = g_rand_int_range(random, 0, 1000);
  if (kind == 0 && at.node->parent)
    history_delete(history, at);
  else if (kind == 1)
    history_promote(history, at);
  else if (kind == 2 && at.node->next)
    history_reorder(history, at, at.node->next);
  else if (kind == 3)
    history_set_text(history, at, PROPERTY_COMMENT, texts[pick % G_N_ELEMENTS(texts)]);
  else if (kind == 4)
    markup_toggle_mark(history, at, pick % MARK_KINDS,
                       places[pick / MARK_KINDS % G_N_ELEMENTS(places)],
                       pick % MARK_KINDS == MARK_ARROW ? "3" : NULL);
  else if (kind == 5 && at.node->parent)
    markup_set_opinion(history, at, pick % OPINION_KINDS);
  else
    play_some(history, at, random);
  history_end_step(history);
}

static int compare_properties(gconstpointer a, gconstpointer b) {
  return g_strcmp0(((const Property *)a)->id, ((const Property *)b)->id);
}

/* The order of a node's properties means nothing. */
static void dump_properties(GString *text, const Node *node) {
  g_autoptr(GArray) sorted = g_array_new(FALSE, FALSE, sizeof(Property));
  if (node->properties)
    g_array_append_vals(sorted, node->properties->data, node->properties->len);
  g_array_sort(sorted, compare_properties);
  for (guint i = 0; i < sorted->len; i++) {
    g_autofree char *values = g_strjoinv("|", g_array_index(sorted, Property, i).values);
    g_string_append_printf(text, " %s=%s", g_array_index(sorted, Property, i).id, values);
  }
}

char *record_dump(const Record *record) {
  GString *text = g_string_new(record->game->name);
  for (const Node *node = record->root; node; node = node_next_in(node, record->root)) {
    g_assert_true(!node->next || node->next->previous == node);
    g_assert_true(node->next || !node->parent || node->parent->last_child == node);
    g_string_append_printf(text, "\n%u %d", node->depth, node->move);
    dump_properties(text, node);
  }
  return g_string_free(text, FALSE);
}
