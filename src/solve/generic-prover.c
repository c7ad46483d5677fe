#include "solve/generic-prover.h"

#include <string.h>

#include "solve/generic-table.h"

enum {
  VISITS_PER_POLL = 1024,
  STACK_SHARE = 4,     /* the stack may take one part in so many of the memory */
  HISTORY_SIZE = 4096, /* moves that are equal modulo this share their merit */
  MOST_COMPARED = 1024,
  /* A search that has overwritten the table so many times spends its time proving things again. */
  MOST_TURNOVER = 4,
};

/* A position whose question is open. Its state is in GenericProver.states. */
typedef struct {
  Score goal;
  Bounds known;     /* from the rules and the table */
  Bounds best;      /* of the best among the moves tried */
  guint first_move; /* its untried moves are those of GenericProver.moves from here on */
  Move trying;
  guint to_move : 1;
  guint may_end : 1; /* whether an untried move may end the game */
  guint64 visited_before;
} Frame;

struct GenericProver {
  const Rules *rules;
  gsize state_size, stack_bytes;
  GenericTable *table;
  Position *position, *scratch;
  guint64 history[2][HISTORY_SIZE]; /* how well each move of each player has done */
  Move finisher[2];                 /* the latest move with which each player won on the spot */

  /* Of the current search. */
  Monitor *monitor;
  GArray *frames, *states, *moves;
  guint depth; /* the frames in use; the arrays do not shrink, which saves time */
  guint64 visited, polled, allowed;
  double turnover_before;
  gboolean halted;
};

GenericProver *generic_prover_new(const Game *game, gsize memory) {
  GenericProver *prover = g_new0(GenericProver, 1);
  prover->rules = game->rules;
  prover->state_size = game->state_size;
  prover->stack_bytes = memory / STACK_SHARE;
  prover->table = generic_table_new(game, memory - prover->stack_bytes);
  prover->position = position_new(game);
  prover->scratch = position_new(game);
  return prover;
}

void generic_prover_free(GenericProver *prover) {
  generic_table_free(prover->table);
  position_free(prover->position);
  position_free(prover->scratch);
  g_free(prover);
}

void generic_prover_begin(GenericProver *prover, Monitor *monitor) {
  prover->monitor = monitor;
  prover->frames = g_array_new(FALSE, FALSE, sizeof(Frame));
  prover->states = g_array_new(FALSE, FALSE, prover->state_size);
  prover->moves = g_array_new(FALSE, FALSE, sizeof(Move));
  prover->turnover_before = generic_table_turnover(prover->table);
  prover->halted = FALSE;
}

void generic_prover_end(GenericProver *prover) {
  monitor_poll(prover->monitor, prover->visited - prover->polled);
  prover->polled = prover->visited;
  g_clear_pointer(&prover->frames, g_array_unref);
  g_clear_pointer(&prover->states, g_array_unref);
  g_clear_pointer(&prover->moves, g_array_unref);
}

void generic_prover_allow(GenericProver *prover, guint64 visits) {
  prover->allowed = prover->visited + visits;
}

gboolean generic_prover_halted(const GenericProver *prover) {
  return prover->halted;
}

static void count_visit(GenericProver *prover) {
  if (++prover->visited - prover->polled < VISITS_PER_POLL)
    return;
  prover->polled = prover->visited;
  if (monitor_poll(prover->monitor, VISITS_PER_POLL) ||
      generic_table_turnover(prover->table) - prover->turnover_before > MOST_TURNOVER)
    prover->halted = TRUE;
}

static Frame *top_frame(const GenericProver *prover) {
  return &g_array_index(prover->frames, Frame, prover->depth - 1);
}

static char *top_state(const GenericProver *prover) {
  return prover->states->data + (prover->depth - 1) * prover->state_size;
}

static void load_top(GenericProver *prover) {
  memcpy(prover->position->state, top_state(prover), prover->state_size);
  prover->position->to_move = top_frame(prover)->to_move;
}

