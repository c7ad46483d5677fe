/* Schematic trees, the tree of a strategy, and the handbook as a document. */
#include <string.h>

#include "analysis/branching.h"
#include "analysis/sage/handbook-index.h"
#include "analysis/sage/repair.h"
#include "export/export.h"
#include "export/values.h"
#include "figures/print/game-tree.h"
#include "figures/print/position-graph.h"
#include "support/fixtures.h"

static Monitor *monitor;

static PrintJob *job_of(const char *spec, const char *moves, const char *strategy) {
  g_autoptr(Line) line = fixture_line(spec, moves);
  PrintJob *job = export_job_new_for_line(line, (EngineLimits){1, 64 << 20});
  job->handbook = strategy ? handbook_new(line, strategy) : NULL;
  print_job_begin(job, monitor);
  return job;
}

/* All the text of an export with `settings`, such as "tree=sage schematic=yes", between spaces. */
static char *text_of(PrintJob *job, const char *kind, const char *settings) {
  PrintOptions options = export_default_options(export_kind_find(kind, NULL));
  g_auto(GStrv) words = g_strsplit_set(settings, " =", -1);
  options.width = 80;
  for (guint i = 0; words[i]; i += 2)
    g_assert_true(export_option_read(export_option_find(words[i]), &options, words[i + 1], NULL));
  g_autoptr(GError) error = NULL;
  g_autoptr(Printout) printout = export_printout(job, &options, NULL, &error);
  if (!printout)
    return g_strdup(error->message);
  GString *text = g_string_new(" ");
  for (guint i = 0; i < printout->pages->len; i++) {
    const Scene *page = printout_page(printout, i);
    if (options.kind->is_figure)
      g_assert_cmpfloat(page->frame.width, <=, print_width(&options) + 0.01);
    for (guint k = 0; k < page->shapes->len; k++)
      if (g_array_index(page->shapes, Shape, k).kind == SHAPE_TEXT)
        g_string_append_printf(text, "%s ", g_array_index(page->shapes, Shape, k).text);
  }
  g_string_replace(text, "\u202f", "", 0);
  g_string_replace(text, "\u00a0", " ", 0);
  return g_string_free(text, FALSE);
}

static void assert_says(PrintJob *job, const char *kind, const char *settings, const char *words) {
  g_autofree char *text = text_of(job, kind, settings);
  if (!strstr(text, words))
    g_error("“%s” is not in “%s”", words, text);
}

/* Plays every line out, with no table and no symmetry. */
static void check_counts(const char *spec, const char *moves, guint depth) {
  g_autoptr(Line) line = fixture_line(spec, moves);
  g_autoptr(Branching) counted =
      branching_of_game(line->end, (BranchingTerms){depth, FALSE, 1 << 24, monitor});
  g_autoptr(GPtrArray) ends = g_ptr_array_new_with_free_func((GDestroyNotify)position_free);
  g_ptr_array_add(ends, position_copy(line->end));
  guint first = 0, finished = 0;
  for (guint level = 0; level < counted->n_levels; level++) {
    guint fewest = G_MAXUINT, most = 0;
    for (guint end = ends->len; first < end; first++) {
      g_autoptr(GArray) choices = position_moves(ends->pdata[first]);
      finished += choices->len == 0;
      fewest = choices->len ? MIN(fewest, choices->len) : fewest;
      most = MAX(most, choices->len);
      for (guint i = 0; i < choices->len; i++)
        g_ptr_array_add(ends, position_after(ends->pdata[first], g_array_index(choices, Move, i)));
    }
    g_assert_cmpuint(counted->levels[level].fewest, ==, fewest);
    g_assert_cmpuint(counted->levels[level].most, ==, most);
  }
  gboolean goes_on = FALSE;
  for (guint i = first; i < ends->len; i++)
    goes_on = goes_on || !position_is_over(ends->pdata[i]);
  g_assert_cmpint(counted->goes_on, ==, goes_on);
  g_assert_true(counted->n_levels == depth || !goes_on);
  g_assert_cmpuint(mpz_get_ui(counted->lines), ==, finished + ends->len - first);
}

static void test_counts(void) {
  check_counts("tictactoe", "b2 a1", 12);
  check_counts("tictactoe:marks=wild", "Xb2", 3);
  check_counts("stones:heap=2/3/4,take=any", "", 12);
  check_counts("stones:heap=12,take=1/3/4", "", 5);
  check_counts("determinant:size=2", "", 12);
}

static void test_schematic_game(void) {
  g_autoptr(PrintJob) job = job_of("determinant", "", NULL);
  assert_says(job, "tree", "schematic=yes depth=3", "so far: 81·64·49 = 254,016");
  assert_says(job, "tree", "schematic=yes depth=3 symmetry=yes", "9·24·49 = 10,584");
  g_autoptr(PrintJob) noughts = job_of("tictactoe", "", NULL);
  assert_says(noughts, "tree", "schematic=yes", "Games: 255,168 Some games end sooner.");
  g_autoptr(PrintJob) over = job_of("tictactoe", "a1 b1 a2 b2 a3", NULL);
  assert_says(over, "tree", "schematic=yes", "The game is over");
  g_autoptr(PrintJob) endless = job_of("gomoku:size=unbounded", "h8", NULL);
  assert_says(endless, "tree", "schematic=yes", "cannot be counted");
}

