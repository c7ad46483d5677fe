/* What the pages of reports and worksheets say. */
#include "catalog/catalog.h"
#include "export/export.h"
#include "figures/print/galley.h"
#include "figures/print/report-game.h"
#include "record/record-file.h"
#include "support/fixtures.h"

static PrintOptions options_for(const char *kind) {
  return export_default_options(export_kind_find(kind, NULL));
}

static PrintJob *job_of_spec(const char *spec, guint threads) {
  g_autoptr(Line) line = fixture_line(spec, "");
  return export_job_new_for_line(line, (EngineLimits){threads, 16 << 20});
}

static PrintJob *job_of_sgf(const char *sgf) {
  g_autoptr(GBytes) bytes = g_bytes_new(sgf, strlen(sgf));
  g_autoptr(Collection) collection = collection_read(bytes, &(ReadOptions){&catalog_games}, NULL);
  const Record *record = collection->records->pdata[0];
  PrintJob *job = export_job_new(record, node_line_end(record->root), (EngineLimits){1, 16 << 20});
  export_job_add_own(job, collection);
  return job;
}

static Printout *draw(PrintJob *job, PrintOptions options) {
  g_autoptr(GError) error = NULL;
  Printout *printout = export_printout(job, &options, NULL, &error);
  g_assert_no_error(error);
  return printout;
}

/* Of the first `pages`, with a space after each label. */
static char *text_of(const Printout *printout, guint pages) {
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < MIN(pages, printout->pages->len); i++) {
    const GArray *shapes = printout_page(printout, i)->shapes;
    for (guint j = 0; j < shapes->len; j++)
      if (g_array_index(shapes, Shape, j).text)
        g_string_append_printf(text, "%s ", g_array_index(shapes, Shape, j).text);
  }
  return g_string_free(text, FALSE);
}

static void assert_within_margins(const Printout *printout) {
  for (guint i = 0; i < printout->pages->len; i++) {
    const Scene *page = printout_page(printout, i);
    Rect ink = scene_ink(page);
    g_assert_cmpfloat(ink.x, >, PAGE_MARGIN - 3);
    g_assert_cmpfloat(rect_right(ink), <, page->frame.width - PAGE_MARGIN + 3);
    g_assert_cmpfloat(rect_bottom(ink), <, page->frame.height - PAGE_MARGIN / 2);
  }
}

static void assert_in_order(const char *text, const char *const *parts) {
  for (const char *at = text; *parts; parts++) {
    assert_contains(at, *parts);
    at = strstr(at, *parts);
  }
}

static guint count_of(const char *text, const char *part) {
  g_auto(GStrv) pieces = g_strsplit(text, part, -1);
  return g_strv_length(pieces) - 1;
}

static char *report_of(const char *sgf) {
  g_autoptr(PrintJob) job = job_of_sgf(sgf);
  g_autoptr(Printout) printout = draw(job, options_for("report"));
  assert_within_margins(printout);
  return text_of(printout, G_MAXUINT);
}

static void test_verdicts(void) {
  g_autofree char *bare = report_of("(;XG[tictactoe];B[b2];W[b3];B[a1];W[c3];B[a3];W[a2];B[c1])");
  assert_in_order(bare, (const char *[]){"With best play the game is a draw.", "b3?",
                                         "A mistake: now", "right move was a1", NULL});
  g_assert_cmpuint(count_of(bare, "A mistake"), ==, 1);
  g_assert_cmpuint(count_of(bare, "With best play"), ==, 1);
  g_autofree char *told = report_of("(;XG[tictactoe]C[Go.];B[b2];W[b3]BM[1]C[This loses.])");
  g_assert_cmpuint(count_of(told, "A mistake"), ==, 0);
}

