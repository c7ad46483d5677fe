#include "analysis/annotation.h"

/* An open-ended engine goes over the line again and again, with more time for each position. Most
 * of it goes to those next to a proved one, where the game was decided. */
#define FIRST_SECONDS 0.02
#define LAST_SECONDS 0.5 /* where nobody has set a limit */
enum { GROWTH = 3, FRONTIER_SHARE = 10 };

/* What is known of one position of the line. */
typedef struct {
  Position *position;
  Result result;
  Move best;
  gboolean is_settled; /* more time would add nothing */
} Finding;

static void finding_clear(gpointer data) {
  position_free(((Finding *)data)->position);
}

/* One before each move, and one for the end. */
static GArray *findings_new(const Line *line) {
  GArray *findings = g_array_sized_new(FALSE, FALSE, sizeof(Finding), line->moves->len + 1);
  g_array_set_clear_func(findings, finding_clear);
  g_autoptr(Position) position = position_copy(line->start);
  for (guint i = 0; i <= line->moves->len; i++) {
    Finding finding = {position_copy(position), RESULT_UNKNOWN, MOVE_NONE};
    g_array_append_val(findings, finding);
    if (i < line->moves->len)
      position_play(position, line_move(line, i));
  }
  return findings;
}

static gboolean is_on_frontier(const GArray *findings, guint index) {
  const Finding *finding = &g_array_index(findings, Finding, index);
  return index + 1 == findings->len || result_is_known(finding[1].result) ||
         (index > 0 && result_is_known(finding[-1].result));
}

static void examine(Engine *engine, Finding *finding, Scope scope, Monitor *monitor,
                    double seconds) {
  gboolean is_rationed = engine_is_open_ended(engine);
  g_autoptr(Monitor) share = is_rationed ? monitor_new_within(monitor, seconds) : NULL;
  g_autoptr(Solution) solution =
      engine_solve(engine, finding->position, scope, is_rationed ? share : monitor);
  finding->result = solution->result;
  finding->best = solution->best;
  finding->is_settled =
      !is_rationed || result_is_known(solution->result) || !monitor_stopped(share);
}

/* A move that is proved to win proves the win of the position before it, found or not. */
static void infer_win(Finding *finding, Move played) {
  Player mover = finding->position->to_move;
  if (result_is_known(finding->result) || finding[1].result.winner != winner_of(mover))
    return;
  finding->result = result_from_winner(winner_of(mover), REMOTENESS_NONE);
  finding->best = played;
  finding->is_settled = TRUE;
}

/* Returns how many positions are still open. */
static guint go_backwards(Engine *engine, const Line *line, GArray *findings, Monitor *monitor,
                          double seconds) {
  guint length = line->moves->len, open = 0;
  for (guint i = length + 1; i-- > 0;) {
    Finding *finding = &g_array_index(findings, Finding, i);
    if (finding->is_settled)
      continue;
    if (monitor && i < length)
      monitor_set_steps(monitor, length - 1 - i, length);
    examine(engine, finding, i < length ? SCOPE_BEST : SCOPE_VALUE, monitor,
            is_on_frontier(findings, i) ? seconds : seconds / FRONTIER_SHARE);
    if (i < length && engine_is_open_ended(engine))
      infer_win(finding, line_move(line, i));
    open += finding->is_settled ? 0 : 1;
  }
  return open;
}

GArray *annotate_line(Engine *engine, const Line *line, Monitor *monitor) {
  g_autoptr(GArray) findings = findings_new(line);
  double seconds = FIRST_SECONDS;
  gboolean has_limit = monitor && monitor_time_limit(monitor) > NO_TIME_LIMIT;
  while (go_backwards(engine, line, findings, monitor, seconds) &&
         (has_limit || seconds < LAST_SECONDS) && !(monitor && monitor_poll(monitor, 0)))
    seconds *= GROWTH;
  GArray *annotation = g_array_sized_new(FALSE, TRUE, sizeof(AnnotatedMove), line->moves->len);
  for (guint i = 0; i < line->moves->len; i++) {
    const Finding *finding = &g_array_index(findings, Finding, i);
    AnnotatedMove entry = {.move = line_move(line, i),
                           .player = finding->position->to_move,
                           .before = finding->result,
                           .after = finding[1].result,
                           .judgement = judge_move(line->game, finding->result, finding[1].result),
                           .best = finding->best};
    entry.n_measures = position_measure(finding->position, entry.move, entry.measures);
    g_array_append_val(annotation, entry);
  }
  return annotation;
}
