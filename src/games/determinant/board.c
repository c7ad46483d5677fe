#include "games/determinant/figure.h"

#include "analysis/wording.h"
#include "base/i18n.h"
#include "figures/plates/plate.h"
#include "figures/taken-target.h"
#include "figures/verdict-mark.h"
#include "games/determinant/rules.h"

#define SQUARE 408.0
#define TOP_ROOM 40.0
#define SIDE_ROOM 140.0
#define TILE_HEIGHT 58.0
#define TILE_GAP 8.0

/* A choice is the index of a number, or this plus a cell. */
enum { CHOICE_OF_CELL = DETERMINANT_MOST_CELLS, MOST_TILES_IN_ROW = 9 };

typedef struct {
  Scene *scene;
  const Board *board;
  const DeterminantSettings *settings;
  int chosen_number, chosen_cell; /* -1 if none */
  Player writers[DETERMINANT_MOST_CELLS];
} Drawing;

static Rect cell_box(const Drawing *drawing, int cell) {
  int size = drawing->settings->size, place = drawing->settings->place_of_cell[cell];
  int column = place % size, row = place / size;
  double side = SQUARE / size;
  return (Rect){column * side, row * side, side, side};
}

static void draw_number(const Drawing *drawing, Point at, TextStyle style, int index) {
  g_autofree char *number = notation_number(drawing->settings->numbers[index]);
  scene_text(drawing->scene, at, style, number);
}

static void draw_value(const Drawing *drawing, Rect box, Move move) {
  const Board *board = drawing->board;
  draw_result_pill(drawing->scene, box, board->line->game, board_result_of(board, move),
                   board->solving);
}

static void draw_empty_cell(const Drawing *drawing, int cell) {
  const Board *board = drawing->board;
  Rect box = cell_box(drawing, cell);
  Point centre = rect_centre(box);
  Move ghost = MOVE_NONE;
  if (board->preview != MOVE_NONE && determinant_move_cell(board->preview) == cell)
    ghost = board->preview;
  Move valued = ghost == MOVE_NONE && drawing->chosen_number >= 0
                    ? determinant_move(drawing->chosen_number, cell)
                    : ghost;
  if (ghost != MOVE_NONE) {
    TextStyle style = {(board->solution ? 0.4 : 0.52) * box.height,
                       player_ghost(board->line->end->to_move), WEIGHT_MEDIUM, ALIGN_CENTRE,
                       .room = 0.7 * box.width};
    draw_number(drawing, (Point){centre.x, centre.y - (board->solution ? 0.1 * box.height : 0)},
                style, determinant_move_index(ghost));
    centre.y += 0.29 * box.height;
  }
  if (valued != MOVE_NONE && board->solution)
    draw_value(drawing, rect_around(centre, drawing->settings->size > 3 ? 94 : 84, 29), valued);
}

static void add_cell_target(const Drawing *drawing, int cell) {
  Rect box = cell_box(drawing, cell);
  int place = drawing->settings->place_of_cell[cell] + 1;
  g_autofree char *digits = g_strdup_printf("%d", place);
  if (drawing->chosen_number >= 0)
    board_move_target(drawing->scene, drawing->board, box, 8,
                      determinant_move(drawing->chosen_number, cell), digits);
  else
    board_choice_target(drawing->scene, drawing->board, box, 8, CHOICE_OF_CELL + cell,
                        g_strdup_printf(_("Cell %d"), place), NULL);
}

static void draw_cell(const Drawing *drawing, int cell) {
  const Board *board = drawing->board;
  Rect box = cell_box(drawing, cell);
  int entry = determinant_state(board->line->end)->cells[cell];
  Move last = line_last_move(board->line);
  if (cell == drawing->chosen_cell)
    scene_box(drawing->scene, rect_inset(box, 5), 8, (Pen){INK_SHADE, INK_ACCENT, 3});
  else if (board->preview != MOVE_NONE && determinant_move_cell(board->preview) == cell)
    scene_box(drawing->scene, rect_inset(box, 4), 8, pen_fill(INK_SHADE));
  g_autofree char *name = g_strdup_printf("%d", drawing->settings->place_of_cell[cell] + 1);
  scene_text(drawing->scene, (Point){box.x + 11, box.y + 16}, (TextStyle){13, INK_MUTED}, name);
  scene_name_place(drawing->scene, box, name);
  if (!entry) {
    draw_empty_cell(drawing, cell);
    add_cell_target(drawing, cell);
    return;
  }
  Ink ink = player_ink(drawing->writers[cell]);
  TextStyle style = {0.52 * box.height, ink, WEIGHT_MEDIUM, ALIGN_CENTRE, .room = 0.76 * box.width};
  draw_number(drawing, rect_centre(box), style, entry - 1);
  g_autofree char *cell_name =
      g_strdup_printf(_("Cell %d"), drawing->settings->place_of_cell[cell] + 1);
  g_autofree char *number = notation_number(drawing->settings->numbers[entry - 1]);
  taken_target(drawing->scene, board, box, cell_name, number, drawing->writers[cell]);
  if (last != MOVE_NONE && determinant_move_cell(last) == cell)
    scene_circle(drawing->scene, (Point){rect_right(box) - 15, box.y + 16}, 4, pen_fill(ink));
}

