#include "analysis/solved-line.h"

#include "analysis/zugzwang.h"

/* For the position itself, if the engine is open-ended and nobody has set a limit. */
#define USUAL_SECONDS 5.0

static Solution *solve_end(Engine *engine, const Line *line, StudyDepth depth, Monitor *monitor) {
  if (depth == STUDY_NOTHING)
    return solution_new(line->end, SCOPE_WINNER);
  double limit = monitor ? monitor_time_limit(monitor) : NO_TIME_LIMIT;
  double share = depth == STUDY_GAME ? limit / 2 : limit;
  return engine_try(engine, line->end, depth == STUDY_VERDICT ? SCOPE_VALUE : SCOPE_ALL, monitor,
                    limit > NO_TIME_LIMIT ? share : USUAL_SECONDS);
}

Study *study_new(Engine *engine, const Line *line, StudyDepth depth, Monitor *monitor) {
  Study *study = g_new0(Study, 1);
  study->line = line_copy(line);
  study->depth = depth;
  study->solution = solve_end(engine, line, depth, monitor);
  study->zugzwang = zugzwang_prove(engine, line->end, study->solution->result, monitor);
  /* Last, because the early positions of a game are the hardest and may use up all the time. */
  study->annotation = depth == STUDY_GAME ? annotate_line(engine, line, monitor)
                                          : g_array_new(FALSE, FALSE, sizeof(AnnotatedMove));
  study->stopped = monitor && monitor_stopped(monitor);
  return study;
}

void study_free(Study *study) {
  line_free(study->line);
  solution_unref(study->solution);
  g_array_unref(study->annotation);
  g_free(study);
}
