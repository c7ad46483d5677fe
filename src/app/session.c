#include "app/session.h"

#include "game/move-list.h"

struct _SarrusSession {
  GObject parent_instance;
  Record *record;
  const Node *node;
  GPtrArray *path; /* Node: the line that stepping follows, from the root to its end */
  Line *line;      /* to the node */
  gint64 choice;
  Move preview;

  Analyst *analyst;
  const Node *sweep; /* the next node to value in the background */
  gboolean sweeping_tree;
};

G_DEFINE_FINAL_TYPE(SarrusSession, sarrus_session, G_TYPE_OBJECT)

static guint changed_signal;

static void announce(SarrusSession *self, SessionChange change) {
  g_signal_emit(self, changed_signal, 0, change);
}

static gboolean is_on_path(SarrusSession *self, const Node *node) {
  return node->depth < self->path->len && self->path->pdata[node->depth] == node;
}

static const Node *path_end(SarrusSession *self) {
  return self->path->pdata[self->path->len - 1];
}

/* First the line on screen, from its end, where solving is cheapest; then the rest of the tree. */
static const Node *sweep_on(SarrusSession *self) {
  const Node *node = self->sweep, *root = self->record->root;
  if (!node)
    return NULL;
  self->sweeping_tree = self->sweeping_tree || node == root;
  self->sweep = self->sweeping_tree ? node_next_in(node, root) : node->parent;
  while (self->sweeping_tree && self->sweep && is_on_path(self, self->sweep))
    self->sweep = node_next_in(self->sweep, root);
  return node;
}

static const Position *next_wanted(gpointer data) {
  SarrusSession *self = data;
  const Ledger *ledger = analyst_ledger(self->analyst);
  for (const Node *node; (node = sweep_on(self));)
    if (!result_is_final(ledger_result(ledger, node->position), self->record->game))
      return node->position;
  return NULL;
}

static void on_analysis(gpointer data) {
  announce(data, SESSION_VALUES);
}

static void focus_analyst(SarrusSession *self) {
  self->sweep = path_end(self);
  self->sweeping_tree = FALSE;
  analyst_focus(self->analyst, self->node->position);
}

static void arrive(SarrusSession *self, const Node *node, SessionChange change) {
  self->node = node;
  if (!is_on_path(self, node)) {
    const Node *end = node_line_end(node);
    g_ptr_array_set_size(self->path, (gint)end->depth + 1);
    for (; end; end = end->parent)
      self->path->pdata[end->depth] = (gpointer)end;
  }
  g_clear_pointer(&self->line, line_free);
  self->line = record_line_to(self->record, node);
  self->choice = TARGET_NONE;
  self->preview = MOVE_NONE;
  focus_analyst(self);
  announce(self, change);
}

void sarrus_session_set_record(SarrusSession *self, Record *record) {
  g_clear_pointer(&self->record, record_free);
  self->record = record;
  g_ptr_array_set_size(self->path, 0);
  arrive(self, record->root, SESSION_RECORD);
}

void sarrus_session_go_to(SarrusSession *self, const Node *node) {
  if (node && node != self->node)
    arrive(self, node, SESSION_POSITION);
}

void sarrus_session_resume(SarrusSession *self) {
  focus_analyst(self);
  announce(self, SESSION_VALUES);
}

static const Node *previous_fork(const Node *node) {
  do
    node = node->parent;
  while (node && node->parent && !node_is_fork(node));
  return node;
}

static const Node *next_fork(const Node *from, const Node *tip) {
  const Node *fork = tip;
  for (const Node *node = tip; node != from; node = node->parent)
    if (node_is_fork(node))
      fork = node;
  return fork;
}

static const Node *step_from(const Node *node, const Node *tip, Step step) {
  switch (step) {
  case STEP_BACK:
    return node->parent;
  case STEP_FORWARD:
    return node_ancestor(tip, node->depth + 1);
  case STEP_START:
    return node_ancestor(node, 0);
  case STEP_END:
    return tip;
  case STEP_PREVIOUS_FORK:
    return previous_fork(node);
  case STEP_NEXT_FORK:
    return next_fork(node, tip);
  case STEP_PREVIOUS_VARIATION:
    return node->previous;
  case STEP_NEXT_VARIATION:
    return node->next;
  }
  g_return_val_if_reached(NULL);
}

