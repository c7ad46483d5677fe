#include "games/own/editing/formula.h"

#include "base/i18n.h"

/* How tightly a formula holds together. One that is looser than its place asks gets brackets. */
typedef enum { BIND_ANY, BIND_SUM, BIND_PRODUCT, BIND_POWER, BIND_ATOM } Binding;

Naming naming_of(const Rulebook *book, const gint64 *values, const MoveLine *line) {
  Naming naming = {values, book->constant_count};
  guint count = rulebook_count_definitions(book);
  for (guint i = 0; i < count; i++)
    naming.names[i] = book->definitions[i].name;
  if (line && line->piece_count)
    naming.names[count] = line->heap_name;
  for (guint i = 0; line && i < line->loop_count; i++)
    naming.names[line->loops[i].slot] = line->loops[i].name;
  return naming;
}

gboolean expr_is_same(const Expr *a, const Expr *b) {
  if (!a || !b)
    return a == b;
  if (a->op == OP_NUMBER || a->op == OP_NAME)
    return a->op == b->op && a->value == b->value;
  return a->op == b->op && expr_is_same(a->left, b->left) && expr_is_same(a->right, b->right);
}

gboolean expr_reads(const Expr *expr, guint first, guint last) {
  if (!expr)
    return FALSE;
  if (expr->op == OP_NAME)
    return expr->value >= first && expr->value <= last;
  return expr_reads(expr->left, first, last) || expr_reads(expr->right, first, last);
}

char *formula_number(gint64 value) {
  g_autofree char *digits = g_strdup_printf("%" G_GINT64_FORMAT, value);
  return value < 0 ? g_strconcat("−", digits + 1, NULL) : g_steal_pointer(&digits);
}

static char *bracket_if(gboolean needed, char *text) {
  g_autofree char *inner = text;
  return needed ? g_strconcat("(", inner, ")", NULL) : g_steal_pointer(&inner);
}

/* Each sign stands before, between or after the operands. */
static const struct {
  const char *before, *between, *after;
  Binding whole, left, right;
} shapes[OP_XOR + 1] = {
    [OP_NEGATE] = {"−", "", "", BIND_ANY, BIND_POWER},
    [OP_ABS] = {"|", "", "|", BIND_ATOM},
    [OP_ISQRT] = {"⌊√", "", "⌋", BIND_ATOM, BIND_ATOM},
    [OP_DIGITSUM] = {"digitsum(", "", ")", BIND_ATOM},
    [OP_AND] = {"(", " and ", ")", BIND_ATOM},
    [OP_OR] = {"(", " or ", ")", BIND_ATOM},
    [OP_ADD] = {"", " + ", "", BIND_SUM, BIND_SUM, BIND_SUM},
    [OP_SUBTRACT] = {"", " − ", "", BIND_SUM, BIND_SUM, BIND_PRODUCT},
    [OP_MULTIPLY] = {"", " × ", "", BIND_PRODUCT, BIND_PRODUCT, BIND_PRODUCT},
    [OP_DIVIDE] = {"⌊", " / ", "⌋", BIND_ATOM, BIND_PRODUCT, BIND_POWER},
    [OP_REMAINDER] = {"", " mod ", "", BIND_ANY, BIND_POWER, BIND_POWER},
    [OP_POWER] = {"", "^", "", BIND_POWER, BIND_ATOM, BIND_ATOM},
    [OP_MIN] = {"min(", ", ", ")", BIND_ATOM},
    [OP_MAX] = {"max(", ", ", ")", BIND_ATOM},
    [OP_GCD] = {"gcd(", ", ", ")", BIND_ATOM},
    [OP_XOR] = {"xor(", ", ", ")", BIND_ATOM},
};