static void push(GenericProver *prover, Frame frame) {
  if (++prover->depth > prover->frames->len) {
    g_array_set_size(prover->frames, prover->depth);
    g_array_set_size(prover->states, prover->depth);
  }
  *top_frame(prover) = frame;
  memcpy(top_state(prover), prover->position->state, prover->state_size);
  if (prover->depth * (sizeof(Frame) + prover->state_size) + prover->moves->len * sizeof(Move) >
      prover->stack_bytes)
    prover->halted = TRUE;
}

/* The stack keeps positions as they were played, so that a move means the same all the way down. */
static const Position *key_of_position(GenericProver *prover) {
  position_assign(prover->scratch, prover->position);
  if (prover->rules->reduce_to_key)
    prover->rules->reduce_to_key(prover->scratch);
  else
    position_canonicalize(prover->scratch);
  return prover->scratch;
}

static gboolean foresee(const GenericProver *prover, Bounds *bounds) {
  Forecast forecast;
  if (!prover->rules->foresee || !prover->rules->foresee(prover->position, &forecast))
    return FALSE;
  *bounds = bounds_of_forecast(&forecast, prover->position->to_move);
  return TRUE;
}

static Result outcome_after(GenericProver *prover, Move move) {
  count_visit(prover);
  position_assign(prover->scratch, prover->position);
  position_play(prover->scratch, move);
  return prover->rules->outcome(prover->scratch);
}

/* Most wrong moves ignore a threat, and the same reply punishes them all. */
static void put_finisher_first(const GenericProver *prover, const Frame *frame) {
  Move *moves = (Move *)prover->moves->data, finisher = prover->finisher[frame->to_move];
  for (guint i = frame->first_move; i < prover->moves->len; i++)
    if (moves[i] == finisher) {
      moves[i] = moves[frame->first_move];
      moves[frame->first_move] = finisher;
      return;
    }
}

static void credit(Frame *frame, Bounds move) {
  frame->best = (Bounds){MAX(frame->best.least, move.least), MAX(frame->best.most, move.most)};
}

/* Lists the moves of the position, values those that end the game, and keeps the others. */
static void expand(GenericProver *prover, Frame *frame) {
  prover->rules->list_moves(prover->position, prover->moves);
  put_finisher_first(prover, frame);
  Move *moves = (Move *)prover->moves->data;
  guint kept = frame->first_move;
  for (guint i = kept; i < prover->moves->len && !prover->halted; i++) {
    Result outcome = outcome_after(prover, moves[i]);
    if (!result_is_known(outcome)) {
      moves[kept++] = moves[i];
      continue;
    }
    credit(frame, bounds_before(bounds_of_outcome(outcome, player_other(frame->to_move))));
    if (outcome.winner == winner_of(frame->to_move)) {
      prover->finisher[frame->to_move] = moves[i];
      kept = frame->first_move;
      break;
    }
  }
  g_array_set_size(prover->moves, kept);
}

static Bounds bounds_so_far(const GenericProver *prover, const Frame *frame) {
  Bounds bounds = frame->best;
  if (prover->moves->len > frame->first_move) {
    Bounds untried = frame->may_end ? BOUNDS_UNFINISHED : bounds_before(BOUNDS_UNFINISHED);
    bounds = (Bounds){MAX(bounds.least, untried.least), MAX(bounds.most, untried.most)};
  }
  return bounds_meet(bounds, frame->known);
}

/* Asks about the unfinished prover->position. Returns TRUE with `answer` if that needs no deeper
 * search, and else leaves a new frame on the stack. */
