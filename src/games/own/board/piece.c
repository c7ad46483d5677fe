#include "figures/kit/grid.h"
#include "figures/verdict-mark.h"
#include "games/own/board/pictures.h"

#define LEAST_PILL_SIDE 44.0
/* In points. */
#define LEAST_PRINTED_SIDE 3.0

enum { MOST_SIDE = 32, LEAST_SIDE = 4, GROWTH = 4 };

static Cell cell_of(State state) {
  return (Cell){(int)state.cells[0], (int)state.cells[1]};
}

static gboolean reach(Cell *corner, State state) {
  if (!state_is_within(state, MOST_SIDE - 1))
    return FALSE;
  *corner =
      (Cell){MAX(corner->column, cell_of(state).column), MAX(corner->row, cell_of(state).row)};
  return TRUE;
}

/* The cells up to the start; a piece that goes beyond has a square that grows by steps. Without
 * columns if it would be too large. */
static Area area_of(const Sitting *sitting) {
  const Line *line = sitting->board->line;
  Cell home = {LEAST_SIDE - 1, LEAST_SIDE - 1};
  reach(&home, sitting->opening);
  gboolean fits = reach(&home, sitting->start);
  Cell far = home;
  for (guint i = 1; fits && i <= line->moves->len; i++)
    fits = reach(&far, state_after(line, i));
  for (guint i = 0; fits && i < sitting->moves->len; i++)
    fits = reach(&far, own_move_state(line->game, g_array_index(sitting->moves, Move, i)));
  if (!fits)
    return (Area){0};
  int side = MAX(far.column, far.row) + 1;
  if (far.column == home.column && far.row == home.row)
    return (Area){0, 0, side, MAX(home.row + 1, side / 2)};
  side = (side + GROWTH - 1) / GROWTH * GROWTH;
  return (Area){0, 0, side, side};
}

/* The way that the piece has come: all of it if moves are numbered, or else the last move. */
static void draw_trail(const Grid *grid) {
  const Board *board = grid->board;
  const Line *line = board->line;
  gboolean is_numbered = board->look.numbers && board->style.is_print;
  for (guint i = 0; i < line->moves->len; i++) {
    gboolean is_last = board->layers.last_move && i + 1 == line->moves->len;
    if (!is_last && !is_numbered)
      continue;
    Player mover = line_mover(line, i);
    Point from = grid_point(grid, cell_of(state_after(line, i)));
    Point to = grid_point(grid, cell_of(state_after(line, i + 1)));
    Ink ink = board->style.is_print ? player_ink(mover) : player_ghost(mover);
    scene_line(grid->scene, from, to, (Pen){INK_NONE, ink, board->style.rule, is_last});
    scene_circle(grid->scene, from, (is_numbered ? 0.36 : 0.14) * grid->side,
                 (Pen){INK_PAPER, ink, board->style.hairline});
    if (is_numbered)
      scene_printf(grid->scene, from,
                   style_piece_type(board, mover, 0.5 * grid->side, 0.6 * grid->side), "%u", i + 1);
  }
}

static void draw_move(const Grid *grid, Move move) {
  const Board *board = grid->board;
  Rect box = grid_cell_box(grid, cell_of(own_move_state(board->line->game, move)));
  Point centre = rect_centre(box);
  Player mover = board->line->end->to_move;
  Result result = board_result_of(board, move);
  double side = grid->side;
  if (!board->solution) {
    if (board->interactive)
      scene_circle(grid->scene, centre, 0.13 * side, pen_fill(player_ghost(mover)));
  } else if (board->style.is_print) {
    draw_move_value(grid->scene, board, rect_inset(box, 0.06 * side), result);
  } else if (side >= LEAST_PILL_SIDE) {
    draw_move_value(grid->scene, board, rect_around(centre, MIN(0.86 * side, 60), 24), result);
  } else {
    draw_move_tile(grid->scene, rect_inset(box, 0.1 * side), 0.2 * side, result.winner, mover,
                   board->solving);
  }
  if (move == board->preview)
    scene_circle(grid->scene, centre, 0.42 * side, pen_line(player_ink(mover), board->style.rule));
  g_autofree char *shortcut = game_move_name(board->line->game, move, NOTATION_PLAIN);
  board_move_target(grid->scene, board, box, 0.1 * side, move, shortcut);
}

gboolean draw_piece_on_grid(Scene *scene, const Sitting *sitting) {
  const Board *board = sitting->board;
  if (sitting->book->has_heaps || sitting->book->number_count != 2)
    return FALSE;
  Area area = area_of(sitting);
  if (area.columns == 0)
    return FALSE;
  Cell at = cell_of(sitting->now);
  Grid grid = {scene, board, area, area, .numbers_from_zero = TRUE, .lit = &at};
  grid_fit(&grid, 0);
  if (grid.side < LEAST_PRINTED_SIDE)
    return FALSE;
  grid_draw_paper(&grid);
  for (int i = 0; i < area.columns * area.rows; i++) {
    Cell cell = grid_cell(&grid, i);
    g_autofree char *name = g_strdup_printf("(%d,%d)", cell.column, cell.row);
    scene_name_place(scene, grid_cell_box(&grid, cell), name);
  }
  grid_draw_rules(&grid);
  draw_trail(&grid);
  /* The piece is nobody's, so it has neither player's colour. */
  scene_circle(scene, grid_point(&grid, at), 0.38 * grid.side, pen_fill(INK_TEXT));
  scene_circle(scene, grid_point(&grid, at), 0.25 * grid.side,
               pen_line(INK_PAPER, board->style.hairline));
  for (guint i = 0; i < sitting->moves->len; i++)
    draw_move(&grid, g_array_index(sitting->moves, Move, i));
  grid_draw_coordinates(&grid);
  return TRUE;
}
