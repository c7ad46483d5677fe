#include "app/model/session.h"

#include "analysis/proof-tree.h"
#include "analysis/sweep.h"
#include "app/model/secrets.h"
#include "game/move-list.h"

struct _SarrusSession {
  GObject parent_instance;
  Collection *collection;
  History *history;
  Spot spot;
  guint revision;  /* of the record, when the spot was reached */
  GPtrArray *path; /* Node: the line that stepping follows, from the root to its end */
  Line *line;      /* to the node */

  gint64 choice;
  Move preview;
  MarkKind tool;
  Advice *advice;
  gboolean locked, in_match;
  Secrets secrets;
  guint surveyed; /* the state of the history that the secrets know */
  gboolean hid;   /* what "answers-hidden" was when it was last announced */
  Line *trial;

  Analyst *analyst;
  Sweep sweep;
  gboolean swept; /* a sweep has been through the tree as it is now */
};

G_DEFINE_FINAL_TYPE(SarrusSession, sarrus_session, G_TYPE_OBJECT)

enum { PROP_ANSWERS_HIDDEN = 1 };

static guint changed_signal, played_signal, proved_signal, tried_signal;

static void announce(SarrusSession *self, SessionChange change) {
  if (change >= SESSION_RECORD || self->surveyed != history_state(self->history))
    secrets_survey(&self->secrets, self->spot.record);
  self->surveyed = history_state(self->history);
  if (change >= SESSION_POSITION)
    secrets_pass(&self->secrets, self->spot.node);
  if (change >= SESSION_POSITION || !sarrus_session_is_posing(self))
    g_clear_pointer(&self->trial, line_free);
  g_signal_emit(self, changed_signal, 0, change);
  if (self->hid != sarrus_session_hides_answers(self)) {
    self->hid = !self->hid;
    g_object_notify(G_OBJECT(self), "answers-hidden");
  }
}

static const Position *next_wanted(gpointer data) {
  SarrusSession *self = data;
  return self->swept ? NULL : sweep_next(&self->sweep);
}

void sarrus_session_show_values(SarrusSession *self) {
  analyst_reconcile(self->analyst, self->spot.node);
  announce(self, SESSION_VALUES);
}

static void on_analysis(gpointer data) {
  SarrusSession *self = data;
  self->swept = self->swept || analyst_state(self->analyst) == ANALYST_IDLE;
  sarrus_session_show_values(self);
}

static void focus_analyst(SarrusSession *self) {
  self->sweep = sweep_start(self->spot.record, self->path);
  analyst_focus(self->analyst, self->spot.node->position);
  analyst_reconcile(self->analyst, self->spot.node);
}

static void follow_line_of(SarrusSession *self, const Node *node) {
  const Node *end = node_line_end(node);
  g_ptr_array_set_size(self->path, (gint)end->depth + 1);
  for (; end; end = end->parent)
    self->path->pdata[end->depth] = (gpointer)end;
}

static void arrive(SarrusSession *self, Spot spot, SessionChange change) {
  gboolean reshaped = change >= SESSION_RECORD || spot.record->revision != self->revision;
  self->spot = spot;
  self->revision = spot.record->revision;
  self->swept = self->swept && !reshaped;
  if (reshaped || !path_holds(self->path, spot.node))
    follow_line_of(self, spot.node);
  g_clear_pointer(&self->line, line_free);
  self->line = record_line_to(spot.record, spot.node);
  self->choice = TARGET_NONE;
  self->preview = MOVE_NONE;
  history_part_typing(self->history);
  focus_analyst(self);
  announce(self, change);
}

static void forget_collection(SarrusSession *self) {
  g_clear_pointer(&self->history, history_free);
  g_clear_pointer(&self->collection, collection_free);
}

void sarrus_session_set_collection(SarrusSession *self, Collection *collection) {
  Record *first = collection->records->pdata[0];
  forget_collection(self);
  self->collection = collection;
  self->history = history_new(collection);
  self->tool = MARK_KINDS;
  g_hash_table_remove_all(self->secrets.opened);
  arrive(self, (Spot){first, first->root}, SESSION_COLLECTION);
}

void sarrus_session_set_record(SarrusSession *self, Record *record) {
  sarrus_session_set_collection(self, collection_new(record));
}

void sarrus_session_show(SarrusSession *self, Spot spot) {
  history_end_step(self->history);
  if (spot.record != self->spot.record)
    arrive(self, spot, SESSION_RECORD);
  else if (spot.node != self->spot.node || spot.record->revision != self->revision)
    arrive(self, spot, SESSION_POSITION);
  else
    announce(self, SESSION_TEXT);
}

