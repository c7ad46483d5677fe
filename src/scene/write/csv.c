#include <string.h>

#include "scene/write/writers.h"

#define MINUS "−"
#define DIGITS "0123456789"

/* Digits, with or without decimals. */
static gboolean is_magnitude(const char *text) {
  gsize whole = strspn(text, DIGITS);
  gsize decimals = text[whole] == '.' ? strspn(text + whole + 1, DIGITS) : 0;
  return whole > 0 && text[decimals ? whole + 1 + decimals : whole] == '\0';
}

/* A signed number as programs read it, or NULL if the text is something else. */
static char *signed_number(const char *text) {
  gsize sign = g_str_has_prefix(text, MINUS) ? strlen(MINUS) : *text == '-' || *text == '+';
  if (sign == 0 || !is_magnitude(text + sign))
    return NULL;
  return g_strconcat(*text == '+' ? "+" : "-", text + sign, NULL);
}

static gboolean looks_like_formula(const char *text) {
  const char *first = text + strspn(text, " \t\r\n");
  return *first && strchr("=+-@", *first);
}

/* A spreadsheet takes a cell that starts with an apostrophe for text. */
static void append_cell(GString *out, const char *text) {
  g_autofree char *number = signed_number(text);
  if (number) {
    g_string_append(out, number);
    return;
  }
  g_autoptr(GString) cell = g_string_new(looks_like_formula(text) ? "'" : "");
  g_string_append(cell, text);
  g_string_replace(cell, "\"", "\"\"", 0);
  /* Some spreadsheets split at a semicolon or a tab too. */
  g_string_append_printf(out, strpbrk(text, ",;\t\"\r\n") ? "\"%s\"" : "%s", cell->str);
}

gboolean write_csv(const Printout *printout, GString *out, GError **error) {
  const PlainTable *table = printout->table;
  guint n_columns = table->headings->len;
  for (guint row = 0; row <= plain_table_n_rows(table); row++)
    for (guint column = 0; column < n_columns; column++) {
      append_cell(out, row ? plain_table_cell(table, row - 1, column)
                           : g_ptr_array_index(table->headings, column));
      g_string_append(out, column + 1 < n_columns ? "," : "\r\n");
    }
  /* Without the byte order mark, Excel reads UTF-8 in the system's old code page. */
  if (!g_str_is_ascii(out->str))
    g_string_prepend(out, "\ufeff");
  return TRUE;
}
