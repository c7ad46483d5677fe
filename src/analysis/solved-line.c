#include "analysis/solved-line.h"

#include "analysis/zugzwang.h"

/* For the position itself, if the engine is open-ended and nobody has set a limit. */
#define USUAL_SECONDS 5.0

static Solution *solve_end(Engine *engine, const Line *line, SolvedDepth depth, Monitor *monitor) {
  if (depth == SOLVED_NOTHING)
    return solution_new(line->end, SCOPE_WINNER);
  double limit = monitor ? monitor_time_limit(monitor) : NO_TIME_LIMIT;
  double share = depth == SOLVED_GAME ? limit / 2 : limit;
  return engine_try(engine, line->end, depth == SOLVED_VERDICT ? SCOPE_VALUE : SCOPE_ALL, monitor,
                    limit > NO_TIME_LIMIT ? share : USUAL_SECONDS);
}

SolvedLine *solved_line_new(Engine *engine, const Line *line, SolvedDepth depth, Monitor *monitor) {
  SolvedLine *solved = g_new0(SolvedLine, 1);
  solved->line = line_copy(line);
  solved->depth = depth;
  solved->solution = solve_end(engine, line, depth, monitor);
  solved->zugzwang = zugzwang_prove(engine, line->end, solved->solution->result, monitor);
  /* Last, because the early positions of a game are the hardest and may use up all the time. */
  solved->annotation = depth == SOLVED_GAME ? annotate_line(engine, line, monitor)
                                            : g_array_new(FALSE, FALSE, sizeof(AnnotatedMove));
  solved->stopped = monitor && monitor_stopped(monitor);
  return solved;
}

void solved_line_free(SolvedLine *solved) {
  line_free(solved->line);
  solution_unref(solved->solution);
  g_array_unref(solved->annotation);
  g_free(solved);
}
