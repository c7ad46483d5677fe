#include "cli/strategies/trial-options.h"

#include <string.h>

#include "analysis/sage/handbook-file.h"
#include "base/error.h"
#include "base/file-load.h"
#include "catalog/catalog.h"
#include "record/record-file.h"
#include "record/sgf-scanner.h"

void trial_options_clear(TrialOptions *typed) {
  g_free(typed->strategy);
  g_free(typed->side);
  g_free(typed->goal);
  g_free(typed->choices);
  *typed = (TrialOptions){0};
}

static gboolean read_terms(const TrialOptions *typed, Terms *terms, GError **error) {
  static const char *const flags[] = {[TERM_SIDE] = "--as", "--goal", "--choices"};
  const char *words[] = {[TERM_SIDE] = typed->side, typed->goal, typed->choices};
  *terms = TERMS_UNSTATED;
  for (Term term = 0; term < TERM_KINDS; term++) {
    terms->values[term] = term_read(term, words[term]);
    if (!words[term] || terms->values[term] != TERM_UNSTATED)
      continue;
    g_autofree char *shown = error_excerpt(words[term]);
    g_autofree char *allowed = term_allowed(term);
    return fail(error, SARRUS_ERROR_USAGE, _("“%s %s” is not allowed. Allowed for “%s”: %s."),
                flags[term], shown, flags[term], allowed);
  }
  return TRUE;
}

gboolean trial_options_read(const TrialOptions *typed, Trial *trial, GError **error) {
  Terms terms;
  if (!read_terms(typed, &terms, error))
    return FALSE;
  terms_apply(&terms, trial);
  return TRUE;
}

Engine *trial_equip(Trial *trial, const Request *request) {
  EngineLimits limits = request->limits;
  trial->memory = limits.memory /= 2;
  return trial->engine = catalog_engine_new(trial->start->game, limits);
}

static gboolean is_sgf(GBytes *bytes) {
  g_autoptr(Collection) notes = collection_new(NULL);
  g_autofree char *text = record_decode(bytes, NULL, notes, NULL);
  return text && sgf_find_game(text);
}

/* Of several games, the first that is the trial's. */
static Handbook *read_record(const Trial *trial, GBytes *bytes, const char *name, GError **error) {
  ReadOptions options = {&catalog_games};
  g_autoptr(Collection) collection = collection_read(bytes, &options, error);
  if (!collection)
    return NULL;
  for (guint i = 0; i < collection->warnings->len; i++)
    g_printerr("sarrus-cli: %s: %s\n", name, (const char *)collection->warnings->pdata[i]);
  const Record *record = collection->records->pdata[0];
  for (guint i = 1; i < collection->records->len && !game_equal(record->game, trial->start->game);
       i++)
    record = collection->records->pdata[i];
  return handbook_from_record(record, trial->player);
}

static Handbook *read_file(const Trial *trial, const char *path, GError **error) {
  const Game *game = trial->start->game;
  g_autofree char *name = g_filename_display_name(path);
  g_autoptr(GFile) file = g_vfs_get_file_for_path(g_vfs_get_local(), path);
  g_autoptr(GBytes) bytes = file_load(file, NULL, NULL, error);
  if (!bytes)
    return NULL;
  HandbookReading reading = {catalog_game_new, catalog_strategies, game};
  g_autoptr(Handbook) handbook = is_sgf(bytes) ? read_record(trial, bytes, name, error)
                                               : handbook_read(bytes, &reading, error);
  if (handbook && handbook_check_game(handbook, game, error))
    return g_steal_pointer(&handbook);
  g_prefix_error(error, "%s: ", name);
  return NULL;
}

static Handbook *open_strategy(const Trial *trial, const char *name_or_path, GError **error) {
  const Game *game = trial->start->game;
  g_autoptr(GError) cause = NULL;
  g_autoptr(Strategy) built_in =
      strategy_new_named(game->entry->strategies, game, name_or_path, &cause);
  if (built_in) {
    g_autofree char *name = strategy_normal_name(name_or_path);
    return handbook_new(trial->start, name);
  }
  gboolean is_rule = rule_find_completed(game->entry->strategies, name_or_path) != NULL;
  if ((!is_rule && strpbrk(name_or_path, "./")) || g_file_test(name_or_path, G_FILE_TEST_EXISTS))
    return read_file(trial, name_or_path, error);
  g_propagate_error(error, g_steal_pointer(&cause));
  return NULL;
}

Handbook *trial_open_strategy(Trial *trial, const TrialOptions *typed, const Request *request,
                              GError **error) {
  Handbook *handbook = open_strategy(trial, typed->strategy, error);
  if (!handbook)
    return NULL;
  terms_apply(&handbook->terms, trial);
  trial_options_read(typed, trial, NULL);
  if (!request->moves && !request->position)
    trial->start = terms_start_for(&handbook->terms, trial->start);
  return handbook;
}
