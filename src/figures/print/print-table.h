/* A table for print. Columns take the width of their contents, and one that is empty throughout is
 * left out. A long, narrow table is set in two halves side by side; one that runs over a page
 * repeats its headings. */
#pragma once

#include "figures/print/flow.h"
#include "game/result.h"

typedef struct {
  const char *heading; /* must outlive the table */
  Align align;
} PrintColumn;

typedef struct PrintTable PrintTable;

PrintTable *print_table_new(const PrintColumn *columns, guint n_columns);
void print_table_free(PrintTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PrintTable, print_table_free)

/* Cells are added row by row, and every row must be filled. Takes `text`. */
void print_table_add(PrintTable *table, char *text, Ink ink, Weight weight);
/* The winner's symbol and word, for a column that is aligned left. */
void print_table_add_winner(PrintTable *table, Winner winner);

void flow_table(Flow *flow, const PrintTable *table);
