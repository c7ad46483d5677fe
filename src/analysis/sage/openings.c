#include "analysis/sage/openings.h"

#define TRY_SECONDS 0.25

enum { MOST_OPENINGS = 9, MOST_TRIED = 24, MOST_MOVES = 4, MOST_REPLIES_ASKED = 200 };

static gboolean gives_move(const Trial *trial, const Line *line) {
  if (position_is_over(line->end))
    return FALSE;
  Question question = {line->end, line->moves, trial->engine, trial->monitor};
  g_autoptr(GArray) moves = strategy_ask(trial->strategy, &question, CHOICES_ALL, NULL);
  return moves && moves->len > 0;
}

/* At the player's next turn, after at least one reply if the opponent is to move. */
static gboolean speaks(const Trial *trial, const Line *line, Player player) {
  if (position_is_over(line->end) || line->end->to_move == player)
    return gives_move(trial, line);
  g_autoptr(GArray) replies = position_moves(line->end);
  for (guint i = 0; i < MIN(replies->len, MOST_REPLIES_ASKED); i++) {
    g_autoptr(Line) next = line_copy(line);
    line_play(next, g_array_index(replies, Move, i));
    if (next->end->to_move == player && gives_move(trial, next))
      return TRUE;
  }
  return FALSE;
}

gboolean openings_suit_other_player(const Trial *trial) {
  return speaks(trial, trial->start, player_other(trial->player));
}

/* Without a line if the strategy stays silent. */
static Opening open_with(const Trial *trial, const MoveValue *first) {
  Move move = first->move;
  g_autoptr(Line) line = line_copy(trial->start);
  for (int count = 0; count < MOST_MOVES && move != MOVE_NONE; count++) {
    line_play(line, move);
    g_autoptr(Solution) solution =
        engine_try(trial->engine, line->end, SCOPE_BEST, trial->monitor, TRY_SECONDS);
    if (speaks(trial, line, trial->player))
      return (Opening){g_steal_pointer(&line), solution->result};
    move = solution->best;
  }
  return (Opening){0};
}

static gboolean is_hopeless(const Trial *trial, Result result) {
  return result_sign_for(result, trial->player) < 0 ||
         (result.winner == WINNER_DRAW && trial->aim == AIM_WIN);
}

static int compare_values(gconstpointer a, gconstpointer b, gpointer trial) {
  return result_compare(((const MoveValue *)b)->result, ((const MoveValue *)a)->result,
                        ((const Trial *)trial)->player);
}

static void opening_clear(gpointer opening) {
  line_free(((Opening *)opening)->line);
}

GArray *openings_find(const Trial *trial) {
  g_autoptr(Solution) solution =
      engine_try(trial->engine, trial->start->end, SCOPE_ALL, trial->monitor, TRY_SECONDS);
  g_autoptr(GArray) values = g_array_new(FALSE, FALSE, sizeof(MoveValue));
  for (guint i = 0; i < solution->moves->len; i++) {
    const MoveValue *value = solution_move(solution, i);
    if (value->leader == i && !is_hopeless(trial, value->result))
      g_array_append_vals(values, value, 1);
  }
  g_array_sort_with_data(values, compare_values, (gpointer)trial);
  GArray *openings = g_array_new(FALSE, FALSE, sizeof(Opening));
  g_array_set_clear_func(openings, opening_clear);
  for (guint i = 0; i < MIN(values->len, MOST_TRIED) && openings->len < MOST_OPENINGS; i++) {
    const MoveValue *value = &g_array_index(values, MoveValue, i);
    Opening opening = open_with(trial, value);
    if (opening.line)
      g_array_append_val(openings, opening);
  }
  return openings;
}
