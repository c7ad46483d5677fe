#include "figures/kit/cell-signs.h"

#include "analysis/suggestion.h"
#include "base/i18n.h"
#include "figures/verdict-mark.h"

#define KEY_ROW 22.0
#define KEY_LEADING 15.0

/* What an empty cell says to the player to move. */
typedef enum {
  SIGN_WIN,
  SIGN_DRAW,
  SIGN_LEFT, /* unknown, where most moves are proved */
  SIGN_SUGGESTED,
  SIGN_LOSS,
  SIGNS,
} Sign;

static gboolean is_listed(const Solution *solution, Move move) {
  for (guint i = 0; i < solution->moves->len; i++)
    if (solution_move(solution, i)->move == move)
      return TRUE;
  return FALSE;
}

static Sign sign_of(const Solution *solution, Move move, Bulk bulk) {
  Result result = solution_result_of(solution, move);
  int sign = result_sign_for(result, solution->position->to_move);
  if (bulk_holds(bulk, solution, move, result))
    return SIGNS;
  if (result_is_known(result))
    return sign > 0 ? SIGN_WIN : sign < 0 ? SIGN_LOSS : SIGN_DRAW;
  if (bulk.leaves_few && is_listed(solution, move))
    return SIGN_LEFT;
  return suggestion_rank(solution, move) >= 0 ? SIGN_SUGGESTED : SIGNS;
}

/* Where only a few cells hold, those say more than a guess would. */
static const GArray *line_to_show(const Solution *solution, Bulk bulk) {
  return bulk.leaves_few ? NULL : suggestion_line(solution);
}

static void draw_guess(Scene *scene, Rect box, Player player, guint number) {
  g_autofree char *text = g_strdup_printf("%u", number);
  Point centre = rect_centre(box);
  scene_circle(scene, centre, 0.46 * box.width, pen_fill(INK_PAPER));
  scene_circle(scene, centre, 0.36 * box.width,
               (Pen){INK_NONE, player_ink(player), MAX(0.035 * box.width, 1), TRUE});
  scene_text(scene, centre,
             (TextStyle){0.42 * box.width, INK_MUTED, .align = ALIGN_CENTRE, .italic = TRUE}, text);
}

void cell_signs_draw_line(const Grid *grid, const BoardFigure *figure) {
  const Board *board = grid->board;
  const GArray *line = line_to_show(board->solution, bulk_of(board->solution));
  Player player = board->line->end->to_move;
  for (guint i = 0; line && board->interactive && i < line->len; i++) {
    Area at = figure->locate(board->line->game, g_array_index(line, Move, i));
    Cell cell = {at.column, at.row};
    if (grid_shows(grid, cell))
      draw_guess(grid->scene, grid_cell_box(grid, cell), player, i + 1);
    player = player_other(player);
  }
}

/* A loss is faint, so that the other cells stand out. Whatever is not proved has a broken outline.
 */
static void draw_sign(Scene *scene, Rect box, Sign sign, Player mover, gboolean solving) {
  Point centre = rect_centre(box);
  double side = box.width;
  Rect face = rect_inset(box, 0.1 * side);
  Player other = player_other(mover);
  if (sign == SIGN_WIN) {
    draw_move_tile(scene, rect_inset(box, 0.14 * side), 0.16 * side, winner_of(mover), mover,
                   FALSE);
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

void cell_signs_draw(const Grid *grid, Rect box, Move move, Bulk bulk) {
  const Board *board = grid->board;
  Sign sign = sign_of(board->solution, move, bulk);
  Winner winner = board_result_of(board, move).winner;
  double size = style_temper(board, 0.6 * box.width);
  board->style.signs->winners[winner] |= winner != WINNER_UNKNOWN && sign != SIGNS;
  board->style.signs->blank |= sign == SIGNS;
  if (sign == SIGNS)
    return;
  /* Print has no tiles under its signs. */
  if (!board->style.is_print || sign == SIGN_LOSS)
    draw_sign(grid->scene, box, sign, board->line->end->to_move, board->solving);
  else if (winner != WINNER_UNKNOWN)
    draw_winner_symbol(grid->scene, rect_centre(box), size, winner, FALSE);
  else
    draw_suggestion_sign(grid->scene, board, rect_centre(box), size);
}

/* Returns the place for its sign. One without a sign starts at the margin. */
static Rect add_key_row(Scene *scene, const char *text, gboolean has_sign) {
  Rect box = {3, scene->frame.height + 1, KEY_ROW - 2, KEY_ROW - 2};
  double left = has_sign ? rect_right(box) + 6 : box.x, y = rect_centre(box).y;
  TextStyle style = {12, has_sign ? INK_MUTED : INK_TEXT, .room = scene->frame.width - left - 1};
  g_auto(GStrv) lines = text_wrap(scene->face, style, text, style.room);
  for (int i = 0; lines[i]; i++) {
    scene_text(scene, (Point){left, y + i * KEY_LEADING}, style, lines[i]);
    scene->frame.height += i ? KEY_LEADING : KEY_ROW;
  }
  return box;
}

void cell_signs_draw_key(Scene *scene, const Board *board, double width) {
  const char *const meanings[SIGNS] = {_("Wins by force"), _("Draws"), _("Not refuted so far"),
                                       _("Suggested, not proved"), _("Loses by force")};
  const Solution *solution = board->solution;
  Player mover = solution->position->to_move;
  Bulk bulk = bulk_of(solution);
  gboolean is_used[SIGNS + 1] = {0};
  for (guint i = 0; i < solution->moves->len; i++)
    is_used[sign_of(solution, solution_move(solution, i)->move, bulk)] = TRUE;
  scene->frame = (Rect){0, 0, width, 0};
  if (line_to_show(solution, bulk))
    draw_guess(scene, add_key_row(scene, _("Suggested line, not proved"), TRUE), mover, 1);
  for (Sign sign = 0; sign < SIGNS; sign++)
    if (is_used[sign])
      draw_sign(scene, add_key_row(scene, meanings[sign], TRUE), sign, mover, board->solving);
  if (bulk.winner != WINNER_UNKNOWN)
    add_key_row(scene, bulk_meaning(bulk, solution), FALSE);
  int elsewhere = result_sign_for(solution->elsewhere, mover);
  if (elsewhere != 0 && board->line->game->width == 0 && solution->elsewhere.winner != bulk.winner)
    add_key_row(scene,
                elsewhere > 0 ? _("Every cell farther away wins")
                              : _("Every cell farther away loses"),
                FALSE);
}
