#include "base/i18n.h"
#include "games/gomoku/figure.h"
#include "record/markup.h"

#define SPAN 516.0
#define MOST_SIDE 72.0
#define LABEL_ROOM 30.0
#define RIM 9.0 /* by which the paper and its lines go past the last cells where it has no edge */
#define LEAST_LABEL_STEP 19.0

enum {
  HOME_SPAN = 15,
  HOME_MARGIN = 3,
  MOST_HOME_SPAN = 31,
  CROP_MARGIN = 2,
  LEAST_PLAY = 3,
  MOST_CROP = 80,
};

static Area area_of_cell(Cell cell) {
  return (Area){cell.column, cell.row, 1, 1};
}

Area paper_locate(Move move) {
  return area_of_cell(gomoku_cell(move));
}

static gboolean find_play(const Position *position, Area *play) {
  Cell least, most;
  if (!gomoku_extent(position, &least, &most))
    return FALSE;
  *play = area_union(area_of_cell(least), area_of_cell(most));
  return TRUE;
}

/* For stones that lie too far apart to be shown together. */
static Area around_last_stone(const Line *line, int span) {
  g_autoptr(GArray) placements = line_placements(line);
  return area_resize(paper_locate(g_array_index(placements, Placement, placements->len - 1).move),
                     span, span);
}

Area paper_home(const Line *line) {
  const Game *game = line->game;
  Area start = area_resize(area_of_cell(GOMOKU_HOME), HOME_SPAN, HOME_SPAN), play;
  if (game->width > 0)
    return (Area){0, 0, game->width, game->height};
  if (!find_play(line->end, &play))
    return start;
  play = area_grow(play, HOME_MARGIN);
  if (area_span(area_union(start, play)) <= MOST_HOME_SPAN)
    return area_union(start, play);
  if (area_span(play) <= MOST_HOME_SPAN)
    return area_resize(play, MAX(play.columns, HOME_SPAN), MAX(play.rows, HOME_SPAN));
  return around_last_stone(line, HOME_SPAN);
}

static Area with_marks(Area area, const Board *board) {
  g_autoptr(GArray) marks = board->marked ? node_marks(board->marked) : NULL;
  for (guint i = 0; marks && i < marks->len; i++) {
    Move move = game_read_move(board->line->game, g_array_index(marks, NodeMark, i).place, NULL);
    if (move != MOVE_NONE)
      area = area_union(area, paper_locate(move));
  }
  return area;
}

Area paper_crop(const Board *board, int margin) {
  const Line *line = board->line;
  Area area;
  if (!find_play(line->end, &area))
    return paper_home(line);
  area = area_grow(with_marks(area, board), margin);
  if (board->solution && board->solution->best != MOVE_NONE)
    area = area_union(area, paper_locate(board->solution->best));
  if (area_span(area) > MOST_CROP)
    return around_last_stone(line, MOST_HOME_SPAN);
  /* A figure is printed at a given width, so a narrow one would come out huge. */
  int rows = MAX(area.rows, LEAST_PLAY + 2 * margin);
  return area_on_board(area_resize(area, MAX(area.columns, rows), rows), line->game);
}

Rect paper_cell_box(const Paper *paper, Cell cell) {
  Area area = paper->area;
  return (Rect){(cell.column - area.column) * paper->side,
                (area.row + area.rows - 1 - cell.row) * paper->side, paper->side, paper->side};
}

static Rect cells_box(const Paper *paper) {
  return (Rect){0, 0, paper->area.columns * paper->side, paper->area.rows * paper->side};
}

Point paper_point(const Paper *paper, Cell cell) {
  Point point = rect_centre(paper_cell_box(paper, cell));
  Rect rim = rect_inset(cells_box(paper), -RIM / 2);
  return (Point){CLAMP(point.x, rim.x, rect_right(rim)), CLAMP(point.y, rim.y, rect_bottom(rim))};
}

gboolean paper_shows(const Paper *paper, Cell cell) {
  return area_holds(paper->area, area_of_cell(cell));
}

/* In the order left, top, right, bottom. */
enum { SIDES = 4 };

static void find_edges(const Paper *paper, gboolean *is_edge) {
  int size = paper->board->line->game->width;
  Area area = paper->area;
  is_edge[0] = size > 0 && area.column == 0;
  is_edge[1] = size > 0 && area.row + area.rows == size;
  is_edge[2] = size > 0 && area.column + area.columns == size;
  is_edge[3] = size > 0 && area.row == 0;
}

/* The box of the cells, drawn in by `inset` at an edge and let out to the rim elsewhere. */
static Rect bounds(const Paper *paper, const gboolean *is_edge, double inset, double rim) {
  Rect box = cells_box(paper);
  double in[SIDES];
  for (int side = 0; side < SIDES; side++)
    in[side] = is_edge[side] ? inset : -rim;
  return (Rect){in[0], in[1], box.width - in[0] - in[2], box.height - in[1] - in[3]};
}

