#include "cli/frame/text-table.h"

#include <string.h>

enum { GUTTER = 2 };

struct TextTable {
  const char *layout;
  gsize columns;
  int *widths;
  GPtrArray *cells; /* row by row */
};

TextTable *text_table_new(const char *layout) {
  TextTable *table = g_new(TextTable, 1);
  gsize columns = strlen(layout);
  *table =
      (TextTable){layout, columns, g_new0(int, columns), g_ptr_array_new_with_free_func(g_free)};
  return table;
}

void text_table_free(TextTable *table) {
  g_free(table->widths);
  g_ptr_array_unref(table->cells);
  g_free(table);
}

static int display_width(const char *text) {
  int width = 0;
  for (; *text; text = g_utf8_next_char(text)) {
    gunichar letter = g_utf8_get_char(text);
    if (!g_unichar_iszerowidth(letter))
      width += g_unichar_iswide(letter) ? 2 : 1;
  }
  return width;
}

void text_table_add_row(TextTable *table, ...) {
  va_list cells;
  va_start(cells, table);
  for (gsize column = 0; column < table->columns; column++) {
    const char *cell = va_arg(cells, const char *);
    table->widths[column] = MAX(table->widths[column], display_width(cell));
    g_ptr_array_add(table->cells, g_strdup(cell));
  }
  va_end(cells);
}

static void print_row(const TextTable *table, char **cells) {
  g_autoptr(GString) row = g_string_new(NULL);
  for (gsize column = 0; column < table->columns; column++) {
    int slack = table->widths[column] - display_width(cells[column]);
    if (table->layout[column] == '<')
      g_string_append_printf(row, "%s%*s", cells[column], slack + GUTTER, "");
    else if (table->layout[column] == '>')
      g_string_append_printf(row, "%*s%s%*s", slack, "", cells[column], GUTTER, "");
  }
  g_print("%s\n", g_strchomp(row->str));
}

void text_table_print(const TextTable *table) {
  for (gsize first = 0; first < table->cells->len; first += table->columns)
    print_row(table, (char **)table->cells->pdata + first);
}
