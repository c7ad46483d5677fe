#include "games/own/board/squares.h"

#include <math.h>
#include <string.h>

#include "figures/kit/marks.h"
#include "figures/verdict-mark.h"
#include "games/own/board/pictures.h"
#include "games/own/board/squares-view.h"

#define SPAN 516.0
#define MOST_SIDE 160.0
#define RIM 9.0     /* of a board that pans */
#define TALLEST 1.6 /* a board that is taller than this, in widths, is printed narrower */
/* In points. */
#define LEAST_CAPTION_WIDTH 56.0

enum { LETTERS = 'z' - 'a' + 1 };

static const int steps[][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

/* The cells of a move. Its name tells them, so a long line need not be played again. */
typedef struct {
  int cells[MOST_TILES];
  guint count;
  gboolean is_journey;
} Footprint;

static void read_footprint(const Game *game, Move move, Footprint *print) {
  const char *at = board_move_name(move);
  print->count = 0;
  print->is_journey = FALSE;
  while (g_ascii_islower(at[0]) && g_ascii_isdigit(at[1]) && print->count < MOST_TILES) {
    char *end = NULL;
    int row = (int)g_ascii_strtoll(at + 1, &end, 10);
    print->cells[print->count++] = (game->height - row) * game->width + at[0] - 'a';
    print->is_journey |= *end == '-';
    at = *end == '-' || *end == '+' ? end + 1 : "";
  }
}

Area locate_on_squares(const Game *game, Move move) {
  Footprint print;
  read_footprint(game, move, &print);
  if (print.count == 0)
    return (Area){game->width / 2, game->height / 2, 1, 1};
  int cell = print.cells[print.count - 1];
  return (Area){cell % game->width, game->height - 1 - cell / game->width, 1, 1};
}

/* What the line and the previewed move add to the letters of the cells. */
typedef struct {
  guint turns[MOST_TILES]; /* the move that brought each piece, from 1 */
  guint slabs[MOST_TILES]; /* of the cells in sight */
  guint whole_slabs[MOST_TILES];
  char after[MOST_TILES]; /* the cells after the previewed move */
  Footprint last;
  Player last_mover;
} Story;

static void read_line(const SquaresView *view, Story *story) {
  const Line *line = view->board->line;
  const Rulebook *book = own_rulebook(line->game);
  guint guessed = slabs_guess(book, tiles_of(book, own_state(line->start)), story->slabs);
  for (guint turn = 1; turn <= line->moves->len; turn++) {
    read_footprint(line->game, line_move(line, turn - 1), &story->last);
    for (guint i = 0; i < story->last.count; i++)
      story->turns[story->last.cells[i]] = turn;
  }
  if (!view->board->layers.last_move)
    story->last.count = 0;
  story->last_mover = player_other(line->end->to_move);
  for (int i = 0; i < squares_count(view); i++) {
    char tile = view->tiling.tiles.cells[i];
    if (!tile_is_slab(&view->tiling.look, tile) || story->after[i] != tile)
      story->slabs[i] = 0;
    else if (story->turns[i])
      story->slabs[i] = guessed + story->turns[i] * LETTERS + (guint)(tile - 'a');
    story->whole_slabs[i] = story->slabs[i];
    story->slabs[i] = squares_show(view, i) ? story->slabs[i] : 0;
  }
}

static void read_preview(SquaresView *view, Story *story) {
  memcpy(story->after, view->tiling.tiles.cells, (gsize)squares_count(view));
  for (guint i = 0; view->offers && i < view->offers->list->len; i++) {
    const Offer *offer = offers_at(view->offers, i);
    if (offer->move != view->board->preview || offer->key_count == 0)
      continue;
    view->preview = offer;
    tiles_lay(view->tiling.tiles, offer->laying, story->after);
    /* The piece that would travel stays in the hand. */
    int from = offer_key(view->offers, offer, 0);
    if (offer->is_journey && story->after[from] == TILE_EMPTY)
      story->after[from] = view->tiling.tiles.cells[from];
  }
}

static void draw_arrow(const SquaresView *view, int from, int to, Ink ink) {
  if (!squares_show(view, from) || !squares_show(view, to))
    return;
  Point tail = rect_centre(tiling_box(&view->tiling, from));
  Point tip = rect_centre(tiling_box(&view->tiling, to));
  double side = view->grid.side, length = hypot(tip.x - tail.x, tip.y - tail.y);
  Point way = {side * (tip.x - tail.x) / length, side * (tip.y - tail.y) / length};
  Point neck = {tip.x - 0.6 * way.x, tip.y - 0.6 * way.y};
  Point head[] = {{tip.x - 0.41 * way.x, tip.y - 0.41 * way.y},
                  {neck.x + 0.085 * way.y, neck.y - 0.085 * way.x},
                  {neck.x - 0.085 * way.y, neck.y + 0.085 * way.x}};
  scene_line(view->grid.scene, tail, neck,
             pen_line(ink, MAX(0.04 * side, view->board->style.hairline)));
  scene_path(view->grid.scene, SHAPE_POLYGON, head, G_N_ELEMENTS(head), pen_fill(ink));
}

static void light_last_move(const SquaresView *view, const Story *story) {
  const Footprint *last = &story->last;
  for (guint i = 0; i < last->count; i++) {
    int cell = last->cells[i];
    Rect box = tiling_box(&view->tiling, cell);
    char tile = view->tiling.tiles.cells[cell];
    if (!squares_show(view, cell) || tile == TILE_HOLE)
      continue;
    if (tile_is_mark(&view->tiling.look, tile))
      grid_draw_last(&view->grid, box, story->last_mover);
    else if (view->board->style.is_print || !story->slabs[cell])
      grid_light(&view->grid, box, style_shade(view->board, story->last_mover));
  }
}

/* A straight row is struck through, and the cells of any other picture are framed. */
static void draw_fit(const SquaresView *view, Laying laying, Player maker) {
  Tiles tiles = view->tiling.tiles;
  g_autoptr(GArray) boxes = g_array_new(FALSE, FALSE, sizeof(Rect));
  for (guint i = 0; i < laying.stamp->count; i++) {
    StampCell cell = laying.stamp->cells[i];
    int index = (laying.down + cell.down) * tiles.width + laying.right + cell.right;
    if (cell.before == TILE_ANY || cell.before == TILE_HOLE || !squares_show(view, index))
      continue;
    if (cell.before == TILE_FIRST || cell.before == TILE_SECOND)
      maker = cell.before == TILE_FIRST ? PLAYER_FIRST : PLAYER_SECOND;
    g_array_append_vals(boxes, (Rect[]){tiling_box(&view->tiling, index)}, 1);
  }
  const Rect *box = (const Rect *)(gconstpointer)boxes->data;
  double side = view->grid.side;
  gboolean is_row = boxes->len > 1;
  for (guint i = 1; i < boxes->len; i++) {
    Point step = {box[i].x - box[i - 1].x, box[i].y - box[i - 1].y};
    is_row = is_row && MAX(fabs(step.x), fabs(step.y)) < 1.5 * side &&
             hypot(step.x - box[1].x + box[0].x, step.y - box[1].y + box[0].y) < side / 2;
  }
  for (guint i = 0; i < boxes->len; i++) {
    if (!view->board->style.is_print)
      grid_light(&view->grid, box[i], player_tint(maker));
    if (!is_row)
      scene_box(view->grid.scene, rect_inset(box[i], 0.065 * side), 0.1 * side,
                pen_line(player_ink(maker), MIN(view->board->style.rule, 0.05 * side)));
  }
  if (is_row)
    grid_strike(&view->grid, rect_centre(box[0]), rect_centre(box[boxes->len - 1]), maker);
}

static void draw_ending(const SquaresView *view) {
  Standing standing = own_standing(view->board->line->end);
  const Rulebook *book = standing.book;
  Mover mover;
  mover_init(&mover, book, standing.values);
  if (!view->board->layers.winning_line ||
      mover_ending(&mover, standing.state, standing.player) == FATE_OPEN)
    return;
  for (const EndLine *end = book->endings; end < book->endings + book->ending_count; end++) {
    Laying laying = {0};
    while (end->row == mover.row && !end->condition &&
           tiles_next_fit(view->tiling.tiles, &end->pattern, &laying))
      draw_fit(view, laying, player_other(standing.player));
  }
}

/* Whether the board lies on all four sides of a hole, which would look like a cell if left blank.
 */
static gboolean is_enclosed(Tiles tiles, int index) {
  for (gsize i = 0; i < G_N_ELEMENTS(steps); i++) {
    int far = 1;
    while (far < BOARD_MOST_SIDE && tile_at(tiles, index % tiles.width + far * steps[i][0],
                                            index / tiles.width + far * steps[i][1]) == TILE_HOLE)
      far++;
    if (far == BOARD_MOST_SIDE)
      return FALSE;
  }
  return TRUE;
}

static gboolean makes_holes(const Rulebook *book) {
  for (const MoveLine *line = book->moves; line < book->moves + book->move_count; line++)
    for (guint i = 0; line->pattern.stamps && i < line->pattern.stamps->count; i++)
      if (line->pattern.stamps->cells[i].after == TILE_HOLE)
        return TRUE;
  return FALSE;
}

/* The board keeps its outline in play: the holes that moves make are hatched cells within it. */
static Tiling outline_of(const SquaresView *view, char *cells) {
  const Game *game = view->board->line->game;
  Tiling outline = view->tiling;
  if (!makes_holes(own_rulebook(game)))
    return outline;
  g_autoptr(Position) opening = position_new(game);
  Tiles first = tiles_of(own_rulebook(game), own_state(opening));
  for (int i = 0; i < squares_count(view); i++)
    cells[i] = first.cells[i] == outline.tiles.cells[i] ? first.cells[i] : (char)TILE_EMPTY;
  outline.tiles.cells = cells;
  return outline;
}

static void draw_cells(const SquaresView *view, const Story *story) {
  char cells[MOST_TILES] = {0};
  const Tiling outline = outline_of(view, cells), *tiling = &outline;
  const BoardStyle *style = &view->board->style;
  gboolean is_cut_out = memchr(tiling->tiles.cells, TILE_HOLE, (gsize)squares_count(view)) &&
                        area_holds(view->grid.area, view->grid.whole);
  if (!is_cut_out)
    grid_draw_paper(&view->grid);
  else if (!style->is_print)
    tiling_draw_paper(tiling);
  light_last_move(view, story);
  draw_ending(view);
  squares_light_pick(view);
  if (is_cut_out)
    tiling_draw_lines(tiling, style_hairline(view->board), pen_line(INK_TEXT, style->rule));
  else
    grid_draw_rules(&view->grid);
  for (int i = 0; i < squares_count(view); i++) {
    if (!squares_show(view, i))
      continue;
    g_autofree char *name = cell_name(squares_cell(view, i));
    scene_name_place(tiling->scene, tiling_box(tiling, i), name);
    if (story->after[i] == TILE_HOLE &&
        (!is_cut_out || tiling->tiles.cells[i] != TILE_HOLE || is_enclosed(tiling->tiles, i)))
      draw_tile(tiling->scene, tiling_box(tiling, i), TILE_HOLE, &tiling->look);
  }
}

static gboolean begins_slab(const guint *slabs, int index) {
  for (int i = index - 1; i >= 0; i--)
    if (slabs[i] == slabs[index])
      return FALSE;
  return TRUE;
}

static void draw_piece(const SquaresView *view, const Story *story, int index) {
  const Board *board = view->board;
  const Tiling *tiling = &view->tiling;
  char tile = tiling->tiles.cells[index];
  Rect box = tiling_box(tiling, index);
  guint number = board->look.numbers && board->style.is_print ? story->turns[index] : 0;
  gboolean is_last = story->last.count > 0 && story->turns[index] == board->line->moves->len;
  Pen pen = tile_pen(tile, box.width, &tiling->look);
  Player owner = tile == TILE_FIRST ? PLAYER_FIRST : PLAYER_SECOND;
  if (tile_is_mark(&tiling->look, tile)) {
    grid_draw_mark(&view->grid, box, tile == TILE_FIRST, (Piece){.player = owner, .number = number},
                   FALSE);
    return;
  }
  if (story->slabs[index] && !begins_slab(story->slabs, index))
    return;
  if (story->slabs[index] && is_last && !tile_is_owned(tile)) {
    pen.stroke = player_ink(story->last_mover);
    pen.width *= 1.7;
  }
  if (story->slabs[index])
    box = tiling_draw_slab(tiling, story->slabs, story->slabs[index], pen);
  else
    draw_tile_in(tiling->scene, box, tile, &tiling->look, pen, number > 0);
  TextStyle style = style_piece_type(board, owner, 0.42 * box.width, 0.66 * box.width);
  style.size = MIN(0.62 * box.width, MAX(style.size, 6.5));
  style.ink = tile_type_ink(tile);
  gboolean has_letter = tiling->look.has_letters && !tile_is_owned(tile);
  if (number)
    scene_printf(tiling->scene, rect_centre(box), style, "%.*s%u", has_letter, &tile, number);
  else if (story->slabs[index] && has_letter)
    draw_tile_letter(tiling->scene, box, tile, &tiling->look);
  else if (story->slabs[index] && is_last && tile_is_owned(tile))
    scene_circle(tiling->scene, rect_centre(box), 0.07 * box.width, pen_fill(style.ink));
}

/* What would come is pale, and what would go is a broken outline. */
static void draw_change(const SquaresView *view, const Story *story, int index) {
  const Tiling *tiling = &view->tiling;
  char before = tiling->tiles.cells[index], after = story->after[index];
  Rect box = tiling_box(tiling, index);
  Player whose = !tile_is_owned(after) ? view->board->line->end->to_move
                 : after == TILE_FIRST ? PLAYER_FIRST
                                       : PLAYER_SECOND;
  Pen pen = {after == TILE_FIRST ? INK_FIRST_GHOST : player_tint(whose), player_ghost(whose),
             tile_pen(after, box.width, &tiling->look).width};
  if (tile_is_slab(&tiling->look, after)) {
    guint slabs[MOST_TILES] = {0};
    for (int i = 0; i < squares_count(view); i++)
      slabs[i] =
          story->after[i] == after && tiling->tiles.cells[i] != after && squares_show(view, i);
    if (begins_slab(slabs, index))
      tiling_draw_slab(tiling, slabs, 1, pen);
  } else if (tile_is_piece(after)) {
    draw_tile_in(tiling->scene, box, after, &tiling->look, pen, tile_is_owned(after));
  } else if (tile_is_piece(before)) {
    draw_tile_in(tiling->scene, box, before, &tiling->look,
                 (Pen){INK_NONE, INK_FAINT, tiling->look.hairline, TRUE}, TRUE);
  }
}

/* A slab that goes out of sight runs on to the rim, or it would look like a smaller one. */
static void draw_stubs(const SquaresView *view, const Story *story, int index) {
  Tiles tiles = view->tiling.tiles;
  Rect box = tiling_box(&view->tiling, index);
  Pen pen = tile_pen(tiles.cells[index], box.width, &view->tiling.look);
  for (gsize i = 0; story->slabs[index] && i < G_N_ELEMENTS(steps); i++) {
    int right = index % tiles.width + steps[i][0], down = index / tiles.width + steps[i][1];
    int next = down * tiles.width + right;
    if (tile_at(tiles, right, down) == TILE_HOLE || story->slabs[next] ||
        story->whole_slabs[next] != story->slabs[index])
      continue;
    Rect end = rect_inset(box, SLAB_GAP * box.width);
    double reach = SLAB_GAP * box.width + view->grid.rim;
    end.x += steps[i][0] * reach;
    end.y += steps[i][1] * reach;
    scene_box(view->grid.scene, rect_inset(end, pen.width), 0, pen_fill(pen.fill));
  }
}

static void draw_pieces(const SquaresView *view, const Story *story) {
  const char *cells = view->tiling.tiles.cells;
  if (story->last.count == 2 && story->last.is_journey && !view->preview)
    draw_arrow(view, story->last.cells[0], story->last.cells[1],
               view->board->style.is_print ? player_ink(story->last_mover)
                                           : player_ghost(story->last_mover));
  if (view->offers && view->preview && view->preview->is_journey &&
      view->board->choice == TARGET_NONE)
    draw_arrow(view, offer_key(view->offers, view->preview, 0),
               offer_key(view->offers, view->preview, 1),
               player_ink(view->board->line->end->to_move));
  for (int i = 0; i < squares_count(view); i++) {
    if (squares_show(view, i) && story->after[i] != cells[i])
      draw_change(view, story, i);
    else if (squares_show(view, i) && tile_is_piece(cells[i]))
      draw_piece(view, story, i);
    draw_stubs(view, story, i);
  }
}

/* The numbers of `start`, above the board. */
static void draw_numbers(const SquaresView *view) {
  const Board *board = view->board;
  const Rulebook *book = own_rulebook(board->line->game);
  Scene *scene = view->grid.scene;
  if (book->number_count == 0 || board->style.width < LEAST_CAPTION_WIDTH)
    return;
  g_autoptr(GString) text = g_string_new(NULL);
  for (guint i = 0; i < book->number_count; i++) {
    g_autofree char *value = notation_number(own_state(board->line->end).cells[i]);
    g_string_append_printf(text, "%s%s = %s", i ? ",  " : "", number_name(book, i), value);
  }
  TextStyle style = {(board->style.is_print ? 1 : 1.25) * board->style.type, INK_TEXT,
                     .align = ALIGN_CENTRE,
                     .room = MAX(grid_box(&view->grid).width, 0.6 * board->style.width)};
  Point at = {rect_centre(grid_box(&view->grid)).x, scene->frame.y - 0.8 * style.size};
  scene_text(scene, at, style, text->str);
  scene->frame = rect_union(scene->frame, rect_around(at, style.room + 2, 1.5 * style.size));
}

/* One kind of neutral piece needs no letter. */
static gboolean has_several_neutrals(const Rulebook *book, Tiles tiles) {
  guint32 letters = 0;
  for (int i = 0; i < tiles.width * tiles.height; i++)
    letters |= tile_bit(tiles.cells[i]);
  for (const MoveLine *line = book->moves; line < book->moves + book->move_count; line++)
    for (guint i = 0; line->pattern.stamps && i < line->pattern.stamps->count; i++)
      letters |= tile_bit(line->pattern.stamps->cells[i].before) |
                 tile_bit(line->pattern.stamps->cells[i].after);
  letters &= ~(tile_bit(TILE_FIRST) | tile_bit(TILE_SECOND));
  return (letters & (letters - 1)) != 0;
}

static SquaresView lay_out(Scene *scene, const Board *board) {
  const Rulebook *book = own_rulebook(board->line->game);
  Tiles tiles = tiles_of(book, own_state(board->line->end));
  Area whole = {0, 0, tiles.width, tiles.height};
  gboolean pans = board->area.columns > 0 && !board->style.is_print;
  Area area = pans ? board->area : whole;
  Grid grid = {scene, board, area, whole, MIN(SPAN / area_span(area), MOST_SIDE), pans ? RIM : 0};
  if (board->style.is_print) {
    grid_fit(&grid, 0);
    grid.side = MIN(grid.side, TALLEST * board->style.width / area.rows);
  }
  Rect first = grid_cell_box(&grid, (Cell){0, tiles.height - 1});
  Tiling tiling = {scene, {first.x, first.y}, grid.side, tiles, tile_look_of(book)};
  tiling.look.hairline = board->style.hairline;
  tiling.look.has_letters = has_several_neutrals(book, tiles);
  return (SquaresView){board, grid, tiling};
}

void draw_squares(Scene *scene, const Board *board) {
  SquaresView view = lay_out(scene, board);
  g_autoptr(Offers) offers =
      board->interactive || board_has_values(board) || board->preview != MOVE_NONE
          ? offers_new(own_standing(board->line->end))
          : NULL;
  g_autofree Story *story = g_new0(Story, 1);
  view.offers = offers;
  read_preview(&view, story);
  read_line(&view, story);
  draw_cells(&view, story);
  draw_pieces(&view, story);
  grid_draw_coordinates(&view.grid);
  draw_numbers(&view);
  squares_draw_moves(&view);
}
