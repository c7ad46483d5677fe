#include "figures/board.h"

#include "analysis/suggestion.h"
#include "analysis/wording.h"
#include "base/i18n.h"

enum { MOST_STILL_SPAN = 9 };

Board board_of(const Line *line) {
  return (Board){.line = line, .choice = TARGET_NONE, .preview = MOVE_NONE};
}

gboolean board_pans(const BoardFigure *figure, const Game *game) {
  return figure->home || (figure->locate && MAX(game->width, game->height) > MOST_STILL_SPAN);
}

Result board_result_of(const Board *board, Move move) {
  return board->solution ? solution_result_of(board->solution, move) : RESULT_UNKNOWN;
}

gboolean board_has_values(const Board *board) {
  return board->solution && !position_is_over(board->line->end);
}

GArray *board_pieces(const Board *board) {
  g_autoptr(GArray) placements = line_placements(board->line);
  GArray *pieces = g_array_sized_new(FALSE, FALSE, sizeof(Piece), placements->len);
  guint set_up = board->line->setup->len;
  for (guint i = 0; i < placements->len; i++) {
    Placement placement = g_array_index(placements, Placement, i);
    Piece piece = {placement.move, placement.player,
                   board->look.numbers && i >= set_up ? i + 1 - set_up : 0,
                   board->layers.last_move && i >= set_up && i + 1 == placements->len};
    g_array_append_val(pieces, piece);
  }
  return pieces;
}

void board_move_target(Scene *scene, const Board *board, Rect box, double radius, Move move,
                       const char *shortcut) {
  if (!board->interactive)
    return;
  const Game *game = board->line->game;
  char *name = board->solution
                   ? wording_move(game, move, board_result_of(board, move), board->solving)
                   : game_move_name(game, move, NOTATION_UNICODE);
  if (game->rules->describe_move) {
    g_autofree char *value = name, *deed = game->rules->describe_move(board->line->end, move);
    name = g_strjoin("\n", value, *deed ? deed : NULL, NULL);
  }
  if (board->solution && suggestion_rank(board->solution, move) >= 0) {
    g_autofree char *value = name;
    name = g_strjoin("\n", value, _("Suggested, not proved"), NULL);
  }
  scene_target(scene, (Target){box, radius, move, TARGET_NONE, name, g_strdup(shortcut)});
}

void board_choice_target(Scene *scene, const Board *board, Rect box, double radius, gint64 choice,
                         char *name, const char *shortcut) {
  if (board->interactive)
    scene_target(scene, (Target){box, radius, TARGET_NONE, choice, name, g_strdup(shortcut)});
  else
    g_free(name);
}
