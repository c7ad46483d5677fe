#include "app/classroom/problem.h"

#include "analysis/hints.h"
#include "analysis/wording.h"
#include "app/model/job.h"
#include "base/i18n.h"
#include "export/entry.h"
#include "record/question.h"

/* Long enough to see one's own move before the reply appears. */
enum { PAUSE_MILLISECONDS = 600 };

struct _SarrusProblem {
  GObject parent_instance;
  SarrusSession *session;
  GSimpleActionGroup *actions;
  JobRunner *runner;  /* only at a problem, so that its engine's tables are freed after it */
  const Node *node;   /* the problem; the session may be one move further, at its answer */
  gboolean is_moving; /* to that answer */
  ProblemPhase phase;
  char *verdict, *remark; /* on the first move of the attempt, and all that is said */
  Hints *hints;
  guint hint_step;
};

G_DEFINE_FINAL_TYPE(SarrusProblem, sarrus_problem, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct {
  Move move;
  Result before, after;
} Finding;

ProblemPhase problem_judge(Player mover, Result before, Result after) {
  if (result_sign_for(after, mover) > 0)
    return PROBLEM_RIGHT;
  if (!result_is_known(after) || result_sign_for(before, mover) < 0)
    return PROBLEM_UNDECIDED;
  if (after.winner != WINNER_DRAW || result_sign_for(before, mover) > 0)
    return PROBLEM_WRONG;
  return result_is_known(before) ? PROBLEM_RIGHT : PROBLEM_UNDECIDED;
}

static char *word_finding(const Position *position, const Finding *finding) {
  g_autofree char *move = game_move_name(position->game, finding->move, NOTATION_UNICODE);
  gboolean draws = finding->after.winner == WINNER_DRAW;
  ProblemPhase phase = problem_judge(position->to_move, finding->before, finding->after);
  if (phase == PROBLEM_RIGHT)
    return g_strdup_printf(
        draws ? _("Right! The move %s holds the draw.") : _("Right! The move %s wins."), move);
  if (phase == PROBLEM_WRONG)
    return g_strdup_printf(draws ? _("No: the move %s only draws.") : _("No: the move %s loses."),
                           move);
  if (result_sign_for(finding->before, position->to_move) < 0)
    return g_strdup_printf(_("The move %s loses, but so does every move here."), move);
  return g_strdup_printf(draws
                             ? _("The move %s draws. Whether another wins is not proved.")
                             : _("Nothing is proved about the move %s: it may be right or wrong."),
                         move);
}

static GSimpleAction *action_named(SarrusProblem *self, const char *name) {
  return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self->actions), name));
}

/* Takes the remark. */
static void enter(SarrusProblem *self, ProblemPhase phase, char *remark) {
  g_free(self->remark);
  self->remark = remark;
  self->phase = phase;
  g_simple_action_set_enabled(action_named(self, "hint"), phase == PROBLEM_POSED);
  g_simple_action_set_enabled(action_named(self, "retry"),
                              phase != PROBLEM_NONE && phase != PROBLEM_POSED);
  g_simple_action_set_enabled(action_named(self, "answer"),
                              sarrus_session_is_posing(self->session) && phase != PROBLEM_ANSWERED);
  g_signal_emit(self, changed_signal, 0);
}

/* With the moves of the attempt. */
static const Line *line_on_board(SarrusProblem *self) {
  return sarrus_session_get_board(self->session).line;
}

static void put_on_board(SarrusProblem *self, Move move) {
  Line *trial = line_copy(line_on_board(self));
  line_play(trial, move);
  sarrus_session_set_trial(self->session, trial);
}

static void start(SarrusProblem *self, const JobKind *kind, gpointer question) {
  if (!self->runner)
    self->runner = job_runner_new(self);
  job_runner_start(self->runner, job_new_for_line(kind, line_on_board(self), question));
}

static gpointer find_reply(const Job *job) {
  return engine_solve(job->engine, job->line->end, SCOPE_BEST, job->monitor);
}

