/* The key as a solution, variants, and the teacher's own problems. */
#include "analysis/problems/losing.h"
#include "catalog/catalog.h"
#include "export/export.h"
#include "record/record-file.h"
#include "support/fixtures.h"
#include "support/plain-solver.h"

#define LIMITS ((EngineLimits){1, 16 << 20})
#define RACE "own:start: n = 0 | move: n += k for k in 1..4 if n + k <= 23 | win: n = 23"
#define EXAM "own:let: goal = 29 | start: n = 1 | move: n += 1 | move: n *= 2 | win: n >= goal"

/* The theory and the reasons, with plain spaces. */
static char *solution_of(const char *spec) {
  g_autoptr(Line) line = fixture_line(spec, "");
  g_autoptr(Engine) engine = catalog_engine_new(line->game, LIMITS);
  g_autoptr(Monitor) monitor = monitor_new(NULL, NO_TIME_LIMIT);
  Setter setter = {engine, line->game->entry->problems, line->game->entry->idea, monitor};
  g_autoptr(Problem) problem = problem_of_line(&setter, line);
  problem_explain(&setter, problem);
  GString *text = g_string_new(problem->theory);
  for (guint i = 0; i < problem->reasons->len; i++)
    g_string_append_printf(text, " %s", (char *)problem->reasons->pdata[i]);
  g_string_replace(text, "\u00a0", " ", 0);
  return g_string_free(text, FALSE);
}

static void test_words(void) {
  static const char *const cases[][2] = {
      {"stones:heap=25,take=1/3/4", "divided by 7, leave one of the remainders 0, 2."},
      {"stones:heap=25,take=1/3/4", "Take 4 and leave 21, a losing heap."},
      {"stones:heap=25,take=1/3/4", "20 → 16; 18 → 14; 17 → 14."},
      {"stones:heap=12", "the multiples of 4"},
      {"stones:heap=12", "The position 12 is a losing one."},
      {"stones:heap=10,last=loses", "divided by 4, leave the remainder 1."},
      {"stones:heap=9,take=any,last=loses", "The only losing heap is 1."},
      {"stones:heap=3/4/5,take=any", "Take 2 from heap 1 and leave (1, 4, 5)"},
      {"stones:heap=1/1/3,take=any,last=loses", "their number is 3."},
      {"stones:heap=4/6,take=1/3/4", "from 0 to 6 get 0, 1, 0, 1, 2, 3, 2."},
      {"stones:heap=3/5,take=1/2,last=loses", "The losing positions that matter are ("},
      {RACE, "The losing positions that matter are 3, 8, 13, 18."},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *text = solution_of(cases[i][0]);
    assert_contains(text, cases[i][1]);
  }
}

static gboolean heap_loses(const char *rules, int heap) {
  g_autofree char *spec = g_strdup_printf("stones:heap=%d,%s", heap, rules);
  g_autoptr(Position) position = fixture_position(spec, "");
  g_autoptr(PlainSolver) solver = plain_solver_new();
  return plain_solver_value(solver, position).winner == WINNER_SECOND;
}

/* The numbers in what the first group of `pattern` matches, wherever it does. */
static GArray *read_numbers(const char *text, const char *pattern) {
  GArray *numbers = g_array_new(FALSE, FALSE, sizeof(int));
  g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
       g_match_info_next(match, NULL)) {
    g_autofree char *found = g_match_info_fetch(match, 1);
    for (char *at = found + strcspn(found, G_CSET_DIGITS); *at; at += strcspn(at, G_CSET_DIGITS))
      g_array_append_vals(numbers, &(int){(int)g_ascii_strtoll(at, &at, 10)}, 1);
  }
  return numbers;
}

static gboolean holds(const GArray *numbers, guint from, int number) {
  for (guint i = from; i < numbers->len; i++)
    if (g_array_index(numbers, int, i) == number)
      return TRUE;
  return FALSE;
}

/* Reads the law back from the words, and tries it on heaps past those of the game. */
static void test_law_of_one_heap(gconstpointer rules) {
  g_autofree char *spec = g_strconcat("stones:heap=20,", rules, NULL);
  g_autofree char *text = solution_of(spec);
  g_autoptr(GArray) listed = read_numbers(text, "losing heaps are ([^…]*)");
  g_autoptr(GArray) law = read_numbers(text, "exactly ([^.]*)");
  g_autoptr(GArray) start = read_numbers(text, "From (\\d+) on");
  g_autoptr(GArray) takes = read_numbers(text, "(remainder \\d+, take \\d+)");
  int period = g_array_index(law, int, 0), from = start->len ? g_array_index(start, int, 0) : 0;
  g_assert_true(from > 0 || takes->len > 0);
  for (int heap = 0; heap < 70; heap++) {
    gboolean loses = heap_loses(rules, heap);
    if (heap <= g_array_index(listed, int, listed->len - 1))
      g_assert_cmpint(holds(listed, 0, heap), ==, loses);
    if (heap >= from)
      g_assert_cmpint(law->len == 1 ? heap % period == 0 : holds(law, 1, heap % period), ==, loses);
    for (guint i = 0; i < takes->len; i += 2)
      if (heap % period == g_array_index(takes, int, i) && heap >= period)
        g_assert_true(heap_loses(rules, heap - g_array_index(takes, int, i + 1)));
  }
}