void sarrus_session_add_record(SarrusSession *self, Record *record) {
  if (self->collection->records->len == 1 && record_is_blank(self->spot.record)) {
    sarrus_session_set_record(self, record);
    return;
  }
  history_add_record(self->history, record);
  sarrus_session_show(self, (Spot){record, record->root});
}

void sarrus_session_go_to(SarrusSession *self, const Node *node) {
  if (node && node != self->spot.node)
    sarrus_session_show(self, (Spot){self->spot.record, (Node *)node});
}

void sarrus_session_resume(SarrusSession *self) {
  self->swept = FALSE;
  focus_analyst(self);
  announce(self, SESSION_VALUES);
}

static void play_from(SarrusSession *self, Node *start, const Move *moves, guint count) {
  Spot spot = {self->spot.record, start};
  for (guint i = 0; i < count; i++) {
    spot.node = history_play(self->history, spot, moves[i]);
    /* The value of the move just clicked is already on screen, and must not blink. */
    if (spot.node->parent == self->spot.node)
      ledger_note(analyst_ledger(self->analyst), spot.node->position,
                  solution_result_of(analyst_solution(self->analyst), moves[i]));
  }
  if (self->in_match)
    history_promote(self->history, spot);
  sarrus_session_show(self, spot);
}

/* A void node shows the last legal position, so a move made there branches from that one. */
static Node *last_legal_node(SarrusSession *self) {
  return self->path->pdata[self->line->moves->len];
}

static void on_proof(gpointer data, const Proof *proof) {
  SarrusSession *self = data;
  Spot start = {self->spot.record, last_legal_node(self)};
  ProofTree tree = proof_tree_add(self->history, start, proof, PROOF_TREE_MOST_MOVES,
                                  analyst_ledger(self->analyst));
  /* Stepping forward then follows the proof, and not the line that was there before. */
  sarrus_session_go_to(self, tree.first);
  sarrus_session_show(self, start);
  g_signal_emit(self, proved_signal, 0, &tree);
}

void sarrus_session_play(SarrusSession *self, const Move *moves, guint count) {
  play_from(self, last_legal_node(self), moves, count);
}

static gboolean play_text_from(SarrusSession *self, Node *start, const char *text, GError **error) {
  g_autoptr(Line) line = record_line_to(self->spot.record, start);
  if (!move_list_play(line, text, error))
    return FALSE;
  if (line->moves->len > start->depth)
    play_from(self, start, &g_array_index(line->moves, Move, start->depth),
              line->moves->len - start->depth);
  return TRUE;
}

gboolean sarrus_session_play_text(SarrusSession *self, const char *text, GError **error) {
  g_autoptr(GError) refusal = NULL;
  if (play_text_from(self, last_legal_node(self), text, &refusal) ||
      play_text_from(self, self->spot.record->root, text, NULL))
    return TRUE;
  g_propagate_error(error, g_steal_pointer(&refusal));
  return FALSE;
}

