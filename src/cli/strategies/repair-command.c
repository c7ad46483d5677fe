#include "analysis/sage/handbook-file.h"
#include "analysis/sage/sage-wording.h"
#include "base/error.h"
#include "base/file-load.h"
#include "base/file-save.h"
#include "cli/frame/json.h"
#include "cli/frame/output.h"
#include "cli/frame/work.h"
#include "cli/source/source-save.h"
#include "cli/strategies/trial-options.h"
#include "cli/strategies/verification-text.h"
#include "export/entry.h"
#include "record/sgf-scanner.h"

static TrialOptions typed;
static char *typed_output;

static const GOptionEntry entries[] = {
    TRIAL_OPTION_ENTRIES(typed),
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &typed_output,
     N_("The handbook to write, or - for standard output"), N_("FILE")},
    {NULL},
};

static gboolean writes_to_standard_output(void) {
  return g_str_equal(typed_output, "-");
}

static gboolean check_usage(const Request *request, GError **error) {
  if (!typed.strategy)
    return fail(error, SARRUS_ERROR_USAGE,
                _("Name the strategy to repair, as in “--strategy 71”."));
  if (!typed_output)
    return fail(error, SARRUS_ERROR_USAGE, _("Name the file to write, as in “-o handbook.txt”."));
  return !(request->json && writes_to_standard_output()) ||
         fail(error, SARRUS_ERROR_USAGE,
              _("“--json” and “-o -” cannot share standard output. Name a file after -o."));
}

/* A handbook may be repaired in place, unless it has remarks besides its title or is a record. */
static gboolean is_bare_handbook(const char *path) {
  g_autoptr(GFile) file = g_vfs_get_file_for_path(g_vfs_get_local(), path);
  g_autoptr(GBytes) bytes =
      g_file_test(path, G_FILE_TEST_IS_REGULAR) ? file_load(file, NULL, NULL, NULL) : NULL;
  gsize size = 0;
  const char *data = bytes ? g_bytes_get_data(bytes, &size) : NULL;
  if (!data || !g_utf8_validate_len(data, size, NULL))
    return FALSE;
  g_autofree char *text = g_strndup(data, size);
  return !strchr(text + (*text == '#' ? strcspn(text, "\n") : 0), '#') && !sgf_find_game(text);
}

static gboolean check_output(const Source *source, GError **error) {
  g_autofree char *name = g_filename_display_name(typed_output);
  g_autofree char *lower = g_ascii_strdown(name, -1);
  if (!g_str_has_suffix(lower, ".sgf"))
    return source_check_apart(source, is_bare_handbook(typed_output) ? NULL : typed.strategy,
                              typed_output, error);
  return fail(error, SARRUS_ERROR_USAGE,
              _("“%s” is the name of a record. Name another file for the handbook, as in “-o "
                "handbook.txt”."),
              name);
}

static Repair *mend(Trial trial, const Handbook *base, const Request *request, GError **error) {
  g_autoptr(Engine) engine = trial_equip(&trial, request);
  g_autoptr(Work) work = work_begin(request);
  trial.monitor = work_monitor(work);
  g_autoptr(Repair) repair = repair_new(&trial, base, trial.start->game->entry->strategies, error);
  gboolean is_unfinished = repair && repair->outcome == REPAIR_UNFINISHED;
  if (is_unfinished && !work_check(work, error))
    return NULL;
  if (is_unfinished && !monitor_stopped(trial.monitor))
    work_note_lack_of_memory(work);
  return g_steal_pointer(&repair);
}

static gboolean save(const Handbook *handbook, GError **error) {
  g_autoptr(GBytes) bytes = handbook_write(handbook, error);
  if (!bytes)
    return FALSE;
  if (writes_to_standard_output()) {
    output_file(bytes);
    return TRUE;
  }
  g_autoptr(GFile) file = g_vfs_get_file_for_path(g_vfs_get_local(), typed_output);
  return file_save(file, bytes, NULL, NULL, error);
}

static void print_json(const Repair *repair, const Game *game) {
  static const char *const outcomes[] = {[REPAIR_DONE] = "repaired",
                                         [REPAIR_IMPOSSIBLE] = "impossible",
                                         [REPAIR_UNFINISHED] = "unknown"};
  g_autoptr(JsonObject) answer = json_object_new();
  json_put_text(answer, "game", game->name);
  json_put_text(answer, "outcome", outcomes[repair->outcome]);
  if (repair->handbook) {
    json_object_set_int_member(answer, "exceptions", repair->handbook->entries->len);
    json_object_set_int_member(answer, "added", repair->added);
    verification_put_terms(answer, repair->check);
  } else {
    json_object_set_null_member(answer, "exceptions");
    json_object_set_null_member(answer, "added");
  }
  json_print(answer);
}

static ExitStatus report(const Repair *repair, const Game *game, const Request *request) {
  g_autofree char *outcome = sage_repair(repair);
  g_autofree char *terms =
      repair->handbook ? sage_terms(&repair->handbook->terms, repair->handbook->origin->game)
                       : NULL;
  g_autofree char *sentence = g_strjoin("\n", outcome, terms, NULL);
  if (request->json)
    print_json(repair, game);
  else if (writes_to_standard_output())
    g_printerr("sarrus-cli: %s\n", sentence);
  else
    g_print("%s\n", sentence);
  return repair->outcome == REPAIR_IMPOSSIBLE ? STATUS_DISPROVED : STATUS_ANSWERED;
}

static ExitStatus repair_and_save(const Request *request, GError **error) {
  Trial trial = {0};
  if (!check_usage(request, error) || !trial_options_read(&typed, &trial, error))
    return STATUS_REFUSED;
  g_autoptr(Source) source = source_open(request, error);
  if (!source || !check_output(source, error))
    return STATUS_REFUSED;
  g_autoptr(Line) start = record_line_to(source->record, source->node);
  trial.start = start;
  g_autoptr(Handbook) base = trial_open_strategy(&trial, &typed, request, error);
  g_autoptr(Repair) repair = base ? mend(trial, base, request, error) : NULL;
  if (!repair)
    return STATUS_REFUSED;
  if (repair->handbook && !save(repair->handbook, error))
    return STATUS_REFUSED;
  return report(repair, start->game, request);
}

static ExitStatus run(const Request *request, GError **error) {
  ExitStatus status = repair_and_save(request, error);
  trial_options_clear(&typed);
  g_clear_pointer(&typed_output, g_free);
  return status;
}

const Command repair_command = {
    .name = "repair",
    .operand = N_("SOURCE"),
    .summary = N_("Add exceptions to a strategy until it holds, and write them as a handbook."),
    .example = "determinant --moves 7_1 --strategy 71-opponent -o handbook.txt",
    .shared = TAKES_JSON | TAKES_SOURCE | TAKES_SOLVER,
    .options = entries,
    .run = run,
};
