#include "games/lines/marks-board.h"

#include "analysis/suggestion.h"
#include "figures/plates/plate.h"
#include "figures/taken-target.h"
#include "figures/verdict-mark.h"
#include "games/lines/rules.h"

#define SPAN 516.0
#define MOST_SIDE 160.0
#define LABEL_ROOM 30.0
#define LEAST_PILL_ROOM 56.0 /* in less width a value is only a symbol */
#define LEAST_ROOMY_SIDE 44.0
#define NAME_SHARE 0.2 /* of a cell's height, for a disguise's name of it */

enum { MOST_CELLS = CELL_NAME_MOST_SIDE * CELL_NAME_MOST_SIDE };

typedef struct {
  Scene *scene;
  const Board *board;
  const LinesSettings *settings;
  double side;
  Rect grid;
  int last; /* the cell of the last move, or -1 */
  Player writers[MOST_CELLS];
  /* The lines that ended the game, who made them, and their cells. */
  Run runs[LINES_DIRECTIONS];
  guint n_runs;
  Player maker;
  gboolean in_run[MOST_CELLS];
} Drawing;

static Rect cell_box(const Drawing *drawing, Cell cell) {
  double side = drawing->side;
  return (Rect){cell.column * side, (drawing->settings->height - 1 - cell.row) * side, side, side};
}

/* The part of a cell that is left for marks and values. */
static Rect mark_box(const Drawing *drawing, Cell cell) {
  Rect box = cell_box(drawing, cell);
  if (drawing->board->disguise)
    box.height *= 1 - NAME_SHARE;
  return box;
}

static void light(const Drawing *drawing, Rect box, Ink ink) {
  scene_box(drawing->scene, rect_inset(box, 0.03 * drawing->side + 0.5), 0.05 * drawing->side,
            pen_fill(ink));
}

void stroke_mark(Scene *scene, Point centre, double size, Mark mark, Pen pen) {
  double arm = 0.45 * size;
  if (mark == MARK_O)
    scene_circle(scene, centre, size / 2, pen);
  for (int slope = -1; mark == MARK_X && slope <= 1; slope += 2)
    scene_line(scene, (Point){centre.x - arm, centre.y - slope * arm},
               (Point){centre.x + arm, centre.y + slope * arm}, pen);
}

void draw_mark(Scene *scene, Point centre, double size, Mark mark, Ink ink) {
  stroke_mark(scene, centre, size, mark, pen_line(ink, MAX(0.14 * size, 1.8)));
}

static void draw_value(const Drawing *drawing, Point centre, double room, Move move) {
  const Board *board = drawing->board;
  Result result = board_result_of(board, move);
  Player other = player_other(board->line->end->to_move);
  if (room >= LEAST_PILL_ROOM)
    draw_result_pill(drawing->scene, rect_around(centre, MIN(room - 12, 76), room > 90 ? 30 : 26),
                     board->line->game, result, board->solving);
  else if (result_sign_for(result, other) > 0 && drawing->side < LEAST_ROOMY_SIDE)
    draw_winner_triangle(drawing->scene, centre, 0.3 * room, other, player_ghost(other));
  else if (result_is_known(result))
    draw_winner_symbol(drawing->scene, centre, CLAMP(0.36 * room, 6, 14), result.winner, FALSE);
  else if (suggestion_rank(board->solution, move) >= 0)
    draw_suggestion(drawing->scene, centre, 0.52 * room);
}

