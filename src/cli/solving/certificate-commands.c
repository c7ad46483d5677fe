/* The commands “certify” and “check”, which print the same verdict. */
#include "base/error.h"
#include "base/file-load.h"
#include "base/file-save.h"
#include "base/i18n.h"
#include "catalog/catalog.h"
#include "cli/frame/json.h"
#include "cli/frame/work.h"
#include "cli/source/source-save.h"
#include "game/position-text.h"

static char *typed_output;

static const GOptionEntry certify_options[] = {
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &typed_output, N_("The certificate to write"),
     N_("FILE")},
    {NULL},
};

static void print_json(const Audit *audit, gboolean has_verdict) {
  const Line *line = audit->line;
  g_autoptr(JsonObject) answer = json_object_new();
  g_autofree char *start = line_is_from_opening(line) ? NULL : position_text_write(line);
  if (has_verdict)
    json_object_set_boolean_member(answer, "valid", audit->is_valid);
  else
    json_object_set_null_member(answer, "valid");
  json_put_text(answer, "game", line->game->name);
  json_put_text(answer, "position", start);
  json_put_moves(answer, "moves", line->game, line->moves);
  json_put_text(answer, "winner",
                winner_id(audit->is_valid ? winner_of(audit->winner) : WINNER_UNKNOWN));
  json_object_set_int_member(answer, "nodes", audit->nodes);
  json_print(answer);
}

static void print_text(const Audit *audit) {
  const Line *line = audit->line;
  g_autofree char *title = game_title(line->game);
  g_autofree char *start = line_is_from_opening(line) ? NULL : position_text_write(line);
  g_autofree char *moves = game_move_names(line->game, line->moves, NOTATION_PLAIN);
  g_print("%s\n", title);
  if (start)
    g_print("%s\n", start);
  if (!start || *moves)
    g_print("%s\n", *moves ? moves : _("From the first move."));
  if (audit->is_valid) {
    g_print("%s\n", audit->winner == PLAYER_FIRST
                        ? _("The certificate holds: the first player wins.")
                        : _("The certificate holds: the second player wins."));
    g_print(_("Lemmas checked: %u\n"), audit->nodes);
  } else if (audit->flaw) {
    g_print("%s %s\n", _("The certificate does not hold."), audit->flaw);
  } else {
    g_print("%s\n", _("Who wins is not proved."));
  }
}

static void print_audit(const Request *request, const Audit *audit) {
  if (request->json)
    print_json(audit, audit->is_valid || audit->flaw);
  else
    print_text(audit);
}

static gboolean check_source(const Source *source, const Line *line, const char *path,
                             GError **error) {
  if (!line->game->entry->certificates)
    return fail(error, SARRUS_ERROR_USAGE,
                _("The game “%s” has no certificates. “certify” is for five in a row."),
                line->game->rules->name);
  if (!path || g_str_equal(path, "-"))
    return fail(error, SARRUS_ERROR_USAGE,
                _("“certify” needs a file to write. For example: -o win.proof"));
  if (position_is_over(line->end))
    return fail(error, SARRUS_ERROR_USAGE, _("The game is over, so there is nothing to prove."));
  return source_check_apart(source, NULL, path, error);
}

static GBytes *make(const Request *request, const Line *line, Attempt *attempt, GError **error) {
  g_autoptr(Work) work = work_begin(request);
  attempt->monitor = work_monitor(work);
  GBytes *certificate = line->game->entry->certificates->make(line, attempt, error);
  if (attempt->lacked_memory)
    work_note_lack_of_memory(work);
  return certificate;
}

/* Nothing is written that the checker has not passed. */
static gboolean keep(const Line *line, GBytes *certificate, GFile *file, Audit *audit,
                     GError **error) {
  const GameEntry *entry = line->game->entry;
  g_autoptr(Monitor) unlimited = monitor_new(NULL, NO_TIME_LIMIT);
  if (!entry->certificates->check(entry, certificate, unlimited, audit, error))
    return FALSE;
  if (!audit->is_valid)
    return fail(error, SARRUS_ERROR_FILE, "%s %s", _("The certificate does not hold."),
                audit->flaw);
  return file_save(file, certificate, NULL, NULL, error);
}

static ExitStatus certify(const Request *request, GError **error) {
  g_autofree char *path = g_steal_pointer(&typed_output);
  g_autoptr(Source) source = source_open(request, error);
  g_autoptr(Line) line = source ? record_line_to(source->record, source->node) : NULL;
  if (!line || !check_source(source, line, path, error))
    return STATUS_REFUSED;
  g_autofree char *notes_path = g_strconcat(path, ".work", NULL);
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GFile) notes = g_file_new_for_path(notes_path);
  Attempt attempt = {notes, request->limits.memory};
  g_autoptr(GBytes) certificate = make(request, line, &attempt, error);
  g_auto(Audit) audit = {0};
  if (*error || (certificate && !keep(line, certificate, file, &audit, error)))
    return STATUS_REFUSED;
  if (attempt.can_go_on)
    g_printerr(_("sarrus-cli: The work is saved in “%s”. The same command goes on from there.\n"),
               notes_path);
  else
    g_file_delete(notes, NULL, NULL);
  if (!certificate)
    audit.line = line_copy(line);
  print_audit(request, &audit);
  return STATUS_ANSWERED;
}

static gboolean audit_file(const Request *request, GBytes *bytes, Audit *audit, GError **error) {
  const GameEntry *entry = catalog_entry(0);
  for (guint i = 1; !entry->certificates; i++)
    entry = catalog_entry(i);
  g_autoptr(Work) work = work_begin(&(Request){.seconds = NO_TIME_LIMIT});
  if (entry->certificates->check(entry, bytes, work_monitor(work), audit, error))
    return TRUE;
  g_prefix_error(error, _("Cannot check “%s”. "), request->operand);
  return FALSE;
}

static ExitStatus check(const Request *request, GError **error) {
  g_autoptr(GFile) file = g_file_new_for_path(request->operand);
  g_autoptr(GBytes) bytes = file_load(file, NULL, NULL, error);
  g_auto(Audit) audit = {0};
  if (!bytes || !audit_file(request, bytes, &audit, error))
    return STATUS_REFUSED;
  print_audit(request, &audit);
  return audit.is_valid ? STATUS_ANSWERED : STATUS_DISPROVED;
}

const Command certify_command = {
    .name = "certify",
    .operand = N_("SOURCE"),
    .summary = N_("Prove who wins, and write a certificate that anyone can check."),
    .example = "gomoku --moves \"h8 j10\" -o win.proof",
    .shared = TAKES_JSON | TAKES_SOURCE | TAKES_SOLVER,
    .options = certify_options,
    .run = certify,
};

const Command check_command = {
    .name = "check",
    .operand = N_("FILE"),
    .summary = N_("Check a certificate without the prover."),
    .example = "win.proof",
    .shared = TAKES_JSON,
    .run = check,
};
