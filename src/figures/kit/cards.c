#include "figures/kit/cards.h"

#include "base/i18n.h"
#include "figures/style.h"
#include "figures/verdict-mark.h"

/* In points: the least widths of print with hands, and with capitals and notes. */
#define LEAST_NUMBER_HANDS 104.0
#define LEAST_WORD_HANDS 170.0
#define LEAST_CAPITALS 56.0

/* Never three in a row, which would look like a line of tic-tac-toe. */
enum { IN_ROW = 5, IN_NARROW_ROW = 2 };

typedef struct {
  Scene *scene;
  const Board *board;
  const Deck *deck;
  gboolean has_hands;
  double margin; /* inside the table and a hand */
} Drawing;

static void draw_table_card(const Drawing *drawing, Rect box, double size, Counter card) {
  Scene *scene = drawing->scene;
  const Board *board = drawing->board;
  scene_name_place(scene, box, card.name);
  counter_target(scene, board, box, &card);
  if (drawing->has_hands && card.state == COUNTER_TAKEN)
    card = (Counter){card.name, .state = COUNTER_GONE, .turn = card.turn,
                     .is_numbered = card.is_numbered};
  g_autofree char *narrow = g_utf8_strdown(card.name, -1);
  if (board->style.width < LEAST_CAPITALS) {
    card.name = narrow;
    card.letter = NULL;
    card.has_value = card.is_numbered = FALSE;
  }
  gboolean is_raised = !board->style.is_print && card.state == COUNTER_FREE;
  if (is_raised)
    scene_box(scene, (Rect){box.x, box.y + 3, box.width, box.height}, 10, pen_fill(INK_SHADE));
  draw_counter(scene, board, box, size, &card);
  if (!is_raised || drawing->deck->are_words)
    return;
  TextStyle index = style_label(board);
  scene_text(scene, (Point){box.x + 14, box.y + 17}, index, card.name);
  if (!card.has_value)
    scene_text(scene, (Point){rect_right(box) - 14, rect_bottom(box) - 17}, index, card.name);
}

/* A short last row is centred, so that the cards do not lie in columns. Returns the bottom. */
static double draw_table(const Drawing *drawing) {
  const Deck *deck = drawing->deck;
  const BoardStyle *style = &drawing->board->style;
  gboolean are_strips = deck->are_words && !drawing->has_hands;
  int in_row = are_strips ? IN_NARROW_ROW : IN_ROW, rows = (deck->count + in_row - 1) / in_row;
  double margin = style->is_print ? 0 : drawing->margin, gap = 0.018 * style->width + 0.4;
  double pitch = (style->width - 2 * margin + gap) / in_row, width = pitch - gap;
  double size = (are_strips ? 0.16 : deck->are_words ? 0.25 : 0.56) * width;
  size = MAX(style_temper(drawing->board, size), PRINT_SMALL_TYPE);
  double height = (deck->are_words ? 1 : 1.35) * width;
  if (style->is_print)
    height = are_strips                      ? MAX(1.3 * size, 0.3 * width)
             : style->width < LEAST_CAPITALS ? 1.6 * size
                                             : MAX(1.3 * size + 1.6 * style->type, 0.7 * height);
  Rect table = {0, 0, style->width, rows * (height + gap) - gap + 2 * margin};
  if (!style->is_print)
    scene_box(drawing->scene, table, 18, pen_fill(INK_SHADE));
  for (int i = 0; i < deck->count; i++) {
    int row = i / in_row, missing = MAX((row + 1) * in_row - deck->count, 0);
    Rect box = {margin + (i % in_row + missing / 2.0) * pitch, margin + row * (height + gap), width,
                height};
    draw_table_card(drawing, box, size, deck->cards[i]);
  }
  return table.height;
}

static int compare_turns(gconstpointer a, gconstpointer b) {
  return (int)((const Counter *)a)->turn - (int)((const Counter *)b)->turn;
}

/* The cards of a player in the order of taking, and then the one in preview. */
static GArray *list_hand(const Drawing *drawing, Player player) {
  GArray *hand = g_array_new(FALSE, FALSE, sizeof(Counter));
  for (int i = 0; i < drawing->deck->count; i++) {
    Counter card = drawing->deck->cards[i];
    card.is_numbered = FALSE;
    if (card.move == drawing->board->preview && drawing->board->line->end->to_move == player)
      card = (Counter){card.name, card.move, COUNTER_PREVIEWED, player, .turn = G_MAXINT};
    if (card.state != COUNTER_FREE && card.owner == player)
      g_array_append_val(hand, card);
  }
  g_array_sort(hand, compare_turns);
  return hand;
}

