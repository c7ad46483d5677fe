/* What the tables hold, read from their plain strings, and how they are split. */
#include "analysis/wording.h"
#include "base/error.h"
#include "export/export.h"
#include "support/fixtures.h"
#include "support/plain-solver.h"

static PrintJob *job_of(const char *spec, const char *moves) {
  g_autoptr(Line) line = fixture_line(spec, moves);
  return export_job_new_for_line(line, (EngineLimits){1, 32 << 20});
}

static PrintOptions options_for(TableContent content, Format format) {
  PrintOptions options = export_default_options(export_kind_find("table", NULL));
  options.table = content;
  options.format = format;
  return options;
}

static Printout *draw(PrintJob *job, PrintOptions options) {
  g_autoptr(GError) error = NULL;
  Printout *printout = export_printout(job, &options, NULL, &error);
  g_assert_no_error(error);
  return printout;
}

static void assert_row(const PlainTable *table, guint row, const char *expected) {
  g_autoptr(GString) text = g_string_new(NULL);
  for (guint column = 0; column < table->headings->len; column++)
    g_string_append_printf(text, "%s%s", column ? "|" : "", plain_table_cell(table, row, column));
  g_assert_cmpstr(text->str, ==, expected);
}

static void test_moves(void) {
  g_autoptr(PrintJob) job = job_of("tictactoe", "b2 b3");
  g_autoptr(Printout) all = draw(job, options_for(TABLE_AUTO, FORMAT_CSV));
  g_autoptr(PlainSolver) plain = plain_solver_new();
  g_assert_cmpuint(plain_table_n_rows(all->table), ==, 7);
  for (guint row = 0; row < 7; row++) {
    Move move = fixture_move(job->line->end, plain_table_cell(all->table, row, 0));
    Result result = plain_solver_value_after(plain, job->line->end, move);
    g_autofree char *amount = wording_amount(job->line->game, result);
    g_assert_cmpstr(plain_table_cell(all->table, row, 1), ==, wording_winner(result.winner));
    g_assert_cmpstr(plain_table_cell(all->table, row, 2), ==, amount);
  }
  g_autoptr(Printout) merged = draw(job, options_for(TABLE_AUTO, FORMAT_PDF));
  g_assert_cmpuint(plain_table_n_rows(merged->table), ==, 4);
}

static void test_grid(void) {
  g_autoptr(PrintJob) job = job_of("determinant", "3_5 5_8 1_2 4_6 6_4");
  g_autoptr(Printout) printout = draw(job, options_for(TABLE_AUTO, FORMAT_PDF));
  const PlainTable *table = printout->table;
  g_assert_cmpuint(plain_table_n_rows(table), ==, 4);
  g_assert_cmpuint(table->headings->len, ==, 5);
  g_assert_cmpstr(table->headings->pdata[3], ==, "Cell 7");
  g_assert_cmpstr(plain_table_cell(table, 0, 1), ==, "−7");
  g_assert_cmpstr(plain_table_cell(table, 1, 0), ==, "7");
  g_assert_cmpstr(plain_table_cell(table, 1, 3), ==, "+209");
}

static void test_strip(void) {
  static const char *const specs[] = {"stones:heap=40,take=2/5/7",
                                      "stones:heap=9,take=any,last=loses"};
  for (guint i = 0; i < G_N_ELEMENTS(specs); i++) {
    g_autoptr(PrintJob) job = job_of(specs[i], "");
    g_autoptr(Printout) printout = draw(job, options_for(TABLE_AUTO, FORMAT_SVG));
    g_assert_cmpuint(plain_table_n_rows(printout->table), ==, i ? 10 : 41);
    for (guint heap = 1; heap < plain_table_n_rows(printout->table); heap++) {
      g_autofree char *spec = g_strdup_printf("stones:heap=%u%s", heap, strchr(specs[i], ','));
      g_autoptr(Position) start = fixture_position(spec, "");
      g_autoptr(Position) after =
          fixture_position(spec, plain_table_cell(printout->table, heap, 2));
      g_autoptr(PlainSolver) plain = plain_solver_new();
      Winner winner = plain_solver_value(plain, start).winner;
      g_assert_cmpstr(plain_table_cell(printout->table, heap, 1), ==,
                      winner == WINNER_FIRST ? "W" : "L");
      g_assert_cmpint(plain_solver_value(plain, after).winner, ==, winner);
      g_assert_cmpint(position_equal(start, after), ==, winner == WINNER_SECOND);
    }
  }
}

