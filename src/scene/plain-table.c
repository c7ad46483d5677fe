#include "scene/plain-table.h"

enum { CELLS_TO_A_START = 16 };

PlainTable *plain_table_new(void) {
  PlainTable *table = g_new(PlainTable, 1);
  *table =
      (PlainTable){g_ptr_array_new_with_free_func(g_free), g_array_new(FALSE, FALSE, sizeof(Align)),
                   g_string_new(NULL), g_array_new(FALSE, FALSE, sizeof(gsize))};
  return table;
}

void plain_table_free(PlainTable *table) {
  g_ptr_array_unref(table->headings);
  g_array_unref(table->aligns);
  g_string_free(table->cells, TRUE);
  g_array_unref(table->starts);
  g_free(table->note);
  g_free(table);
}

void plain_table_add_column(PlainTable *table, const char *heading, Align align) {
  g_return_if_fail(table->n_cells == 0);
  g_ptr_array_add(table->headings, text_printable(heading ? heading : ""));
  g_array_append_val(table->aligns, align);
}

void plain_table_add_cell(PlainTable *table, const char *text) {
  g_return_if_fail(table->headings->len > 0);
  g_autofree char *printable = text_printable(text ? text : "");
  if (table->n_cells++ % CELLS_TO_A_START == 0)
    g_array_append_val(table->starts, table->cells->len);
  g_string_append_len(table->cells, printable, (gssize)strlen(printable) + 1);
}

guint plain_table_n_rows(const PlainTable *table) {
  guint n_columns = table->headings->len;
  return n_columns ? (table->n_cells + n_columns - 1) / n_columns : 0;
}

const char *plain_table_cell(const PlainTable *table, guint row, guint column) {
  guint index = row * table->headings->len + column;
  if (index >= table->n_cells)
    return "";
  const char *cell =
      table->cells->str + g_array_index(table->starts, gsize, index / CELLS_TO_A_START);
  for (guint i = 0; i < index % CELLS_TO_A_START; i++)
    cell += strlen(cell) + 1;
  return cell;
}
