/* The words of a key: why each answer is right. */
#include "analysis/explanation.h"
#include "analysis/problems/problem.h"
#include "analysis/reason.h"
#include "base/i18n.h"

enum { MOST_REASONS = 30, MOST_SHOWN = 9, MOST_REPLIES = 16, MOST_DEFENCES = 8 };

/* Takes `text`. */
static char *add_example(char *text, const Problem *problem, const GArray *line) {
  if (line->len < 2)
    return text;
  g_autofree char *reason = text;
  g_autofree char *listed = problem_name_moves(problem, line);
  /* Translators: the reason for a move, and the moves of a game that bears it out. */
  return g_strdup_printf(_("%s For example: %s."), reason, listed);
}

static char *explain_short_win(const Setter *setter, const Problem *problem, Move move) {
  const Position *position = problem->position;
  g_autofree char *name = game_move_name(position->game, move, NOTATION_UNICODE);
  g_autofree char *effect = g_strdup_printf(
      ngettext("%s wins in %d move.", "%s wins in %d moves.", (gulong)problem->depth), name,
      problem->depth);
  const Idea *idea = setter->idea ? setter->idea(position, move, problem->result) : NULL;
  g_autoptr(GArray) line =
      short_win_line(setter->method->finder(position->game), position, move, problem->depth);
  IdeaCase instance = {position, move, .engine = setter->engine, .monitor = setter->monitor};
  g_autofree char *grounds = idea && idea->tell_grounds ? idea->tell_grounds(&instance) : NULL;
  GString *text = g_string_new(effect);
  reason_append(text, idea && idea->of_move ? _(idea->of_move) : NULL);
  reason_append(text, grounds);
  return add_example(g_string_free(text, FALSE), problem, line);
}

/* Replies that have one answer. */
typedef struct {
  Move answer; /* MOVE_NONE if they lose at once */
  GArray *replies;
} Defence;

static void defence_clear(gpointer defence) {
  g_array_unref(((Defence *)defence)->replies);
}

/* The one that is told last, as "any other", is a loss at once, or else the largest. */
static int compare_defences(gconstpointer a, gconstpointer b) {
  const Defence *one = a, *other = b;
  if (one->answer == MOVE_NONE || other->answer == MOVE_NONE)
    return (one->answer == MOVE_NONE) - (other->answer == MOVE_NONE);
  return (int)one->replies->len - (int)other->replies->len;
}

/* NULL if a reply has no proved answer. */
static GArray *list_defences(const Setter *setter, const Position *lost, const GArray *replies) {
  g_autoptr(GArray) defences = g_array_new(FALSE, FALSE, sizeof(Defence));
  g_array_set_clear_func(defences, defence_clear);
  for (guint i = 0; i < replies->len; i++) {
    Move reply = g_array_index(replies, Move, i);
    g_autoptr(Position) next = position_after(lost, reply);
    g_autoptr(Solution) solution = engine_solve(setter->engine, next, SCOPE_BEST, setter->monitor);
    if (result_sign_for(solution->result, lost->to_move) >= 0 ||
        (solution->best == MOVE_NONE && !position_is_over(next)))
      return NULL;
    guint at = 0;
    while (at < defences->len && g_array_index(defences, Defence, at).answer != solution->best)
      at++;
    if (at == defences->len)
      g_array_append_vals(defences,
                          &(Defence){solution->best, g_array_new(FALSE, FALSE, sizeof(Move))}, 1);
    g_array_append_val(g_array_index(defences, Defence, at).replies, reply);
  }
  g_array_sort(defences, compare_defences);
  return g_steal_pointer(&defences);
}

static char *tell_defence(const Problem *problem, const GArray *defences, guint index) {
  Defence defence = g_array_index(defences, Defence, index);
  if (defence.answer == MOVE_NONE)
    return g_strdup(index ? _("Any other reply loses at once.") : _("Every reply loses at once."));
  g_autofree char *answer =
      game_move_name(problem->position->game, defence.answer, NOTATION_UNICODE);
  if (index + 1 == defences->len && defence.replies->len > 1)
    return g_strdup_printf(
        index ? _("Meet any other reply with %s.") : _("Meet every reply with %s."), answer);
  g_autofree char *replies = problem_name_moves(problem, defence.replies);
  /* Translators: one or more replies, and the move that beats each of them. */
  return g_strdup_printf(_("Meet %s with %s."), replies, answer);
}

/* How every reply is beaten; NULL if that would take too long to tell. */
static char *tell_defences(const Setter *setter, const Problem *problem, const Position *lost) {
  g_autoptr(GArray) replies = position_moves(lost);
  g_autoptr(GArray) defences = replies->len <= MOST_REPLIES && !lost->game->has_margin
                                   ? list_defences(setter, lost, replies)
                                   : NULL;
  if (!defences || defences->len > MOST_DEFENCES)
    return NULL;
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < defences->len; i++) {
    g_autofree char *sentence = tell_defence(problem, defences, i);
    g_string_append_printf(text, "%s%s", i ? " " : "", sentence);
  }
  return g_string_free(text, FALSE);
}

