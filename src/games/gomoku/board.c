#include "base/i18n.h"
#include "figures/kit/cell-signs.h"
#include "figures/kit/marks.h"
#include "figures/verdict-mark.h"
#include "games/gomoku/figure.h"
#include "games/gomoku/threats.h"

/* On screen. */
#define SPAN 516.0
#define MOST_SIDE 72.0
#define RIM 9.0

#define PRINT_RIM 0.25 /* in cells */

enum { CROP_MARGIN = 2 };

/* A capsule around the stones: `width` is in cells, and `outline` may be 0 for none. */
static void draw_capsule(const Grid *grid, Run run, Player owner, double width, double outline) {
  if (outline > 0)
    grid_draw_band(grid, run.from, run.to, pen_line(player_ink(owner), width * grid->side));
  grid_draw_band(grid, run.from, run.to,
                 pen_line(style_shade(grid->board, owner), width * grid->side - 2 * outline));
}

/* A four's band reaches into the cells that would complete it, and ends there in a dot. */
static void draw_four(const Grid *grid, Threat four) {
  g_autoptr(GArray) cells = gomoku_threat_completions(grid->board->line->end, four);
  Pen pen = pen_line(player_ghost(four.owner), 0.22 * grid->side);
  /* In print it would run through the numbers. */
  gboolean has_band = !grid->board->style.is_print;
  if (has_band)
    grid_draw_band(grid, four.stones.from, four.stones.to, pen);
  for (guint i = 0; i < cells->len; i++) {
    Cell cell = g_array_index(cells, Cell, i);
    if (has_band)
      grid_draw_band(grid, four.stones.from, cell, pen);
    if (grid_shows(grid, cell))
      scene_circle(grid->scene, grid_point(grid, cell), 0.15 * grid->side,
                   style_token_pen(grid->board, four.owner));
  }
}

static void draw_threats(const Grid *grid) {
  g_autoptr(GArray) threats = gomoku_threats(grid->board->line->end);
  for (guint i = 0; i < threats->len; i++) {
    Threat threat = g_array_index(threats, Threat, i);
    draw_capsule(grid, threat.stones, threat.owner, grid->board->look.stones ? 1.08 : 0.86, 0);
  }
  for (guint i = 0; i < threats->len; i++)
    if (g_array_index(threats, Threat, i).kind != THREAT_OPEN_THREE)
      draw_four(grid, g_array_index(threats, Threat, i));
}

static void draw_winning_runs(const Grid *grid) {
  const Position *position = grid->board->line->end;
  Run runs[LINES_DIRECTIONS];
  Player winner = position_outcome(position).winner == WINNER_FIRST ? PLAYER_FIRST : PLAYER_SECOND;
  double width = grid->board->look.stones ? 1.12 : 0.86;
  for (guint i = gomoku_winning_runs(position, runs); i-- > 0;)
    draw_capsule(grid, runs[i], winner, width, grid->board->style.hairline);
}

static void draw_piece(const Grid *grid, Cell cell, Piece piece) {
  const Board *board = grid->board;
  Rect box = grid_cell_box(grid, cell);
  gboolean is_print = board->style.is_print;
  /* A printed stone without a number has its dot, and needs no frame. */
  if (piece.is_last && !(is_print && board->look.stones && !piece.number))
    scene_box(grid->scene, box, is_print ? 0 : (board->look.stones ? 1 : 0.12) * grid->side,
              (Pen){style_shade(board, piece.player), INK_TEXT, 1.3 * board->style.hairline});
  if (board->look.stones)
    grid_draw_stone(grid, box, piece, player_ink(piece.player));
  else
    grid_draw_mark(grid, box, piece.player == PLAYER_FIRST, piece, FALSE);
}

/* Returns how many are out of sight. `numbers` leads from a move to its number. */
static guint draw_stones(const Grid *grid, GHashTable *numbers) {
  const Board *board = grid->board;
  g_autoptr(GArray) stones = gomoku_stones(board->line->end);
  guint hidden = 0;
  for (guint i = 0; i < stones->len; i++) {
    Cell cell = g_array_index(stones, GomokuStone, i).cell;
    Piece piece = {gomoku_move(cell)};
    gomoku_stone_at(board->line->end, cell, &piece.player);
    if (board->look.numbers)
      piece.number = GPOINTER_TO_UINT(g_hash_table_lookup(numbers, GINT_TO_POINTER(piece.move)));
    piece.is_last = board->layers.last_move && piece.move == line_last_move(board->line);
    hidden += !grid_shows(grid, cell);
    if (grid_shows(grid, cell))
      draw_piece(grid, cell, piece);
    else if (!board->style.is_print)
      scene_circle(grid->scene, grid_point(grid, cell), 3, pen_fill(player_ink(piece.player)));
  }
  return hidden;
}

static void draw_values(const Grid *grid) {
  Bulk bulk = bulk_of(grid->board->solution);
  for (int i = 0; i < grid->area.columns * grid->area.rows; i++) {
    Cell cell = grid_cell(grid, i);
    if (!gomoku_stone_at(grid->board->line->end, cell, NULL))
      cell_signs_draw(grid, grid_cell_box(grid, cell), gomoku_move(cell), bulk);
  }
  cell_signs_draw_line(grid, &gomoku_figure);
}