static void test_problems(void) {
  g_autofree char *answered = report_of("(;XG[stones:heap=5,take=1/2]XQ[](;B[1])(;B[2]C[three]))");
  assert_in_order(answered, (const char *[]){"What should the first player play?", "Move 1: 1?",
                                             "Answer to diagram 1.", "three", NULL});
  g_assert_cmpuint(count_of(answered, "right move was"), ==, 0);
  g_autofree char *open = report_of("(;XG[stones:heap=5,take=1/2]XQ[])");
  assert_in_order(open,
                  (const char *[]){"first player play?", "Answer to diagram 1.", "Play 2,", NULL});
}

/* Every move is marked, and the fifth has a label. */
static void test_few_diagrams(void) {
  g_autofree char *text = report_of(
      "(;XG[determinant]AB[3_5]AW[5_8]PL[B];B[1_2]CR[2];W[4_6]CR[6];B[6_4]CR[4];W[7_7]CR[7];B[2_9]LB[1:A];W[8_1]CR[1];B[9_3]CR[3])");
  g_assert_cmpuint(count_of(text, "Diagram "), ==, 3);
  assert_in_order(text, (const char *[]){"Diagram 1. The starting position",
                                         "Diagram 2. After move 5: 2₉", "423",
                                         "Diagram 3. The final position", NULL});
}

/* Wherever a figure falls, every column but those of the last page is full, and nothing is lost. */
static void test_no_holes(void) {
  enum { LINES = 240, LINE = 14, FIGURE = 180 };
  for (guint period = 17; period < 40; period++) {
    g_autoptr(Galley) galley = galley_new(TYPEFACE_SANS, 2);
    for (guint i = 1; i <= LINES; i++) {
      scene_box(galley_add_line(galley, LINE), (Rect){0, 0, 9, LINE}, 0, pen_fill(INK_TEXT));
      galley_end_paragraph(galley, 0);
      if (i % period == 0 && i + period <= LINES) {
        Scene *figure = block_new(TYPEFACE_SANS, galley_width(galley));
        figure->frame.height = FIGURE;
        scene_box(figure, figure->frame, 0, pen_fill(INK_TEXT));
        galley_add_figure(galley, figure, NULL, period % 2 == 1);
      }
    }
    Flow *flow = flow_new("", TYPEFACE_SANS, TRUE);
    flow_galley(flow, galley);
    g_autoptr(Printout) printout = flow_finish(flow);
    guint boxes = 0, lines = 0;
    for (guint page = 0; page < printout->pages->len; page++) {
      const GArray *shapes = printout_page(printout, page)->shapes;
      double feet[2] = {0};
      for (guint i = 0; i < shapes->len; i++) {
        const Shape *shape = &g_array_index(shapes, Shape, i);
        if (shape->kind != SHAPE_BOX)
          continue;
        feet[shape->box.x > PAGE_WIDTH / 2] = rect_bottom(shape->box);
        boxes++;
        lines += shape->box.height == LINE;
        /* A figure that leads is never set after the lines that follow it. */
        if (shape->box.height == FIGURE && period % 2 == 1)
          g_assert_cmpuint(lines, <=, (boxes - lines) * period);
      }
      g_assert_cmpfloat(MAX(feet[0], feet[1]), <, PAGE_HEIGHT - PAGE_MARGIN + 0.01);
      if (page + 1 < printout->pages->len)
        g_assert_cmpfloat(MIN(feet[0], feet[1]), >, PAGE_HEIGHT - PAGE_MARGIN - 2 * LINE);
    }
    g_assert_cmpuint(boxes, ==, LINES + LINES / period - 1);
  }
}