static char *value_in(const Naming *naming, const Expr *expr, Binding place) {
  if (expr->op == OP_NAME && expr->value >= naming->value_count)
    return g_strdup(naming->names[expr->value]);
  if (expr->op == OP_NAME || expr->op == OP_NUMBER) {
    gint64 value = expr->op == OP_NAME ? naming->values[expr->value] : expr->value;
    return bracket_if(value < 0 && place > BIND_ANY, formula_number(value));
  }
  if (!shapes[expr->op].before) {
    g_autofree char *condition = formula_condition(naming, expr);
    return g_strdup_printf(_("(1 if %s, else 0)"), condition);
  }
  g_autofree char *left = value_in(naming, expr->left, shapes[expr->op].left);
  gboolean is_loose = shapes[expr->op].whole < place;
  if (!expr->right)
    return bracket_if(is_loose,
                      g_strconcat(shapes[expr->op].before, left, shapes[expr->op].after, NULL));
  if (expr->op == OP_POWER && (expr_is_number(expr->right, 2) || expr_is_number(expr->right, 3)))
    return bracket_if(is_loose, g_strconcat(left, expr->right->value == 2 ? "²" : "³", NULL));
  g_autofree char *right = value_in(naming, expr->right, shapes[expr->op].right);
  return bracket_if(is_loose, g_strconcat(shapes[expr->op].before, left, shapes[expr->op].between,
                                          right, shapes[expr->op].after, NULL));
}

char *formula_value(const Naming *naming, const Expr *expr) {
  return value_in(naming, expr, BIND_ANY);
}

static char *divisibility(const Naming *naming, const Expr *remainder, gboolean divides) {
  g_autofree char *number = formula_value(naming, remainder->left);
  g_autofree char *divisor = formula_value(naming, remainder->right);
  if (expr_is_number(remainder->right, 2))
    return g_strdup_printf(divides ? _("%s is even") : _("%s is odd"), number);
  return g_strdup_printf(divides ? _("%s is divisible by %s") : _("%s is not divisible by %s"),
                         number, divisor);
}

static char *comparison(const Naming *naming, const Expr *expr) {
  static const char *const signs[][2] = {{"=", "="}, {"≠", "≠"}, {"<", ">"}, {"≤", "≥"}};
  if (expr->op <= OP_UNEQUAL && expr->left->op == OP_REMAINDER && expr_is_number(expr->right, 0))
    return divisibility(naming, expr->left, expr->op == OP_EQUAL);
  /* What changes in play stands first. */
  gboolean turned = !expr_reads(expr->left, naming->value_count, G_MAXUINT);
  g_autofree char *left = formula_value(naming, turned ? expr->right : expr->left);
  g_autofree char *right = formula_value(naming, turned ? expr->left : expr->right);
  return g_strdup_printf("%s %s %s", left, signs[expr->op - OP_EQUAL][turned], right);
}

static char *junction_side(const Naming *naming, const Expr *side, Op junction) {
  return bracket_if((side->op == OP_AND || side->op == OP_OR) && side->op != junction,
                    formula_condition(naming, side));
}

char *formula_condition(const Naming *naming, const Expr *expr) {
  if (expr->op >= OP_EQUAL && expr->op <= OP_AT_MOST)
    return comparison(naming, expr);
  if (expr->op == OP_AND || expr->op == OP_OR) {
    g_autofree char *left = junction_side(naming, expr->left, expr->op);
    g_autofree char *right = junction_side(naming, expr->right, expr->op);
    return g_strdup_printf(expr->op == OP_AND ? C_("rules", "%s and %s") : C_("rules", "%s or %s"),
                           left, right);
  }
  if (expr->op == OP_NOT) {
    g_autofree char *denied = formula_condition(naming, expr->left);
    return g_strdup_printf(_("not (%s)"), denied);
  }
  g_autofree char *value = formula_value(naming, expr->op == OP_PRIME ? expr->left : expr);
  return g_strdup_printf(expr->op == OP_PRIME ? _("%s is prime") : "%s ≠ 0", value);
}
