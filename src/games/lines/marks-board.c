#include "games/lines/marks-board.h"

#include "analysis/suggestion.h"
#include "figures/kit/cell-signs.h"
#include "figures/kit/marks.h"
#include "figures/taken-target.h"
#include "figures/verdict-mark.h"
#include "games/lines/rules.h"

#define SPAN 516.0
#define MOST_SIDE 160.0
#define RIM 9.0              /* of a board that pans */
#define TALLEST 1.6          /* a board that is taller than this, in widths, is printed narrower */
#define LEAST_PILL_ROOM 56.0 /* in less width a value is only a symbol */
#define LEAST_ROOMY_SIDE 44.0
#define NAME_SHARE 0.2 /* of a cell's height, for a disguise's name of it */

enum { MOST_CELLS = CELL_NAME_MOST_SIDE * CELL_NAME_MOST_SIDE };

typedef struct {
  Scene *scene;
  const Board *board;
  const LinesSettings *settings;
  Grid grid;
  gboolean has_signs; /* its values are those of a board with hundreds of cells */
  Bulk bulk;
  Piece pieces[MOST_CELLS];
  /* The lines that ended the game, who made them, and their cells. */
  Run runs[LINES_DIRECTIONS];
  guint n_runs;
  Player maker;
  gboolean in_run[MOST_CELLS];
} Drawing;

/* The grid of a disguise, with that game's names for its places. */
static gboolean stands_alone(const Board *board) {
  return board->disguise && board->look.grid_alone;
}

/* The part of a cell that is left for marks and values. */
static Rect mark_box(const Drawing *drawing, Cell cell) {
  Rect box = grid_cell_box(&drawing->grid, cell);
  if (drawing->board->disguise)
    box.height *= 1 - (drawing->board->style.is_print ? 1.3 : 1) * NAME_SHARE;
  return box;
}

static void draw_value(const Drawing *drawing, Point centre, double room, Move move) {
  const Board *board = drawing->board;
  Result result = board_result_of(board, move);
  Player other = player_other(board->line->end->to_move);
  double tile = MIN(0.7 * room, 26);
  if (drawing->has_signs)
    cell_signs_draw(&drawing->grid, rect_around(centre, room, room), move, drawing->bulk);
  else if (room >= LEAST_PILL_ROOM)
    draw_result_pill(drawing->scene, rect_around(centre, MIN(room - 12, 76), room > 90 ? 30 : 26),
                     board->line->end, result, board->solving);
  else if (result_sign_for(result, other) > 0 && drawing->grid.side < LEAST_ROOMY_SIDE)
    draw_winner_triangle(drawing->scene, centre, 0.3 * room, other, player_ghost(other));
  else if (result_is_known(result))
    draw_move_tile(drawing->scene, rect_around(centre, tile, tile), 0.25 * tile, result.winner,
                   board->line->end->to_move, FALSE);
  else if (suggestion_rank(board->solution, move) >= 0)
    draw_suggestion(drawing->scene, centre, 0.52 * room);
}

/* Draws one move in its room, a cell or half of one: the mark in `ink`, and the value below it. */
static void draw_offer(const Drawing *drawing, Rect room, Move move, Ink ink) {
  const Board *board = drawing->board;
  Mark mark = lines_move_mark(drawing->settings, move, board->line->end->to_move);
  gboolean has_value =
      board->solution && (ink == INK_NONE || (room.height >= 70 && !drawing->has_signs));
  Point centre = rect_centre(room);
  if (ink != INK_NONE) {
    double size = MIN((has_value ? 0.36 : 0.54) * room.height, 0.5 * room.width);
    if (ink == INK_FAINT)
      size *= 0.75; /* a hint must not be taken for a mark */
    double rise = has_value ? 0.14 * room.height : 0;
    draw_mark(&drawing->grid, (Point){centre.x, centre.y - rise}, size, mark == MARK_X, ink);
    centre.y += (drawing->settings->is_wild ? 0.2 : 0.24) * room.height;
  }
  if (has_value)
    draw_value(drawing, centre, room.width, move);
}

