#include "base/i18n.h"
#include "figures/verdict-mark.h"
#include "games/gomoku/figure.h"
#include "games/gomoku/threats.h"
#include "games/lines/cell-plate.h"

/* In cells: how far the lines run on where the board only goes out of sight. */
#define RUN_OUT 0.25

typedef struct {
  const Plate *plate;
  Paper paper; /* its cells start at the origin */
} Sheet;

static void draw_rules(const Sheet *sheet) {
  const Plate *plate = sheet->plate;
  const Paper *paper = &sheet->paper;
  gboolean on_lines = plate->board->look.stones;
  paper_draw_rules(
      paper, on_lines ? 0 : RUN_OUT * paper->side,
      pen_line(on_lines ? INK_TEXT : INK_FAINT, paper->side < 8 ? PLATE_HAIRLINE : plate->hairline),
      pen_line(INK_TEXT, plate->rule));
}

static gboolean shows_run(const Sheet *sheet, Run run) {
  return paper_shows(&sheet->paper, run.from) && paper_shows(&sheet->paper, run.to);
}

/* A band under the stones, and a dot in each cell that completes a four. */
static void draw_threats(const Sheet *sheet) {
  const Plate *plate = sheet->plate;
  const Paper *paper = &sheet->paper;
  const Position *position = plate->board->line->end;
  g_autoptr(GArray) threats = gomoku_threats(position);
  for (guint i = 0; i < threats->len; i++) {
    Threat threat = g_array_index(threats, Threat, i);
    if (shows_run(sheet, threat.stones))
      scene_line(plate->scene, paper_point(paper, threat.stones.from),
                 paper_point(paper, threat.stones.to),
                 pen_line(plate_shade(plate, threat.owner),
                          (plate->board->look.stones ? 1.2 : 0.8) * paper->side));
  }
  for (guint i = 0; i < threats->len; i++) {
    Threat threat = g_array_index(threats, Threat, i);
    if (threat.kind == THREAT_OPEN_THREE)
      continue;
    g_autoptr(GArray) cells = gomoku_threat_completions(position, threat);
    for (guint j = 0; j < cells->len; j++)
      if (paper_shows(paper, g_array_index(cells, Cell, j)))
        scene_circle(plate->scene, paper_point(paper, g_array_index(cells, Cell, j)),
                     0.13 * paper->side, plate_token_pen(plate, threat.owner));
  }
}

static void draw_winning_runs(const Sheet *sheet, Player winner) {
  const Plate *plate = sheet->plate;
  double side = sheet->paper.side;
  Run runs[LINES_DIRECTIONS];
  for (guint i = gomoku_winning_runs(plate->board->line->end, runs); i-- > 0;) {
    if (!shows_run(sheet, runs[i]))
      continue;
    Point from = paper_point(&sheet->paper, runs[i].from);
    Point to = paper_point(&sheet->paper, runs[i].to);
    if (plate->board->look.stones) {
      scene_line(plate->scene, from, to, pen_line(player_ink(winner), 1.2 * side));
      scene_line(plate->scene, from, to,
                 pen_line(plate_shade(plate, winner), 1.2 * side - 2 * plate->hairline));
    } else {
      plate_strike(plate, from, to, side, winner);
    }
  }
}

static void draw_stone(const Sheet *sheet, Rect box, Piece piece) {
  const Plate *plate = sheet->plate;
  double side = box.width;
  Point centre = rect_centre(box);
  Pen pen = plate_token_pen(plate, piece.player);
  Ink ink = plate_token_ink(piece.player);
  pen.width = CLAMP(0.05 * side, PLATE_HAIRLINE, plate->rule);
  if (piece.is_last && piece.number)
    scene_box(plate->scene, box, 0, (Pen){plate_shade(plate, piece.player), INK_TEXT, pen.width});
  scene_circle(plate->scene, centre, 0.47 * side - pen.width / 2, pen);
  if (piece.number)
    scene_printf(plate->scene, centre,
                 (TextStyle){MIN(0.62 * side, MAX(plate_temper(0.48 * side), 6.5)), ink,
                             piece.player == PLAYER_FIRST ? WEIGHT_BOLD : WEIGHT_REGULAR,
                             ALIGN_CENTRE, .room = 0.8 * side},
                 "%u", piece.number);
  else if (piece.is_last)
    scene_circle(plate->scene, centre, 0.15 * side, pen_fill(ink));
}

