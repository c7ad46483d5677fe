#include "analysis/suggestion.h"
#include "figures/verdict-mark.h"
#include "games/lines/cell-plate.h"

/* A board that is taller than this, in widths, is printed narrower. */
#define TALLEST 1.6
#define NAME_SHARE 0.26 /* of a cell's height, for a disguise's name of it */

typedef struct {
  const Plate *plate;
  const LinesSettings *settings;
  Rect box;
  double side;
} Grid;

static Rect cell_box(const Grid *grid, Cell cell) {
  return (Rect){grid->box.x + cell.column * grid->side,
                (grid->settings->height - 1 - cell.row) * grid->side, grid->side, grid->side};
}

/* The part of a cell that is left for marks and values. */
static Rect mark_box(const Grid *grid, int index) {
  Rect box = cell_box(grid, lines_cell(grid->settings, index));
  if (grid->plate->board->disguise)
    box.height *= 1 - NAME_SHARE;
  return box;
}

/* Three by three is drawn as on a school desk, without a frame. */
static void draw_rules(const Grid *grid) {
  const Plate *plate = grid->plate;
  Rect box = grid->box;
  gboolean is_open = grid->settings->width == 3 && grid->settings->height == 3;
  Pen pen = pen_line(INK_TEXT, is_open ? 1.3 * plate->hairline : plate->hairline);
  for (int column = 1; column < grid->settings->width; column++) {
    double x = box.x + column * grid->side;
    scene_line(plate->scene, (Point){x, 0}, (Point){x, box.height}, pen);
  }
  for (int row = 1; row < grid->settings->height; row++)
    scene_line(plate->scene, (Point){box.x, row * grid->side},
               (Point){rect_right(box), row * grid->side}, pen);
  if (!is_open)
    scene_box(plate->scene, box, 0, pen_line(INK_TEXT, plate->rule));
}

/* In wild play a cell has a line for each mark. */
static void draw_value(const Grid *grid, const MoveValue *value) {
  const Plate *plate = grid->plate;
  Rect box = mark_box(grid, lines_move_index(grid->settings, value->move));
  Point at = rect_centre(box);
  TextStyle style = plate_label(plate);
  style.size = MIN(1.2 * style.size, MAX(0.4 * box.height, PLATE_SMALL_TYPE));
  style.room = 0.86 * box.width;
  if (grid->settings->is_wild) {
    gboolean is_cross = lines_move_mark(grid->settings, value->move, PLAYER_FIRST) == MARK_X;
    at.y += (is_cross ? -1 : 1) * MIN(0.7 * style.size, 0.23 * box.height);
    TextStyle name = {style.size, INK_MUTED, .align = ALIGN_CENTRE, .room = 0.3 * box.width};
    double shift = MIN(1.1 * style.size, 0.28 * box.width);
    scene_text(plate->scene, (Point){at.x - shift, at.y}, name, is_cross ? "X" : "O");
    at.x += 0.55 * shift;
    style.room = 0.52 * box.width;
  }
  if (!result_is_known(value->result) && suggestion_rank(plate->board->solution, value->move) >= 0)
    plate_suggestion(plate, at, MIN(0.55 * style.room, 1.2 * style.size));
  else
    plate_value(plate, at, style, value->result);
}

static void draw_runs(const Grid *grid, Piece last) {
  Run runs[LINES_DIRECTIONS];
  guint count = lines_runs_through(grid->plate->board->line->end,
                                   lines_move_index(grid->settings, last.move), runs);
  for (guint i = 0; i < count; i++)
    plate_strike(grid->plate,
                 rect_centre(mark_box(grid, lines_index(grid->settings, runs[i].from))),
                 rect_centre(mark_box(grid, lines_index(grid->settings, runs[i].to))), grid->side,
                 last.player);
}

static void name_cell(const Grid *grid, int index) {
  const Plate *plate = grid->plate;
  Rect box = cell_box(grid, lines_cell(grid->settings, index));
  g_autofree char *name = cell_name(lines_cell(grid->settings, index));
  scene_name_place(plate->scene, box, name);
  if (!plate->board->disguise)
    return;
  g_autofree char *alias = game_move_name(plate->board->disguise, index, NOTATION_UNICODE);
  TextStyle style = plate_small_label(plate, 0.38 * box.height);
  style.size = MAX(style.size, plate_temper(0.2 * box.height));
  style.room = 0.94 * box.width;
  scene_text(plate->scene, (Point){rect_centre(box).x, rect_bottom(box) - 0.2 * box.height}, style,
             alias);
}

void print_marks(const Plate *plate) {
  const Board *board = plate->board;
  const LinesSettings *settings = lines_settings(board->line->game);
  Area area = {0, 0, settings->width, settings->height};
  double left = plate_coordinates_room(plate, area) + plate->rule / 2;
  double side = MIN((plate->width - left - plate->rule / 2) / area.columns,
                    TALLEST * plate->width / area.rows);
  Grid grid = {plate, settings, {left, 0, area.columns * side, area.rows * side}, side};
  g_autoptr(GArray) pieces = plate_pieces(plate);
  Piece last = pieces->len ? g_array_index(pieces, Piece, pieces->len - 1) : (Piece){0};
  if (last.is_last)
    scene_box(plate->scene,
              cell_box(&grid, lines_cell(settings, lines_move_index(settings, last.move))), 0,
              pen_fill(plate_shade(plate, last.player)));
  if (pieces->len && board->layers.winning_line)
    draw_runs(&grid, last);
  draw_rules(&grid);
  for (guint i = 0; i < pieces->len; i++) {
    Piece piece = g_array_index(pieces, Piece, i);
    int index = lines_move_index(settings, piece.move);
    plate_mark(plate, mark_box(&grid, index), lines_mark_at(board->line->end, index), piece,
               settings->is_wild && piece.player == PLAYER_SECOND);
  }
  for (guint i = 0; plate_has_values(plate) && i < board->solution->moves->len; i++)
    draw_value(&grid, solution_move(board->solution, i));
  for (int index = 0; index < lines_cell_count(settings); index++)
    name_cell(&grid, index);
  plate_coordinates(plate, area, grid.box, 0);
  plate->scene->frame = grid.box;
}
