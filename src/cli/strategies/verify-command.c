#include "base/error.h"
#include "cli/frame/json.h"
#include "cli/frame/output.h"
#include "cli/frame/work.h"
#include "cli/source/source.h"
#include "cli/strategies/program-strategy.h"
#include "cli/strategies/trial-options.h"
#include "cli/strategies/verification-text.h"
#include "export/entry.h"

static TrialOptions typed;
static char *typed_command;
static gboolean typed_symmetry;

static const GOptionEntry entries[] = {
    TRIAL_OPTION_ENTRIES(typed),
    {"symmetry", 0, 0, G_OPTION_ARG_NONE, &typed_symmetry,
     N_("Try the opponent’s first move once for each set of symmetric ones")},
    {"strategy-command", 0, 0, G_OPTION_ARG_FILENAME, &typed_command,
     N_("In place of --strategy, a program that answers each line of moves with its move"),
     N_("COMMAND")},
    {NULL},
};

static void put_number(JsonObject *answer, const char *key, gboolean known, guint64 number) {
  if (known)
    json_object_set_int_member(answer, key, (gint64)number);
  else
    json_object_set_null_member(answer, key);
}

static void put_counterexample(JsonObject *answer, const Verification *verification) {
  static const char *const endings[] = {[ENDING_DRAWN] = "drawn", "lost", "undefined"};
  const Game *game = verification->start->game;
  g_autoptr(Counterexample) example = verification_counterexample(verification);
  const Fault *fault = example ? example->fault : NULL;
  if (example)
    json_put_moves(answer, "counterexample", game, example->line->moves);
  else
    json_put_array(answer, "counterexample");
  json_put_text(answer, "ending", example ? endings[example->ending] : NULL);
  json_object_set_boolean_member(answer, "endless", verification->graph->root->circles);
  json_put_move(answer, "wrong_move", game, fault && fault->edge ? fault->edge->move : MOVE_NONE);
  put_number(answer, "wrong_ply", fault != NULL, fault ? example->fault_at + 1 : 0);
  json_put_move(answer, "better_move", game, fault ? fault->better : MOVE_NONE);
}

static void print_json(const Verification *verification) {
  g_autoptr(JsonObject) answer = json_object_new();
  json_put_text(answer, "game", verification->start->game->name);
  verification_put_terms(answer, verification);
  if (verification->verdict == VERDICT_UNKNOWN)
    json_object_set_null_member(answer, "holds");
  else
    json_object_set_boolean_member(answer, "holds", verification->verdict == VERDICT_HOLDS);
  json_put_count(answer, "games", verification_games(verification));
  json_put_count(answer, "won", verification_count(verification, ENDING_WON));
  json_put_count(answer, "drawn", verification_count(verification, ENDING_DRAWN));
  json_put_count(answer, "lost", verification_count(verification, ENDING_LOST));
  put_number(answer, "undefined", verification->graph->complete, verification->graph->silent);
  put_number(answer, "positions", TRUE, verification->graph->vertices->len);
  put_counterexample(answer, verification);
  json_print(answer);
}

static Strategy *follow(const Handbook *handbook, GError **error) {
  const Game *game = handbook->origin->game;
  /* A bare rule spares the search for each position's twins. */
  if (!handbook->entries->len && handbook->otherwise)
    return strategy_new_named(game->entry->strategies, game, handbook->otherwise, error);
  return strategy_new_handbook(handbook, game->entry->strategies, error);
}

static Verification *try_strategy(Trial trial, const Request *request, GError **error) {
  /* The work comes first, so that no Ctrl+C can leave a program running. */
  g_autoptr(Work) work = work_begin(request);
  g_autoptr(Handbook) handbook =
      typed.strategy ? trial_open_strategy(&trial, &typed, request, error) : NULL;
  if (typed.strategy && !handbook)
    return NULL;
  g_autoptr(Strategy) strategy = handbook
                                     ? follow(handbook, error)
                                     : strategy_new_program(typed_command, request->seconds, error);
  if (!strategy)
    return NULL;
  g_autoptr(Engine) engine = trial_equip(&trial, request);
  trial.strategy = strategy;
  trial.monitor = work_monitor(work);
  g_autoptr(Verification) verification = verification_new(&trial, error);
  if (!verification || (verification->verdict == VERDICT_UNKNOWN && !work_check(work, error)))
    return NULL;
  if (!verification->graph->complete && !monitor_stopped(trial.monitor) && work_check(work, NULL))
    work_note_lack_of_memory(work);
  return g_steal_pointer(&verification);
}

static Verification *verify(const Request *request, GError **error) {
  Trial trial = {.symmetry = typed_symmetry};
  output_warn_idle("choices",
                   typed_command && typed.choices ? _("A program gives one move.") : NULL);
  if (!typed.strategy == !typed_command) {
    fail(error, SARRUS_ERROR_USAGE,
         _("Name one strategy, with either --strategy or --strategy-command, as in “--strategy "
           "perfect”."));
    return NULL;
  }
  if (!trial_options_read(&typed, &trial, error))
    return NULL;
  g_autoptr(Line) start = source_read(request, error);
  trial.start = start;
  return start ? try_strategy(trial, request, error) : NULL;
}

static ExitStatus run(const Request *request, GError **error) {
  g_autoptr(Verification) verification = verify(request, error);
  trial_options_clear(&typed);
  g_clear_pointer(&typed_command, g_free);
  if (!verification)
    return STATUS_REFUSED;
  (request->json ? print_json : verification_text_print)(verification);
  return verification->verdict == VERDICT_FAILS ? STATUS_DISPROVED : STATUS_ANSWERED;
}

const Command verify_command = {
    .name = "verify",
    .operand = N_("SOURCE"),
    .summary = N_("Try a strategy against every reply."),
    .example = "determinant --moves \"7_1 8_4\" --strategy 71",
    .shared = TAKES_JSON | TAKES_SOURCE | TAKES_SOLVER,
    .options = entries,
    .run = run,
};
