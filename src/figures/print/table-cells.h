/* The inside of a PrintTable, for the files that fill and set it. */
#pragma once

#include "figures/print/print-table.h"

typedef struct {
  char *text;
  Ink ink;
  Weight weight;
  gboolean has_symbol;
  Winner winner;
  char *plain; /* for CSV and `tabular`, or NULL if it is the text */
} TableCell;

struct PrintTable {
  PrintColumn *columns;
  guint n_columns;
  char *span;
  GArray *cells; /* TableCell; row 0 holds the headings */
};

/* The headings included. */
static inline guint table_rows(const PrintTable *table) {
  return table->cells->len / table->n_columns;
}

static inline const TableCell *table_cell(const PrintTable *table, guint row, guint column) {
  return &g_array_index(table->cells, TableCell, row * table->n_columns + column);
}

gboolean table_column_is_empty(const PrintTable *table, guint column);
