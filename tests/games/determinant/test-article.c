/* The findings about Determinant: the published ones, and others against brute force. */
#include <stdlib.h>

#include "catalog/catalog.h"
#include "games/determinant/rules.h"
#include "support/fixtures.h"

enum { MEMORY = 64 << 20 };

static void keep(gpointer findings, Fact *finding) {
  g_ptr_array_add(findings, finding);
}

static GPtrArray *check(const char *spec, gboolean stopped) {
  g_autoptr(Game) game = fixture_game(spec);
  g_autoptr(Engine) engine = catalog_engine_new(game, (EngineLimits){1, MEMORY});
  g_autoptr(Monitor) monitor = monitor_new(NULL, NO_TIME_LIMIT);
  GPtrArray *findings = g_ptr_array_new_with_free_func((GDestroyNotify)fact_free);
  if (stopped)
    monitor_stop(monitor);
  game->entry->article(&(ArticleCheck){engine, monitor, MEMORY, keep, findings});
  return findings;
}

static const Fact *find(const GPtrArray *findings, const char *key, const char *subject) {
  for (guint i = 0; i < findings->len; i++) {
    const Fact *finding = findings->pdata[i];
    if (g_str_equal(finding->key, key) && g_strcmp0(finding->subject, subject) == 0)
      return finding;
  }
  g_error("There is no finding %s %s", key, subject ? subject : "");
}

static gint64 number_of(const GPtrArray *findings, const char *key, const char *subject) {
  const Fact *finding = find(findings, key, subject);
  g_assert_true(finding->is_known);
  return (gint64)mpz_get_d(finding->number);
}

static int column_sum(const Position *position) {
  int sum = 0;
  for (int column = 0; column < determinant_settings(position->game)->size; column++) {
    gint32 product = 0;
    g_assert_true(determinant_product(position, TRUE, column, &product));
    sum += product;
  }
  return sum;
}

static int compare_numbers(const void *a, const void *b) {
  return *(const int *)a - *(const int *)b;
}

static char *name_first_column(const Position *position) {
  const DeterminantSettings *settings = determinant_settings(position->game);
  int numbers[DETERMINANT_MOST_SIZE];
  for (int row = 0; row < settings->size; row++) {
    int cell = determinant_line_cell(settings->size, TRUE, 0, row);
    numbers[row] = settings->numbers[determinant_state(position)->cells[cell] - 1];
  }
  qsort(numbers, (gsize)settings->size, sizeof(int), compare_numbers);
  GString *name = g_string_new(NULL);
  for (int row = 0; row < settings->size; row++)
    g_string_append_printf(name, "%s%d", row ? "/" : "", numbers[row]);
  return g_string_free(name, FALSE);
}

static void assert_tables_reach_their_values(const GPtrArray *findings) {
  for (guint i = 0; i < findings->len; i++) {
    const Fact *finding = findings->pdata[i];
    if (g_str_has_suffix(finding->key, "_sum"))
      g_assert_cmpint(column_sum(finding->line->end), ==, mpz_get_si(finding->number));
    if (finding->subject || g_str_equal(finding->key, "value"))
      g_assert_cmpint(position_outcome(finding->line->end).margin, ==, mpz_get_si(finding->number));
    g_autofree char *column = finding->subject ? name_first_column(finding->line->end) : NULL;
    g_assert_cmpstr(column, ==, finding->subject);
  }
}

