#include "base/i18n.h"
#include "games/gomoku/entry.h"
#include "games/gomoku/rules.h"

/* A trial on the unbounded board could not try every reply. */
static gboolean is_bounded(const Game *game) {
  return gomoku_settings(game)->size != GOMOKU_UNBOUNDED;
}

static gboolean add_completions(const Position *position, Player player, GArray *moves) {
  g_autoptr(GArray) legal = position_moves(position);
  for (guint i = 0; i < legal->len; i++)
    if (gomoku_completes(position, gomoku_cell(g_array_index(legal, Move, i)), player))
      g_array_append_val(moves, g_array_index(legal, Move, i));
  return moves->len > 0;
}

static void advise_win_or_block(const Position *position, GArray *moves) {
  if (!add_completions(position, position->to_move, moves) &&
      !add_completions(position, player_other(position->to_move), moves))
    position_append_moves(position, moves);
}

const RuleOfThumb gomoku_strategies[] = {
    {"win-or-block", N_("Win or block"),
     N_("Complete a line if you can; else block the opponent’s; else make any move."), is_bounded,
     advise_win_or_block, .suits = is_bounded},
    {NULL},
};