void sarrus_session_activate(SarrusSession *self, const Target *target) {
  if (target && self->locked)
    return;
  if (target && target->move != TARGET_NONE && sarrus_session_is_posing(self)) {
    g_signal_emit(self, tried_signal, 0, &(Move){target->move});
    return;
  }
  if (target && target->move != TARGET_NONE) {
    sarrus_session_play(self, &target->move, 1);
    g_signal_emit(self, played_signal, 0);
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
  sarrus_session_preview(self, target && !self->locked ? target->move : MOVE_NONE);
}

void sarrus_session_set_locked(SarrusSession *self, gboolean locked) {
  self->locked = locked;
}

void sarrus_session_set_in_match(SarrusSession *self, gboolean in_match) {
  if (self->in_match == in_match)
    return;
  self->in_match = in_match;
  /* A match is played through a problem, which is posed again after it. */
  if (node_is_problem(self->spot.node))
    announce(self, SESSION_TEXT);
}

gboolean sarrus_session_is_in_match(SarrusSession *self) {
  return self->in_match;
}

void sarrus_session_set_tool(SarrusSession *self, MarkKind tool) {
  self->tool = tool;
  sarrus_session_activate(self, NULL);
}

MarkKind sarrus_session_get_tool(SarrusSession *self) {
  return self->tool;
}

Board sarrus_session_get_board(SarrusSession *self) {
  gboolean shows_marks = !self->trial && (self->tool != MARK_KINDS ||
                                          sarrus_session_shows_notes(self, self->spot.node));
  return (Board){
      .line = self->trial ? self->trial : self->line,
      .solution = sarrus_session_shows_values(self) ? analyst_solution(self->analyst) : NULL,
      .solving = analyst_state(self->analyst) == ANALYST_SOLVING_FOCUS,
      .interactive = TRUE,
      .choice = self->choice,
      .preview = self->preview,
      .marked = shows_marks ? self->spot.node : NULL,
      .marking = self->tool != MARK_KINDS,
      .advice = sarrus_session_shows_values(self) ? self->advice : NULL,
  };
}

void sarrus_session_set_advice(SarrusSession *self, Advice *advice) {
  g_autoptr(Advice) last = self->advice;
  self->advice = advice;
  /* In the middle of another change the figures are about to be drawn again anyway. */
  if ((last || advice) && !g_signal_get_invocation_hint(self))
    announce(self, SESSION_POINTER);
}

const Collection *sarrus_session_get_collection(SarrusSession *self) {
  return self->collection;
}

History *sarrus_session_get_history(SarrusSession *self) {
  return self->history;
}

Spot sarrus_session_get_spot(SarrusSession *self) {
  return self->spot;
}

const Record *sarrus_session_get_record(SarrusSession *self) {
  return self->spot.record;
}

const Node *sarrus_session_get_node(SarrusSession *self) {
  return self->spot.node;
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

gboolean sarrus_session_hides_answers(SarrusSession *self) {
  return self->secrets.hides_all || sarrus_session_is_posing(self);
}

gboolean sarrus_session_shows_node(SarrusSession *self, const Node *node) {
  return secrets_allow_node(&self->secrets, self->spot.node, node);
}

gboolean sarrus_session_shows_notes(SarrusSession *self, const Node *node) {
  return sarrus_session_shows_node(self, node) &&
         (!sarrus_session_hides_answers(self) || node_states_question(node));
}

gboolean sarrus_session_is_posing(SarrusSession *self) {
  return !self->in_match && secrets_is_closed_problem(&self->secrets, self->spot.node);
}

void sarrus_session_pose(SarrusSession *self, const Node *node) {
  history_end_step(self->history);
  secrets_set_open(&self->secrets, node, FALSE);
  arrive(self, (Spot){self->spot.record, (Node *)node}, SESSION_POSITION);
}

void sarrus_session_set_trial(SarrusSession *self, Line *trial) {
  g_autoptr(Line) last = self->trial;
  self->trial = trial;
  self->choice = TARGET_NONE;
  self->preview = MOVE_NONE;
  announce(self, SESSION_VALUES);
}

gboolean sarrus_session_shows_values(SarrusSession *self) {
  return !sarrus_session_hides_answers(self) && !self->spot.node->is_void;
}

void sarrus_session_watch(SarrusSession *self, GCallback handler, gpointer widget) {
  g_signal_connect_object(self, "changed", handler, widget, G_CONNECT_SWAPPED);
  ((void (*)(gpointer, SessionChange))handler)(widget, SESSION_COLLECTION);
}

SarrusSession *sarrus_session_new(Record *record) {
  SarrusSession *self = g_object_new(SARRUS_TYPE_SESSION, NULL);
  sarrus_session_set_record(self, record);
  return self;
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
  SarrusSession *self = SARRUS_SESSION(object);
  self->secrets.hides_all = g_value_get_boolean(value);
  secrets_set_open(&self->secrets, self->spot.node, !self->secrets.hides_all);
  announce(self, SESSION_TEXT);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  g_value_set_boolean(value, sarrus_session_hides_answers(SARRUS_SESSION(object)));
}

static void finalize(GObject *object) {
  SarrusSession *self = SARRUS_SESSION(object);
  analyst_free(self->analyst);
  g_clear_pointer(&self->advice, advice_free);
  line_free(self->line);
  g_clear_pointer(&self->trial, line_free);
  secrets_clear(&self->secrets);
  g_ptr_array_unref(self->path);
  forget_collection(self);
  G_OBJECT_CLASS(sarrus_session_parent_class)->finalize(object);
}

static void sarrus_session_class_init(SarrusSessionClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  object_class->finalize = finalize;
  object_class->set_property = set_property;
  object_class->get_property = get_property;
  g_object_class_install_property(object_class, PROP_ANSWERS_HIDDEN,
                                  g_param_spec_boolean("answers-hidden", NULL, NULL, FALSE,
                                                       G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  changed_signal = g_signal_new("changed", SARRUS_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  played_signal = g_signal_new("played", SARRUS_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
  tried_signal = g_signal_new("tried", SARRUS_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_POINTER);
  proved_signal = g_signal_new("proved", SARRUS_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void sarrus_session_init(SarrusSession *self) {
  static const AnalystOwner owner = {on_analysis, next_wanted, on_proof};
  self->path = g_ptr_array_new();
  self->secrets = secrets_new();
  self->analyst = analyst_new(&owner, self);
}
