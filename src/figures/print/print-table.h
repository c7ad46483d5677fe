/* A table set as in a book: a rule above, under the headings and below, and columns as wide as
 * their contents. A column that is empty throughout is left out. A long, narrow table is set in
 * halves side by side; one that runs over a page repeats its headings; one that is too wide wraps
 * its prose, and then goes on below with its first column repeated. */
#pragma once

#include "base/count-text.h"
#include "figures/print/flow.h"
#include "figures/print/stack.h"
#include "game/result.h"

typedef struct {
  const char *heading;
  Align align;
  gboolean wraps; /* its cells are prose or lists, which may take several lines */
} PrintColumn;

typedef struct PrintTable PrintTable;

PrintTable *print_table_new(const PrintColumn *columns, guint n_columns);
void print_table_free(PrintTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PrintTable, print_table_free)

/* One heading over all columns but the first. */
void print_table_span(PrintTable *table, const char *heading);

/* Cells are added row by row, and every row must be filled. Takes `text`. */
void print_table_add(PrintTable *table, char *text, Ink ink, Weight weight);
/* The winner's symbol and word, for a column that is aligned left. */
void print_table_add_winner(PrintTable *table, const Game *game, Winner winner);
/* NULL for an unknown count. */
void print_table_add_count(PrintTable *table, mpz_srcptr count);

/* As data, counts are bare digits. */
PlainTable *print_table_plain(const PrintTable *table, gboolean as_data);

void flow_table(Flow *flow, const PrintTable *table);
void stack_table(Stack *stack, const PrintTable *table, double gap);