static void test_variations(void) {
  g_autoptr(PrintJob) job =
      job_of_sgf("(;XG[tictactoe]GN[A <lesson>]PB[Ann]PW[Bo];B[b2](;W[b3]C[one];B[a1]C[five])"
                 "(;W[a3]C[two](;B[c1]C[three])(;B[a1]CR[a1]C[four])))");
  PrintOptions options = options_for("report");
  options.paper = PAPER_LETTER;
  g_autoptr(Printout) printout = draw(job, options);
  g_autofree char *text = text_of(printout, G_MAXUINT);
  assert_in_order(text, (const char *[]){"A <lesson>", "Ann", "Bo", "b3?", "one", "A mistake: now",
                                         "Instead of b3:", "two", "three", "Instead of c1:", "four",
                                         "five", "Page 1 of", NULL});
  assert_contains(text, "Diagram 1. Variation, after move 3: a1");
  g_assert_cmpfloat(printout_page(printout, 0)->frame.height, ==, 11 * 72);
  g_assert_cmpstr(g_array_index(printout->bookmarks, Bookmark, 1).title, ==, "The game");
}

static void test_long_comment(void) {
  g_autoptr(GString) sgf = g_string_new("(;XG[tictactoe];B[b2]CR[b2]C[");
  for (int i = 0; i < 3000; i++)
    g_string_append(sgf, "Щ");
  for (int i = 0; i < 600; i++)
    g_string_append(sgf, i % 20 ? " and so on" : "\n\nAnother paragraph");
  g_string_append(sgf, " finis])");
  g_autoptr(PrintJob) job = job_of_sgf(sgf->str);
  g_autoptr(Printout) printout = draw(job, options_for("report"));
  g_autofree char *text = text_of(printout, G_MAXUINT);
  g_auto(GStrv) parts = g_strsplit(text, "Щ", -1);
  g_assert_cmpuint(g_strv_length(parts), ==, 3001);
  assert_contains(text, "finis");
  g_assert_cmpuint(printout->pages->len, >, 2);
  assert_within_margins(printout);
}

/* Each variation lies within the one before. */
static void test_deep_record(void) {
  enum { DEPTH = REPORT_MOST_MOVES / 2 + 10 };
  g_autoptr(GString) sgf = g_string_new("(;XG[stones:heap=3000,take=1/2]");
  for (int i = 0; i < DEPTH; i++)
    g_string_append(sgf, i % 2 ? "(;W[2])(;W[1]" : "(;B[2])(;B[1]");
  for (int i = 0; i <= DEPTH; i++)
    g_string_append_c(sgf, ')');
  g_autoptr(PrintJob) job = job_of_sgf(sgf->str);
  g_autoptr(Printout) printout = draw(job, options_for("report"));
  assert_contains(job->remark, "20 more moves are left out");
}

static GBytes *render_worksheet(const char *spec, guint threads, int seed) {
  g_autoptr(PrintJob) job = job_of_spec(spec, threads);
  PrintOptions options = options_for("worksheet");
  options.count = 3;
  options.seed = seed;
  g_autoptr(Printout) printout = draw(job, options);
  return printout_render(printout, FORMAT_PDF, NULL);
}

static void test_same_bytes(gconstpointer spec) {
  g_autoptr(GBytes) one = render_worksheet(spec, 1, 5);
  g_autoptr(GBytes) other = render_worksheet(spec, 3, 5);
  g_assert_true(g_bytes_equal(one, other));
}

static void test_six_to_a_page(void) {
  static const char *const specs[] = {"determinant", "tictactoe", "fifteen", "words",
                                      "jam",         "mnk",       "stones"};
  PrintOptions options = options_for("worksheet");
  options.key = KEY_NONE;
  for (gsize i = 0; i < G_N_ELEMENTS(specs); i++) {
    g_autoptr(PrintJob) job = job_of_spec(specs[i], 1);
    g_autoptr(Printout) printout = draw(job, options);
    g_assert_null(job->remark);
    g_assert_cmpuint(printout->pages->len, ==, 1);
  }
}