const Node *sarrus_session_find_step(SarrusSession *self, Step step) {
  const Node *node = step_from(self->node, path_end(self), step);
  return node == self->node ? NULL : node;
}

static void play_from(SarrusSession *self, const Node *start, const Move *moves, guint count) {
  Node *node = (Node *)start;
  for (guint i = 0; i < count; i++) {
    node = record_play(self->record, node, moves[i]);
    /* The value of the move just clicked is already on screen, and must not blink. */
    if (node->parent == self->node)
      ledger_note(analyst_ledger(self->analyst), node->position,
                  solution_result_of(analyst_solution(self->analyst), node->move));
  }
  sarrus_session_go_to(self, node);
}

void sarrus_session_play(SarrusSession *self, const Move *moves, guint count) {
  play_from(self, self->node, moves, count);
}

static gboolean play_text_from(SarrusSession *self, const Node *start, const char *text,
                               GError **error) {
  g_autoptr(Line) line = record_line_to(self->record, start);
  if (!move_list_play(line, text, error))
    return FALSE;
  if (line->moves->len > start->depth)
    play_from(self, start, &g_array_index(line->moves, Move, start->depth),
              line->moves->len - start->depth);
  return TRUE;
}

gboolean sarrus_session_play_text(SarrusSession *self, const char *text, GError **error) {
  g_autoptr(GError) refusal = NULL;
  if (play_text_from(self, self->node, text, &refusal) ||
      play_text_from(self, self->record->root, text, NULL))
    return TRUE;
  g_propagate_error(error, g_steal_pointer(&refusal));
  return FALSE;
}

void sarrus_session_activate(SarrusSession *self, const Target *target) {
  if (target && target->move != TARGET_NONE) {
    sarrus_session_play(self, &target->move, 1);
    return;
  }
  self->choice = target && target->item != self->choice ? target->item : TARGET_NONE;
  self->preview = MOVE_NONE;
  announce(self, SESSION_POINTER);
}

void sarrus_session_preview(SarrusSession *self, Move move) {
  if (move == self->preview)
    return;
  self->preview = move;
  announce(self, SESSION_POINTER);
}

void sarrus_session_point(SarrusSession *self, const Target *target) {
  sarrus_session_preview(self, target ? target->move : MOVE_NONE);
}

Board sarrus_session_get_board(SarrusSession *self) {
  return (Board){.line = self->line,
                 .solution = analyst_solution(self->analyst),
                 .solving = analyst_state(self->analyst) == ANALYST_SOLVING_FOCUS,
                 .interactive = TRUE,
                 .choice = self->choice,
                 .preview = self->preview};
}

const Record *sarrus_session_get_record(SarrusSession *self) {
  return self->record;
}

const Node *sarrus_session_get_node(SarrusSession *self) {
  return self->node;
}

const GPtrArray *sarrus_session_get_path(SarrusSession *self) {
  return self->path;
}

const Line *sarrus_session_get_line(SarrusSession *self) {
  return self->line;
}

Analyst *sarrus_session_get_analyst(SarrusSession *self) {
  return self->analyst;
}

gboolean sarrus_session_is_solving(SarrusSession *self) {
  AnalystState state = analyst_state(self->analyst);
  return state == ANALYST_SOLVING_FOCUS || state == ANALYST_SOLVING_OTHERS;
}

void sarrus_session_watch(SarrusSession *self, GCallback handler, gpointer widget) {
  g_signal_connect_object(self, "changed", handler, widget, G_CONNECT_SWAPPED);
  ((void (*)(gpointer, SessionChange))handler)(widget, SESSION_RECORD);
}

SarrusSession *sarrus_session_new(Record *record) {
  SarrusSession *self = g_object_new(SARRUS_TYPE_SESSION, NULL);
  sarrus_session_set_record(self, record);
  return self;
}

static void finalize(GObject *object) {
  SarrusSession *self = SARRUS_SESSION(object);
  analyst_free(self->analyst);
  line_free(self->line);
  g_ptr_array_unref(self->path);
  record_free(self->record);
  G_OBJECT_CLASS(sarrus_session_parent_class)->finalize(object);
}

static void sarrus_session_class_init(SarrusSessionClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  changed_signal = g_signal_new("changed", SARRUS_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void sarrus_session_init(SarrusSession *self) {
  static const AnalystOwner owner = {on_analysis, next_wanted};
  self->path = g_ptr_array_new();
  self->analyst = analyst_new(&owner, self);
}
