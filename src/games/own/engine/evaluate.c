#include "games/own/engine/evaluate.h"

#include <math.h>

#include "base/i18n.h"
#include "games/own/engine/limits.h"

static Linear give_up(Evaluation *evaluation, Trouble trouble) {
  if (!evaluation->trouble)
    evaluation->trouble = trouble;
  evaluation->span = 1;
  return (Linear){0};
}

static Linear fit(Evaluation *evaluation, Wide at, Wide step) {
  if (at != (gint64)at)
    return give_up(evaluation, TROUBLE_OVERFLOW);
  if (step != (gint64)step) {
    evaluation->span = 1;
  } else if (step != 0) {
    evaluation_holds(evaluation, G_MAXINT64 - at, -step);
    evaluation_holds(evaluation, at - G_MININT64, step);
  }
  return (Linear){(gint64)at, evaluation->span > 1 ? (gint64)step : 0};
}

static gboolean is_at_most(Evaluation *evaluation, Linear a, Linear b) {
  return evaluation_holds(evaluation, (Wide)b.at - a.at, (Wide)b.step - a.step);
}

static gboolean is_equal(Evaluation *evaluation, Linear a, Linear b) {
  return is_at_most(evaluation, a, b) && is_at_most(evaluation, b, a);
}

static gboolean is_true(Evaluation *evaluation, Linear value) {
  return !is_equal(evaluation, value, (Linear){0});
}

static gint64 power_modulo(gint64 base, gint64 exponent, gint64 modulus) {
  Wide result = 1;
  for (Wide square = base; exponent; exponent /= 2, square = square * square % modulus)
    if (exponent % 2)
      result = result * square % modulus;
  return (gint64)result;
}

/* Miller and Rabin's test, which these twelve bases make exact for all numbers of 64 bits. */
static gboolean is_prime(gint64 number) {
  static const int bases[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
  if (number < 2)
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS(bases); i++)
    if (number % bases[i] == 0)
      return number == bases[i];
  int twos = __builtin_ctzll((guint64)number - 1);
  for (gsize i = 0; i < G_N_ELEMENTS(bases) && number >= 41 * 41; i++) {
    Wide value = power_modulo(bases[i], (number - 1) >> twos, number);
    gboolean passes = value == 1;
    for (int round = 0; round < twos && !passes; round++, value = value * value % number)
      passes = value == number - 1;
    if (!passes)
      return FALSE;
  }
  return TRUE;
}

static gint64 root_of(gint64 number) {
  gint64 root = (gint64)sqrt((double)number) + 1;
  while ((Wide)root * root > number)
    root--;
  return root;
}

static gint64 digit_sum(gint64 number) {
  gint64 sum = 0;
  for (; number; number /= 10)
    sum += ABS(number % 10);
  return sum;
}

static Wide common_divisor(gint64 a, gint64 b) {
  while (b) {
    gint64 rest = b == -1 ? 0 : a % b;
    a = b;
    b = rest;
  }
  return ABS((Wide)a);
}

static Linear raise_to(Evaluation *evaluation, gint64 base, gint64 exponent) {
  if (exponent < 0)
    return give_up(evaluation, TROUBLE_POWER);
  if (base >= -1 && base <= 1 && exponent > 2)
    exponent = 2 - exponent % 2;
  Wide result = 1;
  for (; exponent > 0 && result == (gint64)result; exponent--)
    result *= base;
  return fit(evaluation, result, 0);
}

static Linear divide(Evaluation *evaluation, Op op, gint64 a, gint64 b) {
  if (b == 0)
    return give_up(evaluation, TROUBLE_DIVISION);
  Wide quotient = b == -1 ? -(Wide)a : a / b - (a % b != 0 && (a < 0) != (b < 0));
  return fit(evaluation, op == OP_DIVIDE ? quotient : a - quotient * b, 0);
}

