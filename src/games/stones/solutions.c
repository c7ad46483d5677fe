/* The key of a problem with stones, as a pupil would write it: which positions lose and why, the
 * move to one of them, and how to go on. */
#include <string.h>

#include "analysis/problems/losing.h"
#include "analysis/reason.h"
#include "base/i18n.h"
#include "games/stones/engine/sum.h"
#include "games/stones/entry.h"
#include "games/stones/labelling.h"

enum {
  MOST_LABELLED = 20000, /* in search of a period */
  MOST_PERIOD = 24,      /* a longer one is of no use to a pupil */
  MOST_LISTED = 30,
  MOST_SOLUTIONS = 30
};

typedef enum { BY_HEAP, BY_NIM_SUM, BY_GRUNDY, BY_LIST } Argument;

typedef struct {
  const Setter *setter;
  const StonesSettings *settings;
  Argument argument;
  Labelling *labels; /* for BY_HEAP */
  HeapTable *values; /* for BY_NIM_SUM and BY_GRUNDY */
} Solver;

static void add_number(GString *list, int number) {
  g_string_append_printf(list, "%s%d", list->len ? ", " : "", number);
}

/* Takes `sentence`, which may be NULL. */
static void add(GString *text, char *sentence) {
  reason_append(text, sentence);
  g_free(sentence);
}

static gboolean has_pattern(const Solver *solver) {
  const Labelling *labels = solver->labels;
  return labels->period > 1 && labels->period <= MOST_PERIOD;
}

/* The least heap from which the period holds that has this remainder and a move. */
static int heap_with_remainder(const Solver *solver, int remainder) {
  int heap = remainder;
  while (heap < solver->labels->preperiod || heap < solver->settings->takes[0])
    heap += solver->labels->period;
  return heap;
}

/* Past the first period it rests on the proof of the period. */
static gboolean heap_wins(const Labelling *labels, int heap) {
  if (labels->period != PERIOD_UNPROVED && heap >= labels->preperiod)
    heap = labels->preperiod + (heap - labels->preperiod) % labels->period;
  return labels->wins[heap];
}

/* "1 → 1, 3 → 1": for each winning remainder, a take that always leaves a losing one. */
static char *list_takes(const Solver *solver) {
  GString *list = g_string_new(NULL);
  for (int remainder = 0; remainder < solver->labels->period; remainder++) {
    int heap = heap_with_remainder(solver, remainder);
    for (int i = 0; i < stones_count_takes(solver->settings, heap); i++) {
      int take = solver->settings->takes[i];
      if (heap_wins(solver->labels, heap - take))
        continue;
      g_string_append(list, list->len ? "; " : "");
      g_string_append_printf(list, _("with the remainder %d, take %d"), remainder, take);
      break;
    }
  }
  return g_string_free(list, FALSE);
}

static void add_pattern(GString *text, const Solver *solver) {
  const Labelling *labels = solver->labels;
  g_autoptr(GString) losing = g_string_new(NULL);
  for (int remainder = 0; remainder < labels->period; remainder++)
    if (!heap_wins(labels, heap_with_remainder(solver, remainder)))
      add_number(losing, remainder);
  g_autofree char *kind =
      g_str_equal(losing->str, "0")
          ? g_strdup_printf(_("the multiples of %d"), labels->period)
          : g_strdup_printf(strchr(losing->str, ',')
                                ? _("those that, divided by %d, leave one of the remainders %s")
                                : _("those that, divided by %d, leave the remainder %s"),
                            labels->period, losing->str);
  if (labels->preperiod > 0) {
    add(text, g_strdup_printf(_("From %d on they are exactly %s."), labels->preperiod, kind));
    reason_append(text, _("This goes on for ever: each label follows from the few before it, and "
                          "those have come round again."));
    return;
  }
  g_autofree char *takes = list_takes(solver);
  add(text, g_strdup_printf(_("They are exactly %s. Indeed, no move leads from one such heap to "
                              "another, and from any other heap that has a move one can be "
                              "reached: %s."),
                            kind, takes));
}

static void add_losing_heaps(GString *text, const Solver *solver) {
  const Labelling *labels = solver->labels;
  int end = has_pattern(solver) ? labels->preperiod + 3 * labels->period : labels->count;
  g_autoptr(GString) list = g_string_new(NULL);
  for (int heap = 0, count = 0; heap < end && count < MOST_LISTED; heap++) {
    count += heap_wins(labels, heap) ? 0 : 1;
    if (!heap_wins(labels, heap))
      add_number(list, heap);
  }
  add(text, g_strdup_printf(solver->settings->takes_any ? _("The only losing heap is %s.")
                                                        : _("The losing heaps are %s, …"),
                            list->str));
  if (has_pattern(solver))
    add_pattern(text, solver);
}

static void add_values(GString *text, const Solver *solver) {
  g_autoptr(GString) list = g_string_new(NULL);
  int last = MIN(solver->settings->largest_heap, MOST_LISTED);
  for (int heap = 0; heap <= last; heap++)
    add_number(list, heap_table_get(solver->values, heap));
  add(text, g_strdup_printf(_("Give each heap a value: the least of 0, 1, 2, … that is not the "
                              "value of a heap that one move can leave. The heaps from 0 to %d get "
                              "%s."),
                            last, list->str));
}