/* In a still picture nobody can pan to them. */
static void note_hidden(const Grid *grid, guint hidden) {
  g_autofree char *note = g_strdup_printf(
      ngettext("%u move lies outside this picture.", "%u moves lie outside this picture.", hidden),
      hidden);
  TextStyle style = style_label(grid->board);
  double width = grid_box(grid).width, y = rect_bottom(scene_ink(grid->scene));
  g_auto(GStrv) lines = text_wrap(grid->scene->face, style, note, width);
  for (char **line = lines; *line; line++) {
    y += 1.25 * style.size;
    scene_text(grid->scene, (Point){width / 2, y}, style, *line);
  }
  grid->scene->frame.height = y + 0.7 * style.size - grid->scene->frame.y;
}

static void draw_preview(const Grid *grid) {
  const Board *board = grid->board;
  Player mover = board->line->end->to_move;
  if (board->preview == MOVE_NONE || !grid_shows(grid, gomoku_cell(board->preview)))
    return;
  Rect box = rect_inset(grid_cell_box(grid, gomoku_cell(board->preview)), 0.05 * grid->side);
  Result result = board_result_of(board, board->preview);
  scene_box(grid->scene, box, 0.15 * grid->side, pen_fill(INK_PAPER));
  scene_box(grid->scene, box, 0.15 * grid->side, pen_fill(INK_SHADE));
  if (board->look.stones)
    grid_draw_stone(grid, box, (Piece){.player = mover}, player_ghost(mover));
  else
    draw_mark(grid, rect_centre(box), 0.54 * grid->side, mover == PLAYER_FIRST,
              player_ghost(mover));
  if (result_is_known(result))
    draw_winner_symbol(grid->scene,
                       (Point){rect_right(box) - 0.12 * box.width, box.y + 0.12 * box.width},
                       0.3 * grid->side, result.winner, FALSE);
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
static void add_cell(const Grid *grid, Cell cell, GHashTable *numbers) {
  const Board *board = grid->board;
  Rect box = grid_cell_box(grid, cell);
  Move move = gomoku_move(cell);
  Player player = PLAYER_FIRST;
  g_autofree char *name = gomoku_cell_name(cell);
  if (gomoku_has_cell(gomoku_settings(board->line->game), cell))
    scene_name_place(grid->scene, box, name);
  if (!board->interactive)
    return;
  guint number = GPOINTER_TO_UINT(g_hash_table_lookup(numbers, GINT_TO_POINTER(move)));
  if (gomoku_stone_at(board->line->end, cell, &player))
    board_choice_target(grid->scene, board, box, 0, TARGET_NONE,
                        describe_stone(name, player, number), NULL);
  else if (position_check_move(board->line->end, move, NULL))
    board_move_target(grid->scene, board, box, 0, move, name);
  else
    board_choice_target(grid->scene, board, box, 0, TARGET_NONE, g_steal_pointer(&name), NULL);
}

static Grid lay_out(Scene *scene, const Board *board) {
  const Game *game = board->line->game;
  Area area = board->area;
  if (area.columns == 0)
    area = board->interactive ? paper_home(board->line) : paper_crop(board, CROP_MARGIN);
  /* A wider view shows more cells of the same size; a still picture has one width for all. */
  int span = board->interactive ? MIN(area.columns, area.rows) : area_span(area);
  Grid grid = {scene,
               board,
               area,
               {0, 0, game->width, game->height},
               MIN(SPAN / span, MOST_SIDE),
               RIM,
               board->look.stones};
  if (board->style.is_print)
    grid_fit(&grid, grid.on_lines ? PRINT_RIM / 10 : PRINT_RIM);
  return grid;
}

static void draw(Scene *scene, const Board *board) {
  Grid grid = lay_out(scene, board);
  Area area = grid.area;
  Cell lit = gomoku_cell(board->preview == MOVE_NONE ? 0 : board->preview);
  grid.lit = board->preview == MOVE_NONE ? NULL : &lit;
  g_autoptr(GHashTable) numbers = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < board->line->moves->len; i++)
    g_hash_table_insert(numbers, GINT_TO_POINTER(line_move(board->line, i)),
                        GUINT_TO_POINTER(i + 1));
  grid_draw_paper(&grid);
  grid_draw_rules(&grid);
  if (board->look.threats)
    draw_threats(&grid);
  if (board->layers.winning_line)
    draw_winning_runs(&grid);
  if (board_has_values(board))
    draw_values(&grid);
  guint hidden = draw_stones(&grid, numbers);
  draw_preview(&grid);
  /* The keyboard's focus comes in at the first target, which is the middle cell. */
  int count = area.columns * area.rows, middle = area.rows / 2 * area.columns + area.columns / 2;
  for (int i = 0; i < count; i++)
    add_cell(&grid, grid_cell(&grid, (middle + i) % count), numbers);
  grid_draw_coordinates(&grid);
  if (hidden && !board->interactive)
    note_hidden(&grid, hidden);
}

const BoardFigure gomoku_figure = {draw, cell_signs_draw_key, paper_home, paper_locate, paper_crop};