static void tell_of_attempt(SarrusProblem *self, const char *sequel) {
  gboolean is_over = position_is_over(line_on_board(self)->end);
  enter(self, self->phase,
        g_strjoin(" ", self->verdict, is_over ? _("The game is over.") : sequel, NULL));
}

static void make_reply(gpointer owner, gpointer answer) {
  SarrusProblem *self = owner;
  g_autoptr(Solution) solution = answer;
  if (solution->best == MOVE_NONE)
    return;
  g_autofree char *move =
      game_move_name(solution->position->game, solution->best, NOTATION_UNICODE);
  g_autofree char *sequel = g_strdup_printf(_("The reply is %s. You may play on."), move);
  put_on_board(self, solution->best);
  tell_of_attempt(self, sequel);
}

static void reply(SarrusProblem *self) {
  static const JobKind kind = {
      find_reply,       make_reply,        (GDestroyNotify)solution_unref, NULL, BUDGET_QUESTION,
      QUESTION_SECONDS, PAUSE_MILLISECONDS};
  const Position *end = line_on_board(self)->end;
  tell_of_attempt(self, NULL);
  if (!position_is_over(end) && end->to_move != self->node->position->to_move)
    start(self, &kind, NULL);
}

/* Goes to the move in the record, where its author explains it, if it is there. */
static gboolean follow_record(SarrusProblem *self, Move move) {
  const Node *child = node_child(self->node, move);
  self->is_moving = TRUE;
  sarrus_session_go_to(self->session, child);
  self->is_moving = FALSE;
  return child != NULL;
}

static void set_verdict(SarrusProblem *self, char *verdict) {
  g_free(self->verdict);
  self->verdict = verdict;
}

static gpointer judge_attempt(const Job *job) {
  g_autoptr(Line) before = line_prefix(job->line, job->line->moves->len - 1);
  Finding finding = {line_last_move(job->line), RESULT_UNKNOWN,
                     engine_value(job->engine, job->line->end, SCOPE_WINNER, job->monitor)};
  if (result_sign_for(finding.after, before->end->to_move) <= 0)
    finding.before = engine_value(job->engine, before->end, SCOPE_WINNER, job->monitor);
  return g_memdup2(&finding, sizeof finding);
}

static void take_judgement(gpointer owner, gpointer answer) {
  SarrusProblem *self = owner;
  g_autofree Finding *finding = answer;
  const Position *position = self->node->position;
  ProblemPhase phase = problem_judge(position->to_move, finding->before, finding->after);
  set_verdict(self, word_finding(position, finding));
  if (phase == PROBLEM_RIGHT && follow_record(self, finding->move)) {
    if (!sarrus_session_is_posing(self->session))
      enter(self, phase, g_strdup(self->verdict));
    return;
  }
  enter(self, phase, g_strdup(self->verdict));
  if (result_is_known(finding->after))
    reply(self);
}

static void on_tried(SarrusProblem *self, const Move *move) {
  static const JobKind kind = {judge_attempt, take_judgement,  g_free,
                               NULL,          BUDGET_QUESTION, QUESTION_SECONDS};
  if (self->phase != PROBLEM_POSED && self->runner && job_runner_current(self->runner))
    return;
  put_on_board(self, *move);
  if (self->phase != PROBLEM_POSED) {
    reply(self);
    return;
  }
  start(self, &kind, NULL);
  enter(self, PROBLEM_CHECKING, g_strdup(_("Working it out…")));
}

