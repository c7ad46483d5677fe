#include "app/model/play-match.h"

#include "analysis/annotation.h"
#include "analysis/hints.h"
#include "app/model/job.h"
#include "base/i18n.h"
#include "export/entry.h"

/* Long enough to see one's own move before the answer appears. */
enum { PAUSE_MILLISECONDS = 450 };

struct _SarrusMatch {
  GObject parent_instance;
  SarrusSession *session;
  Opponent *opponent;
  JobRunner *runner; /* only during a game, so that its engine's tables are freed after it */
  MatchPhase phase;
  Player person;
  guint start; /* the depth at which the game began */
  gboolean answers_were_hidden, guessed, unadvised;
  Hints *hints;
  guint hint_step;
  MatchReview review;
};

G_DEFINE_FINAL_TYPE(SarrusMatch, sarrus_match, G_TYPE_OBJECT)

static guint changed_signal;

static const Line *line_of(SarrusMatch *self) {
  return sarrus_session_get_line(self->session);
}

static void enter(SarrusMatch *self, MatchPhase phase) {
  self->phase = phase;
  sarrus_session_set_locked(self->session, phase == MATCH_THINKING || phase == MATCH_PAUSED);
  sarrus_session_set_in_match(self->session, phase != MATCH_OFF);
  g_signal_emit(self, changed_signal, 0);
}

static void hide_answers(SarrusMatch *self, gboolean hidden) {
  g_object_set(self->session, "answers-hidden", hidden, NULL);
}

static gpointer judge(const Job *job) {
  return annotate_line(job->engine, job->line, job->monitor);
}

static void share_results(SarrusMatch *self, const GArray *annotation) {
  Ledger *ledger = analyst_ledger(sarrus_session_get_analyst(self->session));
  const GPtrArray *path = sarrus_session_get_path(self->session);
  for (guint i = 0; i < annotation->len; i++) {
    const AnnotatedMove *move = &g_array_index(annotation, AnnotatedMove, i);
    review_note(ledger, path->pdata[i + 1], (MoveResults){move->before, move->after});
  }
  sarrus_session_show_values(self->session);
}

static void show_review(gpointer owner, gpointer answer) {
  SarrusMatch *self = owner;
  g_autoptr(GArray) annotation = answer;
  for (guint i = self->start; i < annotation->len; i++) {
    const AnnotatedMove *move = &g_array_index(annotation, AnnotatedMove, i);
    if (move->player != self->person)
      continue;
    if (!result_is_known(move->before) || !result_is_known(move->after))
      self->review.unjudged++;
    if (move->judgement == JUDGEMENT_MISTAKE && self->review.mistakes++ == 0)
      self->review.first_mistake = i + 1;
  }
  share_results(self, annotation);
  enter(self, MATCH_OVER);
}

static void follow_board(SarrusMatch *self) {
  static const JobKind review = {judge, show_review,     (GDestroyNotify)g_array_unref,
                                 NULL,  BUDGET_QUESTION, QUESTION_SECONDS};
  const Line *line = line_of(self);
  job_runner_cancel(self->runner);
  g_clear_pointer(&self->hints, hints_free);
  self->guessed = FALSE;
  self->unadvised = FALSE;
  self->review = (MatchReview){0};
  if (position_is_over(line->end)) {
    job_runner_start(self->runner, job_new_for_line(&review, line, NULL));
    enter(self, MATCH_REVIEWING);
  } else {
    enter(self, line->end->to_move == self->person ? MATCH_PERSON_TO_MOVE : MATCH_PAUSED);
  }
}

static gpointer decide(const Job *job) {
  Decision decision = opponent_decide(job->question, job->engine, job->line->end, job->monitor);
  return g_memdup2(&decision, sizeof decision);
}

static void make_move(gpointer owner, gpointer answer) {
  SarrusMatch *self = owner;
  g_autofree Decision *decision = answer;
  if (decision->move == MOVE_NONE) {
    enter(self, MATCH_PAUSED);
    return;
  }
  sarrus_session_play(self->session, &decision->move, 1);
  self->guessed = decision->is_guess;
  self->unadvised = decision->is_unadvised;
  g_signal_emit(self, changed_signal, 0);
}

void sarrus_match_resume(SarrusMatch *self) {
  static const JobKind kind = {
      decide,           make_move,         g_free, (GDestroyNotify)opponent_unref, BUDGET_QUESTION,
      QUESTION_SECONDS, PAUSE_MILLISECONDS};
  if (self->phase != MATCH_PAUSED)
    return;
  self->start = MIN(self->start, line_of(self)->moves->len);
  /* The values of this position are hidden and about to be left behind: the opponent needs the
   * cores more. */
  if (sarrus_session_hides_answers(self->session))
    analyst_stop(sarrus_session_get_analyst(self->session));
  job_runner_start(self->runner,
                   job_new_for_line(&kind, line_of(self), opponent_ref(self->opponent)));
  enter(self, MATCH_THINKING);
}

static void on_played(SarrusMatch *self) {
  self->start = MIN(self->start, line_of(self)->moves->len - 1);
  sarrus_match_resume(self);
}

static void on_change(SarrusMatch *self, SessionChange change) {
  if (change >= SESSION_RECORD)
    sarrus_match_stop(self);
  else if (change == SESSION_POSITION && self->phase != MATCH_OFF)
    follow_board(self);
}