static void test_schematic_sage(void) {
  g_autoptr(PrintJob) job = job_of("determinant", "", "perfect");
  assert_says(job, "tree", "tree=sage schematic=yes symmetry=yes", "Games: 24·36·16·4 = 55,296");
  g_autoptr(PrintJob) heap = job_of("stones:heap=25,take=1/3/4", "", "perfect");
  assert_says(heap, "tree", "tree=sage schematic=yes", " 1–3 ");
  /* The job remembers its test, but not one on other terms. */
  g_autoptr(PrintJob) small = job_of("determinant", "3_5 5_8", "71");
  assert_says(small, "tree", "tree=sage schematic=yes", "36·16·2·4 = 4,608");
  g_autoptr(PrintJob) draw = job_of("tictactoe", "b2", "perfect");
  assert_says(draw, "tree", "tree=sage schematic=yes depth=1", "so far: 8 ");
  assert_says(draw, "tree", "tree=sage schematic=yes depth=1 symmetry=yes", "so far: 2 ");
}

static void test_strategy_tree(void) {
  g_autoptr(PrintJob) job = job_of("determinant", "3_5 5_8 1_2 4_6", "71");
  Trial trial;
  g_autoptr(Strategy) strategy = print_job_trial(job, &trial, NULL);
  g_autoptr(GameTree) tree =
      game_tree_of_strategy(job, &trial, (TreeTerms){2, .most_moves = 100}, NULL);
  g_assert_cmpuint(tree->nodes->len, ==, 1 + 1 + 16);
  g_assert_true(game_tree_node(tree, 1)->is_best && game_tree_node(tree, 1)->is_mistake);
  assert_says(job, "tree", "tree=sage depth=1", "6₄?");
  g_autoptr(PrintJob) silent = job_of("determinant", "", "71");
  assert_says(silent, "tree", "tree=sage", "no advice");
  g_autoptr(PrintJob) none = job_of("determinant", "", NULL);
  assert_says(none, "tree", "tree=sage", "needs a strategy");
}

static void test_plain_and_split(void) {
  g_autoptr(PrintJob) job = job_of("determinant", "", NULL);
  assert_says(job, "tree", "depth=1 caption-text=Openings", "with that number. Openings");
  g_autofree char *text = text_of(job, "tree", "depth=1 results=no");
  g_assert_null(strpbrk(text, "+?"));
  g_assert_null(strstr(text, "margin"));
}

/* Whatever the opponent plays, an exception stands under the opening of that game. */
static void check_found(const Handbook *handbook, const HandbookIndex *index, const Line *line) {
  g_autoptr(Position) here = position_canonical(line->end);
  for (guint i = 0; i < index->entries->len; i++) {
    const IndexEntry *entry = handbook_index_entry(index, i);
    g_autoptr(Line) own = line_prefix(line, entry->opening);
    g_autoptr(Line) listed = line_prefix(entry->line, entry->opening);
    g_autoptr(Position) a = position_canonical(own->end), b = position_canonical(listed->end);
    g_autoptr(Position) there = position_canonical(entry->line->end);
    if (position_equal(a, b) && position_equal(here, there)) {
      g_assert_cmpint(entry->answer, ==,
                      handbook_answer(handbook_find(handbook, there), entry->line->end));
      return;
    }
  }
  g_assert_not_reached();
}

static void test_handbook(void) {
  g_autoptr(PrintJob) job = job_of("tictactoe", "", NULL);
  g_autoptr(Handbook) empty = handbook_new(job->line, NULL);
  Trial trial = {job->line, .engine = job->engine, .monitor = monitor, .memory = 1 << 24};
  g_autoptr(Repair) repair = repair_new(&trial, empty, job->rules, NULL);
  const Handbook *handbook = job->handbook = handbook_ref(repair->handbook);
  g_autoptr(Strategy) strategy = print_job_trial(job, &trial, NULL);
  g_autoptr(HandbookIndex) index = handbook_index_new(handbook, &trial, NULL);
  g_assert_true(index->is_thorough);
  g_autoptr(GameTree) tree =
      game_tree_of_strategy(job, &trial, (TreeTerms){9, .most_moves = 2000}, NULL);
  for (guint i = 0; i < tree->nodes->len; i++) {
    g_autoptr(Line) line = game_tree_line(tree, i);
    if (line->end->to_move == PLAYER_FIRST && !position_is_over(line->end))
      check_found(handbook, index, line);
  }
  assert_says(job, "handbook", "", "Side: first player Aim: not to lose");
  assert_says(job, "handbook", "", " Move 5 ");
}

static void test_handbook_of_heaps(void) {
  g_autoptr(PrintJob) job = job_of("stones:heap=13,take=1/2/3", "1 1 3 2 2 3", NULL);
  assert_says(job, "handbook", "", "There is no general rule");
  g_autoptr(Handbook) handbook = handbook_from_record(job->record, PLAYER_FIRST);
  g_autoptr(HandbookIndex) index = handbook_index_by_position(handbook, position_node_name, NULL);
  const char *keys[] = {"6", "11", "13"};
  g_assert_cmpuint(index->entries->len, ==, 3);
  for (guint i = 0; i < index->entries->len; i++)
    g_assert_cmpstr(handbook_index_entry(index, i)->key, ==, keys[i]);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_autoptr(Monitor) unlimited = monitor = monitor_new(NULL, NO_TIME_LIMIT);
  g_test_add_func("/schematic/counts", test_counts);
  g_test_add_func("/schematic/game", test_schematic_game);
  g_test_add_func("/schematic/sage", test_schematic_sage);
  g_test_add_func("/tree/strategy", test_strategy_tree);
  g_test_add_func("/tree/plain-and-split", test_plain_and_split);
  g_test_add_func("/handbook/boards", test_handbook);
  g_test_add_func("/handbook/heaps", test_handbook_of_heaps);
  return g_test_run();
}
