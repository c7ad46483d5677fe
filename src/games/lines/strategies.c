#include "base/i18n.h"
#include "games/lines/entry.h"
#include "games/lines/rules.h"

static gboolean is_wild(const Game *game) {
  return lines_settings(game)->is_wild;
}

static gboolean has_own_marks(const Game *game) {
  return !is_wild(game);
}

/* Under any other goal, completing a line loses at once for one player or for both. */
static gboolean maker_wins(const Game *game) {
  return lines_settings(game)->goal == GOAL_NORMAL;
}

/* Each of these adds its moves, and returns whether there were any. */

static gboolean open_in_centre(const Position *position, GArray *moves) {
  const LinesSettings *settings = lines_settings(position->game);
  int cells = lines_cell_count(settings);
  for (int index = 0; index < cells; index++)
    if (lines_mark_at(position, index) != MARK_NONE)
      return FALSE;
  Move centre = lines_move(settings, cells / 2, MARK_X);
  if (cells % 2)
    g_array_append_val(moves, centre);
  return moves->len > 0;
}

/* The cell opposite each such mark, through the centre, if it is still empty. */
static gboolean reflect(const Position *position, Mark mark, GArray *moves) {
  const LinesSettings *settings = lines_settings(position->game);
  int last = lines_cell_count(settings) - 1;
  for (int index = 0; index <= last; index++) {
    Move move = lines_move(settings, last - index, mark);
    if (lines_mark_at(position, index) == mark &&
        lines_mark_at(position, last - index) == MARK_NONE)
      g_array_append_val(moves, move);
  }
  return moves->len > 0;
}

static gboolean complete_a_line(const Position *position, GArray *moves) {
  g_autoptr(GArray) legal = position_moves(position);
  g_autoptr(Position) next = position_copy(position);
  for (guint i = 0; i < legal->len; i++) {
    Move move = g_array_index(legal, Move, i);
    Run runs[LINES_DIRECTIONS];
    position_assign(next, position);
    position_play(next, move);
    if (lines_runs_through(next, lines_move_index(lines_settings(next->game), move), runs))
      g_array_append_val(moves, move);
  }
  return moves->len > 0;
}

static void advise_mirror(const Position *position, GArray *moves) {
  if (!open_in_centre(position, moves))
    reflect(position, position->to_move == PLAYER_FIRST ? MARK_O : MARK_X, moves);
}

static void advise_wild(const Position *position, GArray *moves) {
  if (!open_in_centre(position, moves) && !complete_a_line(position, moves))
    reflect(position, MARK_O, moves);
}

static void advise_win_or_block(const Position *position, GArray *moves) {
  g_autoptr(Position) passed = position_after_pass(position);
  if (!complete_a_line(position, moves) && !complete_a_line(passed, moves))
    position_append_moves(position, moves);
}

const RuleOfThumb lines_strategies[] = {
    {"win-or-block", N_("Win or block"),
     N_("Complete a line if you can; else block the opponent’s; else make any move."),
     has_own_marks, advise_win_or_block, .suits = maker_wins},
    {"mirror", N_("Mirror"),
     N_("Open in the centre, and then answer each move with its reflection through the centre."),
     has_own_marks, advise_mirror},
    {"wild", N_("Centre and mirror"),
     N_("Open with X in the centre. Then complete a line if you can; else answer the opponent’s O "
        "with an O opposite it."),
     is_wild, advise_wild, .suits = maker_wins},
    {NULL},
};
