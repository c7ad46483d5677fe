#include "figures/kit/cell-signs.h"

#include "analysis/suggestion.h"
#include "base/i18n.h"
#include "figures/verdict-mark.h"

#define KEY_ROW 22.0

/* What an empty cell says to the player to move. */
typedef enum {
  SIGN_WIN,
  SIGN_DRAW,
  SIGN_LEFT, /* unknown, where most moves are proved to lose */
  SIGN_SUGGESTED,
  SIGN_LOSS,
  SIGNS,
} Sign;

gboolean cell_signs_cornered(const Solution *solution) {
  MoveTally tally = solution_tally(solution);
  Player mover = solution->position->to_move;
  return tally.by_winner[winner_of(mover)] == 0 &&
         tally.by_winner[winner_of(player_other(mover))] > tally.by_winner[WINNER_UNKNOWN];
}

static Sign sign_of(const Solution *solution, Move move, gboolean cornered) {
  Result result = solution_result_of(solution, move);
  int sign = result_sign_for(result, solution->position->to_move);
  if (result_is_known(result))
    return sign > 0 ? SIGN_WIN : sign < 0 ? SIGN_LOSS : SIGN_DRAW;
  if (cornered && !result_is_known(solution->result))
    return SIGN_LEFT;
  return suggestion_rank(solution, move) >= 0 ? SIGN_SUGGESTED : SIGNS;
}

/* A loss is faint, so that the few other cells stand out among hundreds. Whatever is not proved has
 * a broken outline and neither player's colour. */
static void draw_sign(Scene *scene, Rect box, Sign sign, Player mover, gboolean solving) {
  Point centre = rect_centre(box);
  double side = box.width;
  Rect face = rect_inset(box, 0.1 * side);
  Player other = player_other(mover);
  if (sign == SIGN_WIN) {
    scene_box(scene, face, 0.2 * side, (Pen){player_tint(mover), player_ghost(mover), 1});
    draw_winner_symbol(scene, centre, 0.46 * side, winner_of(mover), FALSE);
  } else if (sign == SIGN_DRAW) {
    scene_box(scene, face, 0.2 * side, winner_ground(WINNER_DRAW));
    draw_winner_symbol(scene, centre, 0.36 * side, WINNER_DRAW, FALSE);
  } else if (sign == SIGN_LOSS) {
    draw_winner_triangle(scene, centre, 0.28 * side, other, player_ghost(other));
  } else if (sign == SIGN_LEFT) {
    scene_box(scene, face, 0.2 * side, (Pen){INK_PAPER, INK_TEXT, MAX(0.04 * side, 1), TRUE});
    draw_winner_symbol(scene, centre, 0.42 * side, WINNER_UNKNOWN, solving);
  } else if (sign == SIGN_SUGGESTED) {
    draw_suggestion(scene, centre, 0.52 * side);
  }
}

void cell_signs_draw(const Grid *grid, Rect box, Move move, gboolean cornered) {
  const Board *board = grid->board;
  Sign sign = sign_of(board->solution, move, cornered);
  Winner winner = board_result_of(board, move).winner;
  double size = style_temper(board, 0.6 * box.width);
  board->style.signs->winners[winner] |= winner != WINNER_UNKNOWN;
  board->style.signs->blank |= sign == SIGNS;
  /* Print has no tiles under its signs. */
  if (!board->style.is_print || sign == SIGN_LOSS)
    draw_sign(grid->scene, box, sign, board->line->end->to_move, board->solving);
  else if (winner != WINNER_UNKNOWN)
    draw_winner_symbol(grid->scene, rect_centre(box), size, winner, FALSE);
  else if (sign != SIGNS)
    draw_suggestion_sign(grid->scene, board, rect_centre(box), size);
}

static void add_key_row(Scene *scene, const Board *board, Sign sign, const char *text) {
  Rect box = {3, scene->frame.height + 1, KEY_ROW - 2, KEY_ROW - 2};
  double left = rect_right(box) + 6;
  draw_sign(scene, box, sign, board->line->end->to_move, board->solving);
  scene_text(scene, (Point){left, rect_centre(box).y},
             (TextStyle){12, INK_MUTED, .room = scene->frame.width - left - 1}, text);
  scene->frame.height += KEY_ROW;
}

void cell_signs_draw_key(Scene *scene, const Board *board, double width) {
  const char *const meanings[SIGNS] = {_("Wins by force"), _("Draws"), _("Not refuted so far"),
                                       _("Suggested, not proved"), _("Loses by force")};
  const Solution *solution = board->solution;
  gboolean cornered = cell_signs_cornered(solution), is_used[SIGNS + 1] = {0};
  for (guint i = 0; i < solution->moves->len; i++)
    is_used[sign_of(solution, solution_move(solution, i)->move, cornered)] = TRUE;
  scene->frame = (Rect){0, 0, width, 0};
  for (Sign sign = 0; sign < SIGNS; sign++)
    if (is_used[sign])
      add_key_row(scene, board, sign, meanings[sign]);
  int elsewhere = result_sign_for(solution->elsewhere, solution->position->to_move);
  if (elsewhere != 0 && board->line->game->width == 0)
    add_key_row(scene, board, elsewhere > 0 ? SIGN_WIN : SIGN_LOSS,
                elsewhere > 0 ? _("Every cell farther away wins")
                              : _("Every cell farther away loses"));
}