static void add_target(const Drawing *drawing, Rect box, Move move) {
  if (!drawing->board->interactive)
    return;
  g_autofree char *name = game_move_name(drawing->board->line->game, move, NOTATION_PLAIN);
  g_autofree char *shortcut = g_ascii_strdown(name, -1);
  board_move_target(drawing->scene, drawing->board, box, 0.05 * drawing->grid.side, move, shortcut);
}

static void draw_halves(const Drawing *drawing, int index) {
  const Board *board = drawing->board;
  Rect box = grid_cell_box(&drawing->grid, lines_cell(drawing->settings, index));
  gboolean hinted =
      drawing->grid.side >= LEAST_ROOMY_SIDE && (board->interactive || board->solution);
  for (Mark mark = MARK_X; mark <= MARK_O; mark++) {
    Rect half = {box.x + mark * box.width / 2, box.y, box.width / 2, box.height};
    Move move = lines_move(drawing->settings, index, mark);
    Ink ink = hinted && (drawing->grid.side >= 70 || !board->solution) ? INK_FAINT : INK_NONE;
    if (move == board->preview) {
      grid_light(&drawing->grid, half, INK_SHADE);
      ink = player_ink(board->line->end->to_move);
    }
    draw_offer(drawing, half, move, ink);
    add_target(drawing, half, move);
  }
}

static void draw_empty_cell(const Drawing *drawing, int index) {
  const Board *board = drawing->board;
  Cell cell = lines_cell(drawing->settings, index);
  Move move = lines_move(drawing->settings, index, MARK_X);
  if (move == board->preview)
    grid_light(&drawing->grid, grid_cell_box(&drawing->grid, cell), INK_SHADE);
  draw_offer(drawing, mark_box(drawing, cell), move,
             move == board->preview ? player_ghost(board->line->end->to_move) : INK_NONE);
  add_target(drawing, grid_cell_box(&drawing->grid, cell), move);
}

/* Print has no pills, and in wild play a line for each mark. */
static void print_value(const Drawing *drawing, const MoveValue *value) {
  const Board *board = drawing->board;
  Rect box = mark_box(
      drawing, lines_cell(drawing->settings, lines_move_index(drawing->settings, value->move)));
  Point at = rect_centre(box);
  TextStyle style = style_label(board);
  style.size = MIN(1.2 * style.size, MAX(0.4 * box.height, PRINT_SMALL_TYPE));
  style.room = 0.86 * box.width;
  if (drawing->settings->is_wild) {
    gboolean is_cross = lines_move_mark(drawing->settings, value->move, PLAYER_FIRST) == MARK_X;
    at.y += (is_cross ? -1 : 1) * MIN(0.7 * style.size, 0.23 * box.height);
    TextStyle name = {style.size, INK_MUTED, .align = ALIGN_CENTRE, .room = 0.3 * box.width};
    double shift = MIN(1.1 * style.size, 0.28 * box.width);
    scene_text(drawing->scene, (Point){at.x - shift, at.y}, name, is_cross ? "X" : "O");
    at.x += 0.55 * shift;
    style.room = 0.52 * box.width;
  }
  if (drawing->has_signs)
    cell_signs_draw(&drawing->grid, box, value->move, drawing->bulk);
  else if (!result_is_known(value->result) && suggestion_rank(board->solution, value->move) >= 0)
    draw_suggestion_sign(drawing->scene, board, at, MIN(0.55 * style.room, 1.2 * style.size));
  else
    draw_value_sign(drawing->scene, board, at, style, value->result);
}

static void draw_marked_cell(const Drawing *drawing, int index, Mark mark, const char *name) {
  Cell cell = lines_cell(drawing->settings, index);
  Piece piece = drawing->pieces[index];
  gboolean is_print = drawing->board->style.is_print;
  piece.number = is_print ? piece.number : 0;
  grid_draw_mark(&drawing->grid, mark_box(drawing, cell), mark == MARK_X, piece,
                 is_print && drawing->settings->is_wild && piece.player == PLAYER_SECOND);
  taken_target(drawing->scene, drawing->board, grid_cell_box(&drawing->grid, cell), name,
               mark == MARK_X ? "X" : "O", piece.player);
}

