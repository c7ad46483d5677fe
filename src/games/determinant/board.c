#include "games/determinant/figure.h"

#include "analysis/wording.h"
#include "base/i18n.h"
#include "figures/kit/marks.h"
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
  Grid grid;
  int chosen_number, chosen_cell; /* -1 if none */
  Piece pieces[DETERMINANT_MOST_CELLS];
  gboolean has_writer[DETERMINANT_MOST_CELLS];
} Drawing;

static Rect cell_box(const Drawing *drawing, int cell) {
  int size = drawing->settings->size, place = drawing->settings->place_of_cell[cell];
  return grid_cell_box(&drawing->grid, (Cell){place % size, size - 1 - place / size});
}

static void draw_number(const Drawing *drawing, Point at, TextStyle style, int index) {
  g_autofree char *number = notation_number(drawing->settings->numbers[index]);
  scene_text(drawing->scene, at, style, number);
}

static void draw_value(const Drawing *drawing, Rect box, Move move) {
  const Board *board = drawing->board;
  draw_result_pill(drawing->scene, box, board->line->end, board_result_of(board, move),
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

static const MoveValue *best_move_into(const Board *board, int cell) {
  const MoveValue *best = NULL;
  for (guint i = 0; i < board->solution->moves->len; i++) {
    const MoveValue *value = solution_move(board->solution, i);
    if (determinant_move_cell(value->move) == cell &&
        (!best || result_compare(value->result, best->result, board->line->end->to_move) > 0))
      best = value;
  }
  return best;
}

/* Nobody can choose a number on paper: the best move into the cell over its value. Its name has the
 * cell's number in it. */
static void draw_offer(const Drawing *drawing, int cell) {
  const Board *board = drawing->board;
  const MoveValue *best = best_move_into(board, cell);
  Point centre = rect_centre(cell_box(drawing, cell));
  TextStyle style = style_small_label(board, MAX(0.42 * drawing->grid.side, PRINT_SMALL_TYPE));
  style.room = 0.92 * drawing->grid.side;
  if (best && result_is_known(best->result)) {
    g_autofree char *name =
        game_move_name(drawing->board->line->end->game, best->move, NOTATION_UNICODE);
    double step = MIN(0.7 * style.size, 0.23 * drawing->grid.side);
    scene_text(drawing->scene, (Point){centre.x, centre.y - step}, style, name);
    centre.y += step;
  }
  draw_value_sign(drawing->scene, board, centre, style, best ? best->result : RESULT_UNKNOWN);
}

static TextStyle corner_style(const Drawing *drawing, Align align) {
  double side = drawing->grid.side;
  TextStyle style = style_small_label(drawing->board, CLAMP(0.2 * side, PRINT_SMALL_TYPE, 13));
  return (TextStyle){MIN(style.size, 0.33 * side), INK_MUTED, .align = align};
}

static void draw_entry(const Drawing *drawing, int cell, int index, const char *name) {
  const Board *board = drawing->board;
  Rect box = cell_box(drawing, cell);
  Piece piece = drawing->pieces[cell];
  double side = box.width, in = 0.06 * side;
  TextStyle style = style_piece_type(board, piece.player, style_piece_size(board, side),
                                     (board->style.is_print ? 0.86 : 0.76) * side);
  if (!drawing->has_writer[cell])
    style = (TextStyle){style.size, INK_TEXT, .align = ALIGN_CENTRE, .room = style.room};
  draw_number(drawing, rect_centre(box), style, index);
  style = corner_style(drawing, ALIGN_RIGHT);
  if (board->style.is_print)
    draw_move_number(drawing->scene,
                     (Point){rect_right(box) - in, rect_bottom(box) - in - 0.36 * style.size},
                     style, piece.number);
  g_autofree char *number = notation_number(drawing->settings->numbers[index]);
  taken_target(drawing->scene, board, box, name, number, piece.player);
}

static void draw_cell(const Drawing *drawing, int cell) {
  const Board *board = drawing->board;
  Rect box = cell_box(drawing, cell);
  int entry = determinant_state(board->line->end)->cells[cell];
  int place = drawing->settings->place_of_cell[cell] + 1;
  gboolean is_print = board->style.is_print,
           has_offer = is_print && !entry && board_has_values(board);
  g_autofree char *name = g_strdup_printf("%d", place),
                  *spoken = g_strdup_printf(_("Cell %d"), place);
  if (cell == drawing->chosen_cell)
    scene_box(drawing->scene, rect_inset(box, 5), 8, (Pen){INK_SHADE, INK_ACCENT, 3});
  else if (board->preview != MOVE_NONE && determinant_move_cell(board->preview) == cell)
    grid_light(&drawing->grid, box, INK_SHADE);
  scene_name_place(drawing->scene, box, name);
  if (board->layers.coordinates && box.width > (has_offer ? 40 : LEAST_NUMBERED_CELL)) {
    TextStyle style = corner_style(drawing, ALIGN_LEFT);
    double in = (is_print ? 0.07 : 0.085) * MIN(box.width, 136);
    style.italic = is_print;
    scene_text(drawing->scene, (Point){box.x + in, box.y + in + 0.36 * style.size}, style, name);
  }
  if (entry) {
    draw_entry(drawing, cell, entry - 1, spoken);
  } else if (has_offer) {
    draw_offer(drawing, cell);
  } else if (is_print && drawing->settings->is_matrix) {
    scene_circle(drawing->scene, rect_centre(box), 0.9 * board->style.rule, pen_fill(INK_TEXT));
  } else {
    draw_empty_cell(drawing, cell);
    add_cell_target(drawing, cell);
  }
}

static void draw_rules(const Drawing *drawing) {
  const Grid *grid = &drawing->grid;
  BoardStyle style = drawing->board->style;
  double span = grid_box(grid).width;
  if (!grid->is_open || !style.is_print)
    grid_draw_rules(grid);
  /* The upright bars of a determinant. */
  for (int bar = 0; grid->is_open && bar < 2; bar++)
    scene_line(drawing->scene, (Point){bar * span, 0}, (Point){bar * span, span},
               pen_line(INK_TEXT, 1.2 * style.rule));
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

static gboolean has_measure(const Position *position) {
  Measure measure;
  for (int i = 0; i < 2 * determinant_settings(position->game)->size; i++)
    if (determinant_line_measure(position, i % 2, i / 2, &measure))
      return TRUE;
  return FALSE;
}

/* What to click next, or else what the m beside the table means. May be NULL. */
static char *note_of(const Drawing *drawing, const Position *shown) {
  if (drawing->chosen_number >= 0)
    return g_strdup(_("Now click a cell for this number."));
  if (drawing->chosen_cell >= 0)
    return g_strdup(_("Now click a number for this cell."));
  if (!has_measure(shown))
    return NULL;
  return g_strdup_printf(_("m: how many times a product is above or below %d"),
                         drawing->settings->balance);
}

static void draw_note(const Drawing *drawing, const Position *shown) {
  g_autofree char *note = note_of(drawing, shown);
  gboolean is_prompt = drawing->board->choice != TARGET_NONE;
  TextStyle style = {is_prompt ? 18 : 15, is_prompt ? INK_TEXT : INK_MUTED,
                     is_prompt ? WEIGHT_MEDIUM : WEIGHT_REGULAR, ALIGN_CENTRE, .room = SQUARE};
  if (note)
    scene_text(drawing->scene, (Point){SQUARE / 2, -20}, style, note);
}

static void draw(Scene *scene, const Board *board) {
  const DeterminantSettings *settings = determinant_settings(board->line->game);
  Area area = {0, 0, settings->size, settings->size};
  gboolean is_print = board->style.is_print;
  double room = is_print ? determinant_products_room(board) : SIDE_ROOM;
  double margins = board->keeps_margins ? 2 * room : room;
  double span = is_print ? board->style.width - board->style.rule - margins : SQUARE;
  Drawing drawing = {
      scene,
      board,
      settings,
      {scene, board, area, area, span / settings->size, .is_open = settings->is_matrix},
      .chosen_number = board->choice < CHOICE_OF_CELL ? (int)board->choice : -1,
      .chosen_cell = (int)MAX(board->choice - CHOICE_OF_CELL, -1)};
  grid_draw_paper(&drawing.grid);
  g_autoptr(GArray) pieces = board_pieces(board);
  for (guint i = 0; i < pieces->len; i++) {
    Piece piece = g_array_index(pieces, Piece, i);
    int cell = determinant_move_cell(piece.move);
    drawing.pieces[cell] = piece;
    drawing.has_writer[cell] = TRUE;
    if (piece.is_last)
      grid_draw_last(&drawing.grid, cell_box(&drawing, cell), piece.player);
  }
  draw_rules(&drawing);
  for (int place = 0; place < settings->cells; place++)
    draw_cell(&drawing, settings->cell_shown_at[place]);
  g_autoptr(Position) shown = position_copy(board->line->end);
  if (board->preview != MOVE_NONE)
    position_play(shown, board->preview);
  double bottom = span + determinant_draw_products(&drawing.grid, shown, room);
  if (board->interactive) {
    bottom = draw_tray(&drawing, bottom + 18);
    draw_note(&drawing, shown);
  }
  double top = settings->is_matrix && !board->interactive ? 0 : TOP_ROOM;
  scene->frame = is_print ? grid_box(&drawing.grid)
                          : rect_inset((Rect){0, -top, SQUARE + SIDE_ROOM, bottom + top}, -6);
}

const BoardFigure determinant_figure = {draw, determinant_draw_overview};
