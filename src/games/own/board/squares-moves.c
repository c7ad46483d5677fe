#include <math.h>

#include "analysis/wording.h"
#include "base/i18n.h"
#include "figures/kit/counter.h"
#include "figures/kit/tray.h"
#include "figures/verdict-mark.h"
#include "games/own/board/squares-view.h"
#include "games/own/rules.h"

#define LEAST_SPOT 15.0
#define LEAST_PRINTED_SPOT 7.5
#define LEAST_PILL_ROOM 56.0
#define LEAST_ROOMY_SIDE 44.0
#define SPOT_REACH 1.3 /* in pitches; neighbours across a corner overlap a little */
#define BAR_HEIGHT 42.0
#define LEAST_BAR_WIDTH 440.0
#define MOST_BUTTON_WIDTH 190.0

enum { BUTTONS_IN_BAR = 3 };

/* The moves that a click on one cell would leave. */
typedef struct {
  guint count;
  const Offer *last;
  gboolean has_win, has_unknown, has_draw;
} Prospect;

static Player mover_of(const SquaresView *view) {
  return view->board->line->end->to_move;
}

static Prospect *list_prospects(const SquaresView *view, Pick pick, gboolean with_values) {
  const Offers *offers = view->offers;
  Prospect *prospects = g_new0(Prospect, (gsize)squares_count(view));
  for (guint i = 0; i < offers->list->len; i++) {
    const Offer *offer = offers_at(offers, i);
    if (!pick_allows(pick, offers, offer))
      continue;
    Winner winner = with_values ? board_result_of(view->board, offer->move).winner : WINNER_UNKNOWN;
    for (guint key = 0; key < offer->key_count; key++) {
      if (!pick_awaits(pick, offers, offer, key))
        continue;
      Prospect *prospect = &prospects[offer_key(offers, offer, key)];
      prospect->count++;
      prospect->last = offer;
      prospect->has_win |= winner == winner_of(mover_of(view));
      prospect->has_draw |= winner == WINNER_DRAW;
      prospect->has_unknown |= winner == WINNER_UNKNOWN;
    }
  }
  return prospects;
}

static Result best_of(const SquaresView *view, Prospect prospect) {
  if (prospect.count == 1)
    return board_result_of(view->board, prospect.last->move);
  Result result = RESULT_UNKNOWN;
  result.winner = prospect.has_win       ? winner_of(mover_of(view))
                  : prospect.has_unknown ? WINNER_UNKNOWN
                  : prospect.has_draw    ? WINNER_DRAW
                                         : winner_of(player_other(mover_of(view)));
  return result;
}

static gboolean has_spots(const SquaresView *view, Pick pick) {
  return pick.count == 0 && view->offers->pitch * view->grid.side >=
                                (view->board->style.is_print ? LEAST_PRINTED_SPOT : LEAST_SPOT);
}

/* `hides` says that something lies under it. */
static void draw_value(const SquaresView *view, Point at, double room, Result result,
                       gboolean hides) {
  Scene *scene = view->grid.scene;
  Player other = player_other(mover_of(view));
  gboolean is_pill = room >= LEAST_PILL_ROOM;
  double side = MIN(0.72 * room, 26), radius = is_pill ? side / 2 : 0.25 * side;
  Rect box = rect_around(at, is_pill ? MIN(room - 10, 66) : side, side);
  if (!is_pill && !result_is_known(result))
    return;
  if (!hides && view->grid.side < LEAST_ROOMY_SIDE && result_sign_for(result, other) > 0) {
    draw_winner_triangle(scene, at, 0.4 * side, other, player_ghost(other));
    return;
  }
  if (hides)
    scene_box(scene, rect_inset(box, -1.5), radius + 1.5, pen_fill(INK_PAPER));
  if (is_pill)
    draw_result_pill(scene, box, view->board->line->end, result, view->board->solving);
  else
    draw_move_tile(scene, box, radius, result.winner, mover_of(view), FALSE);
}

/* In the middle of a free cell, and at the foot of a piece. */
static void draw_cell_value(const SquaresView *view, Rect box, gboolean is_taken, Result result) {
  double room = is_taken ? MIN(MAX(0.56 * box.width, 17), box.width) : box.width;
  Point at = rect_centre(box);
  if (is_taken)
    at.y = rect_bottom(box) - MIN(0.36 * room, 13) - 0.045 * box.height;
  if (is_taken && room < LEAST_PILL_ROOM)
    at.x = rect_right(box) - (rect_bottom(box) - at.y);
  draw_value(view, at, room, result, is_taken);
}

