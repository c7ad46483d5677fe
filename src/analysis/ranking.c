#include "analysis/ranking.h"

#include "analysis/suggestion.h"

typedef struct {
  const Solution *solution;
  RankOrder order;
  int direction;
} Ordering;

static double greatest_measure(const Solution *solution, Move move) {
  Measure measures[MEASURES_PER_MOVE];
  double greatest = 0;
  for (guint i = position_measure(solution->position, move, measures); i-- > 0;)
    greatest = MAX(greatest, (double)measures[i].numerator / measures[i].denominator);
  return greatest;
}

static int compare_promise(const Solution *solution, Move a, Move b) {
  /* As unsigned numbers, the moves that are not suggested come last. */
  guint left = (guint)suggestion_rank(solution, a), right = (guint)suggestion_rank(solution, b);
  return (left > right) - (left < right);
}

/* A prover tells the length only of a quick loss, so one without a length is the more stubborn. */
static Result for_listing(Result result, Player mover) {
  if (result_sign_for(result, mover) < 0 && !result.has_margin &&
      result.remoteness == REMOTENESS_NONE)
    result.remoteness = G_MAXINT16;
  return result;
}

static int compare_values(const Ordering *ordering, const MoveValue *a, const MoveValue *b) {
  Player mover = ordering->solution->position->to_move;
  if (ordering->order == RANK_BY_VALUE && !result_is_known(a->result) &&
      !result_is_known(b->result))
    return compare_promise(ordering->solution, a->move, b->move);
  if (ordering->order == RANK_BY_VALUE)
    return result_compare(for_listing(b->result, mover), for_listing(a->result, mover), mover);
  if (ordering->order == RANK_BY_MOVE)
    return (a > b) - (a < b);
  if (ordering->order == RANK_BY_WINNER)
    return result_compare(result_from_winner(b->result.winner, 0),
                          result_from_winner(a->result.winner, 0), mover);
  double left = greatest_measure(ordering->solution, a->move);
  double right = greatest_measure(ordering->solution, b->move);
  return (left < right) - (left > right);
}

/* Neighbouring rows that rank alike. A heap's million takes make a few, so sorting these instead
 * of the rows keeps the window from stalling. */
typedef struct {
  const MoveValue *value; /* of the first */
  guint first, end;       /* among the moves of the solution, twins included */
} Run;

static int compare_runs(gconstpointer a, gconstpointer b, gpointer data) {
  const Ordering *ordering = data;
  return ordering->direction *
         compare_values(ordering, ((const Run *)a)->value, ((const Run *)b)->value);
}

static gboolean rank_alike(const Ordering *ordering, const MoveValue *a, const MoveValue *b) {
  gboolean results_decide =
      ordering->order == RANK_BY_WINNER ||
      (ordering->order == RANK_BY_VALUE && ordering->solution->suggestions->len == 0);
  /* Much quicker than comparing, and nearly always the case in a long list. */
  if (results_decide && memcmp(&a->result, &b->result, sizeof(Result)) == 0)
    return TRUE;
  return compare_values(ordering, a, b) == 0;
}

static GArray *find_runs(const Ordering *ordering) {
  const Solution *solution = ordering->solution;
  GArray *runs = g_array_new(FALSE, FALSE, sizeof(Run));
  for (guint first = 0, end = 0; first < solution->moves->len; first = end) {
    const MoveValue *value = solution_move(solution, first);
    for (end = first + 1; end < solution->moves->len; end++)
      if (solution_move(solution, end)->leader == end &&
          !rank_alike(ordering, value, solution_move(solution, end)))
        break;
    g_array_append_vals(runs, (&(Run){value, first, end}), 1);
  }
  return runs;
}

GArray *rank_moves(const Solution *solution, RankOrder order, gboolean reversed) {
  g_autofree guint *twins = g_new0(guint, solution->moves->len + 1);
  for (guint i = 0; i < solution->moves->len; i++)
    if (solution_move(solution, i)->leader != i)
      twins[solution_move(solution, i)->leader]++;
  Ordering ordering = {solution, order, reversed ? -1 : 1};
  g_autoptr(GArray) runs = find_runs(&ordering);
  g_array_sort_with_data(runs, compare_runs, &ordering); /* stable */
  GArray *ranked =
      g_array_set_size(g_array_new(FALSE, FALSE, sizeof(RankedMove)), solution->moves->len);
  guint count = 0;
  for (guint i = 0; i < runs->len; i++) {
    Run run = g_array_index(runs, Run, i);
    for (guint at = run.first; at < run.end; at++)
      if (solution_move(solution, at)->leader == at)
        g_array_index(ranked, RankedMove, count++) = (RankedMove){at, twins[at]};
  }
  return g_array_set_size(ranked, count);
}

GArray *ranked_twins(const Solution *solution, RankedMove row) {
  GArray *twins = g_array_new(FALSE, FALSE, sizeof(Move));
  for (guint i = row.index + 1; twins->len < row.twins; i++)
    if (solution_move(solution, i)->leader == row.index)
      g_array_append_val(twins, solution_move(solution, i)->move);
  return twins;
}