static void test_no_leak(void) {
  g_autoptr(PrintJob) job = job_of_spec("tictactoe", 1);
  PrintOptions options = options_for("worksheet");
  options.values = options.look.numbers = options.layers.winning_line = TRUE;
  for (Format format = FORMAT_PDF; format <= FORMAT_TIKZ; format++) {
    options.format = format;
    g_autoptr(Printout) printout = draw(job, options);
    g_autofree char *problems = text_of(printout, 1);
    g_autofree char *all = text_of(printout, G_MAXUINT);
    g_assert_false(g_regex_match_simple("[a-c][1-3]|fork", problems, 0, 0));
    g_assert_cmpint(strstr(all, "Winning move") != NULL, ==, format == FORMAT_PDF);
    g_assert_cmpint(job->remark == NULL, ==, format == FORMAT_PDF);
    for (guint i = 0; i < printout->bookmarks->len; i++)
      g_assert_null(strpbrk(g_array_index(printout->bookmarks, Bookmark, i).title, "123"));
    assert_within_margins(printout);
  }
}

/* The author's marks and comments may point at the answer, and must change nothing. */
static void test_own_marks_stay_out(void) {
  g_autoptr(PrintJob) one = job_of_sgf("(;XG[tictactoe];B[b2];W[b3]CR[a1]C[Play a1])");
  g_autoptr(PrintJob) other = job_of_sgf("(;XG[tictactoe];B[b2];W[b3]TR[c2])");
  PrintOptions options = options_for("worksheet");
  options.problems = PROBLEMS_MARKED;
  options.key = KEY_NONE;
  g_autoptr(Printout) first = draw(one, options);
  g_autoptr(Printout) second = draw(other, options);
  g_autoptr(GBytes) first_bytes = printout_render(first, FORMAT_SVG, NULL);
  g_autoptr(GBytes) second_bytes = printout_render(second, FORMAT_SVG, NULL);
  g_assert_true(g_bytes_equal(first_bytes, second_bytes));
}

static void test_own_games(void) {
  g_autoptr(PrintJob) job = job_of_sgf("(;XG[tictactoe];B[a1])(;XG[tictactoe];B[c3])"
                                       "(;XG[tictactoe:goal=misere];B[a1];W[b1])");
  PrintOptions options = options_for("worksheet");
  options.problems = PROBLEMS_GAMES;
  options.key = KEY_ONLY;
  g_autoptr(Printout) printout = draw(job, options);
  g_autofree char *text = text_of(printout, G_MAXUINT);
  assert_contains(text, "1. Drawing move: b2");
  assert_contains(job->remark, "used: 2 of 3. Repeated up to symmetry: 1.");
}

static void test_stopped_worksheet_is_refused(void) {
  g_autoptr(PrintJob) job = job_of_spec("determinant", 1);
  g_autoptr(Monitor) monitor = monitor_new(NULL, NO_TIME_LIMIT);
  g_autoptr(GError) error = NULL;
  PrintOptions options = options_for("worksheet");
  monitor_stop(monitor);
  g_assert_null(export_printout(job, &options, monitor, &error));
  assert_contains(error->message, "stopped");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/report/variations", test_variations);
  g_test_add_func("/report/verdicts", test_verdicts);
  g_test_add_func("/report/problems", test_problems);
  g_test_add_func("/report/few-diagrams", test_few_diagrams);
  g_test_add_func("/report/no-holes", test_no_holes);
  g_test_add_func("/report/long-comment", test_long_comment);
  g_test_add_func("/report/deep-record", test_deep_record);
  g_test_add_data_func("/worksheet/same-bytes/determinant", "determinant", test_same_bytes);
  g_test_add_data_func("/worksheet/same-bytes/gomoku", "gomoku", test_same_bytes);
  g_test_add_func("/worksheet/six-to-a-page", test_six_to_a_page);
  g_test_add_func("/worksheet/no-leak", test_no_leak);
  g_test_add_func("/worksheet/own-marks-stay-out", test_own_marks_stay_out);
  g_test_add_func("/worksheet/own-games", test_own_games);
  g_test_add_func("/worksheet/stopped", test_stopped_worksheet_is_refused);
  return g_test_run();
}
