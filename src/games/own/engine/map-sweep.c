#include "games/own/engine/map-sweep.h"

#include "base/error.h"
#include "base/i18n.h"
#include "games/own/engine/solver.h"
#include "games/own/engine/starts.h"
#include "games/own/engine/state-text.h"

enum {
  BATCH = 1 << 13,
  /* With fewer starts the graph is as quick, and visits only what can be reached. */
  LEAST_SWEPT_STARTS = 1024,
  MOST_TURN = 1 << 29,
};

/* A start whose label has to wait for the solver's work. */
typedef struct {
  guint place; /* in the batch */
  guint32 state;
  gboolean is_claimed;
} Waiting;

typedef struct {
  const MapRequest *request;
  gsize memory;
  Monitor *monitor;
  guint64 total, done; /* starts; the second counts those of earlier batches */
  Starts starts;
  const Rulebook *claim;
  GArray *cells;

  gint64 values[RULEBOOK_MOST_NAMES]; /* of the solver's constants */
  Solver *solver;
  Mover mover;

  MapLabel *batch;
  guint filled;
  GArray *waiting;
  StateTable *states;
} Mapping;

static Need need_of(MapQuestion question) {
  guint32 moves = 2 * MIN(question.turn, MOST_TURN);
  if (question.kind == QUESTION_WINS_ON || question.kind == QUESTION_CAN_LOSE_ON)
    return (Need){FALSE, moves, 0};
  if (question.kind == QUESTION_LOSES_ON)
    return (Need){FALSE, 0, moves + 1};
  return question.kind == QUESTION_NONE ? NEED_VALUE : NEED_WINNER;
}

static inline MapAnswer is_within(Distance distance, guint32 least, guint32 most) {
  if (distance.least > most || distance.most < least)
    return ANSWER_NO;
  return distance.least >= least && distance.most <= most ? ANSWER_YES : ANSWER_UNKNOWN;
}

static inline MapAnswer answer_of(const MapQuestion *question, Label label, gboolean is_claimed) {
  guint32 moves = 2 * MIN(question->turn, MOST_TURN);
  MapAnswer loses = is_within(label.loss, 0, SOMETIME);
  switch (question->kind) {
  case QUESTION_WINS:
    return is_within(label.win, 0, SOMETIME);
  case QUESTION_LOSES:
    return loses;
  case QUESTION_DRAWS:
    return label_fate(label) == FATE_OPEN   ? ANSWER_UNKNOWN
           : label_fate(label) == FATE_DRAW ? ANSWER_YES
                                            : ANSWER_NO;
  case QUESTION_WINS_ON:
    return is_within(label.win, moves - 1, moves);
  case QUESTION_LOSES_ON:
    return is_within(label.loss, moves, moves + 1);
  case QUESTION_CLAIM:
    return is_claimed || !loses ? loses : loses == ANSWER_YES ? ANSWER_NO : ANSWER_YES;
  default:
    return ANSWER_UNKNOWN;
  }
}

static inline MapLabel publish(const MapQuestion *question, Label label, gboolean is_claimed) {
  Result result = label_result(label, PLAYER_FIRST);
  return (MapLabel){result.remoteness, MAX(label.grundy, GRUNDY_NONE), (guint8)result.winner,
                    (guint8)label.is_over, (guint8)answer_of(question, label, is_claimed)};
}

static gboolean want_reply(gpointer data, State next, const MoveRun *run, gint64 t) {
  solver_want(((Mapping *)data)->solver, next, PLAYER_SECOND);
  return TRUE;
}

typedef struct {
  Mapping *mapping;
  MapAnswer answer;
} Slips;

static gboolean see_reply(gpointer data, State next, const MoveRun *run, gint64 t) {
  Slips *slips = data;
  MapQuestion wins = {QUESTION_WINS_ON, slips->mapping->request->question.turn};
  MapAnswer answer =
      answer_of(&wins, solver_label(slips->mapping->solver, next, PLAYER_SECOND), FALSE);
  slips->answer = answer == ANSWER_NO ? slips->answer : answer;
  return answer != ANSWER_YES;
}

static gboolean find_slip(Mapping *mapping, State state, MapLabel *label, GError **error) {
  Slips slips = {mapping, ANSWER_NO};
  Trouble trouble = TROUBLE_NONE;
  Fate fate = mover_ending(&mapping->mover, state, PLAYER_FIRST);
  if (fate == FATE_OPEN)
    mover_visit_moves(&mapping->mover, state, PLAYER_FIRST, see_reply, &slips, &trouble);
  label->answer = mapping->mover.is_stopped ? ANSWER_UNKNOWN : slips.answer;
  return slips.answer == ANSWER_YES || (!trouble && fate != FATE_TROUBLE) ||
         mover_check(&mapping->mover, state, PLAYER_FIRST, error);
}

