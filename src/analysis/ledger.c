#include "analysis/ledger.h"

struct Ledger {
  GHashTable *results; /* canonical Position → Result */
};

Ledger *ledger_new(void) {
  Ledger *ledger = g_new(Ledger, 1);
  ledger->results =
      g_hash_table_new_full(position_hash, position_equal, (GDestroyNotify)position_free, g_free);
  return ledger;
}

void ledger_free(Ledger *ledger) {
  g_hash_table_unref(ledger->results);
  g_free(ledger);
}

void ledger_note(Ledger *ledger, const Position *position, Result result) {
  if (!result_is_known(result))
    return;
  g_autoptr(Position) key = position_canonical(position);
  Result *entry = g_hash_table_lookup(ledger->results, key);
  if (entry)
    *entry = result_merge(*entry, result);
  else
    g_hash_table_insert(ledger->results, g_steal_pointer(&key), g_memdup2(&result, sizeof result));
}

Result ledger_result(const Ledger *ledger, const Position *position) {
  g_autoptr(Position) key = position_canonical(position);
  const Result *entry = g_hash_table_lookup(ledger->results, key);
  return entry ? *entry : position_outcome(position);
}
