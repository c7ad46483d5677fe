#include "analysis/sage/repair-plan.h"

#include "analysis/ranking.h"
#include "base/error.h"
#include "base/i18n.h"

#define NO_WAY G_MAXUINT32

/* After this many positions only the best move is tried as an exception, so that a large game gets
 * a longer handbook and not none. */
enum { POSITIONS_SEARCHED_IN_FULL = 400000, BYTES_PER_POSITION = 128 };
enum { MOST_WALKED_MOVES = 200000 };

typedef struct {
  guint32 cost;      /* exceptions from here on; one that two lines share counts twice */
  Position *outcome; /* canonical, after the exception; NULL to keep the advice */
} Choice;

typedef struct {
  Position *position;
  GArray *moves;
  guint next;
  gboolean trying_exceptions; /* the moves are alternatives, and not all to be met */
  Choice choice;
} Frame;

struct RepairPlan {
  const Trial *trial;
  gboolean searches;
  GHashTable *choices;  /* canonical Position → Choice */
  GArray *stack;        /* Frame */
  GHashTable *circling; /* of Position */
  gsize widest;         /* the most moves that a position has had, where they may be millions */
};

static void choice_free(gpointer data) {
  g_clear_pointer(&((Choice *)data)->outcome, position_free);
  g_free(data);
}

static void frame_clear(gpointer data) {
  Frame *frame = data;
  g_clear_pointer(&frame->position, position_free);
  g_clear_pointer(&frame->moves, g_array_unref);
  g_clear_pointer(&frame->choice.outcome, position_free);
}

gboolean repair_plan_can_search(const Position *start, Monitor *monitor) {
  /* Position → itself once all play from it has ended, and NULL while it is on the path. */
  g_autoptr(GHashTable) met =
      g_hash_table_new_full(position_hash, position_equal, (GDestroyNotify)position_free, NULL);
  g_autoptr(GArray) path = g_array_new(FALSE, FALSE, sizeof(Frame));
  g_array_set_clear_func(path, frame_clear);
  g_autoptr(Position) next = position_copy(start);
  gsize walked = 0;
  do {
    gpointer ended = NULL;
    if (next && !g_hash_table_lookup_extended(met, next, NULL, &ended)) {
      Frame frame = {position_copy(next), position_moves(next)};
      g_array_append_val(path, frame);
      walked += frame.moves->len;
      if (walked > MOST_WALKED_MOVES || monitor_poll(monitor, 1) || !position_check(next, NULL))
        return FALSE;
      g_hash_table_insert(met, g_steal_pointer(&next), NULL);
    } else if (next && !ended) {
      return FALSE;
    }
    g_clear_pointer(&next, position_free);
    Frame *last = &g_array_index(path, Frame, path->len - 1);
    if (last->next < last->moves->len) {
      next = position_after(last->position, g_array_index(last->moves, Move, last->next++));
    } else {
      g_hash_table_add(met, g_steal_pointer(&last->position));
      g_array_set_size(path, path->len - 1);
    }
  } while (path->len);
  return TRUE;
}

RepairPlan *repair_plan_new(const Trial *trial, gboolean searches) {
  RepairPlan *plan = g_new(RepairPlan, 1);
  *plan = (RepairPlan){
      trial, searches,
      g_hash_table_new_full(position_hash, position_equal, (GDestroyNotify)position_free,
                            choice_free),
      g_array_new(FALSE, FALSE, sizeof(Frame)),
      g_hash_table_new_full(position_hash, position_equal, (GDestroyNotify)position_free, NULL)};
  g_array_set_clear_func(plan->stack, frame_clear);
  return plan;
}

void repair_plan_free(RepairPlan *plan) {
  g_hash_table_unref(plan->circling);
  g_array_unref(plan->stack);
  g_hash_table_unref(plan->choices);
  g_free(plan);
}

static gboolean give_up(GError **error) {
  return fail(error, SARRUS_ERROR_LIMIT, _("The repair was not finished."));
}

