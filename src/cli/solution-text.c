#include "cli/solution-text.h"

#include "analysis/wording.h"
#include "cli/text-table.h"
#include "game/i18n.h"

static void print_moves_sentence(const Game *game, const GArray *moves, gboolean is_best_play) {
  if (moves->len == 0)
    return;
  g_autofree char *names = game_move_names(game, moves, NOTATION_UNICODE);
  g_print(is_best_play ? _("Best play: %s") : _("Moves played: %s"), names);
  g_print("\n");
}

static gint compare_moves(gconstpointer a, gconstpointer b, gpointer solution) {
  const MoveValue *first = a, *second = b;
  return result_compare(second->result, first->result, ((Solution *)solution)->position->to_move);
}

/* The first move of each class. The sort is stable, so equals keep the game's own order. */
static GArray *leaders_from_best(const Solution *solution) {
  GArray *leaders = g_array_new(FALSE, FALSE, sizeof(MoveValue));
  for (guint i = 0; i < solution->moves->len; i++)
    if (solution_move(solution, i)->leader == i)
      g_array_append_vals(leaders, solution_move(solution, i), 1);
  g_array_sort_with_data(leaders, compare_moves, (gpointer)solution);
  return leaders;
}

static char *twin_names(const Solution *solution, guint leader) {
  g_autoptr(GArray) twins = g_array_new(FALSE, FALSE, sizeof(Move));
  for (guint i = leader + 1; i < solution->moves->len; i++)
    if (solution_move(solution, i)->leader == leader)
      g_array_append_vals(twins, &solution_move(solution, i)->move, 1);
  return game_move_names(solution->position->game, twins, NOTATION_UNICODE);
}

static void add_move(TextTable *table, const Solution *solution, MoveValue value, gboolean folded) {
  const Game *game = solution->position->game;
  Measure measures[MEASURES_PER_MOVE];
  guint count = position_measure(solution->position, value.move, measures);
  g_autofree char *name = game_move_name(game, value.move, NOTATION_UNICODE);
  g_autofree char *amount = wording_amount(game, value.result);
  g_autofree char *figures = wording_measures(measures, count, TRUE);
  g_autofree char *twins = folded ? twin_names(solution, value.leader) : g_strdup("");
  text_table_add_row(table, name, wording_winner(value.result.winner), amount, figures, twins);
}

static gboolean any_move_has_measure(const Solution *solution) {
  Measure measures[MEASURES_PER_MOVE];
  for (guint i = 0; i < solution->moves->len; i++)
    if (position_measure(solution->position, solution_move(solution, i)->move, measures))
      return TRUE;
  return FALSE;
}

static void print_moves(const Solution *solution) {
  g_autoptr(GArray) leaders = leaders_from_best(solution);
  g_autofree char *tally = wording_tally(solution);
  gboolean folded = leaders->len < solution->moves->len;
  g_autoptr(TextTable) table = text_table_new(any_move_has_measure(solution) ? "<<><<" : "<<>-<");
  text_table_add_row(table, _("Move"), _("Winner"),
                     wording_amount_heading(solution->position->game), "m",
                     folded ? _("Equivalent moves") : "");
  for (guint i = 0; i < leaders->len; i++)
    add_move(table, solution, g_array_index(leaders, MoveValue, i), folded);
  g_print("\n");
  text_table_print(table);
  g_print("\n%s\n", tally);
}

void solution_text_print(const Line *line, const Solution *solution, gboolean is_zugzwang) {
  g_autofree char *title = game_title(line->game);
  g_autofree char *turn = wording_turn(line->end);
  g_autofree char *verdict = wording_verdict(line->game, solution->result);
  g_print("%s\n", title);
  print_moves_sentence(line->game, line->moves, FALSE);
  g_print("%s\n\n%s\n", turn, verdict);
  if (is_zugzwang)
    g_print("%s\n", wording_zugzwang(line->end));
  print_moves_sentence(line->game, solution->line, TRUE);
  if (solution->moves->len)
    print_moves(solution);
}
