/* A table as plain strings, which goes out as CSV or as a LaTeX `tabular`. */
#pragma once

#include "scene/text.h"

typedef struct {
  GPtrArray *headings; /* char, one for each column */
  GArray *aligns;      /* Align, one for each column */
  /* The cells, row after row, each with its NUL. A million rows leave no room for a pointer to
   * each. */
  GString *cells;
  GArray *starts; /* gsize: where in `cells` every so many of them start */
  guint n_cells;
  /* For a `tabular`. */
  double width; /* the most that it may take, in points; 0 for any */
  char *note;   /* owned: a paragraph under it, or NULL */
} PlainTable;

PlainTable *plain_table_new(void);
void plain_table_free(PlainTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PlainTable, plain_table_free)

/* All columns come before the first cell. Text is copied, and NULL stands for an empty one. It is
 * written as in a scene, with "−" and "₅": each format finds its own spelling. */
void plain_table_add_column(PlainTable *table, const char *heading, Align align);
/* Cells fill the rows from left to right. */
void plain_table_add_cell(PlainTable *table, const char *text);

/* Not counting the headings. */
guint plain_table_n_rows(const PlainTable *table);
const char *plain_table_cell(const PlainTable *table, guint row, guint column);