static const char *hand_heading(const Board *board, Player player) {
  if (board->style.is_print)
    return player == PLAYER_FIRST ? C_("hand", "First") : C_("hand", "Second");
  return player == PLAYER_FIRST ? _("First player’s hand") : _("Second player’s hand");
}

/* Returns its panel. */
static Rect draw_hand(const Drawing *drawing, double top, Player player) {
  const Board *board = drawing->board;
  const Deck *deck = drawing->deck;
  const Position *position = board->line->end;
  gboolean is_print = board->style.is_print;
  g_autoptr(GArray) hand = list_hand(drawing, player);
  int count = (int)hand->len, dealt = (deck->count + (player == PLAYER_FIRST)) / 2;
  /* A position that is set up may give one player more cards than play can. */
  int rows = deck->are_words ? 2 : 1;
  int columns = (MAX(count, (deck->count + 1) / 2) + rows - 1) / rows;
  double margin = drawing->margin, gap = 0.43 * margin, type = board->style.type;
  double width = (board->style.width - margin) / 2, heading = margin + 1.6 * type;
  double size = MAX(style_temper(board, (deck->are_words ? 1.3 : 2.15) * margin), 6.5);
  Point pitch = {(width - 2 * margin + gap) / columns, (is_print ? 1.7 : 2.3) * size + gap};
  Rect panel = {player == PLAYER_FIRST ? 0 : width + margin, top, width,
                heading + rows * pitch.y - gap + margin};

  Result outcome = position_outcome(position);
  gboolean is_active = !is_print && (result_is_known(outcome) ? outcome.winner == winner_of(player)
                                                              : position->to_move == player);
  scene_box(drawing->scene, panel, margin,
            is_active ? (Pen){INK_PAPER, player_ink(player), 2}
                      : (Pen){INK_PAPER, style_hairline(board).stroke, board->style.hairline});
  scene_text(drawing->scene, (Point){panel.x + margin, top + 0.55 * heading},
             (TextStyle){1.07 * type, player_ink(player), is_print ? WEIGHT_REGULAR : WEIGHT_BOLD,
                         .italic = is_print, .room = width - 2 * margin},
             hand_heading(board, player));
  for (int i = 0; i < MAX(count, is_print ? 0 : dealt); i++) {
    int column = i % columns, row = i / columns;
    Rect box = {panel.x + margin + column * pitch.x, top + heading + row * pitch.y, pitch.x - gap,
                pitch.y - gap};
    if (i < count)
      draw_counter(drawing->scene, board, box, size, &g_array_index(hand, Counter, i));
    else
      scene_box(drawing->scene, box, 7, pen_fill(INK_SHADE));
  }
  return panel;
}

void draw_deck(Scene *scene, const Board *board, const Deck *deck) {
  const BoardStyle *style = &board->style;
  Drawing drawing = {scene, board, deck,
                     style->width >= (deck->are_words ? LEAST_WORD_HANDS : LEAST_NUMBER_HANDS),
                     0.025 * style->width};
  Winner winner = position_outcome(board->line->end).winner;
  Rect frame = {0, 0, style->width, draw_table(&drawing)}, captioned = frame;
  for (Player player = PLAYER_FIRST; drawing.has_hands && player <= PLAYER_SECOND; player++) {
    Rect panel = draw_hand(&drawing, frame.height + drawing.margin, player);
    if (player == PLAYER_FIRST || winner == WINNER_SECOND)
      captioned = panel;
  }
  frame.height = rect_bottom(captioned);
  double size = (style->is_print ? 1.1 : 1.45) * style->type;
  if (deck->caption && style->width >= LEAST_NUMBER_HANDS)
    scene_text(scene, (Point){rect_centre(captioned).x, frame.height + size},
               (TextStyle){size, winner_ink(winner), style->is_print ? WEIGHT_REGULAR : WEIGHT_BOLD,
                           ALIGN_CENTRE, .room = captioned.width},
               deck->caption);
  if (!style->is_print)
    frame = rect_inset((Rect){0, 0, frame.width, frame.height + 1.55 * size}, -6);
  scene->frame = frame;
}
