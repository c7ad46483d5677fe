#include "analysis/annotation.h"

/* For each position, if the engine is open-ended. */
#define SECONDS_EACH 0.5

static GPtrArray *positions_before_moves(const Line *line) {
  GPtrArray *positions = g_ptr_array_new_full(line->moves->len, (GDestroyNotify)position_free);
  g_autoptr(Position) position = position_copy(line->start);
  for (guint i = 0; i < line->moves->len; i++) {
    g_ptr_array_add(positions, position_copy(position));
    position_play(position, line_move(line, i));
  }
  return positions;
}

GArray *annotate_line(Engine *engine, const Line *line, Monitor *monitor) {
  guint length = line->moves->len;
  g_autoptr(GPtrArray) positions = positions_before_moves(line);
  GArray *annotation = g_array_sized_new(FALSE, TRUE, sizeof(AnnotatedMove), length);
  g_array_set_size(annotation, length);
  g_autoptr(Solution) last = engine_try(engine, line->end, SCOPE_VALUE, monitor, SECONDS_EACH);
  Result after = last->result;
  for (guint i = length; i-- > 0;) {
    const Position *position = g_ptr_array_index(positions, i);
    if (monitor)
      monitor_set_steps(monitor, length - 1 - i, length);
    g_autoptr(Solution) solution = engine_try(engine, position, SCOPE_BEST, monitor, SECONDS_EACH);
    AnnotatedMove *entry = &g_array_index(annotation, AnnotatedMove, i);
    *entry = (AnnotatedMove){.move = line_move(line, i),
                             .player = position->to_move,
                             .before = solution->result,
                             .after = after,
                             .judgement = judge_move(line->game, solution->result, after),
                             .best = solution->best};
    entry->n_measures = position_measure(position, entry->move, entry->measures);
    after = solution->result;
  }
  return annotation;
}
