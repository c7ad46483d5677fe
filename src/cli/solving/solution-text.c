#include "cli/solving/solution-text.h"

#include "analysis/ranking.h"
#include "analysis/suggestion.h"
#include "analysis/wording.h"
#include "base/i18n.h"
#include "cli/frame/text-table.h"
#include "cli/solving/cell-groups.h"

/* A table of up to MOST_ROWS, as on the largest board, is whole; a longer one is cut to its head.
 */
enum { MOST_NAMED_MOVES = 100, MOST_ROWS = 1400, HEAD_ROWS = 40 };

static void print_left_out(guint count) {
  if (count == 0)
    return;
  g_print(ngettext("%u more move is left out.", "%u more moves are left out.", count), count);
  g_print("\n");
}

static void print_moves_sentence(const Game *game, const char *label, const GArray *moves) {
  if (moves->len == 0)
    return;
  g_autoptr(GArray) head = g_array_new(FALSE, FALSE, sizeof(Move));
  g_array_append_vals(head, moves->data, MIN(moves->len, MOST_NAMED_MOVES));
  g_autofree char *names = game_move_names(game, head, NOTATION_UNICODE);
  g_print("%s %s\n", label, names);
  print_left_out(moves->len - head->len);
}

static void add_move(TextTable *table, const Solution *solution, RankedMove row) {
  MoveValue value = *solution_move(solution, row.index);
  g_autoptr(GArray) equivalent = ranked_twins(solution, row);
  const Game *game = solution->position->game;
  Measure measures[MEASURES_PER_MOVE];
  guint count = position_measure(solution->position, value.move, measures);
  g_autofree char *name = game_move_name(game, value.move, NOTATION_UNICODE);
  g_autofree char *amount = wording_amount(game, value.result);
  g_autofree char *figures = wording_measures(measures, count, TRUE);
  g_autofree char *twins = game_move_names(game, equivalent, NOTATION_UNICODE);
  text_table_add_row(table, name, wording_winner_in(game, value.result.winner), amount, figures,
                     twins);
}

static gboolean any_move_has_measure(const Solution *solution) {
  Measure measures[MEASURES_PER_MOVE];
  for (guint i = 0; i < solution->moves->len; i++)
    if (position_measure(solution->position, solution_move(solution, i)->move, measures))
      return TRUE;
  return FALSE;
}

static void print_moves(const Solution *solution) {
  g_autoptr(GArray) leaders = rank_moves(solution, RANK_BY_VALUE, FALSE);
  g_autofree char *tally = wording_tally(solution);
  gboolean folded = leaders->len < solution->moves->len;
  g_autoptr(TextTable) table = text_table_new(any_move_has_measure(solution) ? "<<><<" : "<<>-<");
  text_table_add_row(
      table, _("Move"), _("Winner"), wording_amount_heading(solution->position->game),
      wording_measure_heading(solution->position->game), folded ? _("Equivalent moves") : "");
  guint rows = leaders->len > MOST_ROWS ? HEAD_ROWS : leaders->len;
  for (guint i = 0; i < rows; i++)
    add_move(table, solution, g_array_index(leaders, RankedMove, i));
  g_print("\n");
  text_table_print(table);
  print_left_out(leaders->len - rows);
  g_print("\n%s\n", tally);
}

void solution_text_print(const Line *line, const Solution *solution, gboolean is_zugzwang) {
  g_autofree char *title = game_title(line->game);
  g_autofree char *turn = wording_turn(line->end);
  g_autofree char *verdict = wording_verdict(line->game, solution->result);
  g_print("%s\n", title);
  print_moves_sentence(line->game, _("Moves played:"), line->moves);
  g_print("%s\n\n%s\n", turn, verdict);
  if (is_zugzwang)
    g_print("%s\n", wording_zugzwang(line->end));
  gboolean is_some_win = line->game->is_vast && solution->result.remoteness == REMOTENESS_NONE &&
                         solution->result.winner != WINNER_DRAW;
  print_moves_sentence(line->game, is_some_win ? _("Main line of the proof:") : _("Best play:"),
                       solution->line);
  if (solution->best == MOVE_NONE)
    print_moves_sentence(line->game, _("Suggested, but not proved:"), solution->suggestions);
  if (suggestion_line(solution))
    print_moves_sentence(line->game, _("Suggested line, not proved:"), suggestion_line(solution));
  if (line->game->is_vast)
    cell_groups_print(solution);
  else if (solution->moves->len)
    print_moves(solution);
}
