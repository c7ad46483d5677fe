#include "games/own/notation/expression.h"

#include <string.h>

#include "base/i18n.h"

/* The middle of a chain such as 1 < a < 5 stands in the tree twice, so chains within chains double
 * its size at each step, and depth alone is no bound on the work. */
typedef struct {
  Expr expr;
  guint depth, size;
} Measured;

typedef struct {
  const char *spelling;
  Op op;
  gboolean is_reversed;
} Operator;

gpointer parser_keep(Parser *parser, gpointer block) {
  g_ptr_array_add(parser->book->blocks, block);
  return block;
}

static const Expr *leaf(Parser *parser, Op op, gint64 value) {
  Measured *made = parser_keep(parser, g_new(Measured, 1));
  *made = (Measured){{op, value}, 1, 1};
  return &made->expr;
}

const Expr *expr_of_slot(Parser *parser, guint slot) {
  return leaf(parser, OP_NAME, slot);
}

static const Expr *refuse_depth(Parser *parser) {
  scanner_fail(&parser->scanner, parser->scanner.token, SARRUS_ERROR_LIMIT,
               _("this expression is too long or too deep: the limit is %d operations or "
                 "brackets, one upon another."),
               RULEBOOK_MOST_NESTING);
  return leaf(parser, OP_NUMBER, 0);
}

const Expr *expr_join(Parser *parser, Op op, const Expr *left, const Expr *right) {
  static const Measured nothing = {0};
  const Measured *a = (const Measured *)left, *b = right ? (const Measured *)right : &nothing;
  Measured joined = {{op, 0, left, right}, MAX(a->depth, b->depth) + 1, a->size + b->size + 1};
  if (joined.depth > RULEBOOK_MOST_NESTING || joined.size > RULEBOOK_MOST_BYTES)
    return refuse_depth(parser);
  return parser_keep(parser, g_memdup2(&joined, sizeof joined));
}

int parser_find_slot(const Parser *parser, const char *name) {
  int slot = RULEBOOK_MOST_SLOTS - 1;
  while (slot >= 0 && g_strcmp0(parser->names[slot], name) != 0)
    slot--;
  return slot;
}

static void refuse_name(Parser *parser, Token token, const char *name) {
  Scanner *scanner = &parser->scanner;
  if (token_is(scanner, token, "has")) {
    scanner_fail(scanner, token, SARRUS_ERROR_SPEC,
                 _("“has” stands alone in an ending line, as in “win: has xxx lined”."));
    return;
  }
  g_autofree char *shown = error_excerpt(name);
  scanner_fail(scanner, token, SARRUS_ERROR_SPEC, _("the name “%s” is not known here."), shown);
  if (scanner_suggest(scanner, name, parser->names, RULEBOOK_MOST_SLOTS))
    return;
  g_autoptr(GString) known = g_string_new(NULL);
  for (guint slot = 0; slot < RULEBOOK_MOST_SLOTS; slot++)
    if (parser->names[slot])
      g_string_append_printf(known, "%s%s", known->len ? ", " : "", parser->names[slot]);
  g_autofree char *list = error_excerpt(known->str);
  g_autofree char *sentence = g_strdup_printf(_("The known names are: %s."), list);
  if (known->len)
    scanner_explain(scanner, sentence);
}

int parse_slot(Parser *parser) {
  Scanner *scanner = &parser->scanner;
  if (!scanner_is_at_name(scanner)) {
    scanner_fail_expecting(scanner, _("a name"));
    return -1;
  }
  Token token = scanner_advance(scanner);
  g_autofree char *name = token_text(scanner, token);
  int slot = parser_find_slot(parser, name);
  if (slot < 0)
    refuse_name(parser, token, name);
  return slot;
}

const char *parse_new_name(Parser *parser, guint may_hide) {
  Scanner *scanner = &parser->scanner;
  if (!scanner_is_at_name(scanner)) {
    scanner_fail_expecting(scanner, _("a name"));
    return "";
  }
  Token token = scanner_advance(scanner);
  const char *name = parser_keep(parser, token_text(scanner, token));
  g_autofree char *shown = error_excerpt(name);
  if (parser_find_slot(parser, name) >= (int)may_hide)
    scanner_fail(scanner, token, SARRUS_ERROR_SPEC, _("the name “%s” is already in use."), shown);
  return name;
}

const Expr *const *parse_expressions(Parser *parser, guint *count) {
  GPtrArray *items = g_ptr_array_new();
  do
    g_ptr_array_add(items, (gpointer)parse_expression(parser));
  while (scanner_take(&parser->scanner, ","));
  *count = items->len;
  return (const Expr *const *)parser_keep(parser, (gpointer)g_ptr_array_free(items, FALSE));
}