static Rect spot_box(const SquaresView *view, const Offer *offer) {
  double side = view->grid.side, reach = MIN(SPOT_REACH * view->offers->pitch, 1) * side;
  Point at = {view->tiling.corner.x + offer->spot.x * side,
              view->tiling.corner.y + offer->spot.y * side};
  return offer->key_count == 1 && !view->offers->has_covers
             ? rect_around(at, side / offer->sharers, side)
             : rect_around(at, reach, reach);
}

static gboolean is_in_sight(const SquaresView *view, const Offer *offer) {
  for (guint key = 0; key < offer->key_count; key++)
    if (!squares_show(view, offer_key(view->offers, offer, key)))
      return FALSE;
  return offer->key_count > 0;
}

static gboolean shares_with_preview(const SquaresView *view, const Offer *offer) {
  const Offer *preview = view->preview;
  return preview && preview->key_count > 0 &&
         offer_key(view->offers, preview, 0) == offer_key(view->offers, offer, 0);
}

/* Of moves that share a cell, each shows what it would put there. Returns the room that is left. */
static Rect draw_hint(const SquaresView *view, const Offer *offer, Rect box) {
  const Board *board = view->board;
  double side = MIN(0.8 * box.width, 0.45 * box.height);
  Point at = {rect_centre(box).x, box.y + (board->solution ? 0.3 : 0.5) * box.height};
  TileLook look = view->tiling.look;
  if (offer->sharers < 2)
    return box;
  Pen pen = {offer->tile == TILE_FIRST ? INK_FAINT : INK_PAPER, INK_FAINT, look.hairline};
  look.has_letters = TRUE;
  if (tile_is_piece(offer->tile) && !shares_with_preview(view, offer))
    draw_tile_in(view->grid.scene, rect_around(at, side, side), offer->tile, &look, pen, FALSE);
  return (Rect){box.x, box.y + 0.45 * box.height, box.width, 0.55 * box.height};
}

static void draw_spot(const SquaresView *view, const Offer *offer) {
  const Board *board = view->board;
  Scene *scene = view->grid.scene;
  Rect box = spot_box(view, offer);
  double room = view->offers->pitch * view->grid.side;
  gboolean is_taken = offer->move == board->preview ||
                      view->tiling.tiles.cells[offer_key(view->offers, offer, 0)] != TILE_EMPTY;
  board_move_target(scene, board, box, 0.08 * room, offer->move, board_move_name(offer->move));
  box = draw_hint(view, offer, box);
  if (!board->solution)
    return;
  Result result = board_result_of(board, offer->move);
  if (board->style.is_print) {
    double width = MIN(0.9 * room, 3 * board->style.type);
    box = rect_around(rect_centre(box), width, MIN(width, 1.2 * board->style.type));
    if (is_taken || offer->key_count > 1)
      scene_box(scene, box, box.height / 2, (Pen){INK_PAPER, INK_FAINT, board->style.hairline});
    draw_move_value(scene, board, rect_inset(box, 0.06 * width), result);
  } else if (offer->sharers == 1 && !view->offers->has_covers) {
    draw_cell_value(view, box, is_taken, result);
  } else {
    draw_value(view, rect_centre(box), room, result, is_taken || offer->key_count > 1);
  }
}

static char *describe_cell(const SquaresView *view, int index) {
  g_autofree char *name = cell_name(squares_cell(view, index));
  char tile = view->tiling.tiles.cells[index];
  return tile == TILE_FIRST    ? g_strdup_printf(_("%s: first player"), name)
         : tile == TILE_SECOND ? g_strdup_printf(_("%s: second player"), name)
         : tile == TILE_EMPTY  ? g_strdup_printf(_("%s: empty"), name)
                               : g_strdup_printf(_("%s: neutral piece %c"), name, tile);
}