/* The strategy's advice if all of it keeps the aim, else no moves. */
static GArray *sound_advice(const Trial *trial, const Position *position, GError **error) {
  Question question = {position, NULL, trial->engine, trial->monitor};
  GArray *moves = strategy_ask(trial->strategy, &question, trial->choices, error);
  for (guint i = 0; moves && i < moves->len; i++) {
    g_autoptr(Position) next = position_after(position, g_array_index(moves, Move, i));
    if (!trial_accepts(trial, engine_value(trial->engine, next, SCOPE_WINNER, trial->monitor)))
      g_array_set_size(moves, 0);
  }
  return moves;
}

/* One move of each class, the best for the mover first. For the strategy's player, only those that
 * keep the aim. */
static GArray *distinct_moves(const Trial *trial, const Position *position) {
  gboolean is_own = position->to_move == trial->player;
  g_autoptr(Solution) solution =
      is_own ? engine_solve(trial->engine, position, SCOPE_ALL, trial->monitor)
             : solution_new(position, SCOPE_ALL);
  g_autoptr(GArray) rows = rank_moves(solution, RANK_BY_VALUE, FALSE);
  GArray *moves = g_array_new(FALSE, FALSE, sizeof(Move));
  for (guint i = 0; i < rows->len; i++) {
    const MoveValue *value = solution_move(solution, g_array_index(rows, RankedMove, i).index);
    if (!is_own || trial_accepts(trial, value->result))
      g_array_append_val(moves, value->move);
  }
  return moves;
}

static gboolean push(RepairPlan *plan, const Position *position, GError **error) {
  const Trial *trial = plan->trial;
  gboolean is_own = position->to_move == trial->player;
  if (position->game->rules->count_moves)
    plan->widest = MAX(plan->widest, position_count_moves(position));
  gsize positions = (gsize)g_hash_table_size(plan->choices) + plan->stack->len;
  gsize bytes = positions * (BYTES_PER_POSITION + position->game->state_size) +
                plan->widest * (BYTES_PER_VALUED_MOVE + plan->stack->len * sizeof(Move));
  if (monitor_poll(trial->monitor, 1) || bytes > trial->memory)
    return give_up(error);
  GArray *moves = is_own ? sound_advice(trial, position, error) : distinct_moves(trial, position);
  if (!moves)
    return FALSE;
  Frame frame = {position_copy(position), moves, .choice.cost = moves->len ? 0 : NO_WAY};
  g_array_append_val(plan->stack, frame);
  return TRUE;
}

static void account(Frame *frame, guint32 cost, Position **outcome) {
  if (!frame->trying_exceptions) {
    frame->choice.cost = (guint32)MIN((guint64)frame->choice.cost + cost, NO_WAY - 2);
    return;
  }
  /* Against the advice a tie is enough, since this exception comes earlier than those below. */
  if (cost + 1 < frame->choice.cost || (cost + 1 == frame->choice.cost && !frame->choice.outcome)) {
    g_clear_pointer(&frame->choice.outcome, position_free);
    frame->choice = (Choice){cost + 1, g_steal_pointer(outcome)};
  }
  if (frame->choice.cost == 1 && frame->choice.outcome)
    frame->next = frame->moves->len;
}

static gboolean try_next_move(RepairPlan *plan, Frame *frame, GError **error) {
  g_autoptr(Position) next =
      position_after(frame->position, g_array_index(frame->moves, Move, frame->next));
  g_autoptr(Position) key = position_canonical(next);
  const Choice *known = g_hash_table_lookup(plan->choices, key);
  if (!known && !position_is_over(next))
    return push(plan, next, error);
  frame->next++;
  account(frame, known ? known->cost : 0, &key);
  return TRUE;
}

