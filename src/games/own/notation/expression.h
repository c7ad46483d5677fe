/* Reading expressions and the names in them. After a mistake these give the number 0. */
#pragma once

#include "games/own/notation/scanner.h"

typedef struct {
  Scanner scanner;
  Rulebook *book;
  const char *names[RULEBOOK_MOST_SLOTS]; /* of the slots that may be read here, else NULL */
  guint nesting;
} Parser;

/* Gives a block of g_malloc() to the book, and returns it. */
gpointer parser_keep(Parser *parser, gpointer block);
/* The last slot of that name, or -1. */
int parser_find_slot(const Parser *parser, const char *name);
/* Reads a name that must be known; -1 after a mistake. */
int parse_slot(Parser *parser);
/* Reads a name for a new slot. It may hide only the first `may_hide` slots. */
const char *parse_new_name(Parser *parser, guint may_hide);

const Expr *parse_expression(Parser *parser);
/* One or more, with commas between them. */
const Expr *const *parse_expressions(Parser *parser, guint *count);
const Expr *expr_of_slot(Parser *parser, guint slot);
/* `right` is NULL for an operation on one value. */
const Expr *expr_join(Parser *parser, Op op, const Expr *left, const Expr *right);