static void test_handbook(void) {
  g_autoptr(PrintJob) job = job_of("tictactoe", "b2 b3 a3");
  g_autoptr(Printout) printout = draw(job, options_for(TABLE_HANDBOOK, FORMAT_PDF));
  g_assert_cmpuint(plain_table_n_rows(printout->table), ==, 2);
  assert_row(printout->table, 0, "start|b2");
  assert_row(printout->table, 1, "b2, b3|a3");
}

static void test_sage(void) {
  g_autoptr(PrintJob) job = job_of("determinant", "3_5 5_8");
  job->handbook = handbook_new(job->line, "71");
  g_autoptr(Printout) printout = draw(job, options_for(TABLE_AUTO, FORMAT_PDF));
  assert_row(printout->table, 0, "4608|4488|4|116|0");
  g_autoptr(Printout) tabular = draw(job, options_for(TABLE_AUTO, FORMAT_TABULAR));
  assert_row(tabular->table, 0, "4,608|4,488|4|116|0");
  g_assert_nonnull(strstr(tabular->table->note, "Start: 3₅ 5₈."));
}

static void test_refusals(void) {
  g_autoptr(PrintJob) job = job_of("gomoku", "");
  for (TableContent content = TABLE_GRID; content <= TABLE_SAGE; content++) {
    PrintOptions options = options_for(content, FORMAT_PDF);
    g_autoptr(GError) error = NULL;
    g_assert_null(export_printout(job, &options, NULL, &error));
    g_assert_error(error, SARRUS_ERROR, SARRUS_ERROR_USAGE);
    assert_contains(error->message, "--");
  }
}

static guint count_texts(const Printout *printout, const char *text) {
  guint count = 0;
  for (guint page = 0; page < printout->pages->len; page++) {
    const GArray *shapes = printout_page(printout, page)->shapes;
    for (guint i = 0; i < shapes->len; i++)
      count += g_strcmp0(g_array_index(shapes, Shape, i).text, text) == 0 ? 1 : 0;
  }
  return count;
}

/* Too wide and too long: every value is still there once, within the width. */
static void test_splitting(void) {
  static const struct {
    const char *spec, *text;
    guint count;
  } cases[] = {{"determinant", "+40", 9}, {"stones:heap=60/61,take=any", "Second", 120}};
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(PrintJob) job = job_of(cases[i].spec, "");
    PrintOptions options = options_for(TABLE_AUTO, FORMAT_PDF);
    options.width = 40;
    options.merge = FALSE;
    g_autoptr(Printout) printout = draw(job, options);
    g_assert_cmpuint(count_texts(printout, cases[i].text), ==, cases[i].count);
    g_assert_cmpuint(count_texts(printout, printout->table->headings->pdata[0]), >, 1);
    for (guint page = 0; page < printout->pages->len; page++)
      g_assert_cmpfloat(printout_page(printout, page)->frame.width, <=,
                        print_width(&options) + 0.1);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/tables/moves", test_moves);
  g_test_add_func("/tables/grid", test_grid);
  g_test_add_func("/tables/strip", test_strip);
  g_test_add_func("/tables/handbook", test_handbook);
  g_test_add_func("/tables/sage", test_sage);
  g_test_add_func("/tables/refusals", test_refusals);
  g_test_add_func("/tables/splitting", test_splitting);
  return g_test_run();
}