static gboolean flush(Mapping *mapping, GError **error) {
  const MapRequest *request = mapping->request;
  if (mapping->waiting->len && !solver_work(mapping->solver, EFFORT_FULL, error))
    return FALSE;
  for (guint i = 0; i < mapping->waiting->len; i++) {
    Waiting start = g_array_index(mapping->waiting, Waiting, i);
    State state = state_table_get(mapping->states, start.state, NULL);
    MapLabel *label = &mapping->batch[start.place];
    *label = publish(&request->question, solver_label(mapping->solver, state, PLAYER_FIRST),
                     start.is_claimed);
    if (request->question.kind == QUESTION_CAN_LOSE_ON && !find_slip(mapping, state, label, error))
      return FALSE;
  }
  if (mapping->filled)
    request->take(request->data, mapping->done, mapping->batch, mapping->filled);
  mapping->done += mapping->filled;
  mapping->filled = 0;
  if (mapping->waiting->len) {
    g_array_set_size(mapping->waiting, 0);
    state_table_free(mapping->states);
    mapping->states = state_table_new();
  }
  monitor_set_steps(mapping->monitor, (guint)mapping->done, (guint)mapping->total);
  return TRUE;
}

static void add_start(Mapping *mapping, gint64 t, gboolean is_claimed) {
  const MapQuestion *question = &mapping->request->question;
  State state = starts_state(&mapping->starts, t, mapping->cells);
  Trouble trouble = TROUBLE_NONE;
  if (question->kind != QUESTION_CAN_LOSE_ON && solver_want(mapping->solver, state, PLAYER_FIRST)) {
    mapping->batch[mapping->filled++] =
        publish(question, solver_label(mapping->solver, state, PLAYER_FIRST), is_claimed);
    return;
  }
  if (question->kind == QUESTION_CAN_LOSE_ON &&
      mover_ending(&mapping->mover, state, PLAYER_FIRST) == FATE_OPEN)
    mover_visit_moves(&mapping->mover, state, PLAYER_FIRST, want_reply, mapping, &trouble);
  Waiting start = {mapping->filled++, state_table_add(mapping->states, state, PLAYER_FIRST),
                   is_claimed};
  g_array_append_val(mapping->waiting, start);
}

/* Adds up to `most` cells of the box, as far as they have labels, and returns how many. */
static gint64 copy_labels(Mapping *mapping, Linear index, gint64 most, gboolean is_claimed) {
  const Box *box = solver_box(mapping->solver);
  const guint32 *codes = box->codes + index.at;
  MapLabel *labels = mapping->batch + mapping->filled;
  gint64 count = 0;
  while (count < most && codes[index.step * count] != CODE_NONE) {
    guint32 code = codes[index.step * count];
    MapLabel label = publish(&mapping->request->question, code_label(code), is_claimed);
    do
      labels[count++] = label;
    while (count < most && codes[index.step * count] == code);
  }
  for (gint64 t = 0; box->grundy && t < count; t++)
    labels[t].grundy = (gint32)box->grundy[index.at + index.step * t];
  mapping->filled += (guint)count;
  return count;
}

/* The starts that were evaluated last; those in the box are read straight from it. */
static void add_stretch(Mapping *mapping, gboolean is_claimed) {
  const MapQuestion *question = &mapping->request->question;
  Evaluation *evaluation = &mapping->starts.evaluation;
  const Box *box = solver_box(mapping->solver);
  Linear index = {0};
  gboolean is_inside =
      box && question->kind != QUESTION_CAN_LOSE_ON &&
      box_locate(box, evaluation->slots + mapping->starts.book->constant_count, evaluation, &index);
  for (gint64 t = 0; t < evaluation->span;) {
    gint64 count = is_inside ? copy_labels(mapping, (Linear){linear_at(index, t), index.step},
                                           evaluation->span - t, is_claimed)
                             : 0;
    if (count == 0)
      add_start(mapping, t, is_claimed);
    t += MAX(count, 1);
  }
}

static gboolean evaluate_from(Mapping *mapping, guint64 index, gint64 most, GError **error) {
  const MapRequest *request = mapping->request;
  gint64 at[MAP_MOST_RANGES] = {0};
  guint last = request->range_count - 1;
  map_values_at(request->ranges, request->range_count, index, at);
  gint64 left = request->range_count ? request->ranges[last].to - at[last] + 1 : 1;
  return starts_evaluate(&mapping->starts, at, MIN(left, most), error);
}

static void take_rules(Mapping *mapping) {
  const Rulebook *book = mapping->starts.book;
  g_clear_pointer(&mapping->solver, solver_free);
  starts_values(&mapping->starts, mapping->values);
  mapping->solver =
      solver_new(book, mapping->values, mapping->request->wants_grundy, mapping->memory);
  solver_begin(mapping->solver, need_of(mapping->request->question), mapping->monitor);
  mover_init(&mapping->mover, book, mapping->values);
  mapping->mover.monitor = mapping->monitor;
}

