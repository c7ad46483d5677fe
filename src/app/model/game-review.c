#include "app/model/game-review.h"

struct _SarrusGameReview {
  GObject parent_instance;
  SarrusSession *session;
  gboolean is_running, has_moved_on;
  Line *line; /* NULL unless one is finished */
  Review review;
};

G_DEFINE_FINAL_TYPE(SarrusGameReview, sarrus_game_review, G_TYPE_OBJECT)

static guint changed_signal;

static const Node *end_in_view(SarrusGameReview *self) {
  const GPtrArray *path = sarrus_session_get_path(self->session);
  return path->pdata[path->len - 1];
}

static void reset(SarrusGameReview *self, gboolean is_running) {
  g_clear_pointer(&self->line, line_free);
  self->is_running = is_running;
  self->has_moved_on = FALSE;
  g_signal_emit(self, changed_signal, 0);
}

static void finish(SarrusGameReview *self) {
  self->is_running = FALSE;
  self->review = review_line(analyst_ledger(sarrus_session_get_analyst(self->session)),
                             sarrus_session_get_path(self->session));
  self->line = record_line_to(sarrus_session_get_record(self->session), end_in_view(self));
  g_signal_emit(self, changed_signal, 0);
  if (self->review.mistakes > 0 && !self->has_moved_on)
    sarrus_session_go_to(self->session, sarrus_game_review_find(self, self->review.listed[0]));
}

static void on_change(SarrusGameReview *self, SessionChange change) {
  self->has_moved_on = self->has_moved_on || change == SESSION_POSITION;
  if (change >= SESSION_RECORD)
    reset(self, FALSE);
  else if (self->is_running && !sarrus_session_is_solving(self->session))
    finish(self);
}

void sarrus_game_review_start(SarrusGameReview *self) {
  g_object_set(self->session, "answers-hidden", FALSE, NULL);
  /* The position on the board has no time limit, so it had better be the cheapest. */
  if (sarrus_session_is_solving(self->session))
    sarrus_session_go_to(self->session, end_in_view(self));
  reset(self, TRUE);
  sarrus_session_resume(self->session);
}

void sarrus_game_review_close(SarrusGameReview *self) {
  reset(self, FALSE);
}

gboolean sarrus_game_review_is_running(SarrusGameReview *self) {
  return self->is_running;
}

const Review *sarrus_game_review_get(SarrusGameReview *self) {
  return self->line ? &self->review : NULL;
}

const Node *sarrus_game_review_find(SarrusGameReview *self, guint made) {
  const Node *node = sarrus_session_get_record(self->session)->root;
  for (guint i = 0; node && i < made; i++)
    node = node_child(node, g_array_index(self->line->moves, Move, i));
  return node;
}

SarrusGameReview *sarrus_game_review_of(SarrusSession *session) {
  static const char key[] = "sarrus-game-review";
  SarrusGameReview *self = g_object_get_data(G_OBJECT(session), key);
  if (self)
    return self;
  self = g_object_new(SARRUS_TYPE_GAME_REVIEW, NULL);
  self->session = session;
  g_object_set_data_full(G_OBJECT(session), key, self, g_object_unref);
  sarrus_session_watch(session, G_CALLBACK(on_change), self);
  return self;
}

static void finalize(GObject *object) {
  g_clear_pointer(&SARRUS_GAME_REVIEW(object)->line, line_free);
  G_OBJECT_CLASS(sarrus_game_review_parent_class)->finalize(object);
}

static void sarrus_game_review_class_init(SarrusGameReviewClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  changed_signal = g_signal_new("changed", SARRUS_TYPE_GAME_REVIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);
}

static void sarrus_game_review_init(SarrusGameReview *self) {
}
