#include "rig.h"

#include <string.h>

#include "base/count-text.h"

enum { MEMORY = 64 << 20 };

Rig rig_new(const char *spec, const char *moves, const char *name) {
  Line *start = fixture_line(spec, moves);
  Strategy *strategy = strategy_new_named(start->game->entry->strategies, start->game, name, NULL);
  g_assert_nonnull(strategy);
  return (Rig){.start = start,
               .strategy = strategy,
               .engine = catalog_engine_new(start->game, (EngineLimits){1, MEMORY}),
               .monitor = monitor_new(NULL, NO_TIME_LIMIT),
               .memory = MEMORY};
}

void rig_clear(Rig *rig) {
  monitor_free(rig->monitor);
  engine_free(rig->engine);
  strategy_free(rig->strategy);
  line_free((Line *)rig->start);
}

void rig_follow(Rig *rig, const Handbook *handbook) {
  strategy_free(rig->strategy);
  rig->strategy = strategy_new_handbook(handbook, rig->start->game->entry->strategies, NULL);
  g_assert_nonnull(rig->strategy);
}

Verification *rig_verify(const Rig *rig) {
  g_autoptr(GError) error = NULL;
  Verification *verification = verification_new(rig, &error);
  g_assert_no_error(error);
  return verification;
}

Handbook *read_handbook(const char *text, GError **error) {
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  return handbook_read(bytes, &(HandbookReading){catalog_game_new, catalog_strategies}, error);
}

void assert_counts(const Verification *verification, const char *expected) {
  g_autoptr(GString) actual = g_string_new(NULL);
  for (Ending ending = ENDING_WON; ending <= ENDING_LOST; ending++) {
    g_assert_nonnull(verification_count(verification, ending));
    g_autofree char *digits = count_digits(verification_count(verification, ending));
    g_string_append_printf(actual, "%s ", digits);
  }
  g_string_append_printf(actual, "%" G_GUINT64_FORMAT, verification->graph->silent);
  g_assert_cmpstr(actual->str, ==, expected);
}

void assert_says(char *text, const char *part) {
  assert_contains(text, part);
  g_free(text);
}
