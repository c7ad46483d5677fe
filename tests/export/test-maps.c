/* The map, the graph of positions and the winner's strategy, read back from their scenes. */
#include <string.h>

#include "export/export.h"
#include "export/values.h"
#include "support/fixtures.h"

#define TAKE "own:start: n = 7 | move: n -= k for k in 1..2"
#define ROOK "own:start: a = 2, b = 3 | move: a -= k for k in 1..a | move: b -= k for k in 1..b"
#define DOUBLE "own:players: Ann, Bob | start: n = 3 | move: n += 1 | move: n *= 2 | win: n >= 10"
#define RING "own:start: n = 0 | move: n = (n + 1) % 3"

/* `settings` are as in "table=map cells=blank". */
static Printout *try_export(const char *spec, const char *kind, const char *settings, Format format,
                            GError **error) {
  g_autoptr(Line) line = fixture_line(spec, "");
  g_autoptr(PrintJob) job = export_job_new_for_line(line, (EngineLimits){1, 32 << 20});
  PrintOptions options = export_default_options(export_kind_find(kind, NULL));
  options.format = format;
  options.legend = FALSE;
  g_auto(GStrv) pairs = g_strsplit(settings, " ", -1);
  for (guint i = 0; pairs[i]; i++) {
    g_auto(GStrv) pair = g_strsplit(pairs[i], "=", 2);
    g_assert_true(export_option_read(export_option_find(pair[0]), &options, pair[1], NULL));
  }
  return export_printout(job, &options, NULL, error);
}

static Printout *draw(const char *spec, const char *kind, const char *settings, Format format) {
  g_autoptr(GError) error = NULL;
  Printout *printout = try_export(spec, kind, settings, format, &error);
  g_assert_no_error(error);
  return printout;
}

/* Those with this text, or for NULL, the curves. */
static guint count_shapes(const Printout *printout, const char *text) {
  const GArray *shapes = printout_page(printout, 0)->shapes;
  guint count = 0;
  for (guint i = 0; i < shapes->len; i++) {
    const Shape *shape = &g_array_index(shapes, Shape, i);
    count += text ? g_strcmp0(shape->text, text) == 0 : shape->kind == SHAPE_CURVE;
  }
  return count;
}

static void assert_texts(const Printout *printout, Ink ink, const char *expected) {
  const GArray *shapes = printout_page(printout, 0)->shapes;
  g_autoptr(GString) texts = g_string_new(NULL);
  for (guint i = 0; i < shapes->len; i++) {
    const Shape *shape = &g_array_index(shapes, Shape, i);
    if (shape->kind == SHAPE_TEXT && shape->style.ink == ink)
      g_string_append_printf(texts, "%s%s", texts->len ? " " : "", shape->text);
  }
  g_assert_cmpstr(texts->str, ==, expected);
}

static void test_rows(void) {
  g_autoptr(Printout) printout = draw(ROOK, "table", "over=a=0..3,b=1..5 cells=grundy", FORMAT_CSV);
  g_assert_cmpuint(plain_table_n_rows(printout->table), ==, 20);
  for (guint row = 0; row < 20; row++) {
    guint a = row / 5, b = 1 + row % 5;
    g_assert_cmpint(plain_table_cell(printout->table, row, 0)[0] - '0', ==, a);
    g_assert_cmpint(plain_table_cell(printout->table, row, 1)[0] - '0', ==, b);
    g_assert_cmpstr(plain_table_cell(printout->table, row, 2), ==, a == b ? "L" : "W");
    g_assert_cmpint(plain_table_cell(printout->table, row, 3)[0] - '0', ==, a ^ b);
  }
}

static void test_full_and_blank(void) {
  g_autoptr(Printout) full = draw(ROOK, "table", "over=a=0..3,b=1..5", FORMAT_SVG);
  g_assert_cmpuint(count_shapes(full, "L"), ==, 3);
  g_assert_cmpuint(count_shapes(full, "W"), ==, 17);
  g_autoptr(Printout) blank = draw(ROOK, "table", "over=a=0..3,b=1..5 cells=blank", FORMAT_SVG);
  const GArray *shapes = printout_page(blank, 0)->shapes;
  for (guint i = 0; i < shapes->len; i++)
    g_assert_cmpint(g_array_index(shapes, Shape, i).pen.fill, !=, INK_TEXT);
  g_assert_cmpuint(count_shapes(blank, "L") + count_shapes(blank, "W"), ==, 0);
  g_assert_cmpstr(plain_table_cell(blank->table, 0, 2), ==, "");
}

static void test_graph(void) {
  g_autoptr(Printout) take = draw(TAKE, "tree", "tree=graph", FORMAT_SVG);
  assert_texts(take, INK_PAPER, "6 3 0");
  assert_texts(take, INK_TEXT, "7 5 4 2 1");
  g_assert_cmpuint(count_shapes(take, NULL), ==, 13);
  g_autoptr(Printout) ring = draw(RING, "tree", "tree=graph", FORMAT_SVG);
  assert_texts(ring, INK_TEXT, "0 1 2");
  g_assert_cmpuint(count_shapes(ring, NULL), ==, 3);
  g_autoptr(Printout) unequal =
      draw("own:start: n = 4 | first: n -= 1 | second: n -= 2", "tree", "tree=graph", FORMAT_SVG);
  assert_texts(unequal, INK_PAPER, "II: 3 II: 0");
  g_autoptr(Printout) nim = draw("stones:heap=2/1,take=any", "tree", "tree=graph", FORMAT_SVG);
  assert_texts(nim, INK_PAPER, "1, 1 0, 0");
}

static void test_strategy(void) {
  g_autoptr(Printout) whole = draw(DOUBLE, "tree", "tree=strategy", FORMAT_SVG);
  assert_texts(whole, INK_FIRST, "Ann Ann");
  assert_texts(whole, INK_SECOND, "Bob");
  assert_texts(whole, INK_TEXT, "3 4 5 8 10 16");
  g_autoptr(Printout) cut = draw(DOUBLE, "tree", "tree=strategy depth=2", FORMAT_SVG);
  g_assert_cmpuint(count_shapes(cut, "5 …") + count_shapes(cut, "8 …"), ==, 2);
}

static void test_refusals(void) {
  static const char *const cases[][4] = {
      {"tictactoe", "table", "table=map", "numbers or heaps"},
      {"tictactoe", "tree", "tree=graph", "numbers or heaps"},
      {TAKE, "table", "over=n=1-5", "“n=1-5”"},
      {TAKE, "table", "over=zebra=1..5", "zebra"},
      {ROOK, "table", "over=a=0..999,b=0..999", "at most 40000"},
      {ROOK, "table", "over=a=0..99,b=0..99 cells=grundy", "too small"},
      {"own:start: n = 30 | move: n -= 1", "tree", "tree=graph", "at most 30"},
      {RING, "tree", "tree=strategy", "Neither player"},
  };
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Printout) printout =
        try_export(cases[i][0], cases[i][1], cases[i][2], FORMAT_SVG, &error);
    g_assert_null(printout);
    assert_contains(error->message, cases[i][3]);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/maps/rows", test_rows);
  g_test_add_func("/maps/full-and-blank", test_full_and_blank);
  g_test_add_func("/maps/graph", test_graph);
  g_test_add_func("/maps/strategy", test_strategy);
  g_test_add_func("/maps/refusals", test_refusals);
  return g_test_run();
}