static gboolean enter(GenericProver *prover, Score goal, Bounds *answer) {
  Frame frame = {.goal = goal,
                 .known = BOUNDS_UNFINISHED,
                 .best = {-SCORE_WON, -SCORE_WON},
                 .first_move = prover->moves->len,
                 .to_move = prover->position->to_move,
                 .visited_before = prover->visited};
  count_visit(prover);
  gboolean foreseen = foresee(prover, &frame.known);
  /* The moves alone tell of a win on the spot, and sooner than the table would. */
  if (!bounds_decide(frame.known, goal) && goal < BOUNDS_UNFINISHED.most)
    frame.known =
        bounds_meet(frame.known, generic_table_look_up(prover->table, key_of_position(prover)));
  *answer = frame.known;
  if (bounds_decide(*answer, goal))
    return TRUE;
  /* A forecast has told of any win on the spot, so the moves need not all be played to find one. */
  frame.may_end = foreseen != FALSE;
  if (frame.may_end)
    prover->rules->list_moves(prover->position, prover->moves);
  else
    expand(prover, &frame);
  *answer = bounds_so_far(prover, &frame);
  if (bounds_decide(*answer, goal)) {
    g_array_set_size(prover->moves, frame.first_move);
    return TRUE;
  }
  push(prover, frame);
  return FALSE;
}

static guint64 *merit(GenericProver *prover, Player player, Move move) {
  return &prover->history[player][(guint)move % HISTORY_SIZE];
}

static void leave(GenericProver *prover, Bounds answer) {
  const Frame *frame = top_frame(prover);
  guint64 effort = prover->visited - frame->visited_before;
  if (answer.least >= frame->goal)
    *merit(prover, frame->to_move, frame->trying) += effort;
  load_top(prover);
  generic_table_store(prover->table, key_of_position(prover), answer, effort);
  g_array_set_size(prover->moves, frame->first_move);
  prover->depth--;
}

/* Takes the untried move that has done best so far. */
static Move take_move(GenericProver *prover, const Frame *frame) {
  Move *moves = (Move *)prover->moves->data;
  guint last = prover->moves->len - 1, chosen = last;
  guint from = last - MIN(last - frame->first_move, MOST_COMPARED);
  for (guint i = from; i < last; i++)
    if (*merit(prover, frame->to_move, moves[i]) > *merit(prover, frame->to_move, moves[chosen]))
      chosen = i;
  Move move = moves[chosen];
  moves[chosen] = moves[last];
  g_array_set_size(prover->moves, last);
  return move;
}

static gboolean try_next_move(GenericProver *prover, Bounds *answer) {
  Frame *frame = top_frame(prover);
  frame->trying = take_move(prover, frame);
  load_top(prover);
  position_play(prover->position, frame->trying);
  Result outcome = frame->may_end ? prover->rules->outcome(prover->position) : RESULT_UNKNOWN;
  if (!result_is_known(outcome))
    return enter(prover, score_after(frame->goal) + 1, answer);
  count_visit(prover);
  *answer = bounds_of_outcome(outcome, prover->position->to_move);
  return TRUE;
}

gboolean generic_prover_decide(GenericProver *prover, const Position *position, Score goal,
                               Bounds *bounds) {
  if (bounds_decide(*bounds, goal))
    return TRUE;
  if (prover->halted || prover->visited >= prover->allowed)
    return FALSE;
  prover->depth = 0;
  g_array_set_size(prover->moves, 0);
  position_assign(prover->position, position);
  Bounds answer;
  gboolean answered = enter(prover, goal, &answer);
  /* After a halt the latest answer may rest on half a list of moves, and must go nowhere. */
  while (prover->depth && !prover->halted) {
    Frame *frame = top_frame(prover);
    if (answered) {
      credit(frame, bounds_before(answer));
      answer = bounds_so_far(prover, frame);
    }
    if (answered && bounds_decide(answer, frame->goal))
      leave(prover, answer);
    else if (prover->visited < prover->allowed)
      answered = try_next_move(prover, &answer);
    else
      return FALSE;
  }
  if (!prover->halted)
    *bounds = bounds_meet(*bounds, answer);
  return !prover->halted;
}
