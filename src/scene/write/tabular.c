/* The document's font is not known here, so widths are reckoned by the letters of a usual one, and
 * TeX shrinks a table that still comes out too wide. */
#include <math.h>

#include "game/notation.h"
#include "scene/write/tex-text.h"
#include "scene/write/writers.h"

/* In points: \small beside text of ten, and the space between two columns. */
#define TYPE_SIZE 9.0
#define COLUMN_GAP 8.0
#define NARROWEST_NOTE 170.0
/* So much too wide, a table is shrunk and not split. */
#define MOST_EXCESS 1.1

typedef struct {
  double least, natural; /* of its longest word and its longest cell */
  double width;
} Column;

typedef struct {
  GString *out;
  const PlainTable *table;
  Column *columns;
  double width;
  TexEncoding encoding;
} Setting;

static double letter_ems(gunichar letter) {
  if (g_unichar_isspace(letter) || g_unichar_ispunct(letter))
    return 0.35;
  if (notation_subscript_value(letter) >= 0)
    return 0.4;
  if (g_unichar_isdigit(letter) || g_unichar_islower(letter))
    return letter < 128 ? 0.52 : 0.57;
  return 0.8;
}

static Column measure(const char *text) {
  Column size = {0};
  double word = 0;
  for (const char *at = text; *at; at = g_utf8_next_char(at)) {
    double width = TYPE_SIZE * letter_ems(g_utf8_get_char(at));
    word = *at == ' ' ? 0 : word + width;
    size = (Column){MAX(size.least, word), size.natural + width};
  }
  return size;
}

/* No more than `most`, and so that the lines are of about one length. */
static double wrapped_width(const char *text, double most) {
  Column size = measure(text);
  return MIN(size.natural / ceil(size.natural / most) + size.least / 2, most);
}

/* Row 0 holds the headings. */
static const char *cell_at(const PlainTable *table, guint row, guint column) {
  return row ? plain_table_cell(table, row - 1, column) : table->headings->pdata[column];
}

static Column measure_column(const PlainTable *table, guint column) {
  Column most = {0};
  for (guint row = 0; row <= plain_table_n_rows(table); row++) {
    Column size = measure(cell_at(table, row, column));
    most = (Column){MAX(most.least, size.least), MAX(most.natural, size.natural)};
  }
  return most;
}

/* A part has the table's first column, and those from `first` to before `end`. */
static guint next_column(guint column, guint first) {
  return column ? column + 1 : first;
}

/* Each column gets its longest word, and a share of what is left. Returns the whole width. */
static double share_width(Setting *setting, guint first, guint end) {
  Column *columns = setting->columns;
  double least = 0, natural = 0;
  for (guint i = 0; i < end; i = next_column(i, first)) {
    least += columns[i].least + COLUMN_GAP;
    natural += columns[i].natural + COLUMN_GAP;
  }
  double share = natural > least ? CLAMP((setting->width - least) / (natural - least), 0, 1) : 1;
  for (guint i = 0; i < end; i = next_column(i, first))
    columns[i].width = columns[i].least + share * (columns[i].natural - columns[i].least);
  return least + share * (natural - least);
}

static Align align_of(const Setting *setting, guint column) {
  return g_array_index(setting->table->aligns, Align, column);
}

static void append_cell(Setting *setting, guint row, guint column) {
  static const char *const shapes[] = {
      [ALIGN_LEFT] = "raggedright", [ALIGN_CENTRE] = "centering", [ALIGN_RIGHT] = "raggedleft"};
  const char *text = cell_at(setting->table, row, column);
  double width = setting->columns[column].width;
  g_autoptr(GString) cell = g_string_new(NULL);
  tex_append_text(cell, text, &setting->encoding);
  const char *tex = g_strchug(cell->str);
  g_string_append(setting->out, column ? " & " : "  ");
  if (measure(text).natural > width + 0.01)
    g_string_append_printf(setting->out, "\\parbox[%c]{%.0fpt}{\\%s\\rule{0pt}{1em}%s\\strut}",
                           row ? 't' : 'b',
                           ceil(MAX(wrapped_width(text, width), measure(text).least)),
                           shapes[align_of(setting, column)], tex);
  else /* The end of the row before would take either sign for its own argument. */
    g_string_append_printf(setting->out, !column && (*tex == '[' || *tex == '*') ? "{}%s" : "%s",
                           tex);
}

static void append_part(Setting *setting, guint first, guint end) {
  static const char types[] = {[ALIGN_LEFT] = 'l', [ALIGN_CENTRE] = 'c', [ALIGN_RIGHT] = 'r'};
  GString *out = setting->out;
  g_string_append(out, "\\begin{tabular}{");
  for (guint i = 0; i < end; i = next_column(i, first))
    g_string_append_c(out, types[align_of(setting, i)]);
  g_string_append(out, "}\n  \\hline\n");
  for (guint row = 0; row <= plain_table_n_rows(setting->table); row++) {
    for (guint i = 0; i < end; i = next_column(i, first))
      append_cell(setting, row, i);
    g_string_append(out, row ? " \\\\\n" : " \\\\\n  \\hline\n");
  }
  g_string_append(out, "  \\hline\n\\end{tabular}");
}

/* Columns that have no room go on below. Returns the width of the widest part. */
static double append_parts(Setting *setting) {
  guint n_columns = setting->table->headings->len, first = 1;
  double widest = 0;
  do {
    guint end = MIN(first + 1, n_columns);
    while (end < n_columns && share_width(setting, first, end + 1) <= MOST_EXCESS * setting->width)
      end++;
    widest = fmax(widest, share_width(setting, first, end));
    g_string_append(setting->out, first > 1 ? " \\\\ \\noalign{\\medskip}\n" : "");
    append_part(setting, first, end);
    first = end;
  } while (first < n_columns);
  return widest;
}

gboolean write_tabular(const Printout *printout, GString *out, GError **error) {
  const PlainTable *table = printout->table;
  g_autoptr(GString) body = g_string_new(NULL);
  g_autofree Column *columns = g_new0(Column, table->headings->len);
  for (guint i = 0; i < table->headings->len; i++)
    columns[i] = measure_column(table, i);
  Setting setting = {body, table, columns, table->width > 0 ? table->width : 120 * POINTS_PER_MM};
  double widest = append_parts(&setting);
  if (table->note) {
    double most = MIN(MAX(widest, NARROWEST_NOTE), setting.width);
    g_string_append_printf(body,
                           " \\\\ \\noalign{\\medskip}\n"
                           "\\parbox{%.0fpt}{\\centering\\footnotesize ",
                           floor(wrapped_width(table->note, most)));
    tex_append_text(body, table->note, &setting.encoding);
    g_string_append(body, "\\par}");
  }
  tex_append_head(out, printout->title, setting.encoding, "%   \\usepackage{graphicx}\n");
  g_string_append_printf(
      out,
      "{\\small\\setlength{\\tabcolsep}{%.0fpt}\\renewcommand{\\arraystretch}{1.2}%%\n"
      "\\dimen8=%.0fmm \\ifdim\\dimen8>\\linewidth \\dimen8=\\linewidth\\fi\n"
      "\\resizebox{\\ifdim\\width>\\dimen8 \\dimen8\\else\\width\\fi}{!}{\\begin{tabular}{@{}c@{}}\n"
      "%s\n\\end{tabular}}}%%\n",
      COLUMN_GAP / 2, setting.width / POINTS_PER_MM, body->str);
  return TRUE;
}
