#include "games/determinant/figure.h"

#include "analysis/wording.h"
#include "base/i18n.h"
#include "figures/verdict-mark.h"
#include "games/determinant/rules.h"

#define NUMBER_COLUMN 24.0
#define HEADING_HEIGHT 22.0
#define WIDEST_COLUMN 72.0
/* In a narrower cell a margin could not be read, so the symbol stands alone. */
#define LEAST_ROOM_PER_LETTER 5.2

/* Print gives the margin its sign; the screen tells whether the move is good for its maker. */
static void draw_margin(Scene *scene, const Board *board, Rect box, const MoveValue *value) {
  Winner winner = value->result.winner;
  Player mover = board->line->end->to_move;
  gboolean is_print = board->style.is_print, stands_out = !is_print && winner == winner_of(mover);
  g_autofree char *amount =
      (is_print ? wording_amount : move_amount)(board->line->game, value->result);
  double symbol = MIN(9, 0.55 * box.width);
  scene_box(scene, box, 4, is_print ? winner_ground(winner) : move_ground(winner, mover));
  if (*amount && box.width - 2 >= LEAST_ROOM_PER_LETTER * (double)g_utf8_strlen(amount, -1))
    scene_text(scene, rect_centre(box),
               (TextStyle){CLAMP(0.46 * box.width, 9.5, 12),
                           is_print ? winner_ink(winner) : move_ink(winner, mover),
                           is_print     ? WEIGHT_MEDIUM
                           : stands_out ? WEIGHT_BOLD
                                        : WEIGHT_REGULAR,
                           ALIGN_CENTRE, .room = box.width - 3},
               amount);
  else if (is_print)
    draw_winner_symbol(scene, rect_centre(box), symbol, winner, board->solving);
  else
    draw_move_symbol(scene, rect_centre(box), symbol, winner, mover, board->solving);
  if (value->move == board->preview)
    scene_box(scene, box, 4, pen_line(INK_ACCENT, 2));
  else if (value->move == board->solution->best &&
           (is_print || result_sign_for(value->result, mover) >= 0))
    scene_box(scene, box, 4, pen_line(INK_TEXT, 1.4));
  board_move_target(scene, board, box, 4, value->move, NULL);
}

static guint count_cells(const Solution *solution) {
  int first = determinant_move_index(solution_move(solution, 0)->move);
  guint count = 1;
  while (count < solution->moves->len &&
         determinant_move_index(solution_move(solution, count)->move) == first)
    count++;
  return count;
}

/* The moves come by number and then by cell, which is the order of the grid. */
static void draw_grid(Scene *scene, const Board *board, double width) {
  const DeterminantSettings *settings = determinant_settings(board->line->game);
  guint columns = count_cells(board->solution), rows = board->solution->moves->len / columns;
  double pitch = MIN((width - NUMBER_COLUMN) / columns, WIDEST_COLUMN);
  double height = CLAMP(0.8 * pitch, 15, 31), gap = pitch < 30 ? 2 : 3;
  for (guint i = 0; i < board->solution->moves->len; i++) {
    const MoveValue *value = solution_move(board->solution, i);
    guint column = i % columns, row = i / columns;
    Rect box = {NUMBER_COLUMN + column * pitch, HEADING_HEIGHT + row * height, pitch - gap,
                height - gap};
    if (row == 0) {
      int place = settings->place_of_cell[determinant_move_cell(value->move)] + 1;
      TextStyle style = {11.5, INK_MUTED, .align = ALIGN_CENTRE, .room = box.width};
      g_autofree char *heading = g_strdup_printf(pitch >= 42 ? _("cell %d") : "%d", place);
      scene_text(scene, (Point){rect_centre(box).x, 9}, style, heading);
    }
    if (column == 0) {
      g_autofree char *number =
          notation_number(settings->numbers[determinant_move_index(value->move)]);
      scene_text(scene, (Point){NUMBER_COLUMN / 2 - 2, rect_centre(box).y},
                 (TextStyle){MIN(14, 0.75 * height), INK_TEXT, WEIGHT_MEDIUM, ALIGN_CENTRE,
                             .room = NUMBER_COLUMN - 4},
                 number);
    }
    draw_margin(scene, board, box, value);
  }
  scene->frame = (Rect){0, 0, width, HEADING_HEIGHT + rows * height};
}

static void add_key(Scene *scene, const char *text) {
  TextStyle style = {12, INK_MUTED, .room = scene->frame.width - 4};
  g_auto(GStrv) lines = text_wrap(scene->face, style, text, style.room);
  for (char **line = lines; *line; line++) {
    scene_text(scene, (Point){3, scene->frame.height + 10}, style, *line);
    scene->frame.height += 16;
  }
  scene->frame.height += 4;
}

static void add_notation_key(Scene *scene, const Board *board) {
  const DeterminantSettings *settings = determinant_settings(board->line->game);
  const Solution *solution = board->solution;
  Move move = solution->best != MOVE_NONE ? solution->best : solution_move(solution, 0)->move;
  g_autofree char *name = game_move_name(board->line->game, move, NOTATION_UNICODE);
  g_autofree char *number = notation_number(settings->numbers[determinant_move_index(move)]);
  /* Translators: as in "5₁ means 5 in cell 1." */
  g_autofree char *text = g_strdup_printf(_("%s means %s in cell %d."), name, number,
                                          settings->place_of_cell[determinant_move_cell(move)] + 1);
  add_key(scene, text);
}

/* In an empty table all cells are alike, so on screen the grid waits for the first move. */
void determinant_draw_overview(Scene *scene, const Board *board, double width) {
  int cells = determinant_settings(board->line->game)->cells;
  scene->frame = (Rect){0, 0, width, 0};
  if (board->style.is_print || count_cells(board->solution) < (guint)cells)
    draw_grid(scene, board, width);
  if (!board->style.is_print)
    add_notation_key(scene, board);
}