/* Takes `text`. */
static char *add_sentence(char *text, const char *sentence) {
  g_autofree char *start = text;
  return g_strjoin(" ", start, sentence, NULL);
}

/* Takes `text`. */
static char *add_score(char *text, const Setter *setter, const Problem *problem,
                       const GArray *line) {
  g_autoptr(Position) end = position_copy(problem->position);
  for (guint i = 0; i < line->len; i++)
    position_play(end, g_array_index(line, Move, i));
  g_autofree char *score = setter->method && setter->method->tell_score && position_is_over(end)
                               ? setter->method->tell_score(end)
                               : NULL;
  return add_sentence(text, score);
}

/* What would win at once if the opponent passed; NULL if nothing would. */
static char *tell_threat(const Position *lost) {
  g_autoptr(Position) passed = position_after_pass(lost);
  if (position_is_over(passed))
    return NULL;
  g_autoptr(GArray) moves = position_moves(passed);
  for (guint i = 0; i < moves->len; i++) {
    g_autoptr(Position) next = position_after(passed, g_array_index(moves, Move, i));
    if (result_sign_for(position_outcome(next), passed->to_move) > 0) {
      g_autofree char *name =
          game_move_name(lost->game, g_array_index(moves, Move, i), NOTATION_UNICODE);
      return g_strdup_printf(_("It threatens to win with %s."), name);
    }
  }
  return NULL;
}

/* The key's heading has listed the right moves, so this does not compare the move with others. A
 * margin is borne out by the score at the end of the example. */
static char *tell_win(const Reasoner *reasoner, const Position *position, Move move,
                      const Solution *after) {
  Result result = after->result;
  g_autofree char *name = game_move_name(position->game, move, NOTATION_UNICODE);
  const Idea *idea = reasoner->find_idea ? reasoner->find_idea(position, move, result) : NULL;
  GString *text = g_string_new(NULL);
  if (result.has_margin)
    g_string_printf(text, _("%s wins by %d."), name, ABS(result.margin));
  else
    g_string_printf(text, _("%s wins."), name);
  g_autofree char *reason = reason_of_move(reasoner, position, move, after, FALSE);
  g_autofree char *threat =
      reasoner->is_brief || (idea && idea->tell_grounds) ? NULL : tell_threat(after->position);
  reason_append(text, reason);
  reason_append(text, threat);
  return g_string_free(text, FALSE);
}

static char *explain_solved(const Setter *setter, const Problem *problem, Move move) {
  const Position *position = problem->position;
  g_autoptr(Position) next = position_after(position, move);
  g_autoptr(Solution) after = engine_solve(setter->engine, next, SCOPE_BEST, setter->monitor);
  g_autoptr(GArray) line = g_array_new(FALSE, FALSE, sizeof(Move));
  g_array_append_val(line, move);
  if (after->line->len < MOST_SHOWN)
    g_array_append_vals(line, after->line->data, after->line->len);
  if (position_is_over(next) || result_sign_for(after->result, position->to_move) <= 0) {
    g_autoptr(Explanation) explanation =
        explain_proved_move(setter->engine, setter->idea, position, move, setter->monitor);
    return add_score(add_example(g_strdup(explanation->text), problem, line), setter, problem,
                     line);
  }
  g_autofree char *defences = tell_defences(setter, problem, next);
  Reasoner reasoner = {setter->engine, setter->idea, setter->monitor, position->game->has_margin};
  char *text = add_sentence(tell_win(&reasoner, position, move, after), defences);
  /* The defences have told a win in two moves to its end. */
  if (defences && after->line->len <= 2)
    return text;
  g_autofree char *payoff = reason_of_win(&reasoner, position, move, after);
  if (*payoff)
    return add_sentence(text, payoff);
  return add_score(add_example(text, problem, line), setter, problem, line);
}

void problem_explain(const Setter *setter, Problem *problem) {
  const ProblemMethod *method = setter->method;
  if (problem->task == TASK_STATED ||
      (method && method->explain && method->explain(setter, problem)))
    return;
  g_autoptr(GArray) moves = problem_leaders(problem);
  if (moves->len == 0) {
    g_autoptr(Solution) solution =
        engine_solve(setter->engine, problem->position, SCOPE_BEST, setter->monitor);
    if (solution->best != MOVE_NONE)
      g_array_append_val(moves, solution->best);
  }
  for (guint i = 0; i < MIN(moves->len, MOST_REASONS); i++) {
    Move move = g_array_index(moves, Move, i);
    g_ptr_array_add(problem->reasons, method && problem->task == TASK_SHORT_WIN
                                          ? explain_short_win(setter, problem, move)
                                          : explain_solved(setter, problem, move));
  }
}