static char *tell_theory(const Solver *solver) {
  GString *text = g_string_new(NULL);
  if (solver->argument == BY_HEAP || solver->argument == BY_LIST) {
    reason_append(text,
                  solver->settings->last_loses
                      ? _("Work back from the end, where the player who cannot move has won.")
                      : _("Work back from the end, where the player who cannot move has lost."));
    reason_append(text, _("A position is winning for the player to move if some move leads to a "
                          "losing one, and losing if every move leads to a winning one."));
    if (solver->argument == BY_HEAP)
      add_losing_heaps(text, solver);
    return g_string_free(text, FALSE);
  }
  reason_append(text, solver->argument == BY_GRUNDY ? NULL : _("The value of a heap is its size."));
  if (solver->argument == BY_GRUNDY)
    add_values(text, solver);
  reason_append(text, _("Write the values in binary and add them without carrying: that is their "
                        "nim-sum. The losing positions are those with the nim-sum 0. Indeed, a "
                        "move changes one value, and so spoils a sum of 0; and any other sum is "
                        "made 0 by a move in a heap whose value has the sum’s highest digit."));
  if (solver->settings->last_loses)
    reason_append(text, _("The one exception is when no heap has more than one stone: then the "
                          "losing positions are those with an odd number of stones."));
  return g_string_free(text, FALSE);
}

static char *tell_nim_sum(const Solver *solver, const Position *position) {
  g_autoptr(GString) values = g_string_new(NULL);
  int sum = 0, stones = 0, largest = 0;
  for (int i = 0; i < solver->settings->heap_count; i++) {
    int heap = stones_heaps(position)[i], value = heap_table_get(solver->values, heap);
    add_number(values, value);
    sum ^= value;
    stones += heap;
    largest = MAX(largest, heap);
  }
  if (solver->settings->last_loses && largest <= 1)
    return g_strdup_printf(_("No heap has more than one stone, and their number is %d."), stones);
  return g_strdup_printf(_("The values %s have the nim-sum %d."), values->str, sum);
}

/* What shows whether the position is one of those that the theory names; or NULL. */
static char *tell_sign(const Solver *solver, const Position *position) {
  if (solver->values)
    return tell_nim_sum(solver, position);
  int heap = stones_heaps(position)[0];
  if (!solver->labels || !has_pattern(solver) ||
      heap < MAX(solver->labels->preperiod, solver->labels->period))
    return NULL;
  return g_strdup_printf(_("Divided by %d, it leaves the remainder %d."), solver->labels->period,
                         heap % solver->labels->period);
}

static void add_sequel(GString *text, const Solver *solver, const Position *lost) {
  const Setter *setter = solver->setter;
  if (engine_value(setter->engine, lost, SCOPE_VALUE, setter->monitor).remoteness == 1) {
    reason_append(text, _("Every reply loses at once."));
    return;
  }
  g_autofree char *answers =
      losing_tell_answers(setter->engine, lost, stones_name_heaps, setter->monitor);
  add(text, g_strdup_printf(_("Whatever the opponent leaves, the winner goes back to a losing "
                              "position: %s."),
                            answers));
  char *list = solver->values || (solver->labels && has_pattern(solver))
                   ? NULL
                   : losing_tell_list(setter->engine, lost, stones_name_heaps, setter->monitor);
  g_autoptr(GPtrArray) rest = losing_list(setter->engine, lost, 2, setter->monitor);
  if (list)
    add(text, list);
  else if (!rest)
    reason_append(text, _("So it goes on to the end."));
}

static char *tell_move(const Solver *solver, const Position *position, Move move) {
  g_autoptr(Position) next = position_after(position, move);
  g_autofree char *left = stones_name_heaps(next);
  int take = stones_move_take(move);
  GString *text = g_string_new(NULL);
  add(text, solver->settings->heap_count == 1
                ? g_strdup_printf(_("Take %d and leave %s, a losing heap."), take, left)
                : g_strdup_printf(_("Take %d from heap %d and leave %s, a losing position."), take,
                                  stones_move_heap(move) + 1, left));
  if (position_is_over(next)) {
    reason_append(text, _("The opponent cannot move."));
  } else {
    add(text, tell_sign(solver, next));
    add_sequel(text, solver, next);
  }
  return g_string_free(text, FALSE);
}

static void add_reasons(const Solver *solver, Problem *problem) {
  g_autoptr(GArray) moves = problem_leaders(problem);
  for (guint i = 0; i < MIN(moves->len, MOST_SOLUTIONS); i++)
    g_ptr_array_add(problem->reasons,
                    tell_move(solver, problem->position, g_array_index(moves, Move, i)));
  if (moves->len > 0)
    return;
  g_autofree char *name = stones_name_heaps(problem->position);
  GString *text = g_string_new(NULL);
  g_string_printf(text, _("The position %s is a losing one."), name);
  add(text, tell_sign(solver, problem->position));
  add_sequel(text, solver, problem->position);
  g_ptr_array_add(problem->reasons, g_string_free(text, FALSE));
}

gboolean stones_explain(const Setter *setter, Problem *problem) {
  const Game *game = problem->position->game;
  const StonesSettings *settings = stones_settings(game);
  Argument argument = settings->heap_count == 1    ? BY_HEAP
                      : settings->takes_any        ? BY_NIM_SUM
                      : heap_sum_applies(settings) ? BY_GRUNDY
                                                   : BY_LIST;
  g_autoptr(Labelling) labels =
      argument == BY_HEAP ? label_stones(game, MOST_LABELLED, setter->monitor) : NULL;
  g_autoptr(HeapTable) values = argument == BY_NIM_SUM || argument == BY_GRUNDY
                                    ? heap_table_new(settings, HEAP_GRUNDY)
                                    : NULL;
  int largest = settings->largest_heap;
  for (int i = 0; i < settings->heap_count; i++)
    largest = MAX(largest, stones_heaps(problem->position)[i]);
  if ((values && !heap_table_fill(values, largest, setter->monitor)) ||
      monitor_stopped(setter->monitor))
    return FALSE;
  Solver solver = {setter, settings, argument, labels, values};
  problem->theory = tell_theory(&solver);
  add_reasons(&solver, problem);
  return TRUE;
}