/* The record's own moves come first, but its main line may well be the mistake. */
static gpointer find_answer(const Job *job) {
  const GArray *recorded = job->question;
  const Position *position = job->line->end;
  Finding finding = {MOVE_NONE, engine_value(job->engine, position, SCOPE_WINNER, job->monitor)};
  for (guint i = 0; i < recorded->len && finding.move == MOVE_NONE; i++) {
    g_autoptr(Position) next = position_after(position, g_array_index(recorded, Move, i));
    g_autoptr(Solution) solution =
        engine_try(job->engine, next, SCOPE_WINNER, job->monitor, QUESTION_SECONDS / 2.0);
    finding.after = solution->result;
    if (problem_judge(position->to_move, finding.before, finding.after) == PROBLEM_RIGHT)
      finding.move = g_array_index(recorded, Move, i);
  }
  if (finding.move == MOVE_NONE && result_is_known(finding.before)) {
    g_autoptr(Solution) solution = find_reply(job);
    finding.move = solution->best;
    finding.after = finding.before;
  }
  return g_memdup2(&finding, sizeof finding);
}

static char *word_answer(const Position *position, const Finding *finding) {
  if (finding->move == MOVE_NONE)
    return g_strdup(_("No move is proved right here."));
  g_autofree char *move = game_move_name(position->game, finding->move, NOTATION_UNICODE);
  int sign = result_sign_for(finding->after, position->to_move);
  return g_strdup_printf(sign > 0   ? _("The move %s wins.")
                         : sign < 0 ? _("The move %s loses, but so does every move here.")
                                    : _("The move %s holds the draw."),
                         move);
}

static void take_answer(gpointer owner, gpointer answer) {
  SarrusProblem *self = owner;
  g_autofree Finding *finding = answer;
  set_verdict(self, word_answer(self->node->position, finding));
  gboolean is_recorded = finding->move != MOVE_NONE && follow_record(self, finding->move);
  if (is_recorded && sarrus_session_is_posing(self->session))
    return;
  if (!is_recorded && finding->move != MOVE_NONE)
    put_on_board(self, finding->move);
  enter(self, PROBLEM_ANSWERED, g_strdup(self->verdict));
}

static void answer(GSimpleAction *action, GVariant *parameter, gpointer data) {
  static const JobKind kind = {find_answer,     take_answer,
                               g_free,          (GDestroyNotify)g_array_unref,
                               BUDGET_QUESTION, QUESTION_SECONDS};
  SarrusProblem *self = data;
  GArray *recorded = g_array_new(FALSE, FALSE, sizeof(Move));
  for (const Node *child = self->node->first_child; child; child = child->next)
    if (!child->is_void)
      g_array_append_vals(recorded, &child->move, 1);
  sarrus_session_set_trial(self->session, NULL);
  start(self, &kind, recorded);
  enter(self, PROBLEM_CHECKING, g_strdup(_("Working it out…")));
}

static gpointer find_hints(const Job *job) {
  return hints_new(job->engine, job->line->game->entry->idea, job->line->end, job->monitor);
}

static void give_hint(SarrusProblem *self) {
  if (self->hint_step + 1 == self->hints->count)
    sarrus_session_preview(self->session, self->hints->move);
  enter(self, PROBLEM_POSED, g_strdup(self->hints->steps[self->hint_step]));
}

static void take_hints(gpointer owner, gpointer hints) {
  SarrusProblem *self = owner;
  self->hints = hints;
  self->hint_step = 0;
  give_hint(self);
}

static void hint(GSimpleAction *action, GVariant *parameter, gpointer data) {
  static const JobKind kind = {find_hints, take_hints,      (GDestroyNotify)hints_free,
                               NULL,       BUDGET_QUESTION, QUESTION_SECONDS};
  SarrusProblem *self = data;
  if (self->hints) {
    self->hint_step = MIN(self->hint_step + 1, self->hints->count - 1);
    give_hint(self);
  } else if (!self->runner || !job_runner_current(self->runner)) {
    start(self, &kind, NULL);
    enter(self, PROBLEM_POSED, g_strdup(_("Working it out…")));
  }
}

static void retry(GSimpleAction *action, GVariant *parameter, gpointer data) {
  SarrusProblem *self = data;
  sarrus_session_pose(self->session, self->node);
}