static void release(SarrusMatch *self) {
  g_clear_pointer(&self->runner, job_runner_free);
  g_clear_pointer(&self->opponent, opponent_unref);
  g_clear_pointer(&self->hints, hints_free);
}

void sarrus_match_start(SarrusMatch *self, Player person, Opponent *opponent) {
  if (self->phase == MATCH_OFF)
    self->answers_were_hidden = sarrus_session_hides_answers(self->session);
  release(self);
  self->runner = job_runner_new(self);
  self->opponent = opponent;
  self->person = person;
  self->start = line_of(self)->moves->len;
  hide_answers(self, TRUE);
  sarrus_session_set_tool(self->session, MARK_KINDS);
  follow_board(self);
  sarrus_match_resume(self);
}

void sarrus_match_play_again(SarrusMatch *self) {
  if (self->phase == MATCH_OFF)
    return;
  const Node *node = sarrus_session_get_node(self->session);
  sarrus_session_go_to(self->session, node_ancestor(node, MIN(self->start, node->depth)));
  sarrus_match_start(self, self->person, opponent_ref(self->opponent));
}

void sarrus_match_stop(SarrusMatch *self) {
  if (self->phase == MATCH_OFF)
    return;
  release(self);
  enter(self, MATCH_OFF);
  if (!self->answers_were_hidden)
    hide_answers(self, FALSE);
  sarrus_session_resume(self->session);
}

static gpointer find_hints(const Job *job) {
  return hints_new(job->engine, job->line->game->entry->idea, job->line->end, job->monitor);
}

static void take_hints(gpointer owner, gpointer answer) {
  SarrusMatch *self = owner;
  self->hints = answer;
  self->hint_step = 0;
  g_signal_emit(self, changed_signal, 0);
}

void sarrus_match_hint(SarrusMatch *self) {
  static const JobKind kind = {find_hints, take_hints,      (GDestroyNotify)hints_free,
                               NULL,       BUDGET_QUESTION, QUESTION_SECONDS};
  if (self->phase != MATCH_PERSON_TO_MOVE || job_runner_current(self->runner))
    return;
  if (!self->hints)
    job_runner_start(self->runner, job_new_for_line(&kind, line_of(self), NULL));
  else if (self->hint_step + 1 < self->hints->count)
    self->hint_step++;
  if (self->hints && self->hint_step + 1 == self->hints->count)
    sarrus_session_preview(self->session, self->hints->move);
  g_signal_emit(self, changed_signal, 0);
}

static const Node *previous_turn(SarrusMatch *self) {
  const Node *node = sarrus_session_get_node(self->session)->parent;
  while (node && node->position->to_move != self->person)
    node = node->parent;
  return self->phase != MATCH_OFF && node && node->depth >= self->start ? node : NULL;
}

/* Whether nothing but the moves themselves lies between `first` and the end of its line, `last`. */
static gboolean is_bare_line(const Node *first, const Node *last) {
  for (const Node *node = first; node; node = node->first_child)
    if (node_is_fork(node) || (node->properties && node->properties->len > 0))
      return FALSE;
  return !last->first_child;
}

void sarrus_match_take_back(SarrusMatch *self) {
  const Node *turn = previous_turn(self);
  if (!turn)
    return;
  Spot spot = sarrus_session_get_spot(self->session);
  Node *retracted = node_ancestor(spot.node, turn->depth + 1);
  if (is_bare_line(retracted, spot.node))
    history_delete(sarrus_session_get_history(self->session), (Spot){spot.record, retracted});
  sarrus_session_show(self->session, (Spot){spot.record, retracted->parent});
}

void sarrus_match_show_answers(SarrusMatch *self) {
  MatchReview review = self->review;
  self->answers_were_hidden = FALSE;
  sarrus_match_stop(self);
  if (review.mistakes > 0)
    sarrus_session_go_to(
        self->session, node_ancestor(sarrus_session_get_node(self->session), review.first_mistake));
}

MatchStatus sarrus_match_get_status(SarrusMatch *self) {
  MatchStatus status = {.phase = self->phase,
                        .person = self->person,
                        .guessed = self->guessed,
                        .unadvised = self->unadvised,
                        .can_hint = self->phase == MATCH_PERSON_TO_MOVE,
                        .can_take_back = previous_turn(self) != NULL,
                        .review = self->review};
  if (self->hints)
    status.hint = self->hints->steps[self->hint_step];
  else if (status.can_hint && job_runner_current(self->runner))
    status.hint = _("Working it out…");
  return status;
}

SarrusMatch *sarrus_match_of(SarrusSession *session) {
  static const char key[] = "sarrus-match";
  SarrusMatch *self = g_object_get_data(G_OBJECT(session), key);
  if (self)
    return self;
  self = g_object_new(SARRUS_TYPE_MATCH, NULL);
  self->session = session;
  g_object_set_data_full(G_OBJECT(session), key, self, g_object_unref);
  /* After the panels: they must know of a new record before the answers come back. */
  g_signal_connect_object(session, "changed", G_CALLBACK(on_change), self,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object(session, "played", G_CALLBACK(on_played), self, G_CONNECT_SWAPPED);
  return self;
}

static void finalize(GObject *object) {
  release(SARRUS_MATCH(object));
  G_OBJECT_CLASS(sarrus_match_parent_class)->finalize(object);
}

static void sarrus_match_class_init(SarrusMatchClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  changed_signal = g_signal_new("changed", SARRUS_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void sarrus_match_init(SarrusMatch *self) {
}