/* What is not straight is worked out one value at a time. */
static Linear apply_crooked(Evaluation *evaluation, Op op, Linear a, Linear b) {
  if (a.step || b.step)
    evaluation->span = 1;
  switch (op) {
  case OP_ISQRT:
    return a.at < 0 ? give_up(evaluation, TROUBLE_ROOT) : (Linear){root_of(a.at)};
  case OP_PRIME:
    return (Linear){is_prime(a.at)};
  case OP_DIGITSUM:
    return (Linear){digit_sum(a.at)};
  case OP_POWER:
    return raise_to(evaluation, a.at, b.at);
  case OP_GCD:
    return fit(evaluation, common_divisor(a.at, b.at), 0);
  case OP_XOR:
    return (Linear){a.at ^ b.at};
  default:
    return divide(evaluation, op, a.at, b.at);
  }
}

static Linear apply(Evaluation *evaluation, Op op, Linear a, Linear b) {
  switch (op) {
  case OP_ADD:
    return fit(evaluation, (Wide)a.at + b.at, (Wide)a.step + b.step);
  case OP_SUBTRACT:
    return fit(evaluation, (Wide)a.at - b.at, (Wide)a.step - b.step);
  case OP_MULTIPLY:
    if (a.step && b.step)
      evaluation->span = 1;
    return fit(evaluation, (Wide)a.at * b.at, a.step ? (Wide)a.step * b.at : (Wide)a.at * b.step);
  case OP_ABS:
    return is_at_most(evaluation, b, a) ? a : fit(evaluation, -(Wide)a.at, -(Wide)a.step);
  case OP_NEGATE:
    return fit(evaluation, -(Wide)a.at, -(Wide)a.step);
  case OP_NOT:
    return (Linear){!is_true(evaluation, a)};
  case OP_EQUAL:
  case OP_UNEQUAL:
    return (Linear){is_equal(evaluation, a, b) == (op == OP_EQUAL)};
  case OP_LESS:
    return (Linear){!is_at_most(evaluation, b, a)};
  case OP_AT_MOST:
    return (Linear){is_at_most(evaluation, a, b)};
  case OP_MIN:
  case OP_MAX:
    return is_at_most(evaluation, a, b) == (op == OP_MIN) ? a : b;
  default:
    return apply_crooked(evaluation, op, a, b);
  }
}

static inline Linear operand(const Expr *expr, Evaluation *evaluation) {
  if (expr->op == OP_NUMBER)
    return (Linear){expr->value};
  return expr->op == OP_NAME ? evaluation->slots[expr->value] : evaluate(expr, evaluation);
}

Linear evaluate(const Expr *expr, Evaluation *evaluation) {
  if (expr->op <= OP_NAME)
    return operand(expr, evaluation);
  Linear left = operand(expr->left, evaluation);
  if (expr->op == OP_AND || expr->op == OP_OR)
    return is_true(evaluation, left) == (expr->op == OP_OR) ? left
                                                            : operand(expr->right, evaluation);
  return apply(evaluation, expr->op, left,
               expr->op > OP_OR ? operand(expr->right, evaluation) : (Linear){0});
}

gboolean evaluate_condition(const Expr *expr, Evaluation *evaluation) {
  return is_true(evaluation, evaluate(expr, evaluation));
}

void expr_mark_names(const Expr *expr, gboolean *is_read) {
  if (expr && expr->op == OP_NAME) {
    is_read[expr->value] = TRUE;
  } else if (expr && expr->op != OP_NUMBER) {
    expr_mark_names(expr->left, is_read);
    expr_mark_names(expr->right, is_read);
  }
}

char *trouble_describe(Trouble trouble) {
  switch (trouble) {
  case TROUBLE_OVERFLOW:
    return g_strdup(_("A number grows past 9,223,372,036,854,775,807."));
  case TROUBLE_DIVISION:
    return g_strdup(_("There is a division by zero."));
  case TROUBLE_POWER:
    return g_strdup(_("A power is negative."));
  case TROUBLE_ROOT:
    return g_strdup(_("There is a square root of a negative number."));
  default:
    return g_strdup_printf(_("One position may have at most %d moves, found in %d tries."),
                           OWN_MOST_MOVES, OWN_MOST_TRIES);
  }
}