static void test_published(void) {
  static const struct {
    const char *key, *subject;
    gint64 number;
    guint out_of;
  } expected[] = {
      {"least_sum", NULL, 214},
      {"greatest_sum", NULL, 630},
      {"winning_lines", NULL, 4, 84},
      {"winning_line", "1/2/3", 178},
      {"winning_line", "1/2/4", 50},
      {"winning_line", "6/8/9", 67},
      {"winning_line", "7/8/9", 178},
      {"games", NULL, 131681894400},
      {"first_moves", NULL, 9, 81},
      {"second_moves", NULL, 24, 64},
      {"sage_games", NULL, 55296},
      {"sage_games_without_symmetry", NULL, 147456},
      {"value", NULL, 40},
  };
  g_autoptr(GPtrArray) findings = check("determinant", FALSE);
  g_assert_cmpuint(findings->len, ==, G_N_ELEMENTS(expected));
  for (gsize i = 0; i < G_N_ELEMENTS(expected); i++) {
    g_assert_cmpint(number_of(findings, expected[i].key, expected[i].subject), ==,
                    expected[i].number);
    g_assert_cmpuint(find(findings, expected[i].key, expected[i].subject)->out_of, ==,
                     expected[i].out_of);
  }
  assert_tables_reach_their_values(findings);
}

typedef struct {
  int least, greatest;
  GHashTable *margins; /* the name of a first column → its least margin */
} Survey;

static void survey_tables(Survey *survey, const Position *position, int cell) {
  g_autoptr(GArray) moves = position_moves(position);
  for (guint i = 0; i < moves->len; i++) {
    if (determinant_move_cell(g_array_index(moves, Move, i)) != cell)
      continue;
    g_autoptr(Position) next = position_after(position, g_array_index(moves, Move, i));
    survey_tables(survey, next, cell + 1);
  }
  if (moves->len > 0)
    return;
  survey->least = MIN(survey->least, column_sum(position));
  survey->greatest = MAX(survey->greatest, column_sum(position));
  char *name = name_first_column(position);
  int margin = position_outcome(position).margin;
  gpointer known = NULL;
  if (g_hash_table_lookup_extended(survey->margins, name, NULL, &known))
    margin = MIN(margin, GPOINTER_TO_INT(known));
  g_hash_table_insert(survey->margins, name, GINT_TO_POINTER(margin));
}

static void test_brute_force(gconstpointer spec) {
  g_autoptr(GPtrArray) findings = check(spec, FALSE);
  g_autoptr(Position) empty = fixture_position(spec, "");
  g_autoptr(GHashTable) margins = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  Survey survey = {G_MAXINT, G_MININT, margins};
  survey_tables(&survey, empty, 0);
  g_assert_cmpint(number_of(findings, "least_sum", NULL), ==, survey.least);
  g_assert_cmpint(number_of(findings, "greatest_sum", NULL), ==, survey.greatest);
  GHashTableIter iter;
  gpointer name = NULL, margin = NULL;
  int winning = 0;
  for (g_hash_table_iter_init(&iter, margins); g_hash_table_iter_next(&iter, &name, &margin);) {
    if (GPOINTER_TO_INT(margin) <= 0)
      continue;
    g_assert_cmpint(number_of(findings, "winning_line", name), ==, GPOINTER_TO_INT(margin));
    winning++;
  }
  g_assert_cmpint(winning, >, 0);
  g_assert_cmpint(number_of(findings, "winning_lines", NULL), ==, winning);
  g_assert_cmpuint(find(findings, "winning_lines", NULL)->out_of, ==, g_hash_table_size(margins));
  g_assert_cmpint(number_of(findings, "sage_games", NULL), <=,
                  number_of(findings, "sage_games_without_symmetry", NULL));
  assert_tables_reach_their_values(findings);
}

static void test_stopped(void) {
  g_autoptr(GPtrArray) findings = check("determinant:size=4", TRUE);
  g_assert_false(find(findings, "least_sum", NULL)->is_known);
  g_assert_false(find(findings, "winning_lines", NULL)->is_known);
  g_assert_false(find(findings, "value", NULL)->is_known);
  g_assert_cmpint(number_of(findings, "first_moves", NULL), ==, 16);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/article/published", test_published);
  g_test_add_data_func("/article/brute-force/repeats", "determinant:numbers=-7/-2/0/0/3/3/3/8/11",
                       test_brute_force);
  g_test_add_data_func("/article/brute-force/small", "determinant:size=2,numbers=-1/2/5/9",
                       test_brute_force);
  g_test_add_func("/article/stopped", test_stopped);
  return g_test_run();
}
