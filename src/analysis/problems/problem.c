#include "analysis/problems/problem.h"

#include <string.h>

Problem *problem_new(const Position *position, Task task) {
  Problem *problem = g_new(Problem, 1);
  *problem = (Problem){.position = position_copy(position),
                       .task = task,
                       .answers = g_array_new(FALSE, FALSE, sizeof(Move)),
                       .reasons = g_ptr_array_new_with_free_func(g_free)};
  return problem;
}

void problem_free(Problem *problem) {
  g_clear_pointer(&problem->line, line_free);
  position_free(problem->position);
  g_array_unref(problem->answers);
  g_ptr_array_unref(problem->reasons);
  g_free(problem->question);
  g_free(problem->answer);
  g_free(problem->theory);
  g_free(problem->wording);
  g_free(problem);
}

static WinFinder finder_of(const Setter *setter) {
  const ProblemMethod *method = setter->method;
  return method && method->finder ? method->finder(engine_game(setter->engine)) : NULL;
}

static int depth_of(Result result, Player mover) {
  return result_sign_for(result, mover) > 0 ? (result.remoteness + 1) / 2 : 0;
}

static Problem *pose_short_win(WinFinder find, const Position *position, int most_depth) {
  g_autoptr(Problem) problem = problem_new(position, TASK_SHORT_WIN);
  problem->depth = short_win(find, position, most_depth, problem->answers);
  problem->result = result_from_winner(winner_of(position->to_move), REMOTENESS_NONE);
  return problem->depth > 0 ? g_steal_pointer(&problem) : NULL;
}

static Problem *pose_solved(const Setter *setter, const Position *position, Task task) {
  g_autoptr(Solution) solution = engine_solve(setter->engine, position, SCOPE_ALL, setter->monitor);
  if (!result_is_known(solution->result) || !position_check(position, NULL) ||
      solution_tally(solution).by_winner[WINNER_UNKNOWN] > 0)
    return NULL;
  Problem *problem = problem_new(position, task);
  problem->result = solution->result;
  problem->depth = depth_of(solution->result, position->to_move);
  gboolean is_lost = result_sign_for(solution->result, position->to_move) < 0;
  for (guint i = 0; i < solution->moves->len && !is_lost; i++)
    if (solution_move(solution, i)->result.winner == solution->result.winner)
      g_array_append_val(problem->answers, solution_move(solution, i)->move);
  return problem;
}

Problem *problem_of_depth(const Setter *setter, const Position *position, int depth) {
  WinFinder find = finder_of(setter);
  if (position_is_over(position))
    return NULL;
  if (find) {
    g_autoptr(Problem) problem = pose_short_win(find, position, depth);
    return problem && problem->depth == depth ? g_steal_pointer(&problem) : NULL;
  }
  Result result = engine_value(setter->engine, position, SCOPE_VALUE, setter->monitor);
  return MIN(depth_of(result, position->to_move), SHORT_WIN_MOST_DEPTH) == depth
             ? pose_solved(setter, position, TASK_WIN)
             : NULL;
}

Problem *problem_of_line(const Setter *setter, const Line *line) {
  WinFinder find = finder_of(setter);
  if (position_is_over(line->end))
    return NULL;
  Problem *problem =
      !find || (setter->method->is_in_reach && setter->method->is_in_reach(line->end))
          ? pose_solved(setter, line->end, TASK_OPEN)
          : pose_short_win(find, line->end, SHORT_WIN_MOST_DEPTH);
  if (problem)
    problem->line = line_copy(line);
  return problem;
}

GArray *problem_leaders(const Problem *problem) {
  GArray *leaders = g_array_new(FALSE, FALSE, sizeof(Move));
  g_autoptr(GHashTable) seen =
      g_hash_table_new_full(position_hash, position_equal, (GDestroyNotify)position_free, NULL);
  for (guint i = 0; i < problem->answers->len; i++) {
    Move move = g_array_index(problem->answers, Move, i);
    Position *next = position_after(problem->position, move);
    position_canonicalize(next);
    if (g_hash_table_add(seen, next))
      g_array_append_val(leaders, move);
  }
  return leaders;
}

guint problem_count_ideas(const Problem *problem) {
  g_autoptr(GArray) leaders = problem_leaders(problem);
  return leaders->len;
}

static gboolean have_same_state(const Position *a, const Position *b) {
  return memcmp(a->state, b->state, a->game->state_size) == 0;
}

/* `a` and `b` differ only in who moves. */
static gboolean players_are_alike(const Position *a, const Position *b) {
  g_autoptr(GArray) moves = position_moves(a);
  g_autoptr(Position) after_a = position_after(a, g_array_index(moves, Move, 0));
  g_autoptr(Position) after_b = position_after(b, g_array_index(moves, Move, 0));
  return !a->game->has_margin && have_same_state(after_a, after_b);
}

static gboolean are_twins(const Problem *a, const Problem *b) {
  if (!game_equal(a->position->game, b->position->game))
    return FALSE;
  if (a->task == TASK_STATED || b->task == TASK_STATED)
    return g_strcmp0(a->question, b->question) == 0;
  g_autoptr(Position) one = position_canonical(a->position);
  g_autoptr(Position) other = position_canonical(b->position);
  if (!have_same_state(one, other))
    return FALSE;
  return one->to_move == other->to_move ||
         (players_are_alike(one, other) &&
          result_sign_for(a->result, one->to_move) == result_sign_for(b->result, other->to_move));
}

gboolean problems_hold_twin(const GPtrArray *problems, const Problem *problem) {
  for (guint i = 0; i < problems->len; i++)
    if (are_twins(problem, g_ptr_array_index(problems, i)))
      return TRUE;
  return FALSE;
}

char *problem_name_moves(const Problem *problem, const GArray *moves) {
  g_autofree char *spaced = game_move_names(problem->position->game, moves, NOTATION_UNICODE);
  g_auto(GStrv) names = g_strsplit(spaced, " ", -1);
  return g_strjoinv(", ", names);
}
