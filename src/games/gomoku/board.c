#include "base/i18n.h"
#include "figures/plates/plate.h"
#include "figures/verdict-mark.h"
#include "games/gomoku/figure.h"
#include "games/gomoku/threats.h"
#include "games/lines/marks-board.h"

#define STONE_RADIUS 0.44 /* in cells */

/* A band along a run. One that is partly out of sight ends at the last cell in sight. */
static void draw_band(const Paper *paper, Run run, Pen pen) {
  Cell step = {CLAMP(run.to.column - run.from.column, -1, 1),
               CLAMP(run.to.row - run.from.row, -1, 1)};
  int steps = MAX(ABS(run.to.column - run.from.column), ABS(run.to.row - run.from.row));
  Point ends[2] = {0};
  guint seen = 0;
  for (int i = 0; i <= steps; i++) {
    Cell cell = {run.from.column + i * step.column, run.from.row + i * step.row};
    if (paper_shows(paper, cell))
      ends[seen++ ? 1 : 0] = paper_point(paper, cell);
  }
  if (seen > 1)
    scene_line(paper->scene, ends[0], ends[1], pen);
}

/* A capsule around the stones: `width` is in cells, and `outline` may be 0 for none. */
static void draw_capsule(const Paper *paper, Run run, Player owner, double width, double outline) {
  if (outline > 0)
    draw_band(paper, run, pen_line(player_ink(owner), width * paper->side));
  draw_band(paper, run, pen_line(player_tint(owner), width * paper->side - 2 * outline));
}

/* A four's band reaches into the cells that would complete it, and ends there in a dot. */
static void draw_four(const Paper *paper, Threat four) {
  g_autoptr(GArray) cells = gomoku_threat_completions(paper->board->line->end, four);
  Pen pen = pen_line(player_ghost(four.owner), 0.22 * paper->side);
  draw_band(paper, four.stones, pen);
  for (guint i = 0; i < cells->len; i++) {
    Cell cell = g_array_index(cells, Cell, i);
    draw_band(paper, (Run){four.stones.from, cell}, pen);
    if (paper_shows(paper, cell))
      scene_circle(paper->scene, paper_point(paper, cell), 0.17 * paper->side,
                   pen_fill(player_ink(four.owner)));
  }
}

static void draw_threats(const Paper *paper) {
  g_autoptr(GArray) threats = gomoku_threats(paper->board->line->end);
  for (guint i = 0; i < threats->len; i++) {
    Threat threat = g_array_index(threats, Threat, i);
    draw_capsule(paper, threat.stones, threat.owner, paper->board->look.stones ? 1.08 : 0.86, 0);
  }
  for (guint i = 0; i < threats->len; i++)
    if (g_array_index(threats, Threat, i).kind != THREAT_OPEN_THREE)
      draw_four(paper, g_array_index(threats, Threat, i));
}

static void draw_winning_runs(const Paper *paper) {
  const Position *position = paper->board->line->end;
  Run runs[LINES_DIRECTIONS];
  Player winner = position_outcome(position).winner == WINNER_FIRST ? PLAYER_FIRST : PLAYER_SECOND;
  double width = paper->board->look.stones ? 1.12 : 0.86;
  for (guint i = gomoku_winning_runs(position, runs); i-- > 0;)
    draw_capsule(paper, runs[i], winner, width, MAX(0.04 * paper->side, 1));
}

/* The first player's stones are solid and the second's hollow, as black and white are in print. */
static void draw_piece(const Paper *paper, Point centre, Player player, Ink ink) {
  double side = paper->side, outline = MAX(0.06 * side, 1.2);
  double size = (paper->board->look.numbers ? 0.7 : 0.58) * side;
  if (!paper->board->look.stones)
    draw_mark(paper->scene, centre, size, player == PLAYER_FIRST ? MARK_X : MARK_O, ink);
  else
    scene_circle(paper->scene, centre, STONE_RADIUS * side - outline / 2,
                 (Pen){player == PLAYER_FIRST ? ink : INK_PAPER, ink, outline});
}

static void draw_last_move_sign(const Paper *paper, Cell cell, Player player) {
  Rect box = rect_inset(paper_cell_box(paper, cell), 0.02 * paper->side);
  scene_box(paper->scene, box, paper->board->look.stones ? box.width : 0.12 * paper->side,
            (Pen){player_tint(player), INK_TEXT, MAX(0.045 * paper->side, 1.1)});
}

