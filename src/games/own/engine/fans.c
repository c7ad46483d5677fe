#include "games/own/engine/fans.h"

/* How an expression follows two names; a bent one is made of a few straight pieces. */
typedef enum { SHAPE_FIXED, SHAPE_STRAIGHT, SHAPE_BENT, SHAPE_CROOKED } Shape;

static Shape shape_of(const Expr *expr, guint slot, guint other_slot) {
  if (!expr || expr->op == OP_NUMBER)
    return SHAPE_FIXED;
  if (expr->op == OP_NAME)
    return expr->value == slot || expr->value == other_slot ? SHAPE_STRAIGHT : SHAPE_FIXED;
  Shape left = shape_of(expr->left, slot, other_slot);
  Shape right = shape_of(expr->right, slot, other_slot), worse = MAX(left, right);
  if (worse == SHAPE_FIXED || expr->op == OP_ADD || expr->op == OP_SUBTRACT ||
      expr->op == OP_NEGATE || (expr->op == OP_MULTIPLY && MIN(left, right) == SHAPE_FIXED))
    return worse;
  return expr->op == OP_MIN || expr->op == OP_MAX || expr->op == OP_ABS ? MAX(worse, SHAPE_BENT)
                                                                        : SHAPE_CROOKED;
}

gboolean fan_suits(const Rulebook *book, const MoveLine *line, guint along) {
  const Loop *loop = line->loops;
  guint slot = book->constant_count + along;
  gboolean suits = line->loop_count == 1 && loop->kind == RANGE_INTERVAL && !line->condition;
  for (guint i = 0; suits && i < loop->item_count; i++)
    suits = shape_of(loop->items[i], slot, loop->slot) <= SHAPE_BENT;
  for (guint i = 0; suits && i < line->effect_count; i++)
    suits = shape_of(line->effects[i].value, slot, loop->slot) <= SHAPE_STRAIGHT;
  return suits;
}

static gboolean reach(Mover *mover, const Box *box, Linear value, MoveRun *run, Linear *index) {
  mover->evaluation.slots[run->line->loops->slot] = value;
  return mover_try(mover, run) && !run->trouble &&
         box_locate(box, run->numbers, &mover->evaluation, index);
}

/* Whether one more step from these numbers leaves the box. */
static gboolean is_at_edge(const Box *box, const Linear *numbers, const gint64 *steps,
                           Evaluation *evaluation) {
  Linear beyond[RULEBOOK_MOST_NUMBERS] = {0}, index;
  for (guint i = 0; i < box->count; i++) {
    beyond[i].step = numbers[i].step;
    if (__builtin_add_overflow(numbers[i].at, steps[i], &beyond[i].at))
      return TRUE;
  }
  return !box_locate(box, beyond, evaluation, &index);
}

gboolean fan_spread(Fan *fan, const MoveLine *line, Mover *mover, const Box *box, Rays *rays) {
  Evaluation *evaluation = &mover->evaluation;
  Linear from = evaluate(line->loops->items[0], evaluation);
  Linear to = evaluate(line->loops->items[1], evaluation), last;
  Wide gaps = (Wide)to.at - from.at, growth = (Wide)to.step - from.step;
  MoveRun near = {line}, far = {line};
  *fan = (Fan){0};
  if (evaluation->trouble || !evaluation_holds(evaluation, gaps, growth))
    return !evaluation->trouble;
  if (!evaluation_holds(evaluation, BOX_MOST_CELLS - gaps, -growth) ||
      !reach(mover, box, from, &near, &fan->first) || !reach(mover, box, to, &far, &last))
    return FALSE;
  /* Single moves show no direction. */
  if (!evaluation_holds(evaluation, gaps - 1, growth)) {
    fan->count.at = 1;
    return TRUE;
  }
  gint64 steps[RULEBOOK_MOST_NUMBERS] = {0}, back[RULEBOOK_MOST_NUMBERS] = {0};
  for (guint i = 0; i < box->count; i++) {
    steps[i] = (far.numbers[i].at - near.numbers[i].at) / (gint64)gaps;
    back[i] = -steps[i];
  }
  fan->ray.step = (last.at - fan->first.at) / (gint64)gaps;
  /* A short loop is scanned, and leaves the few tables to the long ones. */
  gboolean is_long = gaps + MAX(growth, 0) * (evaluation->span - 1) >= SHORTEST_RAY;
  if (is_long && is_at_edge(box, far.numbers, steps, evaluation)) {
    fan->ray.kept = rays_keep(rays, box, steps);
  } else if (is_long && is_at_edge(box, near.numbers, back, evaluation)) {
    fan->first = last;
    fan->ray = (Ray){-fan->ray.step, rays_keep(rays, box, back)};
  }
  fan->count = fan->ray.step ? (Linear){(gint64)gaps + 1, evaluation->span > 1 ? (gint64)growth : 0}
                             : (Linear){1};
  return TRUE;
}