static char *describe_prospect(const SquaresView *view, int index, Prospect prospect,
                               gboolean with_value) {
  GString *text = g_string_new(NULL);
  g_autofree char *cell = describe_cell(view, index);
  g_string_append_printf(text, "%s\n", cell);
  g_string_append_printf(
      text, ngettext("%u move to choose from", "%u moves to choose from", prospect.count),
      prospect.count);
  if (with_value && result_is_known(best_of(view, prospect))) {
    g_autofree char *verdict = wording_verdict(view->board->line->game, best_of(view, prospect));
    g_string_append_printf(g_string_append_c(text, '\n'), _("After the best of them: %s"), verdict);
  }
  return g_string_free(text, FALSE);
}

/* A cell that the pick awaits makes the move if only one is left, and else joins the pick. */
static void draw_next_cell(const SquaresView *view, Pick pick, int index, Prospect prospect) {
  const Board *board = view->board;
  Scene *scene = view->grid.scene;
  Rect box = tiling_box(&view->tiling, index);
  gboolean is_move = prospect.count == 1 && (pick.count > 0 || !prospect.last->is_journey);
  gboolean has_value = board->solution && !has_spots(view, pick);
  gboolean is_taken = view->tiling.tiles.cells[index] != TILE_EMPTY ||
                      (is_move && prospect.last->move == board->preview);
  if (has_value)
    draw_cell_value(view, box, is_taken, best_of(view, prospect));
  else if (pick.count > 0 && !is_taken)
    scene_circle(scene, rect_centre(box), 0.11 * box.width, pen_fill(player_ghost(mover_of(view))));
  g_autofree char *name = cell_name(squares_cell(view, index));
  pick.cells[pick.count++] = index;
  pick.page = 0;
  if (is_move)
    board_move_target(scene, board, box, 0.05 * box.width, prospect.last->move, name);
  else
    board_choice_target(scene, board, box, 0.05 * box.width, pick_choice(pick),
                        describe_prospect(view, index, prospect, has_value), name);
}

/* It takes the pick back, begins another, or only tells what it holds. */
static void add_other_cell(const SquaresView *view, Pick pick, int index, Prospect afresh) {
  g_autofree char *name = cell_name(squares_cell(view, index));
  Scene *scene = view->grid.scene;
  Rect box = tiling_box(&view->tiling, index);
  double radius = 0.05 * box.width;
  if (pick_has(pick, index))
    board_choice_target(scene, view->board, box, radius, view->board->choice,
                        g_strdup_printf(_("%s: chosen"), name), NULL);
  else if (afresh.count > 0)
    board_choice_target(scene, view->board, box, radius, pick_choice((Pick){{index}, 1}),
                        describe_prospect(view, index, afresh, FALSE), name);
  else
    board_choice_target(scene, view->board, box, radius, TARGET_NONE, describe_cell(view, index),
                        NULL);
}

static void draw_cells(const SquaresView *view, Pick pick) {
  gboolean are_spots = has_spots(view, pick);
  g_autofree Prospect *next = list_prospects(view, pick, view->board->solution && !are_spots);
  g_autofree Prospect *afresh = list_prospects(view, (Pick){0}, FALSE);
  for (int i = 0; i < squares_count(view); i++) {
    if (!squares_show(view, i) || view->tiling.tiles.cells[i] == TILE_HOLE)
      continue;
    if (next[i].count == 0)
      add_other_cell(view, pick, i, afresh[i]);
    else if (!are_spots || view->offers->has_covers)
      draw_next_cell(view, pick, i, next[i]);
  }
}

void squares_light_pick(const SquaresView *view) {
  Pick pick = pick_of_choice(view->board->choice);
  if (!view->offers || pick.count == 0)
    return;
  g_autofree Prospect *next = list_prospects(view, pick, FALSE);
  for (int i = 0; i < squares_count(view); i++)
    if (squares_show(view, i) && (pick_has(pick, i) || next[i].count > 0))
      grid_light(&view->grid, tiling_box(&view->tiling, i),
                 next[i].count > 0 ? player_tint(mover_of(view)) : player_ghost(mover_of(view)));
}

static const char *prompt_of(const SquaresView *view, Pick pick) {
  const Offers *offers = view->offers;
  if (pick.count > 0)
    return offers->has_journeys ? _("Now click the cell that it goes to")
                                : _("Now click another cell of the move");
  if (offers->has_journeys)
    return _("Drag a piece, or click it and then a cell");
  if (!offers->has_covers)
    return _("Click a cell");
  return has_spots(view, pick) ? _("Click between the cells of a move")
                               : _("Click the cells of a move, one by one");
}

