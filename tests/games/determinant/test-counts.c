/* The published counts of the 3×3 game, from one sweep over its positions. */
#include "games/determinant/rules.h"
#include "solve/census-table.h"
#include "support/fixtures.h"

enum { SIZE = 3, CELLS = 9, ORDERS_OF_CELLS = 362880 };

/* One position of each class, ply after ply. */
static struct {
  Game *game;
  CensusTable *classes;
  GArray *paths;          /* guint64: how many sequences of moves lead into each class */
  guint first[CELLS + 2]; /* the number of the first class of each ply */
} sweep;

static guint64 *paths_into(guint number) {
  return &g_array_index(sweep.paths, guint64, number);
}

static void reach(Position *position, guint64 paths) {
  guint number = 0;
  position_canonicalize(position);
  g_assert_true(census_table_add(sweep.classes, position, G_MAXSIZE, &number));
  if (number == sweep.paths->len)
    g_array_append_val(sweep.paths, paths);
  else
    *paths_into(number) += paths;
}

static void sweep_positions(void) {
  g_autoptr(Position) position = position_new(sweep.game);
  g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(Move));
  reach(position, 1);
  for (guint ply = 0; ply <= CELLS; ply++) {
    sweep.first[ply + 1] = sweep.paths->len;
    for (guint number = sweep.first[ply]; number < sweep.first[ply + 1]; number++) {
      census_table_load(sweep.classes, number, position);
      position_append_moves(position, g_array_set_size(moves, 0));
      for (guint i = 0; i < moves->len; i++) {
        census_table_load(sweep.classes, number, position);
        position_play(position, g_array_index(moves, Move, i));
        reach(position, *paths_into(number));
      }
    }
  }
}

static guint64 paths_of_length(guint ply) {
  guint64 paths = 0;
  for (guint number = sweep.first[ply]; number < sweep.first[ply + 1]; number++)
    paths += *paths_into(number);
  return paths;
}

static void test_positions(void) {
  static const guint64 expected[] = {1,       81,      2592,    42336,   381024,
                                     1905120, 5080320, 6531840, 3265920, 362880};
  /* The moves of a position can be made in any order. */
  guint64 orders = 1;
  for (guint ply = 0; ply <= CELLS; orders *= ++ply)
    g_assert_cmpuint(paths_of_length(ply), ==, expected[ply] * orders);
  g_assert_cmpuint(paths_of_length(CELLS), ==, 131681894400);
  g_assert_cmpuint(census_table_count(sweep.classes), ==, 488242);
}

static void test_full_tables(void) {
  g_autoptr(Position) table = position_new(sweep.game);
  guint64 tables[WINNER_DRAW + 1] = {0};
  gint32 greatest = 0;
  for (guint number = sweep.first[CELLS]; number < sweep.paths->len; number++) {
    census_table_load(sweep.classes, number, table);
    Result outcome = position_outcome(table);
    tables[outcome.winner] += *paths_into(number) / ORDERS_OF_CELLS;
    greatest = MAX(greatest, outcome.margin);
  }
  g_assert_cmpuint(tables[WINNER_FIRST], ==, 180072);
  g_assert_cmpuint(tables[WINNER_DRAW], ==, 2736);
  g_assert_cmpuint(tables[WINNER_SECOND], ==, 180072);
  g_assert_cmpint(greatest, ==, 412);
}

static void test_sums(void) {
  g_autoptr(Position) table = position_new(sweep.game);
  gint32 least = G_MAXINT32, greatest = 0;
  for (guint number = sweep.first[CELLS]; number < sweep.paths->len; number++) {
    census_table_load(sweep.classes, number, table);
    gint32 sum = 0, product = 0;
    for (int line = 0; line < SIZE && determinant_product(table, TRUE, line, &product); line++)
      sum += product;
    least = MIN(least, sum);
    greatest = MAX(greatest, sum);
  }
  g_assert_cmpint(least, ==, 214);
  g_assert_cmpint(greatest, ==, 630);
}

/* A bit for each number of a line; the lowest stands for 1. */
static guint triple_in(const Position *table, gboolean is_column, int line) {
  guint triple = 0;
  for (int step = 0; step < SIZE; step++)
    triple |=
        1U << determinant_state(table)->cells[determinant_line_cell(SIZE, is_column, line, step)];
  return triple >> 1;
}

static void assert_winning_triples(gboolean is_column) {
  g_autoptr(Position) table = position_new(sweep.game);
  gint32 least[1 << CELLS] = {0};
  gboolean seen[1 << CELLS] = {0};
  for (guint number = sweep.first[CELLS]; number < sweep.paths->len; number++) {
    census_table_load(sweep.classes, number, table);
    gint32 margin = position_outcome(table).margin * (is_column ? 1 : -1);
    for (int line = 0; line < SIZE; line++) {
      guint triple = triple_in(table, is_column, line);
      least[triple] = seen[triple] ? MIN(least[triple], margin) : margin;
      seen[triple] = TRUE;
    }
  }
  g_autoptr(GString) winners = g_string_new(NULL);
  for (guint triple = 0; triple < G_N_ELEMENTS(least); triple++) {
    if (least[triple] <= 0)
      continue;
    for (int bit = -1; (bit = g_bit_nth_lsf(triple, bit)) >= 0;)
      g_string_append_printf(winners, "%d", bit + 1);
    g_string_append_printf(winners, ":%d ", least[triple]);
  }
  g_assert_cmpstr(winners->str, ==, "123:178 124:50 689:67 789:178 ");
}

static void test_winning_triples(void) {
  assert_winning_triples(TRUE);
  assert_winning_triples(FALSE);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/determinant/counts/positions", test_positions);
  g_test_add_func("/determinant/counts/full-tables", test_full_tables);
  g_test_add_func("/determinant/counts/sums", test_sums);
  g_test_add_func("/determinant/counts/winning-triples", test_winning_triples);
  g_autoptr(Monitor) monitor = monitor_new(NULL, NO_TIME_LIMIT);
  sweep.game = fixture_game("determinant");
  sweep.classes = census_table_new(sweep.game, monitor);
  sweep.paths = g_array_new(FALSE, FALSE, sizeof(guint64));
  sweep_positions();
  return g_test_run();
}
