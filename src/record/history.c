#include "record/history.h"

typedef enum {
  CHANGE_LINK,
  CHANGE_ORDER,
  CHANGE_PROPERTY,
  CHANGE_RECORD,
  CHANGE_REPLACE
} ChangeKind;

/* A change holds the state that the collection does not have now. Applying it swaps the two, so
 * one function does, undoes and redoes. */
typedef struct {
  ChangeKind kind;
  Spot at;
  guint step;
  gboolean holds; /* the node or record is out of the collection, and belongs to this change */
  Node *previous;
  char *id;
  GStrv values;
  Spot other; /* in the record that is out of the collection, in place of which `at` stands */
} Change;

struct History {
  Collection *collection;
  GArray *changes;
  guint done; /* how many of the changes are in force */
  guint last_step;
  gboolean step_open, typing;
};

static void change_clear(gpointer data) {
  Change *change = data;
  if (change->holds && change->kind == CHANGE_LINK)
    node_free(change->at.node);
  if (change->holds && change->kind == CHANGE_RECORD)
    record_free(change->at.record);
  g_clear_pointer(&change->other.record, record_free);
  g_free(change->id);
  g_strfreev(change->values);
}

History *history_new(Collection *collection) {
  History *history = g_new(History, 1);
  *history = (History){collection, g_array_new(FALSE, FALSE, sizeof(Change))};
  g_array_set_clear_func(history->changes, change_clear);
  return history;
}

void history_free(History *history) {
  g_array_unref(history->changes);
  g_free(history);
}

static Spot apply_to_records(GPtrArray *records, Change *change) {
  if (change->holds)
    g_ptr_array_add(records, change->at.record);
  else
    g_ptr_array_steal_index(records, records->len - 1);
  change->holds = !change->holds;
  Record *last = records->pdata[records->len - 1];
  return (Spot){last, last->root};
}

static Spot swap_records(GPtrArray *records, Change *change) {
  Spot outgoing = change->at;
  guint index = 0;
  g_ptr_array_find(records, outgoing.record, &index);
  records->pdata[index] = change->other.record;
  change->at = change->other;
  change->other = outgoing;
  return change->at;
}

static Spot apply(History *history, Change *change) {
  Node *node = change->at.node, *previous = node->previous;
  if (change->kind == CHANGE_RECORD)
    return apply_to_records(history->collection->records, change);
  if (change->kind == CHANGE_REPLACE)
    return swap_records(history->collection->records, change);
  if (change->kind == CHANGE_PROPERTY) {
    change->values = node_swap_property(node, change->id, change->values);
    return change->at;
  }
  if (!change->holds)
    node_unlink(node);
  change->holds = change->kind == CHANGE_LINK && !change->holds;
  if (!change->holds)
    node_link(node, change->previous);
  change->previous = previous;
  change->at.record->revision++;
  return (Spot){change->at.record, change->holds ? node->parent : node};
}

static Change *change_at(const History *history, guint index) {
  return &g_array_index(history->changes, Change, index);
}

static void make(History *history, Change change) {
  g_array_set_size(history->changes, history->done);
  history->last_step += history->step_open ? 0 : 1;
  history->step_open = TRUE;
  history->typing = FALSE;
  change.step = history->last_step;
  apply(history, &change);
  g_array_append_val(history->changes, change);
  history->done++;
}

void history_end_step(History *history) {
  history->step_open = FALSE;
}

Node *history_play(History *history, Spot at, Move move) {
  Node *child = node_child(at.node, move);
  if (child)
    return child;
  child = node_new(at.node, move);
  make(history,
       (Change){CHANGE_LINK, {at.record, child}, .holds = TRUE, .previous = at.node->last_child});
  return child;
}

void history_delete(History *history, Spot at) {
  g_return_if_fail(at.node->parent);
  make(history, (Change){CHANGE_LINK, at});
}

void history_reorder(History *history, Spot at, Node *previous) {
  if (previous != at.node && previous != at.node->previous)
    make(history, (Change){CHANGE_ORDER, at, .previous = previous});
}

void history_promote(History *history, Spot at) {
  for (; at.node; at.node = at.node->parent)
    history_reorder(history, at, NULL);
}

void history_set_values(History *history, Spot at, const char *id, const char *const *values) {
  const char *const *old = node_values(at.node, id);
  if (old && values ? !g_strv_equal(old, values) : old != values)
    make(history,
         (Change){CHANGE_PROPERTY, at, .id = g_strdup(id), .values = g_strdupv((GStrv)values)});
}

void history_set_text(History *history, Spot at, const char *id, const char *text) {
  const char *const single[] = {text, NULL};
  const char *const *values = *text ? single : NULL;
  if (g_str_equal(node_text(at.node, id), text))
    return;
  Change *last = history->typing ? change_at(history, history->done - 1) : NULL;
  if (last && last->at.node == at.node && g_str_equal(last->id, id)) {
    g_strfreev(node_swap_property(at.node, id, g_strdupv((GStrv)values)));
    last->step = ++history->last_step;
    return;
  }
  gboolean alone = !history->step_open;
  history_set_values(history, at, id, values);
  history->typing = alone;
}

void history_part_typing(History *history) {
  history->typing = FALSE;
}

void history_add_record(History *history, Record *record) {
  make(history, (Change){CHANGE_RECORD, {record, record->root}, .holds = TRUE});
}

void history_replace_record(History *history, Spot at, Spot replacement) {
  make(history, (Change){CHANGE_REPLACE, at, .other = replacement});
}

gboolean history_can_undo(const History *history) {
  return history->done > 0;
}

gboolean history_can_redo(const History *history) {
  return history->done < history->changes->len;
}

Spot history_undo(History *history) {
  Spot spot = {0};
  guint step = history_state(history);
  history->step_open = history->typing = FALSE;
  while (history_can_undo(history) && history_state(history) == step)
    spot = apply(history, change_at(history, --history->done));
  return spot;
}

Spot history_redo(History *history) {
  Spot spot = {0};
  guint step = history_can_redo(history) ? change_at(history, history->done)->step : 0;
  while (history_can_redo(history) && change_at(history, history->done)->step == step)
    spot = apply(history, change_at(history, history->done++));
  return spot;
}

guint history_state(const History *history) {
  return history->done ? change_at(history, history->done - 1)->step : 0;
}
