#include "solve/generic.h"

#include "solve/generic-prover.h"

/* Nobody knows beforehand which question is easy, so they take turns, with an allowance of visits
 * that doubles each round. The table carries a question's work over to its next turn. */
enum {
  FIRST_ALLOWANCE = 1 << 14,
  EAGER_ALLOWANCE = 1 << 15,
  DEEPENING_SHARE = 8, /* the hunt for quick wins gets one part in so many */
};

/* One search. */
typedef struct {
  GenericProver *prover;
  Search *search;
  Bounds root;
  Bounds *moves; /* of the positions after the search's moves */
  guint moves_left;
  GArray *line;       /* Move: best play so far */
  Position *line_end; /* where it leads */
  Score line_score;   /* of line_end, once the line has a move */
} Job;

static Bounds first_bounds(const Position *position) {
  Result outcome = position_outcome(position);
  return result_is_known(outcome) ? bounds_of_outcome(outcome, position->to_move)
                                  : BOUNDS_UNFINISHED;
}

/* The most moves that best play can last, or 0 if the rules do not say. */
static Score latest_end(const Position *position) {
  const Rules *rules = position->game->rules;
  Forecast forecast;
  return rules->foresee && !position_is_over(position) && rules->foresee(position, &forecast)
             ? forecast.latest
             : 0;
}

/* Asks about the quickest end that is not yet ruled out, for either player. Where the end is in
 * sight anyway, that would only search the same positions again and again. */
static void deepen(GenericProver *prover, const Position *position, Bounds *bounds) {
  gboolean going = !latest_end(position);
  while (going && !bounds_tell_winner(*bounds)) {
    Score goal = bounds->most >= -bounds->least ? bounds->most : bounds->least + 1;
    going = generic_prover_decide(prover, position, goal, bounds);
  }
}

static void prove_winner(GenericProver *prover, const Position *position, Bounds *bounds,
                         guint64 allowance) {
  generic_prover_allow(prover, allowance / DEEPENING_SHARE);
  deepen(prover, position, bounds);
  generic_prover_allow(prover, allowance);
  if (generic_prover_decide(prover, position, SCORE_SOME_WIN, bounds))
    generic_prover_decide(prover, position, 0, bounds);
}

/* Questions about quick ends are the cheap ones, so it comes from that side, in growing strides. */
static Score next_goal(Bounds bounds) {
  Score soonest = SCORE_WON - MAX(bounds.most, -bounds.least);
  Score stride = MIN(soonest / 8, (bounds.most - bounds.least) / 2);
  return bounds.least > 0 ? bounds.most - stride : bounds.least + 1 + stride;
}

/* With the end in sight, asking for one move less each time leaves only one question to refute. */
static Score next_goal_within(Bounds bounds, Score latest) {
  Score slowest = SCORE_WON - latest;
  return bounds.least > 0 ? MIN(MAX(bounds.least + 1, slowest), bounds.most)
                          : MAX(MIN(bounds.most, 1 - slowest), bounds.least + 1);
}

static void prove_remoteness(GenericProver *prover, const Position *position, Bounds *bounds,
                             guint64 allowance) {
  generic_prover_allow(prover, allowance);
  gboolean going = bounds_tell_winner(*bounds);
  Score latest = latest_end(position);
  while (going && !bounds_are_exact(*bounds)) {
    Score goal = latest ? next_goal_within(*bounds, latest) : next_goal(*bounds);
    going = generic_prover_decide(prover, position, goal, bounds);
  }
}

static gboolean work_on_root(Job *job, guint64 allowance) {
  const Position *position = search_position(job->search);
  /* Where a quick win exists, someone is probably waiting for it: the first rounds look harder. */
  generic_prover_allow(job->prover, allowance <= EAGER_ALLOWANCE ? 4 * allowance : 0);
  deepen(job->prover, position, &job->root);
  prove_winner(job->prover, position, &job->root, allowance);
  search_report_result(job->search, bounds_result(job->root, position->to_move));
  if (search_scope(job->search) == SCOPE_WINNER)
    return bounds_tell_winner(job->root);
  prove_remoteness(job->prover, position, &job->root, allowance);
  search_report_result(job->search, bounds_result(job->root, position->to_move));
  return bounds_are_exact(job->root);
}