static gboolean finish_moves(RepairPlan *plan, Frame *frame, GError **error) {
  if (frame->choice.cost > 0 && !frame->trying_exceptions &&
      frame->position->to_move == plan->trial->player) {
    g_array_unref(frame->moves);
    frame->moves = distinct_moves(plan->trial, frame->position);
    if (g_hash_table_size(plan->choices) > POSITIONS_SEARCHED_IN_FULL)
      g_array_set_size(frame->moves, frame->choice.cost == NO_WAY ? MIN(frame->moves->len, 1) : 0);
    frame->next = 0;
    frame->trying_exceptions = TRUE;
    return TRUE;
  }
  if (frame->choice.cost == NO_WAY || monitor_stopped(plan->trial->monitor))
    return give_up(error);
  g_hash_table_insert(plan->choices, position_canonical(frame->position),
                      g_memdup2(&frame->choice, sizeof(Choice)));
  frame->choice.outcome = NULL;
  g_array_set_size(plan->stack, plan->stack->len - 1);
  return TRUE;
}

static const Choice *choose(RepairPlan *plan, const Position *position, GError **error) {
  g_autoptr(Position) key = position_canonical(position);
  if (!g_hash_table_contains(plan->choices, key) && !push(plan, position, error))
    return NULL;
  while (plan->stack->len) {
    Frame *frame = &g_array_index(plan->stack, Frame, plan->stack->len - 1);
    if (!(frame->next < frame->moves->len ? try_next_move : finish_moves)(plan, frame, error))
      return NULL;
  }
  return g_hash_table_lookup(plan->choices, key);
}

gboolean repair_plan_note_circles(RepairPlan *plan, const PlayGraph *graph) {
  guint known = g_hash_table_size(plan->circling);
  for (guint i = 0; plan->trial->aim == AIM_WIN && i < graph->vertices->len; i++) {
    const Vertex *vertex = graph->vertices->pdata[i];
    if (vertex->on_circle)
      g_hash_table_add(plan->circling, position_copy(vertex->position));
  }
  return g_hash_table_size(plan->circling) > known;
}

static gboolean all_make_progress(const Trial *trial, const Solution *solution,
                                  const GArray *moves) {
  for (guint i = 0; i < moves->len; i++) {
    Move move = g_array_index(moves, Move, i);
    g_autoptr(Position) next = position_after(solution->position, move);
    gint32 left = engine_value(trial->engine, next, SCOPE_VALUE, trial->monitor).remoteness;
    if (move != solution->best && (left == REMOTENESS_NONE || left >= solution->result.remoteness))
      return FALSE;
  }
  return TRUE;
}

static gboolean choose_among_circles(RepairPlan *plan, const Position *position, Move *exception,
                                     GError **error) {
  const Trial *trial = plan->trial;
  g_autoptr(GArray) advice = sound_advice(trial, position, error);
  *exception = MOVE_NONE;
  if (!advice || (advice->len && !g_hash_table_contains(plan->circling, position)))
    return advice != NULL;
  g_autoptr(Solution) solution = engine_solve(trial->engine, position, SCOPE_BEST, trial->monitor);
  if (solution->best == MOVE_NONE)
    return give_up(error);
  if (advice->len == 0 || !all_make_progress(trial, solution, advice))
    *exception = solution->best;
  return TRUE;
}

gboolean repair_plan_exception(RepairPlan *plan, const Position *position, Move *exception,
                               GError **error) {
  if (!plan->searches)
    return choose_among_circles(plan, position, exception, error);
  const Choice *choice = choose(plan, position, error);
  if (!choice)
    return FALSE;
  if (choice->outcome) {
    *exception = position_move_towards(position, choice->outcome, MOVE_NONE);
    return TRUE;
  }
  /* The plan may come from a twin, and a strategy need not treat twins alike. */
  g_autoptr(GArray) advice = sound_advice(plan->trial, position, error);
  if (!advice)
    return FALSE;
  g_autoptr(GArray) sound = advice->len ? NULL : distinct_moves(plan->trial, position);
  if (sound && sound->len == 0)
    return give_up(error);
  *exception = sound ? g_array_index(sound, Move, 0) : MOVE_NONE;
  return TRUE;
}