/* The moves that no further cell would tell: a pass, or one of several on the same cells. */
static GArray *list_buttons(const SquaresView *view, Pick pick) {
  GArray *moves = g_array_new(FALSE, FALSE, sizeof(Move));
  for (guint i = 0; i < view->offers->list->len; i++) {
    const Offer *offer = offers_at(view->offers, i);
    if ((offer->key_count == pick.count || pick.count == MOST_PICKED) &&
        pick_allows(pick, view->offers, offer))
      g_array_append_val(moves, offer->move);
  }
  return moves;
}

static void draw_bar(const SquaresView *view, Pick pick, Rect bar) {
  const Board *board = view->board;
  Scene *scene = view->grid.scene;
  g_autoptr(GArray) moves = list_buttons(view, pick);
  if (moves->len == 0) {
    TextStyle style = style_label(board);
    style.room = bar.width;
    if (view->offers->list->len > 0 && !board->marking)
      scene_text(scene, rect_centre(bar), style, prompt_of(view, pick));
    return;
  }
  guint pages = (moves->len + BUTTONS_IN_BAR - 1) / BUTTONS_IN_BAR;
  guint first = pick.page % pages * BUTTONS_IN_BAR, count = MIN(moves->len - first, BUTTONS_IN_BAR);
  double more = pages > 1 ? 1.6 * BAR_HEIGHT : 0;
  double pitch = MIN((bar.width - more) / MIN(moves->len, BUTTONS_IN_BAR), MOST_BUTTON_WIDTH);
  for (guint i = 0; i < count; i++) {
    Move move = g_array_index(moves, Move, first + i);
    Rect box = {bar.x + (bar.width - more - count * pitch) / 2 + i * pitch, bar.y, pitch,
                bar.height};
    Counter button = counter_of(board, move, board_move_name(move), NULL);
    draw_counter(scene, board, rect_inset(box, 3), 18, &button);
    counter_target(scene, board, rect_inset(box, 3), &button);
  }
  if (pages == 1)
    return;
  Rect box = rect_inset((Rect){rect_right(bar) - more, bar.y, more, bar.height}, 3);
  pick.page = (pick.page + 1) % pages;
  scene_box(scene, box, 6, pen_fill(INK_SHADE));
  scene_text(scene, rect_centre(box), (TextStyle){18, INK_TEXT, .align = ALIGN_CENTRE}, "…");
  board_choice_target(scene, board, box, 6, pick_choice(pick), g_strdup(_("More moves")), NULL);
}

/* Values that have no place on a printed board are listed under it. */
static void print_tray(const SquaresView *view) {
  Scene *scene = view->grid.scene;
  g_autoptr(GArray) moves = own_kept_moves(view->board->line->end);
  g_autoptr(Scene) part = scene_new(scene->face);
  Tray tray = {(int)moves->len, (const Move *)(gconstpointer)moves->data};
  part->frame = draw_tray(part, view->board, &tray, (Rect){0});
  Rect above = rect_union(scene->frame, scene_ink(scene));
  scene_place(scene, part,
              (Point){rect_centre(above).x - part->frame.width / 2, rect_bottom(above)}, 1);
}

void squares_draw_moves(const SquaresView *view) {
  const Board *board = view->board;
  Scene *scene = view->grid.scene;
  Pick pick = pick_of_choice(board->choice);
  if (!view->offers)
    return;
  g_autoptr(GArray) passes = list_buttons(view, (Pick){0});
  if (board->style.is_print && (!has_spots(view, pick) || passes->len > 0)) {
    print_tray(view);
    return;
  }
  if (!board->style.is_print)
    draw_cells(view, pick);
  for (guint i = 0; has_spots(view, pick) && i < view->offers->list->len; i++)
    if (is_in_sight(view, offers_at(view->offers, i)))
      draw_spot(view, offers_at(view->offers, i));
  if (!board->interactive)
    return;
  Rect cells = grid_box(&view->grid);
  Rect bar = rect_around((Point){rect_centre(cells).x, rect_bottom(scene->frame) + BAR_HEIGHT / 2},
                         MAX(cells.width, LEAST_BAR_WIDTH), BAR_HEIGHT);
  draw_bar(view, pick, bar);
  scene->frame = rect_union(scene->frame, rect_inset(bar, -1));
}
