/* Expressions of a rulebook as a textbook prints them: "a + b ≥ 77", "⌊√n⌋", "n is even". */
#pragma once

#include "games/own/notation/rulebook.h"

/* What stands for each slot. */
typedef struct {
  const gint64 *values; /* shown in the place of the first `value_count` names */
  guint value_count;
  const char *names[RULEBOOK_MOST_SLOTS];
} Naming;

/* Constants are shown by their values. `line` brings its own names, and may be NULL. */
Naming naming_of(const Rulebook *book, const gint64 *values, const MoveLine *line);

char *formula_number(gint64 value);
char *formula_value(const Naming *naming, const Expr *expr);
char *formula_condition(const Naming *naming, const Expr *expr);

static inline gboolean expr_is_number(const Expr *expr, gint64 value) {
  return expr->op == OP_NUMBER && expr->value == value;
}

static inline gboolean expr_is_slot(const Expr *expr, guint slot) {
  return expr->op == OP_NAME && expr->value == slot;
}

/* The amount by which `value` changes the slot, or NULL if it does something else. */
static inline const Expr *expr_amount(const Expr *value, guint slot) {
  return value->op >= OP_ADD && value->op <= OP_DIVIDE && expr_is_slot(value->left, slot)
             ? value->right
             : NULL;
}

/* Either may be NULL. */
gboolean expr_is_same(const Expr *a, const Expr *b);
/* Whether it reads a slot from `first` to `last`. */
gboolean expr_reads(const Expr *expr, guint first, guint last);