/* Has a box swept for all the starts, if they share their rules and lie close enough together. */
static void announce_starts(Mapping *mapping) {
  const Rulebook *book = mapping->starts.book;
  const Evaluation *evaluation = &mapping->starts.evaluation;
  Hull hull = hull_empty();
  if (!rulebook_has_only_numbers(book) || mapping->total < LEAST_SWEPT_STARTS)
    return;
  for (guint64 index = 0; index < mapping->total; index += (guint64)evaluation->span) {
    if (!evaluate_from(mapping, index, MOST_SPAN, NULL) ||
        !starts_share_rules(&mapping->starts, mapping->values) || !mover_spend(&mapping->mover, 1))
      return;
    for (guint i = 0; i < book->number_count; i++) {
      Linear number = evaluation->slots[book->constant_count + i];
      hull_include(&hull, i, number.at);
      hull_include(&hull, i, linear_at(number, evaluation->span - 1));
    }
  }
  double cells = 1;
  for (guint i = 0; i < book->number_count; i++)
    cells *= (double)hull.most[i] - (double)hull.least[i] + 1;
  if (cells <= 64.0 * (double)mapping->total)
    solver_expect(mapping->solver, &hull);
}

/* A claim is not asked of a start that is finished, so there it needs no value. */
static gboolean evaluate_claim(Mapping *mapping, gboolean *is_claimed, GError **error) {
  Evaluation *evaluation = &mapping->starts.evaluation;
  *is_claimed = evaluate_condition(mapping->claim->endings[0].condition, evaluation);
  if (!evaluation->trouble)
    return TRUE;
  State state = starts_state(&mapping->starts, 0, mapping->cells);
  if (mover_ending(&mapping->mover, state, PLAYER_FIRST) != FATE_OPEN)
    return TRUE;
  g_autofree char *name = state_name(mapping->starts.book, state);
  g_autofree char *cause = trouble_describe(evaluation->trouble);
  return fail(error, SARRUS_ERROR_USAGE, _("The guess has no value in the position %s: %s"), name,
              cause);
}

static gboolean label_starts(Mapping *mapping, GError **error) {
  if (!evaluate_from(mapping, 0, 1, error))
    return FALSE;
  take_rules(mapping);
  announce_starts(mapping);
  while (mapping->done + mapping->filled < mapping->total && !monitor_stopped(mapping->monitor)) {
    gboolean is_claimed = FALSE;
    if (!evaluate_from(mapping, mapping->done + mapping->filled, BATCH - mapping->filled, error))
      return FALSE;
    if (!starts_share_rules(&mapping->starts, mapping->values)) {
      if (!flush(mapping, error))
        return FALSE;
      take_rules(mapping);
      monitor_poll(mapping->monitor, 0);
    }
    if (mapping->claim && !evaluate_claim(mapping, &is_claimed, error))
      return FALSE;
    add_stretch(mapping, is_claimed);
    if (mapping->filled == BATCH && !flush(mapping, error))
      return FALSE;
    if (mapping->filled == 0)
      monitor_poll(mapping->monitor, 0);
  }
  if (!flush(mapping, error))
    return FALSE;
  for (guint i = 0; i < MIN(BATCH, mapping->total - mapping->done); i++)
    mapping->batch[i] = (MapLabel){REMOTENESS_NONE, GRUNDY_NONE};
  for (guint64 at = mapping->done; at < mapping->total; at += BATCH)
    mapping->request->take(mapping->request->data, at, mapping->batch,
                           (guint)MIN(BATCH, mapping->total - at));
  return TRUE;
}

gboolean map_sweep(const Rulebook *book, const MapRequest *request, EngineLimits limits,
                   Monitor *monitor, GError **error) {
  gboolean has_claim = request->question.kind == QUESTION_CLAIM;
  g_autoptr(Rulebook) claim =
      has_claim ? rulebook_read_condition(book, request->question.claim, NULL, error) : NULL;
  g_autoptr(Monitor) unlimited = monitor ? NULL : monitor_new(NULL, NO_TIME_LIMIT);
  g_autoptr(GArray) cells = g_array_sized_new(FALSE, FALSE, sizeof(gint64), 1);
  g_autoptr(GArray) waiting = g_array_new(FALSE, FALSE, sizeof(Waiting));
  g_autofree MapLabel *batch = g_new(MapLabel, BATCH);
  Mapping mapping = {request,           limits.memory,  monitor ? monitor : unlimited,
                     .claim = claim,    .cells = cells, .batch = batch,
                     .waiting = waiting};
  if ((has_claim && !claim) ||
      !starts_init(&mapping.starts, book, request->ranges, request->range_count, error) ||
      !map_count_starts(request->ranges, request->range_count, &mapping.total, error))
    return FALSE;
  mapping.states = state_table_new();
  gboolean is_done = label_starts(&mapping, error);
  g_clear_pointer(&mapping.solver, solver_free);
  state_table_free(mapping.states);
  return is_done;
}
