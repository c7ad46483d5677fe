#include "gomoku-problems.h"

#include "base/error.h"
#include "base/text.h"
#include "catalog/catalog.h"
#include "game/move-list.h"

static void gomoku_problem_clear(gpointer data) {
  GomokuProblem *problem = data;
  g_free(problem->id);
  g_free(problem->moves);
  g_clear_pointer(&problem->line, line_free);
}

static int find_column(GStrv names, const char *pattern) {
  for (int i = 0; names[i]; i++) {
    g_autofree char *name = g_strstrip(g_ascii_strdown(names[i], -1));
    if (g_pattern_match_simple(pattern, name))
      return i;
  }
  return -1;
}

/* "" if there is no such column. */
static const char *field(GStrv names, GStrv fields, const char *pattern) {
  int column = find_column(names, pattern);
  return column >= 0 && column < (int)g_strv_length(fields) ? g_strstrip(fields[column]) : "";
}

static gboolean add_problem(GArray *problems, GStrv names, const char *text, GError **error) {
  g_auto(GStrv) fields = g_strsplit(text, "\t", -1);
  g_autoptr(Game) game = catalog_game_new("gomoku", NULL);
  const char *id = field(names, fields, "id"), *verdict = field(names, fields, "verdict");
  GomokuProblem problem = {*id ? g_strdup(id) : g_strdup_printf("%u", problems->len + 1),
                           g_strdup(field(names, fields, "moves")), line_new(game), WINNER_UNKNOWN,
                           g_ascii_strtod(field(names, fields, "*_ms"), NULL)};
  gboolean is_read = move_list_play(problem.line, problem.moves, error);
  Player mover = problem.line->end->to_move;
  if (g_ascii_strcasecmp(verdict, "win") == 0)
    problem.winner = winner_of(mover);
  else if (g_ascii_strcasecmp(verdict, "loss") == 0)
    problem.winner = winner_of(player_other(mover));
  g_array_append_val(problems, problem);
  return is_read;
}

GArray *problems_read(const char *path, char **reference, GError **error) {
  g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, error);
  g_autoptr(GBytes) bytes = file ? g_mapped_file_get_bytes(file) : NULL;
  g_autofree char *text = bytes ? text_from_bytes(bytes, error) : NULL;
  if (!text)
    return NULL;
  g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
  g_auto(GStrv) names = g_strsplit(lines[0] ? lines[0] : "", "\t", -1);
  if (find_column(names, "moves") < 0) {
    fail(error, SARRUS_ERROR_FILE, "The first line names no column “moves”.");
    return NULL;
  }
  g_autoptr(GArray) problems = g_array_new(FALSE, FALSE, sizeof(GomokuProblem));
  g_array_set_clear_func(problems, gomoku_problem_clear);
  for (guint i = 1; lines[i]; i++)
    if (*g_strchomp(lines[i]) && !add_problem(problems, names, lines[i], error)) {
      g_prefix_error(error, "Line %u: ", i + 1);
      return NULL;
    }
  int column = find_column(names, "*_ms");
  *reference = column < 0 ? NULL : g_strdup(names[column]);
  return g_steal_pointer(&problems);
}
