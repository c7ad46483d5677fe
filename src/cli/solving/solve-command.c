#include "analysis/zugzwang.h"
#include "base/error.h"
#include "base/i18n.h"
#include "catalog/catalog.h"
#include "cli/frame/json.h"
#include "cli/frame/work.h"
#include "cli/solving/proof-file.h"
#include "cli/solving/solution-text.h"
#include "cli/source/source.h"

typedef enum { ZUGZWANG_UNKNOWN, ZUGZWANG_ABSENT, ZUGZWANG_PROVED } Zugzwang;

static gboolean best_only;
static char *typed_proof;

static const GOptionEntry options[] = {
    {"best", 0, 0, G_OPTION_ARG_NONE, &best_only, N_("Value the position and one best move only")},
    {"proof", 0, 0, G_OPTION_ARG_FILENAME, &typed_proof, N_("Also save the proof of a win as SGF"),
     N_("FILE")},
    {NULL},
};

/* A zugzwang is null, not false, while either of its two results is unproved. */
static void put_zugzwang(JsonObject *answer, Zugzwang zugzwang) {
  if (zugzwang == ZUGZWANG_UNKNOWN)
    json_object_set_null_member(answer, "zugzwang");
  else
    json_object_set_boolean_member(answer, "zugzwang", zugzwang == ZUGZWANG_PROVED);
}

static void stream_moves(JsonStream *stream, const Solution *solution) {
  json_stream_array(stream, "line");
  for (guint i = 0; i < solution->line->len; i++)
    json_stream_move(stream, solution->position->game, g_array_index(solution->line, Move, i));
  json_stream_array(stream, "moves");
  for (guint i = 0; i < solution->moves->len; i++)
    json_stream_move_value(stream, solution->position, solution_move(solution, i)->move,
                           solution_move(solution, i)->result);
  if (best_only && solution->best != MOVE_NONE) {
    Result after = solution->result;
    if (after.remoteness != REMOTENESS_NONE)
      after.remoteness--;
    json_stream_move_value(stream, solution->position, solution->best, after);
  }
}

static void print_json(const Solution *solution, Zugzwang zugzwang) {
  const Position *position = solution->position;
  g_autoptr(JsonObject) answer = json_object_new();
  json_put_text(answer, "game", position->game->name);
  json_put_text(answer, "to_move",
                position_is_over(position) ? NULL : player_id(position->to_move));
  json_put_result(answer, solution->result);
  put_zugzwang(answer, zugzwang);
  json_put_move(answer, "best", position->game, solution->best);
  if (position->game->is_unbounded)
    json_put_text(answer, "elsewhere",
                  position_is_over(position) ? NULL : winner_id(solution->elsewhere.winner));
  json_put_moves(answer, "suggestions", position->game, solution->suggestions);
  g_autoptr(JsonStream) stream = json_stream_begin(answer);
  stream_moves(stream, solution);
}

static Zugzwang find_zugzwang(Engine *engine, const Solution *solution, Monitor *monitor) {
  if (!result_is_known(solution->result))
    return ZUGZWANG_UNKNOWN;
  g_autoptr(Position) question = zugzwang_question(solution->position, solution->result);
  if (!question)
    return ZUGZWANG_ABSENT;
  Result answer = engine_value(engine, question, SCOPE_WINNER, monitor);
  if (!result_is_known(answer))
    return ZUGZWANG_UNKNOWN;
  return zugzwang_is_proved(solution->position, answer) ? ZUGZWANG_PROVED : ZUGZWANG_ABSENT;
}

/* `earlier` may be NULL. What it found stays, even if no time is left to find it again. */
static Solution *solve_all(Engine *engine, const Position *position, const Solution *earlier,
                           Monitor *monitor) {
  Search *search = search_new(position, SCOPE_ALL, monitor);
  if (earlier) {
    search_report_result(search, earlier->result);
    search_report_line(search, (gpointer)earlier->line->data, earlier->line->len);
    search_report_suggestions(search, (gpointer)earlier->suggestions->data,
                              earlier->suggestions->len);
    search_report_likely_line(search, (gpointer)earlier->likely_line->data,
                              earlier->likely_line->len);
  }
  engine_run(engine, search);
  return search_finish(search);
}

static void suggest_best(const GError *cause, GError **error) {
  fail(error, (SarrusError)cause->code, "%s\n%s", cause->message,
       _("With --best, only the position and one best move are valued."));
}

/* The proof comes first, since the values of all moves may take all the time. `proof` is NULL if
 * none is wanted. */
static Solution *solve(const Request *request, const Position *position, Zugzwang *zugzwang,
                       Proof **proof, GError **error) {
  g_autoptr(Engine) engine = catalog_engine_new(position->game, request->limits);
  g_autoptr(GError) cause = NULL;
  if (!best_only && !engine_check_room(engine, position_count_moves(position), &cause)) {
    suggest_best(cause, error);
    return NULL;
  }
  g_autoptr(Work) work = work_begin(request);
  Monitor *monitor = work_monitor(work);
  g_autoptr(Solution) best =
      best_only || proof ? engine_solve(engine, position, SCOPE_BEST, monitor) : NULL;
  if (proof && result_sign_for(best->result, PLAYER_FIRST) != 0)
    *proof = engine_prove(engine, position, monitor);
  g_autoptr(Solution) solution =
      best_only ? solution_ref(best) : solve_all(engine, position, best, monitor);
  if (!work_check(work, &cause)) {
    if (!best_only && solution->result.remoteness != REMOTENESS_NONE)
      suggest_best(cause, error);
    else
      g_propagate_error(error, g_steal_pointer(&cause));
    return NULL;
  }
  *zugzwang = find_zugzwang(engine, solution, monitor);
  return g_steal_pointer(&solution);
}

static ExitStatus run(const Request *request, GError **error) {
  g_autofree char *path = g_steal_pointer(&typed_proof);
  g_autoptr(Source) source = source_open(request, error);
  if (!source || (path && !proof_file_check(source, path, error)))
    return STATUS_REFUSED;
  g_autoptr(Line) line = record_line_to(source->record, source->node);
  Zugzwang zugzwang = ZUGZWANG_UNKNOWN;
  g_autoptr(Proof) proof = NULL;
  g_autoptr(Solution) solution = solve(request, line->end, &zugzwang, path ? &proof : NULL, error);
  if (!solution || (path && !proof_file_save(source, proof, path, error)))
    return STATUS_REFUSED;
  /* The proof has taken standard output. */
  if (g_strcmp0(path, "-") == 0)
    return STATUS_ANSWERED;
  if (request->json)
    print_json(solution, zugzwang);
  else
    solution_text_print(line, solution, zugzwang == ZUGZWANG_PROVED);
  return STATUS_ANSWERED;
}

const Command solve_command = {
    .name = "solve",
    .operand = N_("SOURCE"),
    .summary = N_("Value the position and every legal move."),
    .example = "determinant --moves \"3_5 5_8\"",
    .shared = TAKES_JSON | TAKES_SOURCE | TAKES_SOLVER,
    .options = options,
    .run = run,
};
