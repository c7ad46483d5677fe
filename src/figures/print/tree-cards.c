#include "figures/print/tree-cards.h"

#include <math.h>

#include "analysis/wording.h"
#include "base/i18n.h"
#include "figures/area.h"
#include "figures/print/print-board.h"
#include "figures/verdict-mark.h"

#define NAME_SIZE 8.5
#define RESULT_SIZE 7.5
#define LEADING 10.0
#define SYMBOL_SIZE 5.0
#define SYMBOL_ROOM 7.0
#define BOARD_GAP 2.0
#define WORD_GAP 4.0
#define NARROWEST_RUN 62.0
#define WIDEST_RUN_ON_ONE_LINE 40.0

#define SMALLEST_BOARD (12 * POINTS_PER_MM)
#define CELL_WIDTH (3.4 * POINTS_PER_MM)
#define ROAMING_CELL_WIDTH (2.5 * POINTS_PER_MM)
#define SMALLEST_ROAMING_BOARD (18 * POINTS_PER_MM)
#define COORDINATES_WIDTH (6 * POINTS_PER_MM)
#define NAMED_BOARD (30 * POINTS_PER_MM)
#define BOARD_WITHOUT_CELLS (16 * POINTS_PER_MM)

typedef struct {
  const GameTree *tree;
  const PrintJob *job;
  const PrintOptions *options;
  double board_width;
  Area area;
} Dealer;

/* All boards that pan show the same cells: those around the stones of every line's end. */
static Area common_area(const GameTree *tree, const PrintJob *job) {
  Area area = {0};
  for (guint i = 0; job->figure->crop && i < tree->nodes->len; i++) {
    if (game_tree_node(tree, i)->n_children > 0)
      continue;
    g_autoptr(Line) line = game_tree_line(tree, i);
    Board board = board_of(line);
    Area own = job->figure->crop(&board, 1);
    area = area.columns ? area_union(area, own) : own;
  }
  return area;
}

double tree_board_width(const GameTree *tree, const PrintJob *job) {
  const Game *game = tree->start->game;
  if (job->figure->crop)
    return fmax(SMALLEST_ROAMING_BOARD, common_area(tree, job).columns * ROAMING_CELL_WIDTH);
  if (game->width == 0 || game->disguises)
    return BOARD_WITHOUT_CELLS;
  return MAX(SMALLEST_BOARD, game->width * CELL_WIDTH);
}

/* On a board that pans, the root alone names the cells, and is larger for that. */
static Scene *draw_board(const Dealer *dealer, guint index) {
  g_autoptr(Line) line = game_tree_line(dealer->tree, index);
  Board board = print_board_of(line, NULL, NULL, dealer->options);
  double width = dealer->board_width;
  board.area = dealer->area;
  board.layers.coordinates = board.layers.coordinates && index == 0 && board.area.columns > 0;
  if (board.layers.coordinates)
    width = fmin(fmax(width + COORDINATES_WIDTH, NAMED_BOARD), print_width(dealer->options) - 2);
  return print_board_draw(dealer->job->figure, &board, dealer->options->mono, width, NULL);
}

/* Whether the node's position has stood before, in the figure or on the way to it. */
static gboolean is_repeat(const GameTree *tree, const GameTreeNode *node) {
  if (!tree->start->game->may_repeat)
    return FALSE;
  g_autoptr(Line) line = game_tree_line(tree, (guint)(node - game_tree_node(tree, 0)));
  g_autoptr(Position) position = position_copy(line->start);
  for (guint i = 0; i < line->moves->len; i++) {
    if (position_equal(position, node->position))
      return TRUE;
    position_play(position, line_move(line, i));
  }
  return FALSE;
}

static char *name_moves(const Dealer *dealer, const GameTreeNode *node) {
  const GameTreeNode *parent = game_tree_node(dealer->tree, node->parent);
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < node->moves->len; i++) {
    Move move = g_array_index(node->moves, Move, i);
    g_string_append(text, i ? ", " : "");
    if (move == MOVE_ANY_OTHER) {
      g_string_append(text, i == 0 && parent->n_children > 1 ? C_("move of a proof", "other")
                                                             : C_("move of a proof", "any"));
      continue;
    }
    g_autofree char *name = game_move_name(dealer->tree->start->game, move, NOTATION_UNICODE);
    g_string_append(text, name);
  }
  g_string_append(
      text, node->is_mistake && dealer->options->results ? judgement_mark(JUDGEMENT_MISTAKE) : "");
  g_string_append(text, node->is_cut ? "…" : "");
  if (node->moves->len > 0 && is_repeat(dealer->tree, node))
    g_string_append_printf(text, " (%s)", C_("a position in a tree", "repeats"));
  return g_string_free(text, FALSE);
}

/* Without a board, the root is named by the move that led to it. */
static char *name_root(const GameTree *tree) {
  Move last = line_last_move(tree->start);
  return last == MOVE_NONE ? g_strdup(C_("root of a tree", "start"))
                           : game_move_name(tree->start->game, last, NOTATION_UNICODE);
}

static Scene *piece_new(Typeface face) {
  Scene *piece = scene_new(face);
  piece->frame = (Rect){0};
  return piece;
}

