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

static int compare_rows(gconstpointer a, gconstpointer b, gpointer data) {
  const Ordering *ordering = data;
  return ordering->direction *
         compare_values(ordering, solution_move(ordering->solution, ((const RankedMove *)a)->index),
                        solution_move(ordering->solution, ((const RankedMove *)b)->index));
}

GArray *rank_moves(const Solution *solution, RankOrder order, gboolean reversed) {
  g_autofree guint *members = g_new0(guint, solution->moves->len + 1);
  for (guint i = 0; i < solution->moves->len; i++)
    members[solution_move(solution, i)->leader]++;
  GArray *rows = g_array_new(FALSE, FALSE, sizeof(RankedMove));
  for (guint i = 0; i < solution->moves->len; i++)
    if (members[i])
      g_array_append_vals(rows, (&(RankedMove){i, members[i] - 1}), 1);
  Ordering ordering = {solution, order, reversed ? -1 : 1};
  g_array_sort_with_data(rows, compare_rows, &ordering); /* stable */
  return rows;
}

GArray *ranked_twins(const Solution *solution, RankedMove row) {
  GArray *twins = g_array_new(FALSE, FALSE, sizeof(Move));
  for (guint i = row.index + 1; twins->len < row.twins; i++)
    if (solution_move(solution, i)->leader == row.index)
      g_array_append_val(twins, solution_move(solution, i)->move);
  return twins;
}