/* The sum that is told is 0 for the losing positions, and each move told leads to one. */
static void test_sums(gconstpointer rules) {
  for (int code = 0; code < 5 * 5 * 3; code++) {
    g_autofree char *spec = g_strdup_printf("stones:heap=%d/%d/%d,%s", 2 + code % 5, code / 5 % 5,
                                            code / 25, (const char *)rules);
    g_autofree char *text = solution_of(spec);
    g_autoptr(GArray) sums = read_numbers(text, "have the nim-sum (\\d+)");
    for (guint i = 0; i < sums->len; i++)
      g_assert_cmpint(g_array_index(sums, int, i), ==, 0);
    g_autoptr(GArray) lost = read_numbers(text, "(?:leave|→|The position) (\\([^)]*)");
    g_assert_cmpuint(lost->len, >, 0);
    for (guint i = 0; i < lost->len; i += 3) {
      const int *heaps = &g_array_index(lost, int, i);
      g_autofree char *others = g_strdup_printf("stones:heap=%d/%d/%d,%s", heaps[0], heaps[1],
                                                heaps[2], (const char *)rules);
      g_autoptr(Position) position = fixture_position(others, "");
      g_autoptr(PlainSolver) solver = plain_solver_new();
      g_assert_cmpint(plain_solver_value(solver, position).winner, ==, WINNER_SECOND);
    }
  }
}

static gboolean can_reach(const Position *position, GPtrArray *list) {
  g_autoptr(GArray) moves = position_moves(position);
  for (guint i = 0; i < moves->len; i++) {
    g_autoptr(Position) next = position_after(position, g_array_index(moves, Move, i));
    if (g_ptr_array_find_with_equal_func(list, next, position_equal, NULL))
      return TRUE;
  }
  return FALSE;
}

static void test_list_is_closed(gconstpointer spec) {
  g_autoptr(Position) start = fixture_position(spec, "");
  g_autoptr(PlainSolver) solver = plain_solver_new();
  g_autoptr(Engine) engine = catalog_engine_new(start->game, LIMITS);
  g_autoptr(Position) lost = position_after(start, plain_solver_best(solver, start));
  g_autoptr(GPtrArray) list = losing_list(engine, lost, 100, NULL);
  g_assert_cmpuint(list->len, >, 2);
  for (guint i = 0; i < list->len; i++) {
    const Position *each = list->pdata[i];
    g_assert_cmpint(result_sign_for(plain_solver_value(solver, each), each->to_move), <, 0);
    g_autoptr(GArray) moves = position_moves(each);
    for (guint k = 0; k < moves->len; k++) {
      g_autoptr(Position) reply = position_after(each, g_array_index(moves, Move, k));
      g_assert_true(position_is_over(reply) || can_reach(reply, list));
    }
  }
}

static int level_of(const Problem *problem) {
  return MIN(problem->depth, DIFFICULTY_EXPERT);
}

static void test_variants_differ(gconstpointer spec) {
  g_autoptr(Game) game = fixture_game(spec);
  g_autoptr(Engine) engine = catalog_engine_new(game, LIMITS);
  g_autoptr(Monitor) monitor = monitor_new(NULL, NO_TIME_LIMIT);
  Setter setter = {engine, game->entry->problems, NULL, monitor};
  guint found = 0;
  gboolean are_all = FALSE;
  g_autoptr(GPtrArray) sheets =
      problems_draw_variants(&setter, DIFFICULTY_MIXED, 3, 3, 1, &found, &are_all);
  g_autoptr(GPtrArray) all = g_ptr_array_new();
  for (guint i = 0; i < 9; i++) {
    const GPtrArray *sheet = sheets->pdata[i / 3], *first = sheets->pdata[0];
    g_assert_cmpuint(sheet->len, ==, 3);
    g_assert_false(problems_hold_twin(all, sheet->pdata[i % 3]));
    g_assert_cmpint(level_of(sheet->pdata[i % 3]), ==, level_of(first->pdata[i % 3]));
    g_ptr_array_add(all, sheet->pdata[i % 3]);
  }
}