/* As large as a piece, or as the longest name allows. */
static TextStyle name_type(const Board *board, double side) {
  double room = MIN(0.84 * side, 0.62 * side + board->style.type / 2);
  TextStyle style = style_piece_type(board, PLAYER_SECOND, 0.52 * side, room);
  style.ink = INK_TEXT;
  for (int index = 0; index < lines_cell_count(lines_settings(board->line->game)); index++) {
    g_autofree char *name = game_move_name(board->disguise, index, NOTATION_UNICODE);
    style.size *= MIN(1, style.room / text_width(board->face, style, name));
  }
  return style;
}

/* Where nothing else needs the cell, the name takes its middle. */
static void draw_disguised_name(const Drawing *drawing, int index) {
  const Board *board = drawing->board;
  g_autofree char *name = game_move_name(board->disguise, index, NOTATION_UNICODE);
  Rect box = grid_cell_box(&drawing->grid, lines_cell(drawing->settings, index));
  Point at = rect_centre(box);
  TextStyle style = {0.32 * box.height, INK_MUTED, WEIGHT_MEDIUM, ALIGN_CENTRE,
                     .room = 0.72 * box.width};
  gboolean is_empty = lines_mark_at(board->line->end, index) == MARK_NONE;
  if (stands_alone(board) && is_empty && !board_has_values(board)) {
    style = name_type(board, box.width);
  } else if (board->style.is_print) {
    at.y = rect_bottom(box) - 0.2 * box.height;
    style = style_small_label(board, 0.38 * box.height);
    style.size = MAX(style.size, style_temper(board, 0.2 * box.height));
    style.room = 0.94 * box.width;
  } else if (!is_empty || index == board->preview ||
             (board->solution && !position_is_over(board->line->end))) {
    at.y = rect_bottom(box) - 0.17 * box.height;
    style.size = 0.18 * box.height;
    style.ink = INK_TEXT;
  } else if (g_utf8_strlen(name, -1) > 1) {
    style.size = 0.22 * box.height;
  }
  if (drawing->in_run[index] && !board->style.is_print) {
    double width = MIN(text_width(drawing->scene->face, style, name), style.room);
    scene_box(drawing->scene, rect_around(at, width + 10, 1.1 * style.size), 6,
              pen_fill(player_tint(drawing->maker)));
  }
  scene_text(drawing->scene, at, style, name);
}

static Cell run_direction(Run run) {
  return (Cell){CLAMP(run.to.column - run.from.column, -1, 1),
                CLAMP(run.to.row - run.from.row, -1, 1)};
}

/* What lies under the lines and the marks. */
static void draw_grounds(const Drawing *drawing) {
  for (int index = 0; index < lines_cell_count(drawing->settings); index++) {
    Cell cell = lines_cell(drawing->settings, index);
    Rect box = grid_cell_box(&drawing->grid, cell);
    if (!grid_shows(&drawing->grid, cell))
      continue;
    if (drawing->in_run[index] && !drawing->board->style.is_print)
      grid_light(&drawing->grid, box, player_tint(drawing->maker));
    if (drawing->pieces[index].is_last)
      grid_draw_last(&drawing->grid, box, drawing->pieces[index].player);
  }
  for (guint i = 0; i < drawing->n_runs; i++)
    if (grid_shows(&drawing->grid, drawing->runs[i].from) &&
        grid_shows(&drawing->grid, drawing->runs[i].to))
      grid_strike(&drawing->grid, rect_centre(mark_box(drawing, drawing->runs[i].from)),
                  rect_centre(mark_box(drawing, drawing->runs[i].to)), drawing->maker);
}

