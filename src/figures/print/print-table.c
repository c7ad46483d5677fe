#include "figures/print/table-cells.h"

#include "analysis/wording.h"
#include "figures/verdict-mark.h"

static void cell_clear(gpointer cell) {
  g_free(((TableCell *)cell)->text);
  g_free(((TableCell *)cell)->plain);
}

PrintTable *print_table_new(const PrintColumn *columns, guint n_columns) {
  PrintTable *table = g_new(PrintTable, 1);
  *table = (PrintTable){g_memdup2(columns, n_columns * sizeof(PrintColumn)), n_columns, NULL,
                        g_array_new(FALSE, FALSE, sizeof(TableCell))};
  g_array_set_clear_func(table->cells, cell_clear);
  for (guint column = 0; column < n_columns; column++)
    print_table_add(table, g_strdup(columns[column].heading), INK_TEXT, WEIGHT_REGULAR);
  return table;
}

void print_table_free(PrintTable *table) {
  g_array_unref(table->cells);
  g_free(table->span);
  g_free(table->columns);
  g_free(table);
}

void print_table_span(PrintTable *table, const char *heading) {
  g_free(table->span);
  table->span = g_strdup(heading);
}

void print_table_add(PrintTable *table, char *text, Ink ink, Weight weight) {
  TableCell cell = {text, ink, weight};
  g_array_append_val(table->cells, cell);
}

void print_table_add_winner(PrintTable *table, const Game *game, Winner winner) {
  TableCell cell = {g_strdup(wording_winner_in(game, winner)), winner_ink(winner), WEIGHT_REGULAR,
                    TRUE, winner};
  g_array_append_val(table->cells, cell);
}

void print_table_add_count(PrintTable *table, mpz_srcptr count) {
  TableCell cell = {count_text(count), INK_TEXT, .plain = count ? count_digits(count) : NULL};
  g_array_append_val(table->cells, cell);
}

gboolean table_column_is_empty(const PrintTable *table, guint column) {
  for (guint row = 1; row < table_rows(table); row++)
    if (*table_cell(table, row, column)->text)
      return FALSE;
  return table_rows(table) > 1;
}

PlainTable *print_table_plain(const PrintTable *table, gboolean as_data) {
  PlainTable *plain = plain_table_new();
  g_autofree gboolean *shown = g_new0(gboolean, table->n_columns);
  for (guint column = 0; column < table->n_columns; column++) {
    g_autofree char *heading = g_strjoin(" ", column && table->span ? table->span : "",
                                         table_cell(table, 0, column)->text, NULL);
    shown[column] = !table_column_is_empty(table, column);
    if (shown[column])
      plain_table_add_column(plain, g_strstrip(heading), table->columns[column].align);
  }
  for (guint row = 1; row < table_rows(table); row++) {
    for (guint column = 0; column < table->n_columns; column++) {
      const TableCell *cell = table_cell(table, row, column);
      if (shown[column])
        plain_table_add_cell(plain, as_data && cell->plain ? cell->plain : cell->text);
    }
  }
  return plain;
}