static const Expr *parse_call(Parser *parser) {
  static const char *const names[] = {"min", "max",   "gcd",   "xor",
                                      "abs", "isqrt", "prime", "digitsum"};
  static const Op ops[] = {OP_MIN, OP_MAX, OP_GCD, OP_XOR, OP_ABS, OP_ISQRT, OP_PRIME, OP_DIGITSUM};
  Scanner *scanner = &parser->scanner;
  Token name = scanner_advance(scanner);
  guint which = 0, count = 0;
  while (which < G_N_ELEMENTS(names) && !token_is(scanner, name, names[which]))
    which++;
  if (which == G_N_ELEMENTS(names)) {
    g_autofree char *typed = token_text(scanner, name), *shown = error_excerpt(typed);
    scanner_fail(scanner, name, SARRUS_ERROR_SPEC, _("there is no function “%s”."), shown);
    if (parser_find_slot(parser, typed) >= 0)
      scanner_explain(scanner, _("A product is written with “*”, as in 2 * a."));
    else if (!scanner_suggest(scanner, typed, names, G_N_ELEMENTS(names)))
      scanner_explain(scanner,
                      _("The functions are min, max, abs, gcd, isqrt, xor, prime and digitsum."));
    return leaf(parser, OP_NUMBER, 0);
  }
  scanner_expect(scanner, "(");
  const Expr *const *items = parse_expressions(parser, &count), *value = items[0];
  scanner_expect(scanner, ")");
  gboolean takes_one = ops[which] < OP_AND;
  if (takes_one != (count == 1))
    scanner_fail(scanner, scanner_since(scanner, name), SARRUS_ERROR_SPEC,
                 takes_one ? _("“%s” takes one number.") : _("“%s” takes two numbers or more."),
                 names[which]);
  for (guint i = 1; i < count; i++)
    value = expr_join(parser, ops[which], value, items[i]);
  return takes_one ? expr_join(parser, ops[which], value, NULL) : value;
}

static const Expr *parse_atom(Parser *parser) {
  Scanner *scanner = &parser->scanner;
  gint64 number = 0;
  if (scanner_take(scanner, "(")) {
    const Expr *inner = parse_expression(parser);
    scanner_expect(scanner, ")");
    return inner;
  }
  if (scanner_is_at_name(scanner))
    return token_is(scanner, scanner_peek(scanner), "(")
               ? parse_call(parser)
               : leaf(parser, OP_NAME, parse_slot(parser));
  g_autofree char *digits = token_text(scanner, scanner->token);
  if (scanner->token.kind != TOKEN_NUMBER)
    scanner_fail_expecting(scanner, _("a number, a name or “(”"));
  else if (!g_ascii_string_to_signed(digits, 10, 0, G_MAXINT64, &number, NULL))
    scanner_fail(scanner, scanner->token, SARRUS_ERROR_LIMIT,
                 _("this number is too large: the greatest is %s."), "9223372036854775807");
  scanner_advance(scanner);
  return leaf(parser, OP_NUMBER, number);
}

typedef const Expr *(*ParseLevel)(Parser *parser);

/* Every way round the grammar passes through here, which bounds the stack. */
static const Expr *descend(Parser *parser, ParseLevel level) {
  if (parser->nesting > RULEBOOK_MOST_NESTING)
    return refuse_depth(parser);
  parser->nesting++;
  const Expr *value = level(parser);
  parser->nesting--;
  return value;
}

static const Expr *parse_factor(Parser *parser) {
  if (scanner_take(&parser->scanner, "-"))
    return expr_join(parser, OP_NEGATE, descend(parser, parse_factor), NULL);
  if (scanner_take(&parser->scanner, "+"))
    return descend(parser, parse_factor);
  const Expr *base = parse_atom(parser);
  return scanner_take(&parser->scanner, "^")
             ? expr_join(parser, OP_POWER, base, descend(parser, parse_factor))
             : base;
}

static const Operator *take_operator(Parser *parser, const Operator *operators) {
  for (; operators->spelling; operators++)
    if (scanner_take(&parser->scanner, operators->spelling))
      return operators;
  return NULL;
}

static const Expr *parse_leftwards(Parser *parser, const Operator *operators, ParseLevel operand) {
  const Expr *value = operand(parser);
  for (const Operator *sign; (sign = take_operator(parser, operators));)
    value = expr_join(parser, sign->op, value, operand(parser));
  return value;
}

static const Expr *parse_product(Parser *parser) {
  static const Operator signs[] = {{"*", OP_MULTIPLY}, {"/", OP_DIVIDE}, {"%", OP_REMAINDER}, {0}};
  return parse_leftwards(parser, signs, parse_factor);
}

static const Expr *parse_sum(Parser *parser) {
  static const Operator signs[] = {{"+", OP_ADD}, {"-", OP_SUBTRACT}, {0}};
  return parse_leftwards(parser, signs, parse_product);
}

static const Expr *parse_comparison(Parser *parser) {
  static const Operator signs[] = {
      {"=", OP_EQUAL},    {"==", OP_EQUAL},     {"!=", OP_UNEQUAL},       {"<", OP_LESS},
      {"<=", OP_AT_MOST}, {">", OP_LESS, TRUE}, {">=", OP_AT_MOST, TRUE}, {0},
  };
  const Expr *left = parse_sum(parser), *chain = NULL;
  for (const Operator *sign; (sign = take_operator(parser, signs));) {
    const Expr *right = parse_sum(parser);
    const Expr *link = sign->is_reversed ? expr_join(parser, sign->op, right, left)
                                         : expr_join(parser, sign->op, left, right);
    chain = chain ? expr_join(parser, OP_AND, chain, link) : link;
    left = right;
  }
  return chain ? chain : left;
}

static const Expr *parse_negation(Parser *parser) {
  return scanner_take(&parser->scanner, "not")
             ? expr_join(parser, OP_NOT, descend(parser, parse_negation), NULL)
             : parse_comparison(parser);
}

static const Expr *parse_conjunction(Parser *parser) {
  static const Operator signs[] = {{"and", OP_AND}, {0}};
  return parse_leftwards(parser, signs, parse_negation);
}

static const Expr *parse_disjunction(Parser *parser) {
  static const Operator signs[] = {{"or", OP_OR}, {0}};
  return parse_leftwards(parser, signs, parse_conjunction);
}

const Expr *parse_expression(Parser *parser) {
  return descend(parser, parse_disjunction);
}