static void read_history(Drawing *drawing) {
  const LinesSettings *settings = drawing->settings;
  const Line *line = drawing->board->line;
  for (int index = 0; index < lines_cell_count(settings); index++)
    drawing->pieces[index].player =
        lines_mark_at(line->end, index) == MARK_O ? PLAYER_SECOND : PLAYER_FIRST;
  g_autoptr(GArray) pieces = board_pieces(drawing->board);
  int last = -1;
  for (guint i = 0; i < pieces->len; i++) {
    Piece piece = g_array_index(pieces, Piece, i);
    last = lines_move_index(settings, piece.move);
    drawing->pieces[last] = piece;
    drawing->maker = piece.player;
  }
  if (last >= 0 && drawing->board->layers.winning_line)
    drawing->n_runs = lines_runs_through(line->end, last, drawing->runs);
  for (guint i = 0; i < drawing->n_runs; i++) {
    Run run = drawing->runs[i];
    int stride = lines_index(settings, run_direction(run));
    for (int at = lines_index(settings, run.from); at != lines_index(settings, run.to) + stride;
         at += stride)
      drawing->in_run[at] = TRUE;
  }
}

static gboolean has_signs(const Game *game) {
  return board_pans(&marks_figure, game) && !lines_settings(game)->is_wild;
}

static Grid lay_out(Scene *scene, const Board *board) {
  const LinesSettings *settings = lines_settings(board->line->game);
  Area whole = {0, 0, settings->width, settings->height};
  gboolean pans = board->area.columns > 0 && !board->style.is_print &&
                  board_pans(&marks_figure, board->line->game);
  Area area = pans ? board->area : whole;
  Grid grid = {scene, board, area, whole, MIN(SPAN / area_span(area), MOST_SIDE), pans ? RIM : 0};
  if (board->style.is_print) {
    grid_fit(&grid, 0);
    grid.side = MIN(grid.side, TALLEST * board->style.width / area.rows);
    grid.is_open = area.columns == 3 && area.rows == 3 && !stands_alone(board);
  }
  return grid;
}

static void draw(Scene *scene, const Board *board) {
  const LinesSettings *settings = lines_settings(board->line->game);
  Grid grid = lay_out(scene, board);
  Drawing drawing = {scene, board, settings, grid};
  drawing.has_signs = board_has_values(board) && has_signs(board->line->game);
  if (drawing.has_signs)
    drawing.bulk = bulk_of(board->solution);
  gboolean has_offers = !position_is_over(board->line->end) && !board->style.is_print;
  read_history(&drawing);
  grid_draw_paper(&grid);
  draw_grounds(&drawing);
  grid_draw_rules(&grid);
  for (int index = 0; index < lines_cell_count(settings); index++) {
    Mark mark = lines_mark_at(board->line->end, index);
    if (!grid_shows(&grid, lines_cell(settings, index)))
      continue;
    g_autofree char *name = stands_alone(board)
                                ? game_move_name(board->disguise, index, NOTATION_PLAIN)
                                : cell_name(lines_cell(settings, index));
    scene_name_place(scene, grid_cell_box(&grid, lines_cell(settings, index)), name);
    if (mark != MARK_NONE)
      draw_marked_cell(&drawing, index, mark, name);
    else if (has_offers && settings->is_wild)
      draw_halves(&drawing, index);
    else if (has_offers)
      draw_empty_cell(&drawing, index);
  }
  if (drawing.has_signs)
    cell_signs_draw_line(&grid, &marks_figure);
  for (int index = 0; board->disguise && index < lines_cell_count(settings); index++)
    draw_disguised_name(&drawing, index);
  for (guint i = 0;
       board->style.is_print && board_has_values(board) && i < board->solution->moves->len; i++)
    print_value(&drawing, solution_move(board->solution, i));
  grid_draw_coordinates(&grid);
}

static void draw_key(Scene *scene, const Board *board, double width) {
  if (has_signs(board->line->game))
    cell_signs_draw_key(scene, board, width);
}

static Area locate(const Game *game, Move move) {
  const LinesSettings *settings = lines_settings(game);
  Cell cell = lines_cell(settings, lines_move_index(settings, move));
  return (Area){cell.column, cell.row, 1, 1};
}

const BoardFigure marks_figure = {draw, draw_key, .locate = locate};
