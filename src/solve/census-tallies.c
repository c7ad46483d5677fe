#include "solve/census-tallies.h"

#include "solve/census.h"

#define LARGE (G_GUINT64_CONSTANT(1) << 63)

enum { ALLOCATION_OVERHEAD = 32 };

struct Tallies {
  GArray *cells; /* guint64: the count itself, or LARGE plus an index into `large` */
  GArray *large; /* mpz_t */
  gsize large_bytes;
  mpz_t scratch;
};

Tallies *tallies_new(void) {
  Tallies *tallies = g_new0(Tallies, 1);
  tallies->cells = g_array_new(FALSE, FALSE, sizeof(guint64));
  tallies->large = g_array_new(FALSE, FALSE, sizeof(mpz_t));
  g_array_set_clear_func(tallies->large, (GDestroyNotify)mpz_clear);
  mpz_init(tallies->scratch);
  return tallies;
}

void tallies_free(Tallies *tallies) {
  g_array_unref(tallies->cells);
  g_array_unref(tallies->large);
  mpz_clear(tallies->scratch);
  g_free(tallies);
}

gsize tallies_bytes(const Tallies *tallies) {
  return tallies->cells->len * sizeof(guint64) + tallies->large_bytes +
         tallies->large->len * (sizeof(mpz_t) + ALLOCATION_OVERHEAD);
}

void tallies_append(Tallies *tallies, guint32 value) {
  guint64 cell = value;
  g_array_append_val(tallies->cells, cell);
}

static mpz_ptr large_count(const Tallies *tallies, guint64 cell) {
  return g_array_index(tallies->large, mpz_t, cell - LARGE);
}

void tallies_get(const Tallies *tallies, guint index, mpz_ptr value) {
  guint64 cell = g_array_index(tallies->cells, guint64, index);
  if (cell >= LARGE)
    mpz_set(value, large_count(tallies, cell));
  else
    count_set(value, cell);
}

static mpz_ptr enlarge(Tallies *tallies, guint64 *cell) {
  if (*cell < LARGE) {
    mpz_t count;
    mpz_init(count);
    count_set(count, *cell);
    tallies->large_bytes += mpz_size(count) * sizeof(mp_limb_t);
    *cell = LARGE + tallies->large->len;
    g_array_append_vals(tallies->large, count, 1);
  }
  return large_count(tallies, *cell);
}

void tallies_add(Tallies *tallies, guint to, guint from) {
  guint64 *cell = &g_array_index(tallies->cells, guint64, to);
  guint64 addend = g_array_index(tallies->cells, guint64, from);
  if ((*cell | addend | (*cell + addend)) < LARGE) {
    *cell += addend;
    return;
  }
  mpz_ptr sum = enlarge(tallies, cell);
  gsize limbs = mpz_size(sum);
  tallies_get(tallies, from, tallies->scratch);
  mpz_add(sum, sum, tallies->scratch);
  tallies->large_bytes += (mpz_size(sum) - limbs) * sizeof(mp_limb_t);
}