/* The first move in the game's own order that keeps the score; MOVE_NONE if that is not proved. */
static Move first_best_move(GenericProver *prover, const Position *position, Score score) {
  g_autoptr(GArray) moves = position_moves(position);
  for (guint i = 0; i < moves->len; i++) {
    Move move = g_array_index(moves, Move, i);
    if (i + 1 == moves->len)
      return move;
    g_autoptr(Position) next = position_after(position, move);
    Bounds bounds = first_bounds(next);
    if (!generic_prover_decide(prover, next, score_after(score) + 1, &bounds))
      break;
    if (bounds.most <= score_after(score))
      return move;
  }
  return MOVE_NONE;
}

static gboolean work_on_line(Job *job, guint64 allowance) {
  if (!bounds_are_exact(job->root))
    return FALSE;
  guint reported = job->line->len;
  if (reported == 0)
    job->line_score = job->root.least;
  generic_prover_allow(job->prover, allowance);
  while (!position_is_over(job->line_end) && !monitor_poll(search_monitor(job->search), 0)) {
    Move move = first_best_move(job->prover, job->line_end, job->line_score);
    if (move == MOVE_NONE)
      break;
    g_array_append_val(job->line, move);
    position_play(job->line_end, move);
    job->line_score = score_after(job->line_score);
  }
  if (job->line->len > reported)
    search_report_line(job->search, (const Move *)job->line->data, job->line->len);
  return position_is_over(job->line_end);
}

static void work_on_move(Job *job, guint index, guint64 allowance) {
  g_autoptr(Position) next =
      position_after(search_position(job->search), search_move(job->search, index));
  Bounds *bounds = &job->moves[index];
  if (position_is_over(next))
    *bounds = first_bounds(next);
  prove_winner(job->prover, next, bounds, allowance);
  search_report_move(job->search, index, bounds_result(*bounds, next->to_move));
  prove_remoteness(job->prover, next, bounds, allowance);
  search_report_move(job->search, index, bounds_result(*bounds, next->to_move));
  job->moves_left -= bounds_are_exact(*bounds) ? 1 : 0;
}

static gboolean work_on_moves(Job *job, guint64 allowance) {
  guint64 each = MAX(allowance / MAX(job->moves_left, 1), DEEPENING_SHARE);
  for (guint i = 0; i < search_count_moves(job->search); i++)
    if (!bounds_are_exact(job->moves[i]) && !generic_prover_halted(job->prover))
      work_on_move(job, i, each);
  return job->moves_left == 0;
}

static gboolean play_round(Job *job, guint64 allowance) {
  gboolean root_done = work_on_root(job, allowance);
  gboolean line_done = search_scope(job->search) < SCOPE_BEST || work_on_line(job, allowance);
  /* The position's own value matters most, and its proof serves the moves later. */
  gboolean moves_done = work_on_moves(job, root_done ? allowance : allowance / 4);
  return root_done && line_done && moves_done;
}

static void run(gpointer prover, Search *search) {
  guint count = search_count_moves(search);
  g_autofree Bounds *moves = g_new(Bounds, count);
  for (guint i = 0; i < count; i++)
    moves[i] = BOUNDS_UNFINISHED;
  g_autoptr(GArray) line = g_array_new(FALSE, FALSE, sizeof(Move));
  g_autoptr(Position) line_end = position_copy(search_position(search));
  Job job = {prover, search, BOUNDS_UNFINISHED, moves, count, line, line_end};
  generic_prover_begin(prover, search_monitor(search));
  guint64 allowance = FIRST_ALLOWANCE;
  while (!play_round(&job, allowance) && !generic_prover_halted(prover) &&
         !monitor_stopped(search_monitor(search)))
    allowance = MIN(2 * allowance, G_MAXUINT64 / 4);
  generic_prover_end(prover);
}

static gpointer create(const Game *game, EngineLimits limits) {
  return generic_prover_new(game, limits.memory);
}

static void destroy(gpointer prover) {
  generic_prover_free(prover);
}

const EngineClass generic_engine = {create, destroy, run};