void paper_draw_rules(const Paper *paper, double rim, Pen rule, Pen edge) {
  Scene *scene = paper->scene;
  gboolean on_lines = paper->board->look.stones, is_edge[SIDES];
  double shift = on_lines ? paper->side / 2 : 0;
  find_edges(paper, is_edge);
  Rect box = bounds(paper, is_edge, shift, rim);
  for (int i = 0; i < paper->area.columns + !on_lines; i++) {
    double x = i * paper->side + shift;
    scene_line(scene, (Point){x, box.y}, (Point){x, rect_bottom(box)}, rule);
  }
  for (int i = 0; i < paper->area.rows + !on_lines; i++) {
    double y = i * paper->side + shift;
    scene_line(scene, (Point){box.x, y}, (Point){rect_right(box), y}, rule);
  }
  const Point corners[SIDES] = {{box.x, rect_bottom(box)},
                                {box.x, box.y},
                                {rect_right(box), box.y},
                                {rect_right(box), rect_bottom(box)}};
  for (int side = 0; side < SIDES; side++)
    if (is_edge[side])
      scene_line(scene, corners[side], corners[(side + 1) % SIDES], edge);
}

static void draw_lines(const Paper *paper) {
  gboolean is_edge[SIDES];
  find_edges(paper, is_edge);
  scene_box(paper->scene, bounds(paper, is_edge, 0, RIM), 2, pen_fill(INK_PAPER));
  paper_draw_rules(
      paper, RIM,
      pen_line(paper->board->look.stones ? INK_FAINT : INK_RULE, CLAMP(0.03 * paper->side, 1, 1.8)),
      pen_line(INK_TEXT, 2));
}

static void draw_label(const Paper *paper, Point at, double room, const char *text, gboolean lit) {
  TextStyle style = {CLAMP(0.36 * paper->side, 13, 17), lit ? INK_TEXT : INK_MUTED,
                     lit ? WEIGHT_BOLD : WEIGHT_REGULAR, ALIGN_CENTRE, .room = room};
  scene_text(paper->scene, at, style, text);
}

/* Small cells have room only for every other label, or fewer. */
static void draw_labels(const Paper *paper) {
  Area area = paper->area;
  Move preview = paper->board->preview;
  Cell lit = preview == MOVE_NONE ? (Cell){G_MININT, G_MININT} : gomoku_cell(preview);
  int every = 1 + (int)(LEAST_LABEL_STEP / paper->side);
  double away = RIM + 0.45 * LABEL_ROOM, bottom = cells_box(paper).height;
  for (int column = area.column; column < area.column + area.columns; column++) {
    g_autofree char *name = area_column_name(column);
    if ((column + 1) % every == 0)
      draw_label(paper, (Point){paper_point(paper, (Cell){column, area.row}).x, bottom + away - 2},
                 MIN(0.9 * every * paper->side, paper->side + 2 * RIM), name, column == lit.column);
  }
  for (int row = area.row; row < area.row + area.rows; row++) {
    g_autofree char *name = notation_number(row + 1);
    if ((row + 1) % every == 0)
      draw_label(paper, (Point){-away, paper_point(paper, (Cell){area.column, row}).y},
                 0.85 * LABEL_ROOM, name, row == lit.row);
  }
}

/* On paper nobody can pan to them. */
static void note_hidden_stones(const Paper *paper) {
  g_autoptr(GArray) stones = gomoku_stones(paper->board->line->end);
  guint hidden = 0;
  for (guint i = 0; i < stones->len; i++)
    hidden += paper_shows(paper, g_array_index(stones, GomokuStone, i).cell) ? 0 : 1;
  if (hidden == 0)
    return;
  Rect *frame = &paper->scene->frame;
  TextStyle style = {15, INK_MUTED, .align = ALIGN_CENTRE, .room = cells_box(paper).width};
  scene_printf(
      paper->scene, (Point){style.room / 2, rect_bottom(*frame) + 0.4 * LABEL_ROOM}, style,
      ngettext("%u move lies outside this picture.", "%u moves lie outside this picture.", hidden),
      hidden);
  frame->height += LABEL_ROOM;
}

Paper paper_draw(Scene *scene, const Board *board) {
  Area area = board->area;
  if (area.columns == 0)
    area = board->interactive ? paper_home(board->line) : paper_crop(board, CROP_MARGIN);
  /* A wider view shows more cells of the same size; a still picture has one width for all. */
  int span = board->interactive ? MIN(area.columns, area.rows) : area_span(area);
  Paper paper = {scene, board, area, MIN(SPAN / span, MOST_SIDE)};
  Rect sheet = rect_inset(cells_box(&paper), -RIM - 1);
  scene->frame =
      (Rect){sheet.x - LABEL_ROOM, sheet.y, sheet.width + LABEL_ROOM, sheet.height + LABEL_ROOM};
  draw_lines(&paper);
  draw_labels(&paper);
  if (!board->interactive)
    note_hidden_stones(&paper);
  return paper;
}