/* `number` is 0 for a stone of the set-up. */
static void draw_stone(const Paper *paper, Cell cell, Player player, guint number) {
  BoardLook look = paper->board->look;
  Point centre = paper_point(paper, cell);
  gboolean numbered = look.numbers && number > 0;
  if (!paper_shows(paper, cell)) {
    scene_circle(paper->scene, centre, 3, pen_fill(player_ink(player)));
    return;
  }
  gboolean is_last = number > 0 && number == paper->board->line->moves->len;
  if (is_last)
    draw_last_move_sign(paper, cell, player);
  draw_piece(paper, centre, player,
             numbered && !look.stones ? player_ghost(player) : player_ink(player));
  Ink ink = !look.stones ? INK_TEXT : player == PLAYER_FIRST ? INK_PAPER : player_ink(player);
  if (is_last && look.stones && !numbered)
    scene_circle(paper->scene, centre, 0.13 * paper->side, pen_fill(ink));
  if (!numbered)
    return;
  scene_printf(paper->scene, centre,
               (TextStyle){(look.stones ? 0.42 : 0.38) * paper->side, ink, WEIGHT_BOLD,
                           ALIGN_CENTRE, .room = (look.stones ? 0.66 : 0.56) * paper->side},
               "%u", number);
}

/* Returns a table from the moves of the stones to their numbers. */
static GHashTable *draw_stones(const Paper *paper) {
  const Line *line = paper->board->line;
  g_autoptr(GArray) placements = line_placements(line);
  GHashTable *numbers = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < placements->len; i++) {
    Placement placement = g_array_index(placements, Placement, i);
    guint number = i < line->setup->len ? 0 : i + 1 - line->setup->len;
    draw_stone(paper, gomoku_cell(placement.move), placement.player, number);
    g_hash_table_insert(numbers, GINT_TO_POINTER(placement.move), GUINT_TO_POINTER(number));
  }
  return numbers;
}

static void draw_preview(const Paper *paper) {
  const Board *board = paper->board;
  Player mover = board->line->end->to_move;
  if (board->preview == MOVE_NONE || !paper_shows(paper, gomoku_cell(board->preview)))
    return;
  Rect box = rect_inset(paper_cell_box(paper, gomoku_cell(board->preview)), 0.05 * paper->side);
  Result result = board_result_of(board, board->preview);
  scene_box(paper->scene, box, 0.15 * paper->side, pen_fill(INK_PAPER));
  scene_box(paper->scene, box, 0.15 * paper->side, pen_fill(INK_SHADE));
  draw_piece(paper, rect_centre(box), mover, player_ghost(mover));
  if (result_is_known(result))
    draw_winner_symbol(paper->scene,
                       (Point){rect_right(box) - 0.12 * box.width, box.y + 0.12 * box.width},
                       0.3 * paper->side, result.winner, FALSE);
}

static char *describe_stone(const char *name, Player player, guint number) {
  if (number == 0)
    return g_strdup_printf(player == PLAYER_FIRST ? _("%s: first player") : _("%s: second player"),
                           name);
  return g_strdup_printf(player == PLAYER_FIRST ? _("%s: first player, move %u")
                                                : _("%s: second player, move %u"),
                         name, number);
}

/* Taken cells are targets too, so that a screen reader can walk over the whole board. */
static void add_cell(const Paper *paper, Cell cell, GHashTable *numbers) {
  const Board *board = paper->board;
  Rect box = paper_cell_box(paper, cell);
  Move move = gomoku_move(cell);
  Player player = PLAYER_FIRST;
  g_autofree char *name = gomoku_cell_name(cell);
  if (gomoku_has_cell(gomoku_settings(board->line->game), cell))
    scene_name_place(paper->scene, box, name);
  if (!board->interactive)
    return;
  guint number = GPOINTER_TO_UINT(g_hash_table_lookup(numbers, GINT_TO_POINTER(move)));
  if (gomoku_stone_at(board->line->end, cell, &player))
    board_choice_target(paper->scene, board, box, 0, TARGET_NONE,
                        describe_stone(name, player, number), NULL);
  else if (position_check_move(board->line->end, move, NULL))
    board_move_target(paper->scene, board, box, 0, move, name);
  else
    board_choice_target(paper->scene, board, box, 0, TARGET_NONE, g_steal_pointer(&name), NULL);
}

static void draw(Scene *scene, const Board *board) {
  Paper paper = paper_draw(scene, board);
  Area area = paper.area;
  if (board->look.threats)
    draw_threats(&paper);
  draw_winning_runs(&paper);
  paper_draw_values(&paper);
  g_autoptr(GHashTable) numbers = draw_stones(&paper);
  draw_preview(&paper);
  /* The keyboard's focus comes in at the first target, which is the middle cell. */
  int count = area.columns * area.rows, middle = area.rows / 2 * area.columns + area.columns / 2;
  for (int i = 0; i < count; i++) {
    int at = (middle + i) % count;
    add_cell(&paper, (Cell){area.column + at % area.columns, area.row + at / area.columns},
             numbers);
  }
}

const BoardFigure gomoku_figure = {draw,         gomoku_draw_key, paper_home,
                                   paper_locate, paper_crop,      print_gomoku};