static Scene *draw_names(const Dealer *dealer, const char *names, double width, Align align) {
  Scene *piece = piece_new(dealer->options->face);
  TextStyle style = {NAME_SIZE, INK_TEXT, .align = align};
  g_auto(GStrv) lines = text_wrap(piece->face, style, names, MAX(width, NARROWEST_RUN));
  for (guint i = 0; *names && lines[i]; i++) {
    scene_text(piece, (Point){0, (i + 0.45) * LEADING}, style, lines[i]);
    piece->frame.width = fmax(piece->frame.width, text_width(piece->face, style, lines[i]));
    piece->frame.height += LEADING;
  }
  piece->frame.x = align == ALIGN_CENTRE ? -piece->frame.width / 2 : 0;
  return piece;
}

static Scene *draw_result(const Dealer *dealer, Result result) {
  /* Translators: under a board that is 12 mm wide, so as short as can be. */
  static const char *const words[] = {NC_("tree", "unknown"), NC_("tree", "first wins"),
                                      NC_("tree", "second wins"), NC_("tree", "draw")};
  Scene *piece = piece_new(dealer->options->face);
  gboolean is_known = result_is_known(result), is_won = is_known && result.winner != WINNER_DRAW;
  gboolean has_symbol = is_won && result.has_margin;
  TextStyle style = {RESULT_SIZE,
                     is_won     ? winner_ink(result.winner)
                     : is_known ? INK_TEXT
                                : INK_MUTED,
                     .italic = !is_known};
  g_autofree char *text = has_symbol ? wording_amount(dealer->tree->start->game, result)
                                     : wording_win(dealer->tree->start->game, result.winner,
                                                   i18n_text_in("tree", words[result.winner]));
  Point at = {has_symbol ? SYMBOL_ROOM : 0, 0.48 * LEADING};
  if (has_symbol)
    draw_winner_symbol(piece, (Point){SYMBOL_SIZE / 2, at.y}, SYMBOL_SIZE, result.winner, FALSE);
  scene_text(piece, at, style, text);
  piece->frame = (Rect){0, 0, at.x + text_width(piece->face, style, text), LEADING};
  return piece;
}

/* Where a strategy is silent, that matters more than the value. */
static Scene *draw_footing(const Dealer *dealer, const GameTreeNode *node) {
  if (!node->is_silent && dealer->options->results)
    return draw_result(dealer, node->result);
  Scene *piece = piece_new(dealer->options->face);
  if (node->is_silent) {
    TextStyle style = {RESULT_SIZE, INK_FAILURE, .italic = TRUE};
    scene_text(piece, (Point){0, 0.48 * LEADING}, style, _("no advice"));
    piece->frame = (Rect){0, 0, text_width(piece->face, style, _("no advice")), LEADING};
  }
  return piece;
}

static void add_below(Scene *card, const Scene *piece, double gap) {
  gap = card->frame.height > 0 && piece->frame.height > 0 ? gap : 0;
  scene_place(card, piece, (Point){-piece->frame.width / 2, card->frame.height + gap}, 1);
  card->frame.width = MAX(card->frame.width, piece->frame.width);
  card->frame.height += gap + piece->frame.height;
  card->frame.x = -card->frame.width / 2;
}

static Scene *draw_card(const Dealer *dealer, guint index, CardStyle style) {
  const GameTreeNode *node = game_tree_node(dealer->tree, index);
  g_autofree char *names =
      index == 0 && style != CARDS_BOARDS ? name_root(dealer->tree) : name_moves(dealer, node);
  g_autoptr(Scene) result = draw_footing(dealer, node);
  if (style == CARDS_ON_ONE_LINE &&
      (node->moves->len < 2 ||
       text_width(result->face, (TextStyle){NAME_SIZE}, names) <= WIDEST_RUN_ON_ONE_LINE)) {
    Scene *card = draw_names(dealer, names, G_MAXSHORT, ALIGN_LEFT);
    scene_place(card, result, (Point){card->frame.width + WORD_GAP, 0}, 1);
    card->frame.width += result->frame.width > 0 ? WORD_GAP + result->frame.width : 0;
    return card;
  }
  Scene *card = piece_new(dealer->options->face);
  g_autoptr(Scene) heading =
      draw_names(dealer, names, style == CARDS_BOARDS ? dealer->board_width : 0, ALIGN_CENTRE);
  add_below(card, heading, 0);
  if (style == CARDS_BOARDS) {
    g_autoptr(Scene) board = draw_board(dealer, index);
    add_below(card, board, BOARD_GAP);
  }
  add_below(card, result, style == CARDS_BOARDS ? BOARD_GAP : 0);
  return card;
}

static void card_clear(gpointer card) {
  scene_free(((TreeCard *)card)->card);
}

GArray *tree_cards(const GameTree *tree, const PrintJob *job, const PrintOptions *options,
                   CardStyle style) {
  Dealer dealer = {tree, job, options,
                   fmin(tree_board_width(tree, job), print_width(options) - TREE_REFERENCE_ROOM),
                   common_area(tree, job)};
  GArray *cards = g_array_sized_new(FALSE, FALSE, sizeof(TreeCard), tree->nodes->len);
  g_array_set_clear_func(cards, card_clear);
  for (guint i = 0; i < tree->nodes->len; i++) {
    const GameTreeNode *node = game_tree_node(tree, i);
    TreeCard card = {draw_card(&dealer, i, style), node->first_child, node->n_children,
                     node->is_best && (options->results || tree->is_strategy)};
    g_array_append_val(cards, card);
  }
  return cards;
}
