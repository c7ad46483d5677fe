#include "scene/write/tex-text.h"
#include "scene/write/writers.h"

/* A column with a cell of more characters than this is set in paragraphs. */
enum { LONGEST_LINE = 40 };

static const char *column_type(const PlainTable *table, guint column) {
  static const char *const types[] = {
      [ALIGN_LEFT] = "l", [ALIGN_CENTRE] = "c", [ALIGN_RIGHT] = "r"};
  for (guint row = 0; row < plain_table_n_rows(table); row++)
    if (g_utf8_strlen(plain_table_cell(table, row, column), -1) > LONGEST_LINE)
      return "p{0.4\\linewidth}";
  return types[g_array_index(table->aligns, Align, column)];
}

static void append_cell(GString *out, const PlainTable *table, guint column, const char *text,
                        TexEncoding *encoding) {
  g_string_append(out, column ? " & " : "  ");
  g_autoptr(GString) cell = g_string_new(NULL);
  tex_append_text(cell, text, encoding);
  const char *tex = g_strchug(cell->str);
  /* The end of the row before would take either for its own argument. */
  g_string_append_printf(out, column == 0 && (*tex == '[' || *tex == '*') ? "{}%s" : "%s", tex);
  g_string_append(out, column + 1 < table->headings->len ? "" : " \\\\\n");
}

gboolean write_tabular(const Printout *printout, GString *out, GError **error) {
  const PlainTable *table = printout->table;
  guint n_columns = table->headings->len;
  TexEncoding encoding = TEX_ANY_ENCODING;
  g_autoptr(GString) body = g_string_new("\\begin{tabular}{");
  for (guint column = 0; column < n_columns; column++)
    g_string_append(body, column_type(table, column));
  g_string_append(body, "}\n  \\hline\n");
  for (guint column = 0; column < n_columns; column++)
    append_cell(body, table, column, g_ptr_array_index(table->headings, column), &encoding);
  g_string_append(body, "  \\hline\n");
  for (guint row = 0; row < plain_table_n_rows(table); row++)
    for (guint column = 0; column < n_columns; column++)
      append_cell(body, table, column, plain_table_cell(table, row, column), &encoding);
  tex_append_head(out, printout->title, encoding, "");
  g_string_append_printf(out, "%s  \\hline\n\\end{tabular}%%\n", body->str);
  return TRUE;
}