static char *text_of(const Printout *printout) {
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < printout->pages->len; i++) {
    const GArray *shapes = printout_page(printout, i)->shapes;
    for (guint j = 0; j < shapes->len; j++)
      if (g_array_index(shapes, Shape, j).text)
        g_string_append_printf(text, "%s ", g_array_index(shapes, Shape, j).text);
  }
  return g_string_free(text, FALSE);
}

static void test_too_few_for_variants(void) {
  g_autoptr(Line) line = fixture_line("stones", "");
  g_autoptr(PrintJob) job = export_job_new_for_line(line, LIMITS);
  PrintOptions options = export_default_options(export_kind_find("worksheet", NULL));
  options.difficulty = DIFFICULTY_MEDIUM;
  options.variants = 3;
  g_autoptr(Printout) printout = export_printout(job, &options, NULL, NULL);
  g_autofree char *text = text_of(printout);
  assert_contains(text, "Variant 3 of 3");
  g_assert_cmpuint(printout->pages->len, ==, 6);
  assert_contains(job->remark, "only 3 problems");
  assert_contains(job->remark, "each variant has 1.");
  options.variants = 4;
  g_autoptr(GError) error = NULL;
  g_assert_null(export_printout(job, &options, NULL, &error));
  assert_contains(error->message, "too few");
}

static void test_own_worksheet(void) {
  static const char *const given[][3] = {{"stones:heap=9", "", ""},
                                         {"tictactoe", "b2 b3", "Crosses [win]: how?"},
                                         {RACE, "", "Say 23."}};
  g_autoptr(ProblemList) list = problem_list_new();
  g_free(list->title);
  g_free(list->instructions);
  list->title = g_strdup("Club <7>");
  list->instructions = g_strdup("Note: a\\b");
  for (gsize i = 0; i < G_N_ELEMENTS(given); i++) {
    g_autoptr(Line) line = fixture_line(given[i][0], given[i][1]);
    problem_list_add(list, line, given[i][2]);
  }
  g_autoptr(Collection) written = problem_list_to_collection(list);
  g_autoptr(GBytes) sgf = collection_to_sgf(written);
  g_autoptr(Collection) read = collection_read(sgf, &(ReadOptions){&catalog_games}, NULL);
  const Record *first = read->records->pdata[0];
  g_autoptr(PrintJob) job = export_job_new(first, first->root, LIMITS);
  export_job_add_own(job, read);
  PrintOptions options = export_default_options(export_kind_find("worksheet", NULL));
  options.problems = PROBLEMS_POSED;
  g_autoptr(Printout) printout = export_printout(job, &options, NULL, NULL);
  g_autofree char *text = text_of(printout);
  const char *at = text;
  const char *order[] = {"Club <7>", "Note: a\\b",    "if there is", "Crosses [win]: how?",
                         "Say 23.",  "Club <7>: key", "leave 8",     "3, 8, 13, 18"};
  for (gsize i = 0; i < G_N_ELEMENTS(order); i++) {
    assert_contains(at, order[i]);
    at = strstr(at, order[i]);
  }
  g_assert_null(strstr(text, "drawing"));
  g_assert_null(job->remark);
}

int main(int argc, char **argv) {
  static const char *const laws[] = {"take=1/2/3",
                                     "take=1/3/4",
                                     "take=2/4/7",
                                     "take=2/5,last=loses",
                                     "take=1/3/4,last=loses",
                                     "take=2/4/7,last=loses"};
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/worksheet/words", test_words);
  for (gsize i = 0; i < G_N_ELEMENTS(laws); i++) {
    g_autofree char *path = g_strdup_printf("/worksheet/law/%zu", i);
    g_test_add_data_func(path, laws[i], test_law_of_one_heap);
  }
  g_test_add_data_func("/worksheet/sums/nim", "take=any", test_sums);
  g_test_add_data_func("/worksheet/sums/misere", "take=any,last=loses", test_sums);
  g_test_add_data_func("/worksheet/sums/grundy", "take=1/3/4", test_sums);
  g_test_add_data_func("/worksheet/list/stones", "stones:heap=3/5,take=1/2,last=loses",
                       test_list_is_closed);
  g_test_add_data_func("/worksheet/list/written", RACE, test_list_is_closed);
  g_test_add_data_func("/worksheet/variants/board", "tictactoe", test_variants_differ);
  g_test_add_data_func("/worksheet/variants/heaps", "stones:heap=5/6/7,take=any",
                       test_variants_differ);
  g_test_add_data_func("/worksheet/variants/written", EXAM, test_variants_differ);
  g_test_add_func("/worksheet/variants/too-few", test_too_few_for_variants);
  g_test_add_func("/worksheet/own", test_own_worksheet);
  return g_test_run();
}