static void draw_frame(const Drawing *drawing) {
  Scene *scene = drawing->scene;
  Rect square = {0, 0, SQUARE, SQUARE};
  gboolean is_matrix = drawing->settings->is_matrix;
  double inset = is_matrix ? 14 : 0;
  scene_box(scene, square, is_matrix ? 0 : 11, pen_fill(INK_PAPER));
  for (int i = 1; i < drawing->settings->size; i++) {
    double at = i * SQUARE / drawing->settings->size;
    scene_line(scene, (Point){at, inset}, (Point){at, SQUARE - inset}, pen_line(INK_RULE, 1.2));
    scene_line(scene, (Point){inset, at}, (Point){SQUARE - inset, at}, pen_line(INK_RULE, 1.2));
  }
  if (!is_matrix) {
    scene_box(scene, square, 11, pen_line(INK_TEXT, 2.2));
    return;
  }
  /* The upright bars of a determinant. */
  scene_line(scene, (Point){0, 0}, (Point){0, SQUARE}, pen_line(INK_TEXT, 3));
  scene_line(scene, (Point){SQUARE, 0}, (Point){SQUARE, SQUARE}, pen_line(INK_TEXT, 3));
}

static void draw_unused_tile(const Drawing *drawing, Rect box, TextStyle style, int index) {
  const Board *board = drawing->board;
  int first = determinant_first_equal(drawing->settings, index);
  gboolean chosen = index == drawing->chosen_number;
  gboolean previewed =
      board->preview != MOVE_NONE && determinant_move_index(board->preview) == index;
  g_autofree char *digits = g_strdup_printf("%d", drawing->settings->numbers[index]);
  Point centre = rect_centre(box);
  scene_box(drawing->scene, box, 9,
            chosen ? pen_fill(INK_ACCENT)
                   : (Pen){INK_PAPER, previewed ? INK_ACCENT : INK_RULE, previewed ? 2 : 1.2});
  style.ink = chosen ? INK_ON_ACCENT : INK_TEXT;
  if (drawing->chosen_cell < 0) {
    g_autofree char *number = notation_number(drawing->settings->numbers[index]);
    board_choice_target(drawing->scene, board, box, 9, first,
                        g_strdup_printf(_("Number %s"), number),
                        drawing->chosen_number < 0 ? digits : NULL);
  } else {
    Move move = determinant_move(first, drawing->chosen_cell);
    board_move_target(drawing->scene, board, box, 9, move, digits);
    if (board->solution) {
      draw_value(drawing, (Rect){box.x + 2, rect_bottom(box) - 24, box.width - 4, 21}, move);
      centre.y -= 11;
      style.size = 22;
    }
  }
  draw_number(drawing, centre, style, index);
}

/* Returns the bottom of the tray. */
static double draw_tray(const Drawing *drawing, double top) {
  int count = drawing->settings->cells, in_row = count > MOST_TILES_IN_ROW ? count / 2 : count;
  guint unused = determinant_unused(drawing->board->line->end);
  double span = count < MOST_TILES_IN_ROW ? SQUARE : SQUARE + SIDE_ROOM;
  double pitch = (span + TILE_GAP) / in_row;
  Rect box = {0};
  for (int index = 0; index < count; index++) {
    int column = index % in_row, row = index / in_row;
    box =
        (Rect){column * pitch, top + row * (TILE_HEIGHT + TILE_GAP), pitch - TILE_GAP, TILE_HEIGHT};
    TextStyle style = {26, INK_FAINT, WEIGHT_MEDIUM, ALIGN_CENTRE, .room = box.width - 10};
    if (unused >> index & 1) {
      draw_unused_tile(drawing, box, style, index);
    } else {
      scene_box(drawing->scene, box, 9, (Pen){.stroke = INK_RULE, .width = 1.2, .dashed = TRUE});
      draw_number(drawing, rect_centre(box), style, index);
    }
  }
  return rect_bottom(box);
}

static void draw(Scene *scene, const Board *board) {
  Drawing drawing = {scene, board, determinant_settings(board->line->game),
                     .chosen_number = board->choice < CHOICE_OF_CELL ? (int)board->choice : -1,
                     .chosen_cell = (int)MAX(board->choice - CHOICE_OF_CELL, -1)};
  g_autoptr(GArray) placements = line_placements(board->line);
  for (guint i = 0; i < placements->len; i++) {
    Placement placement = g_array_index(placements, Placement, i);
    drawing.writers[determinant_move_cell(placement.move)] = placement.player;
  }
  draw_frame(&drawing);
  for (int place = 0; place < drawing.settings->cells; place++)
    draw_cell(&drawing, drawing.settings->cell_shown_at[place]);

  g_autoptr(Position) shown = position_copy(board->line->end);
  if (board->preview != MOVE_NONE)
    position_play(shown, board->preview);
  double bottom =
      SQUARE + determinant_draw_products(scene, shown, (Rect){0, 0, SQUARE, SQUARE}, SIDE_ROOM);
  if (board->interactive)
    bottom = draw_tray(&drawing, bottom + 18);
  double top = drawing.settings->is_matrix ? 0 : TOP_ROOM;
  scene->frame = rect_inset((Rect){0, -top, SQUARE + SIDE_ROOM, bottom + top}, -6);
}

const BoardFigure determinant_figure = {draw, determinant_draw_overview,
                                        .print = print_determinant};
