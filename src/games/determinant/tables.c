#include "games/determinant/tables.h"

enum { TABLES_PER_POLL = 1 << 14 };

/* Tables are filled column by column. The order of the columns changes no sum, so each must hold
 * the first number that those before it have left. */
typedef struct {
  const DeterminantSettings *settings;
  Monitor *monitor;
  guint tables;
  gboolean stopped;
  FullTable table, least, greatest;
} Filler;

static Filler filler_new(const DeterminantSettings *settings, Monitor *monitor) {
  return (Filler){settings, monitor, .stopped = monitor && monitor_poll(monitor, 0),
                  .least.value = G_MAXINT, .greatest.value = G_MININT};
}

static void weigh_table(Filler *filler, int value) {
  filler->table.value = value;
  if (value < filler->least.value)
    filler->least = filler->table;
  if (value > filler->greatest.value)
    filler->greatest = filler->table;
  if (++filler->tables % TABLES_PER_POLL == 0 && filler->monitor)
    filler->stopped = monitor_poll(filler->monitor, TABLES_PER_POLL);
}

static int first_of(guint numbers) {
  return __builtin_ctz(numbers);
}

static guint all_numbers(const DeterminantSettings *settings) {
  return (1U << settings->cells) - 1;
}

/* Each column ascends, since only its product counts. `allowed` may go into this cell. */
static void group_numbers(Filler *filler, int column, int row, guint unused, guint allowed, int sum,
                          int product) {
  int size = filler->settings->size;
  if (row == size && !unused)
    weigh_table(filler, sum + product);
  else if (row == size)
    group_numbers(filler, column + 1, 0, unused, 1U << first_of(unused), sum + product, 1);
  for (; row < size && allowed && !filler->stopped; allowed &= allowed - 1) {
    int index = first_of(allowed);
    guint left = unused & ~(1U << index);
    filler->table.cells[row * size + column] = (guint8)index;
    group_numbers(filler, column, row + 1, left, left >> index << index, sum,
                  product * filler->settings->numbers[index]);
  }
}

gboolean determinant_extreme_sums(const DeterminantSettings *settings, Monitor *monitor,
                                  FullTable *least, FullTable *greatest) {
  Filler filler = filler_new(settings, monitor);
  group_numbers(&filler, 0, 0, all_numbers(settings), 1, 0, 1);
  *least = filler.least;
  *greatest = filler.greatest;
  return !filler.stopped;
}

typedef struct {
  int rows[DETERMINANT_MOST_SIZE]; /* the products so far */
  int sum, product;                /* of the finished columns, and of the open one */
} Products;

/* The last column has one product in any order, and the rows weigh most when the greater numbers
 * join the greater products (the rearrangement inequality). */
static void fill_last_column(Filler *filler, guint unused, const Products *products) {
  int size = filler->settings->size, margin = products->sum, product = 1;
  int order[DETERMINANT_MOST_SIZE] = {0};
  for (int row = 0; row < size; row++) {
    int at = row;
    for (; at > 0 && products->rows[order[at - 1]] > products->rows[row]; at--)
      order[at] = order[at - 1];
    order[at] = row;
  }
  for (int rank = 0; rank < size; rank++, unused &= unused - 1) {
    int index = first_of(unused), number = filler->settings->numbers[index];
    filler->table.cells[order[rank] * size + size - 1] = (guint8)index;
    margin -= products->rows[order[rank]] * number;
    product *= number;
  }
  weigh_table(filler, margin + product);
}

static void write_number(Filler *filler, Products *products, int column, int row, int index) {
  filler->table.cells[row * filler->settings->size + column] = (guint8)index;
  products->rows[row] *= filler->settings->numbers[index];
  products->product *= filler->settings->numbers[index];
}

/* `owed` is the number that the open column must hold. */
static void seek_least_margin(Filler *filler, int column, int row, guint unused, guint owed,
                              Products products) {
  int size = filler->settings->size;
  if (row == size) {
    products.sum += products.product;
    products.product = 1;
    if (column + 2 == size)
      fill_last_column(filler, unused, &products);
    else
      seek_least_margin(filler, column + 1, 0, unused, 1U << first_of(unused), products);
    return;
  }
  guint allowed = row + 1 == size && (unused & owed) ? owed : unused;
  for (; allowed && filler->least.value > 0 && !filler->stopped; allowed &= allowed - 1) {
    Products next = products;
    write_number(filler, &next, column, row, first_of(allowed));
    seek_least_margin(filler, column, row + 1, unused & ~(1U << first_of(allowed)), owed, next);
  }
}

gboolean determinant_line_decides(const DeterminantSettings *settings, guint numbers,
                                  Monitor *monitor, FullTable *worst) {
  Filler filler = filler_new(settings, monitor);
  Products products = {{1, 1, 1, 1}, 0, 1};
  guint left = numbers;
  for (int row = 0; left; row++, left &= left - 1)
    write_number(&filler, &products, 0, row, first_of(left));
  seek_least_margin(&filler, 0, settings->size, all_numbers(settings) & ~numbers, 0, products);
  *worst = filler.least;
  return !filler.stopped && worst->value > 0;
}
