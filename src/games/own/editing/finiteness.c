#include "games/own/editing/finiteness.h"

#include "games/own/editing/formula.h"
#include "games/own/masks/descent.h"

/* Bounds are kept this small, so that their sums and products cannot overflow. */
enum { NO_BOUND = -1, LARGE = 1 << 20 };

typedef struct {
  const Rulebook *book;
  const gint64 *values;
  const MoveLine *line;
} Scope;

static gint64 least_of(const Scope *scope, const Expr *expr);

static gint64 least_of_loop(const Scope *scope, const Loop *loop) {
  if (loop->kind == RANGE_DIVISORS || loop->kind == RANGE_DIGITS)
    return loop->kind == RANGE_DIVISORS;
  gint64 least = LARGE;
  for (guint i = 0; i < (loop->kind == RANGE_LIST ? loop->item_count : 1); i++) {
    /* One loop is not followed into another: long formulas would multiply the work. */
    gint64 item = least_of(&(Scope){scope->book, scope->values}, loop->items[i]);
    least = MIN(least, item);
  }
  return least;
}

/* A number from 0 up below which it never falls, or NO_BOUND. */
static gint64 least_of(const Scope *scope, const Expr *expr) {
  guint heap = rulebook_count_definitions(scope->book);
  if (expr->op == OP_NUMBER)
    return CLAMP(expr->value, NO_BOUND, LARGE);
  if (expr->op == OP_NAME && expr->value < scope->book->constant_count)
    return CLAMP(scope->values[expr->value], NO_BOUND, LARGE);
  for (guint i = 0; scope->line && i < scope->line->loop_count; i++)
    if (expr_is_slot(expr, scope->line->loops[i].slot))
      return least_of_loop(scope, &scope->line->loops[i]);
  if (expr->op == OP_NAME)
    return expr->value < heap ? 0 : NO_BOUND;
  if (expr->op != OP_ADD && expr->op != OP_MULTIPLY && expr->op != OP_POWER)
    return NO_BOUND;
  gint64 left = least_of(scope, expr->left), right = least_of(scope, expr->right);
  if (left < 0 || right < 0)
    return NO_BOUND;
  return expr->op == OP_POWER ? MIN(left, 1)
                              : MIN(expr->op == OP_ADD ? left + right : left * right, LARGE);
}

/* A number counts in the total unless some move sets it anew, as one that remembers a move does. */
static gboolean counts(const Rulebook *book, guint number) {
  for (const MoveLine *line = book->moves; line < book->moves + book->move_count; line++)
    for (const Effect *effect = line->effects; effect < line->effects + line->effect_count;
         effect++)
      if (effect->number == number &&
          (effect->value->op < OP_ADD || effect->value->op > OP_DIVIDE ||
           !expr_is_slot(effect->value->left, book->constant_count + number)))
        return FALSE;
  return TRUE;
}

static gboolean ends_at_zero(const Scope *scope, guint slot) {
  for (guint i = 0; i < scope->book->ending_count; i++) {
    const Expr *end = scope->book->endings[i].condition;
    if (end && (end->op == OP_LESS || end->op == OP_AT_MOST) && expr_is_slot(end->left, slot) &&
        least_of(scope, end->right) >= (end->op == OP_LESS))
      return TRUE;
    if (end && end->op == OP_EQUAL && expr_is_slot(end->left, slot) &&
        expr_is_number(end->right, 0))
      return TRUE;
  }
  return FALSE;
}

/* "h -> i, h - k - i": the last piece is what the others leave, and `k` is taken away. */
static gboolean wears_heap(const Scope *scope) {
  const MoveLine *line = scope->line;
  const Expr *rest = line->pieces[line->piece_count - 1];
  guint heap = rulebook_count_definitions(scope->book);
  gboolean is_paid = line->piece_count == 1;
  gint64 taken = 0;
  for (; rest->op == OP_SUBTRACT && line->piece_count <= 2; rest = rest->left)
    if (!is_paid && expr_is_same(rest->right, line->pieces[0]))
      is_paid = TRUE;
    else if (least_of(scope, rest->right) < 0)
      return FALSE;
    else
      taken += least_of(scope, rest->right);
  if (!is_paid || !expr_is_slot(rest, heap))
    return FALSE;
  /* A split takes nothing, but heaps can be parted only so often. */
  Expr one = {OP_NUMBER, 1}, all_but_one = {OP_SUBTRACT, 0, rest, &one};
  return taken > 0 ||
         (line->piece_count == 2 && line->loop_count == 1 && line->loops->kind == RANGE_INTERVAL &&
          expr_is_slot(line->pieces[0], line->loops->slot) &&
          least_of(scope, line->pieces[0]) > 0 &&
          expr_is_same(line->loops->items[1], &all_but_one));
}

static gboolean lowers_total(const Scope *scope) {
  const MoveLine *line = scope->line;
  gint64 fall = 0;
  for (const Effect *effect = line->effects; effect < line->effects + line->effect_count;
       effect++) {
    const Expr *value = effect->value;
    if (!counts(scope->book, effect->number))
      continue;
    gint64 least = least_of(scope, value->right);
    if (value->op == OP_SUBTRACT && least >= 0)
      fall += least;
    else if (value->op == OP_DIVIDE && least >= 2)
      fall += ends_at_zero(scope, (guint)value->left->value);
    else if (value->op == OP_ADD && value->right->op == OP_NUMBER && least < LARGE)
      fall -= MAX(least, 0);
    else
      return FALSE;
  }
  return line->piece_count ? fall >= 0 && wears_heap(scope) : fall > 0;
}

static gboolean raises_total(const Scope *scope) {
  const MoveLine *line = scope->line;
  gboolean rises = FALSE;
  for (const Effect *effect = line->effects; effect < line->effects + line->effect_count;
       effect++) {
    const Expr *value = effect->value;
    if (!counts(scope->book, effect->number))
      continue;
    gint64 least = least_of(scope, value->right);
    if (value->op == OP_ADD && least >= 0)
      rises = rises || least > 0;
    else if (value->op == OP_MULTIPLY && least >= 1)
      rises = rises || (least > 1 && scope->values[value->left->value] > 0);
    else
      return FALSE;
  }
  return rises;
}

static gboolean is_term_of(const Expr *sum, guint slot) {
  return sum->op == OP_ADD ? is_term_of(sum->left, slot) || is_term_of(sum->right, slot)
                           : expr_is_slot(sum, slot);
}

static gboolean is_bounded(const Scope *scope, guint slot) {
  const Rulebook *book = scope->book;
  for (guint i = 0; i < book->ending_count; i++) {
    const Expr *end = book->endings[i].condition;
    if (end && (end->op == OP_LESS || end->op == OP_AT_MOST) && is_term_of(end->right, slot) &&
        least_of(scope, end->right) >= 0 &&
        !expr_reads(end->left, book->constant_count, RULEBOOK_MOST_SLOTS))
      return TRUE;
  }
  return FALSE;
}

gboolean own_play_must_end(const Rulebook *book, const gint64 *values) {
  if (book->has_board && pictures_must_end(book))
    return TRUE;
  gboolean falls = !book->has_board, rises = falls;
  for (guint i = 0; i < book->move_count; i++) {
    Scope scope = {book, values, &book->moves[i]};
    falls = falls && lowers_total(&scope);
    rises = rises && raises_total(&scope);
  }
  for (guint i = 0; rises && i < book->number_count; i++)
    rises = !counts(book, i) || is_bounded(&(Scope){book, values}, book->constant_count + i);
  return falls || rises;
}
