#include "scene/plain-table.h"

PlainTable *plain_table_new(void) {
  PlainTable *table = g_new(PlainTable, 1);
  *table =
      (PlainTable){g_ptr_array_new_with_free_func(g_free), g_array_new(FALSE, FALSE, sizeof(Align)),
                   g_ptr_array_new_with_free_func(g_free)};
  return table;
}

void plain_table_free(PlainTable *table) {
  g_ptr_array_unref(table->headings);
  g_array_unref(table->aligns);
  g_ptr_array_unref(table->cells);
  g_free(table);
}

void plain_table_add_column(PlainTable *table, const char *heading, Align align) {
  g_return_if_fail(table->cells->len == 0);
  g_ptr_array_add(table->headings, g_utf8_make_valid(heading ? heading : "", -1));
  g_array_append_val(table->aligns, align);
}

void plain_table_add_cell(PlainTable *table, const char *text) {
  g_return_if_fail(table->headings->len > 0);
  g_ptr_array_add(table->cells, g_utf8_make_valid(text ? text : "", -1));
}

guint plain_table_n_rows(const PlainTable *table) {
  guint n_columns = table->headings->len;
  return n_columns ? (table->cells->len + n_columns - 1) / n_columns : 0;
}

const char *plain_table_cell(const PlainTable *table, guint row, guint column) {
  guint index = row * table->headings->len + column;
  return index < table->cells->len ? g_ptr_array_index(table->cells, index) : "";
}
