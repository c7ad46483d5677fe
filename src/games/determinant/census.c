#include "games/determinant/census.h"

#include "games/determinant/rules.h"

/* Every partly filled table is a position, so the positions are the tables that the identity leaves
 * unchanged, and by Burnside's lemma the classes are the mean of that count over all symmetries.
 * A symmetry leaves a table unchanged when each of its cycles of cells is empty or holds one value.
 * The sum over the 576 symmetries of a 4×4 table stays below 2⁶³. */
typedef struct {
  int values;                             /* how many different numbers there are */
  int copies[DETERMINANT_MOST_CELLS + 1]; /* of each; a zero follows the last */
  int cycles[DETERMINANT_MOST_CELLS + 1]; /* how many of each length are still empty */
} Filling;

typedef struct {
  int image[DETERMINANT_MOST_SIZE];
} Permutation;

static Filling filling_without_cycles(const DeterminantSettings *settings) {
  Filling filling = {0};
  for (int index = 0; index < settings->cells; index++) {
    if (determinant_first_equal(settings, index) == index)
      filling.values++;
    filling.copies[filling.values - 1]++;
  }
  return filling;
}

/* The ways to put up to `room` copies of `value` into cycles of at least `length` cells, and then
 * the later values anywhere. */
static guint64 count_fillings(Filling *filling, int value, int length, int room) {
  if (value == filling->values)
    return 1;
  if (length > room)
    return count_fillings(filling, value + 1, 1, filling->copies[value + 1]);
  int empty = filling->cycles[length];
  guint64 total = 0, choices = 1;
  for (int taken = 0; taken <= empty && taken * length <= room; taken++) {
    filling->cycles[length] = empty - taken;
    total += choices * count_fillings(filling, value, length + 1, room - taken * length);
    choices = choices * (guint64)(empty - taken) / (guint64)(taken + 1);
  }
  filling->cycles[length] = empty;
  return total;
}

static guint64 count_unchanged(const DeterminantSettings *settings, const Permutation *rows,
                               const Permutation *columns) {
  Filling filling = filling_without_cycles(settings);
  int size = settings->size;
  guint seen = 0;
  for (int first = 0; first < settings->cells; first++) {
    int length = 0;
    for (int cell = first; !(seen >> cell & 1); length++) {
      seen |= 1U << cell;
      cell = rows->image[cell / size] * size + columns->image[cell % size];
    }
    if (length)
      filling.cycles[length]++;
  }
  return count_fillings(&filling, 0, 1, filling.copies[0]);
}

/* The identity comes first. */
static void list_permutations(GArray *list, Permutation current, int from, int size) {
  if (from == size)
    g_array_append_val(list, current);
  for (int i = from; i < MIN(size, DETERMINANT_MOST_SIZE); i++) {
    Permutation next = current;
    next.image[from] = current.image[i];
    next.image[i] = current.image[from];
    list_permutations(list, next, from + 1, size);
  }
}

static void count_positions(Census *census, const DeterminantSettings *settings) {
  g_autoptr(GArray) list = g_array_new(FALSE, FALSE, sizeof(Permutation));
  list_permutations(list, (Permutation){{0, 1, 2, 3}}, 0, settings->size);
  const Permutation *orders = &g_array_index(list, Permutation, 0);
  guint symmetries = list->len * list->len;
  guint64 positions = count_unchanged(settings, orders, orders), sum = positions;
  for (guint i = 1; i < symmetries; i++)
    sum += count_unchanged(settings, &orders[i / list->len], &orders[i % list->len]);
  count_set(census_finish(census, COUNT_POSITIONS), positions);
  mpz_ptr classes = census_finish(census, COUNT_CLASSES);
  count_set(classes, sum);
  mpz_divexact_ui(classes, classes, symmetries);
}

/* An order of the cells times an order of the numbers, in which equal ones are not told apart. */
static void count_games(mpz_ptr games, const DeterminantSettings *settings) {
  mpz_fac_ui(games, (unsigned long)settings->cells);
  mpz_mul(games, games, games);
  for (int index = 0; index < settings->cells; index++) {
    int copy = index - determinant_first_equal(settings, index) + 1;
    mpz_divexact_ui(games, games, (unsigned long)copy);
  }
}

void census_of_determinant(Census *census, const Game *game, gsize memory, Monitor *monitor) {
  count_positions(census, determinant_settings(game));
  count_games(census_finish(census, COUNT_GAMES), determinant_settings(game));
}