/* Draws one move in its room, a cell or half of one: the mark in `ink`, and the value below it. */
static void draw_offer(const Drawing *drawing, Rect room, Move move, Ink ink) {
  const Board *board = drawing->board;
  Mark mark = lines_move_mark(drawing->settings, move, board->line->end->to_move);
  gboolean has_value = board->solution && (ink == INK_NONE || room.height >= 70);
  Point centre = rect_centre(room);
  if (ink != INK_NONE) {
    double size = MIN((has_value ? 0.36 : 0.54) * room.height, 0.5 * room.width);
    if (ink == INK_FAINT)
      size *= 0.75; /* a hint must not be taken for a mark */
    double rise = has_value ? 0.14 * room.height : 0;
    draw_mark(drawing->scene, (Point){centre.x, centre.y - rise}, size, mark, ink);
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
  board_move_target(drawing->scene, drawing->board, box, 0.05 * drawing->side, move, shortcut);
}

static void draw_halves(const Drawing *drawing, int index) {
  const Board *board = drawing->board;
  Rect box = cell_box(drawing, lines_cell(drawing->settings, index));
  gboolean hinted = drawing->side >= LEAST_ROOMY_SIDE && (board->interactive || board->solution);
  for (Mark mark = MARK_X; mark <= MARK_O; mark++) {
    Rect half = {box.x + mark * box.width / 2, box.y, box.width / 2, box.height};
    Move move = lines_move(drawing->settings, index, mark);
    Ink ink = hinted && (drawing->side >= 70 || !board->solution) ? INK_FAINT : INK_NONE;
    if (move == board->preview) {
      light(drawing, half, INK_SHADE);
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
    light(drawing, cell_box(drawing, cell), INK_SHADE);
  draw_offer(drawing, mark_box(drawing, cell), move,
             move == board->preview ? player_ghost(board->line->end->to_move) : INK_NONE);
  add_target(drawing, cell_box(drawing, cell), move);
}

static void draw_marked_cell(const Drawing *drawing, int index, Mark mark, const char *name) {
  Cell cell = lines_cell(drawing->settings, index);
  Rect box = cell_box(drawing, cell), room = mark_box(drawing, cell);
  Player writer = drawing->writers[index];
  gboolean is_roomy = drawing->side >= LEAST_ROOMY_SIDE;
  if (index == drawing->last && !is_roomy && !drawing->in_run[index])
    light(drawing, box, player_tint(writer));
  draw_mark(drawing->scene, rect_centre(room), 0.54 * room.height, mark, player_ink(writer));
  taken_target(drawing->scene, drawing->board, box, name, mark == MARK_X ? "X" : "O", writer);
  if (index == drawing->last && is_roomy) {
    double inset = 0.11 * drawing->side;
    scene_circle(drawing->scene, (Point){rect_right(box) - inset, box.y + inset},
                 MAX(0.028 * drawing->side, 2.2), pen_fill(player_ink(writer)));
  }
}

/* Where nothing else needs the cell, the name takes its middle. */
static void draw_disguised_name(const Drawing *drawing, int index) {
  const Board *board = drawing->board;
  g_autofree char *name = game_move_name(board->disguise, index, NOTATION_UNICODE);
  Rect box = cell_box(drawing, lines_cell(drawing->settings, index));
  Point at = rect_centre(box);
  TextStyle style = {0.32 * box.height, INK_MUTED, WEIGHT_MEDIUM, ALIGN_CENTRE,
                     .room = 0.72 * box.width};
  gboolean is_empty = lines_mark_at(board->line->end, index) == MARK_NONE;
  if (!is_empty || index == board->preview ||
      (board->solution && !position_is_over(board->line->end))) {
    at.y = rect_bottom(box) - 0.17 * box.height;
    style.size = 0.18 * box.height;
    style.ink = INK_TEXT;
  } else if (g_utf8_strlen(name, -1) > 1) {
    style.size = 0.22 * box.height;
  }
  if (drawing->in_run[index]) {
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

static void draw_run(const Drawing *drawing, Run run) {
  Point from = rect_centre(mark_box(drawing, run.from));
  Point to = rect_centre(mark_box(drawing, run.to));
  scene_line(drawing->scene, from, to,
             pen_line(player_ghost(drawing->maker), 0.16 * drawing->side));
}

static void draw_runs(const Drawing *drawing) {
  for (int index = 0; index < lines_cell_count(drawing->settings); index++)
    if (drawing->in_run[index])
      light(drawing, cell_box(drawing, lines_cell(drawing->settings, index)),
            player_tint(drawing->maker));
  for (guint i = 0; i < drawing->n_runs; i++)
    draw_run(drawing, drawing->runs[i]);
}

static void draw_grid(const Drawing *drawing) {
  Scene *scene = drawing->scene;
  Rect grid = drawing->grid;
  double radius = 0.07 * drawing->side;
  Pen rule = pen_line(INK_RULE, 1.2);
  TextStyle style = {drawing->side >= LEAST_ROOMY_SIDE ? 17 : 13, INK_MUTED, .align = ALIGN_CENTRE};
  scene_box(scene, grid, radius, pen_fill(INK_PAPER));
  for (int column = 0; column < drawing->settings->width; column++) {
    double x = column * drawing->side;
    if (column)
      scene_line(scene, (Point){x, 0}, (Point){x, grid.height}, rule);
    scene_printf(scene, (Point){x + drawing->side / 2, grid.height + 0.55 * LABEL_ROOM}, style,
                 "%c", 'a' + column);
  }
  for (int row = 0; row < drawing->settings->height; row++) {
    double y = grid.height - row * drawing->side;
    if (row)
      scene_line(scene, (Point){0, y}, (Point){grid.width, y}, rule);
    scene_printf(scene, (Point){-0.55 * LABEL_ROOM, y - drawing->side / 2}, style, "%d", row + 1);
  }
  scene_box(scene, grid, radius, pen_line(INK_TEXT, 2.2));
}

static void read_history(Drawing *drawing) {
  const LinesSettings *settings = drawing->settings;
  const Line *line = drawing->board->line;
  g_autoptr(GArray) placements = line_placements(line);
  int index = -1;
  for (guint i = 0; i < placements->len; i++) {
    Placement placement = g_array_index(placements, Placement, i);
    index = lines_move_index(settings, placement.move);
    drawing->maker = drawing->writers[index] = placement.player;
  }
  drawing->last = line->moves->len ? index : -1;
  drawing->n_runs = index < 0 ? 0 : lines_runs_through(line->end, index, drawing->runs);
  for (guint i = 0; i < drawing->n_runs; i++) {
    Run run = drawing->runs[i];
    int stride = lines_index(settings, run_direction(run));
    for (int at = lines_index(settings, run.from); at != lines_index(settings, run.to) + stride;
         at += stride)
      drawing->in_run[at] = TRUE;
  }
}

static void draw(Scene *scene, const Board *board) {
  const LinesSettings *settings = lines_settings(board->line->game);
  double side = MIN(SPAN / MAX(settings->width, settings->height), MOST_SIDE);
  Rect grid = {0, 0, settings->width * side, settings->height * side};
  Drawing drawing = {scene, board, settings, side, grid};
  gboolean is_over = position_is_over(board->line->end);
  read_history(&drawing);
  draw_grid(&drawing);
  draw_runs(&drawing);
  for (int index = 0; index < lines_cell_count(settings); index++) {
    Mark mark = lines_mark_at(board->line->end, index);
    g_autofree char *name = cell_name(lines_cell(settings, index));
    scene_name_place(scene, cell_box(&drawing, lines_cell(settings, index)), name);
    if (mark != MARK_NONE)
      draw_marked_cell(&drawing, index, mark, name);
    else if (!is_over && settings->is_wild)
      draw_halves(&drawing, index);
    else if (!is_over)
      draw_empty_cell(&drawing, index);
  }
  for (int index = 0; board->disguise && index < lines_cell_count(settings); index++)
    draw_disguised_name(&drawing, index);
  scene->frame =
      rect_inset((Rect){-LABEL_ROOM, 0, grid.width + LABEL_ROOM, grid.height + LABEL_ROOM}, -6);
}

const BoardFigure marks_figure = {draw, .print = print_marks};
