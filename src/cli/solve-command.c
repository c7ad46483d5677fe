#include "analysis/zugzwang.h"
#include "catalog/catalog.h"
#include "cli/json.h"
#include "cli/solution-text.h"
#include "cli/source.h"
#include "cli/work.h"
#include "game/i18n.h"

typedef enum { ZUGZWANG_UNKNOWN, ZUGZWANG_ABSENT, ZUGZWANG_PROVED } Zugzwang;

static gboolean best_only;

static const GOptionEntry options[] = {
    {"best", 0, 0, G_OPTION_ARG_NONE, &best_only, N_("Value the position and one best move only")},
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

static Solution *solve(const Request *request, const Position *position, Zugzwang *zugzwang) {
  g_autoptr(Work) work = work_begin(request);
  g_autoptr(Engine) engine = catalog_engine_new(position->game, request->limits);
  Solution *solution =
      engine_solve(engine, position, best_only ? SCOPE_BEST : SCOPE_ALL, work_monitor(work));
  *zugzwang = find_zugzwang(engine, solution, work_monitor(work));
  return solution;
}

static ExitStatus run(const Request *request, GError **error) {
  g_autoptr(Line) line = source_read(request, error);
  if (!line)
    return STATUS_REFUSED;
  Zugzwang zugzwang = ZUGZWANG_UNKNOWN;
  g_autoptr(Solution) solution = solve(request, line->end, &zugzwang);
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