/* Returns how many are out of sight. */
static guint draw_pieces(const Sheet *sheet, const GArray *pieces) {
  guint hidden = 0;
  for (guint i = 0; i < pieces->len; i++) {
    Piece piece = g_array_index(pieces, Piece, i);
    Rect box = paper_cell_box(&sheet->paper, gomoku_cell(piece.move));
    if (!paper_shows(&sheet->paper, gomoku_cell(piece.move)))
      hidden++;
    else if (sheet->plate->board->look.stones)
      draw_stone(sheet, box, piece);
    else
      plate_mark(sheet->plate, box, piece.player == PLAYER_FIRST ? MARK_X : MARK_O, piece, FALSE);
  }
  return hidden;
}

/* Unknown cells stay blank, unless they are suggested or are all that is left to try. */
static void draw_values(const Sheet *sheet) {
  const Plate *plate = sheet->plate;
  const Solution *solution = plate->board->solution;
  const Paper *paper = &sheet->paper;
  Player mover = solution->position->to_move;
  gboolean cornered = gomoku_is_cornered(solution);
  for (int i = 0; i < paper->area.columns * paper->area.rows; i++) {
    Cell cell = {paper->area.column + i % paper->area.columns,
                 paper->area.row + i / paper->area.columns};
    if (gomoku_stone_at(solution->position, cell, NULL))
      continue;
    Sign sign = gomoku_sign_of(solution, gomoku_move(cell), cornered);
    Point at = paper_point(paper, cell);
    double size = plate_temper((sign == SIGN_LOSS ? 0.3 : 0.6) * paper->side);
    Winner winner = solution_result_of(solution, gomoku_move(cell)).winner;
    plate->signs->winners[winner] |= winner != WINNER_UNKNOWN;
    if (sign == SIGN_LOSS)
      draw_winner_triangle(plate->scene, at, size, player_other(mover),
                           player_ghost(player_other(mover)));
    else if (winner != WINNER_UNKNOWN)
      draw_winner_symbol(plate->scene, at, size, winner, FALSE);
    else if (sign != SIGNS)
      plate_suggestion(plate, at, size);
    else
      plate->signs->blank = TRUE;
  }
}

static void note_hidden(const Plate *plate, Rect cells, guint hidden) {
  g_autofree char *note = g_strdup_printf(
      ngettext("%u move lies outside this picture.", "%u moves lie outside this picture.", hidden),
      hidden);
  g_auto(GStrv) lines = text_wrap(plate->scene->face, plate_label(plate), note, cells.width);
  double y = rect_bottom(scene_ink(plate->scene));
  for (char **line = lines; *line; line++) {
    y += 1.25 * plate->type;
    scene_text(plate->scene, (Point){cells.width / 2, y}, plate_label(plate), *line);
  }
}

void print_gomoku(const Plate *plate) {
  const Board *board = plate->board;
  Area area = board->area;
  double rim = board->look.stones ? 0 : RUN_OUT;
  double side = (plate->width - plate_coordinates_room(plate, area)) / (area.columns + 2 * rim);
  Sheet sheet = {plate, {plate->scene, board, area, side}};
  Rect cells = {0, 0, area.columns * side, area.rows * side};
  g_autoptr(GArray) pieces = plate_pieces(plate);
  Piece last = pieces->len ? g_array_index(pieces, Piece, pieces->len - 1) : (Piece){0};
  if (board->look.threats)
    draw_threats(&sheet);
  draw_rules(&sheet);
  gboolean is_framed =
      last.is_last && !board->look.stones && paper_shows(&sheet.paper, gomoku_cell(last.move));
  Rect framed = is_framed ? paper_cell_box(&sheet.paper, gomoku_cell(last.move)) : cells;
  if (is_framed)
    scene_box(plate->scene, framed, 0, pen_fill(plate_shade(plate, last.player)));
  if (board->layers.winning_line)
    draw_winning_runs(&sheet, position_outcome(board->line->end).winner == WINNER_FIRST
                                  ? PLAYER_FIRST
                                  : PLAYER_SECOND);
  if (is_framed)
    scene_box(plate->scene, framed, 0, pen_line(INK_TEXT, 1.5 * plate->hairline));
  if (plate_has_values(plate))
    draw_values(&sheet);
  guint hidden = draw_pieces(&sheet, pieces);
  for (int i = 0; i < area.columns * area.rows; i++) {
    Cell cell = {area.column + i % area.columns, area.row + i / area.columns};
    g_autofree char *name = gomoku_cell_name(cell);
    scene_name_place(plate->scene, paper_cell_box(&sheet.paper, cell), name);
  }
  plate_coordinates(plate, area, cells, rim * side);
  if (hidden)
    note_hidden(plate, cells, hidden);
  plate->scene->frame = rect_inset(cells, -rim * side);
}
