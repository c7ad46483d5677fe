#include "solve/census.h"

struct Census {
  mpz_t counts[COUNT_KINDS];
  gboolean finished[COUNT_KINDS];
  gboolean is_endless;
  GError *fault;
};

Census *census_take(CensusMethod method, const Game *game, gsize memory, Monitor *monitor) {
  Census *census = g_new0(Census, 1);
  for (int kind = 0; kind < COUNT_KINDS; kind++)
    mpz_init(census->counts[kind]);
  method(census, game, memory, monitor);
  return census;
}

void census_free(Census *census) {
  for (int kind = 0; kind < COUNT_KINDS; kind++)
    mpz_clear(census->counts[kind]);
  g_clear_error(&census->fault);
  g_free(census);
}

mpz_srcptr census_count(const Census *census, CountKind kind) {
  return census->finished[kind] ? census->counts[kind] : NULL;
}

gboolean census_is_complete(const Census *census) {
  for (int kind = 0; kind < COUNT_KINDS; kind++)
    if (!census->finished[kind] && !(kind == COUNT_GAMES && census->is_endless))
      return FALSE;
  return TRUE;
}

gboolean census_is_endless(const Census *census) {
  return census->is_endless;
}

gboolean census_check(const Census *census, GError **error) {
  if (census->fault)
    g_propagate_error(error, g_error_copy(census->fault));
  return !census->fault;
}

void census_note_endless(Census *census) {
  census->is_endless = TRUE;
}

void census_note_fault(Census *census, GError *fault) {
  g_clear_error(&census->fault);
  census->fault = fault;
}

mpz_ptr census_finish(Census *census, CountKind kind) {
  census->finished[kind] = TRUE;
  return census->counts[kind];
}

void count_set(mpz_ptr count, guint64 value) {
  mpz_import(count, 1, 1, sizeof value, 0, 0, &value);
}
