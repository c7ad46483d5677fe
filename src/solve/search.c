#include "solve/search.h"

#include <pthread.h>

struct Search {
  Scope scope;
  Monitor *monitor;
  GArray *leaders;      /* guint: indices into the solution's moves */
  pthread_mutex_t lock; /* not a GMutex, which ThreadSanitizer cannot see */
  Solution *solution;   /* only the leaders' results are kept up to date */
  guint moves_final;
};

Search *search_new(const Position *position, Scope scope, Monitor *monitor) {
  Search *search = g_new0(Search, 1);
  search->scope = scope;
  search->monitor = monitor;
  search->solution = solution_new(position, scope);
  search->leaders = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint i = 0; i < search->solution->moves->len; i++)
    if (solution_move(search->solution, i)->leader == i)
      g_array_append_val(search->leaders, i);
  pthread_mutex_init(&search->lock, NULL);
  if (scope == SCOPE_ALL)
    monitor_set_steps(monitor, 0, search->leaders->len);
  return search;
}

void search_free(Search *search) {
  pthread_mutex_destroy(&search->lock);
  g_array_unref(search->leaders);
  solution_unref(search->solution);
  g_free(search);
}

const Position *search_position(const Search *search) {
  return search->solution->position;
}

Scope search_scope(const Search *search) {
  return search->scope;
}

Monitor *search_monitor(const Search *search) {
  return search->monitor;
}

guint search_count_moves(const Search *search) {
  return search->leaders->len;
}

static MoveValue *leader_at(const Search *search, guint index) {
  guint at = g_array_index(search->leaders, guint, index);
  return &g_array_index(search->solution->moves, MoveValue, at);
}

Move search_move(const Search *search, guint index) {
  return leader_at(search, index)->move;
}

void search_report_result(Search *search, Result result) {
  pthread_mutex_lock(&search->lock);
  search->solution->result = result_merge(search->solution->result, result);
  pthread_mutex_unlock(&search->lock);
}

void search_report_move(Search *search, guint index, Result result) {
  const Game *game = search_position(search)->game;
  pthread_mutex_lock(&search->lock);
  MoveValue *value = leader_at(search, index);
  if (result_is_final(result, game) && !result_is_final(value->result, game))
    monitor_set_steps(search->monitor, ++search->moves_final, search->leaders->len);
  value->result = result_merge(value->result, result);
  pthread_mutex_unlock(&search->lock);
}

void search_report_line(Search *search, const Move *moves, guint length) {
  pthread_mutex_lock(&search->lock);
  g_array_set_size(search->solution->line, 0);
  g_array_append_vals(search->solution->line, moves, length);
  search->solution->best = length ? moves[0] : MOVE_NONE;
  pthread_mutex_unlock(&search->lock);
}

void search_report_elsewhere(Search *search, Result result) {
  pthread_mutex_lock(&search->lock);
  search->solution->elsewhere = result_merge(search->solution->elsewhere, result);
  pthread_mutex_unlock(&search->lock);
}

void search_report_suggestions(Search *search, const Move *moves, guint count) {
  pthread_mutex_lock(&search->lock);
  g_array_set_size(search->solution->suggestions, 0);
  g_array_append_vals(search->solution->suggestions, moves, count);
  pthread_mutex_unlock(&search->lock);
}

void search_report_likely_line(Search *search, const Move *moves, guint length) {
  pthread_mutex_lock(&search->lock);
  g_array_set_size(search->solution->likely_line, 0);
  g_array_append_vals(search->solution->likely_line, moves, length);
  pthread_mutex_unlock(&search->lock);
}

static Solution *fill_in_twins(const Search *search, Solution *solution) {
  gboolean has_twins = search->leaders->len < solution->moves->len;
  for (guint i = 0; has_twins && i < solution->moves->len; i++) {
    MoveValue *value = &g_array_index(solution->moves, MoveValue, i);
    value->result = solution_move(solution, value->leader)->result;
  }
  return solution;
}

Solution *search_snapshot(Search *search) {
  pthread_mutex_lock(&search->lock);
  Solution *snapshot = solution_copy(search->solution);
  pthread_mutex_unlock(&search->lock);
  return fill_in_twins(search, snapshot);
}

Solution *search_finish(Search *search) {
  Solution *solution = fill_in_twins(search, solution_ref(search->solution));
  search_free(search);
  return solution;
}
