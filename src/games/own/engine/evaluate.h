/* Expressions, evaluated for a whole stretch of values at once.
 *
 * Each name stands for `at + step × t`, for t from 0 below `span`, and so does the result. Where
 * that cannot be, as when a comparison turns or the name is squared, the span is cut short, at
 * worst to one value. So a loop of a million moves, or a row of a table, is a few straight pieces,
 * and a plain number is the case of no steps. */
#pragma once

#include "games/own/notation/rulebook.h"

__extension__ typedef __int128 Wide;

#define MOST_SPAN ((gint64)1 << 61)

typedef struct {
  gint64 at, step;
} Linear;

/* Why something has no value. */
typedef enum {
  TROUBLE_NONE,
  TROUBLE_OVERFLOW,
  TROUBLE_DIVISION,
  TROUBLE_POWER,
  TROUBLE_ROOT,
  TROUBLE_TOO_MANY, /* moves in one position, or tries to find them */
} Trouble;

typedef struct {
  Linear slots[RULEBOOK_MOST_SLOTS];
  gint64 span;     /* from 1 to MOST_SPAN; it only shrinks */
  Trouble trouble; /* the first; it is that of t = 0, and makes every result meaningless */
} Evaluation;

static inline void evaluation_begin(Evaluation *evaluation, gint64 span) {
  evaluation->span = span;
  evaluation->trouble = TROUBLE_NONE;
}

static inline gint64 linear_at(Linear value, gint64 t) {
  return (gint64)(value.at + (Wide)value.step * t);
}

/* Whether `at + step × t` is at least 0; the span ends where that changes. */
static inline gboolean evaluation_holds(Evaluation *evaluation, Wide at, Wide step) {
  if (step != 0 && (at + step * (evaluation->span - 1) >= 0) != (at >= 0))
    evaluation->span = (gint64)(at >= 0 ? at / -step + 1 : (step - 1 - at) / step);
  return at >= 0;
}

Linear evaluate(const Expr *expr, Evaluation *evaluation);
gboolean evaluate_condition(const Expr *expr, Evaluation *evaluation);

/* Sets the flag of each slot that an expression reads; `expr` may be NULL. */
void expr_mark_names(const Expr *expr, gboolean *is_read);

/* A translated sentence. */
char *trouble_describe(Trouble trouble);