static void mark(GSimpleAction *action, GVariant *is_problem, gpointer data) {
  SarrusSession *session = SARRUS_PROBLEM(data)->session;
  Spot spot = sarrus_session_get_spot(session);
  history_set_values(sarrus_session_get_history(session), spot, PROPERTY_PROBLEM,
                     g_variant_get_boolean(is_problem) ? (const char *[]){"", NULL} : NULL);
  sarrus_session_pose(session, spot.node);
}

static void begin(SarrusProblem *self) {
  const Node *node = sarrus_session_get_node(self->session);
  g_clear_pointer(&self->hints, hints_free);
  self->node = node_is_problem(node) && !sarrus_session_is_in_match(self->session) ? node : NULL;
  if (!self->node) {
    g_clear_pointer(&self->runner, job_runner_free);
    enter(self, PROBLEM_NONE, g_strdup(""));
    return;
  }
  if (self->runner)
    job_runner_cancel(self->runner);
  g_autofree char *mover = wording_mover_sentence(node->position);
  if (sarrus_session_is_posing(self->session))
    enter(self, PROBLEM_POSED, g_strjoin(" ", mover, _("Make your move on the board."), NULL));
  else
    enter(self, PROBLEM_OPEN, g_strdup(_("This problem is already open.")));
}

static void on_change(SarrusProblem *self, SessionChange change) {
  const Node *node = sarrus_session_get_node(self->session);
  gboolean is_posing = sarrus_session_is_posing(self->session);
  gboolean is_problem = node_is_problem(node) && !sarrus_session_is_in_match(self->session);
  gboolean was_problem = self->node == node,
           was_posing = was_problem && self->phase != PROBLEM_OPEN;
  g_simple_action_set_enabled(action_named(self, "posed"),
                              !node->is_void && !position_is_over(node->position));
  g_simple_action_set_state(action_named(self, "posed"),
                            g_variant_new_boolean(node_is_problem(node)));
  if (is_posing != was_posing || (was_problem && !is_problem) ||
      (change >= SESSION_POSITION && !self->is_moving) || (is_problem && !self->node))
    begin(self);
}

SarrusProblem *sarrus_problem_of(SarrusSession *session) {
  static const char key[] = "sarrus-problem";
  SarrusProblem *self = g_object_get_data(G_OBJECT(session), key);
  if (self)
    return self;
  self = g_object_new(SARRUS_TYPE_PROBLEM, NULL);
  self->session = session;
  g_object_set_data_full(G_OBJECT(session), key, self, g_object_unref);
  g_signal_connect_object(session, "tried", G_CALLBACK(on_tried), self, G_CONNECT_SWAPPED);
  sarrus_session_watch(session, G_CALLBACK(on_change), self);
  return self;
}

ProblemPhase sarrus_problem_get_phase(SarrusProblem *self) {
  return self->phase;
}

const char *sarrus_problem_get_remark(SarrusProblem *self) {
  return self->remark;
}

GActionGroup *sarrus_problem_get_actions(SarrusProblem *self) {
  return G_ACTION_GROUP(self->actions);
}

static void finalize(GObject *object) {
  SarrusProblem *self = SARRUS_PROBLEM(object);
  g_clear_pointer(&self->runner, job_runner_free);
  g_clear_pointer(&self->hints, hints_free);
  g_object_unref(self->actions);
  g_free(self->verdict);
  g_free(self->remark);
  G_OBJECT_CLASS(sarrus_problem_parent_class)->finalize(object);
}

static void sarrus_problem_class_init(SarrusProblemClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  changed_signal = g_signal_new("changed", SARRUS_TYPE_PROBLEM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void sarrus_problem_init(SarrusProblem *self) {
  static const GActionEntry entries[] = {
      {"hint", hint}, {"retry", retry}, {"answer", answer}, {"posed", NULL, NULL, "false", mark}};
  self->actions = g_simple_action_group_new();
  g_action_map_add_action_entries(G_ACTION_MAP(self->actions), entries, G_N_ELEMENTS(entries),
                                  self);
}
