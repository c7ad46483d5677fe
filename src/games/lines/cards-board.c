#include "games/lines/cards-board.h"

#include <string.h>

#include "base/i18n.h"
#include "figures/plates/plate.h"
#include "figures/taken-target.h"
#include "figures/verdict-mark.h"
#include "games/lines/disguises.h"

#define WIDTH 548.0
#define MARGIN 14.0
#define GAP 10.0
#define HAND_GAP 6.0
#define HAND_WIDTH ((WIDTH - MARGIN) / 2)
#define HAND_HEADING 40.0
#define HAND_HEIGHT 84.0
#define HAND_CAPTION 40.0

enum { TOP_ROW = 5 };

/* What differs between the two games. */
typedef struct {
  double card_width, card_height, type_size, hand_type_size;
  int hand_columns, hand_rows;
  gboolean has_indices; /* the small numbers in the corners of a playing card */
} Deck;

typedef struct {
  Scene *scene;
  const Board *board;
  const Deck *deck;
  char *names[DISGUISE_MOVES]; /* by move */
  gboolean is_won;
  Move triple[DISGUISE_TRIPLE];
} Drawing;

static gboolean is_winning(const Drawing *drawing, Move move) {
  const Move *triple = drawing->triple;
  return drawing->is_won && (move == triple[0] || move == triple[1] || move == triple[2]);
}

/* The place in a winning card's name of the letter that all three share, or NULL. */
static const char *common_letter(const Drawing *drawing, Move move) {
  for (const char *at = drawing->names[move]; *at; at = g_utf8_next_char(at)) {
    int holders = 0;
    for (int i = 0; i < DISGUISE_TRIPLE; i++)
      holders += g_utf8_strchr(drawing->names[drawing->triple[i]], -1, g_utf8_get_char(at)) != NULL;
    if (holders == DISGUISE_TRIPLE)
      return at;
  }
  return NULL;
}

int cards_rank(const Game *game, Move move) {
  g_autofree char *name = game_move_name(game, move, NOTATION_PLAIN);
  int rank = 0;
  for (Move other = 0; other < DISGUISE_MOVES; other++) {
    g_autofree char *other_name = game_move_name(game, other, NOTATION_PLAIN);
    rank += strcmp(other_name, name) < 0;
  }
  return rank;
}

/* Five above four, so that the cards do not lie in columns. */
static Rect table_box(const Deck *deck, int rank) {
  int row = rank / TOP_ROW, in_row = row ? DISGUISE_MOVES - TOP_ROW : TOP_ROW;
  double pitch = deck->card_width + GAP, left = (WIDTH - in_row * pitch + GAP) / 2;
  return (Rect){left + rank % TOP_ROW * pitch, MARGIN + row * (deck->card_height + GAP),
                deck->card_width, deck->card_height};
}

static void draw_table_card(const Drawing *drawing, Rect box, Move move) {
  Scene *scene = drawing->scene;
  const Board *board = drawing->board;
  const char *name = drawing->names[move];
  Player holder = PLAYER_FIRST, mover = board->line->end->to_move;
  Point centre = rect_centre(box);
  TextStyle style = {drawing->deck->type_size, INK_FAINT, WEIGHT_MEDIUM, ALIGN_CENTRE,
                     .room = box.width - 12};
  scene_name_place(scene, box, name);
  if (disguise_holder(board->line->end, move, &holder)) {
    scene_box(scene, box, 10, (Pen){.stroke = INK_FAINT, .width = 1.2, .dashed = TRUE});
    scene_text(scene, centre, style, name);
    taken_target(scene, board, box, name, NULL, holder);
    return;
  }
  gboolean previewed = move == board->preview, is_open = !position_is_over(board->line->end);
  style.ink = previewed ? player_ink(mover) : INK_TEXT;
  scene_box(scene, (Rect){box.x, box.y + 3, box.width, box.height}, 10, pen_fill(INK_SHADE));
  scene_box(scene, box, 10,
            (Pen){INK_PAPER, previewed ? style.ink : INK_FAINT, previewed ? 2.4 : 1.5});
  if (board->solution && is_open) {
    draw_result_pill(scene, rect_around((Point){centre.x, rect_bottom(box) - 23}, 64, 26),
                     board->line->game, board_result_of(board, move), board->solving);
    centre.y -= drawing->deck->has_indices ? 10 : 15;
  }
  scene_text(scene, centre, style, name);
  if (drawing->deck->has_indices) {
    TextStyle index = {15, INK_MUTED, WEIGHT_MEDIUM, ALIGN_CENTRE};
    scene_text(scene, (Point){box.x + 14, box.y + 17}, index, name);
    if (!board->solution || !is_open)
      scene_text(scene, (Point){rect_right(box) - 14, rect_bottom(box) - 17}, index, name);
  }
  if (is_open)
    board_move_target(scene, board, box, 10, move, name);
}

/* Sets a word in three pieces, with one letter on a ground of `ink`. */
static void draw_lit_word(Scene *scene, Point centre, TextStyle style, const char *word,
                          const char *lit) {
  const double padding = 2.5;
  g_autofree char *before = g_strndup(word, (gsize)(lit - word));
  g_autofree char *letter = g_utf8_substring(lit, 0, 1);
  style.size *= MIN((style.room - 3 * padding) / text_width(scene->face, style, word), 1);
  style.align = ALIGN_LEFT;
  double left = centre.x - text_width(scene->face, style, word) / 2 - padding;
  double start = left + text_width(scene->face, style, before) + padding;
  double width = text_width(scene->face, style, letter);
  scene_text(scene, (Point){left, centre.y}, style, before);
  scene_text(scene, (Point){start + width + padding, centre.y}, style, g_utf8_next_char(lit));
  scene_box(scene, rect_around((Point){start + width / 2, centre.y}, width + 3, 1.3 * style.size),
            3, pen_fill(style.ink));
  style.ink = INK_PAPER;
  scene_text(scene, (Point){start, centre.y}, style, letter);
}

static void draw_hand_card(const Drawing *drawing, Rect box, Move move, Player player) {
  const Board *board = drawing->board;
  gboolean is_ghost = move == board->preview, is_lit = is_winning(drawing, move);
  Ink ink = is_ghost ? player_ghost(player) : player_ink(player);
  TextStyle style = {drawing->deck->hand_type_size, ink, WEIGHT_MEDIUM, ALIGN_CENTRE,
                     .room = box.width - 8};
  const char *letter = is_lit ? common_letter(drawing, move) : NULL;
  Pen pen = {is_ghost ? INK_NONE : INK_PAPER, player_ghost(player), 1.4, is_ghost};
  if (is_lit)
    pen = (Pen){letter ? player_tint(player) : ink, ink, 2.2};
  if (is_lit && !letter)
    style.ink = INK_PAPER;
  scene_box(drawing->scene, box, 7, pen);
  if (letter)
    draw_lit_word(drawing->scene, rect_centre(box), style, drawing->names[move], letter);
  else
    scene_text(drawing->scene, rect_centre(box), style, drawing->names[move]);
  if (move == line_last_move(board->line))
    scene_circle(drawing->scene, (Point){rect_right(box) - 7, box.y + 7}, 2.6, pen_fill(style.ink));
}

/* The cards of a player in the order of taking, and then the one in preview. */
static int list_hand(const Board *board, Player player, Move *cards) {
  g_autoptr(GArray) placements = line_placements(board->line);
  int count = 0;
  for (guint i = 0; i < placements->len; i++)
    if (g_array_index(placements, Placement, i).player == player)
      cards[count++] = g_array_index(placements, Placement, i).move;
  if (board->preview != MOVE_NONE && board->line->end->to_move == player)
    cards[count++] = board->preview;
  return count;
}

static void draw_hand(const Drawing *drawing, Rect panel, Player player) {
  Scene *scene = drawing->scene;
  const Position *position = drawing->board->line->end;
  Result outcome = position_outcome(position);
  gboolean has_won = outcome.winner == winner_of(player);
  gboolean is_active = has_won || (!result_is_known(outcome) && position->to_move == player);
  Ink ink = player_ink(player);
  scene_box(scene, panel, 14, (Pen){INK_PAPER, is_active ? ink : INK_RULE, is_active ? 2 : 1.2});
  scene_text(scene, (Point){panel.x + MARGIN, panel.y + 22},
             (TextStyle){16, ink, WEIGHT_BOLD, .room = panel.width - 2 * MARGIN},
             player == PLAYER_FIRST ? _("First player’s hand") : _("Second player’s hand"));

  Move cards[DISGUISE_MOVES];
  int count = list_hand(drawing->board, player, cards), rows = drawing->deck->hand_rows;
  /* A set-up position may give one player more cards than play can. */
  int columns = MAX(drawing->deck->hand_columns, (count + rows - 1) / rows);
  Point pitch = {(panel.width - 2 * MARGIN + HAND_GAP) / columns, (HAND_HEIGHT + HAND_GAP) / rows};
  for (int i = 0; i < MAX(count, player == PLAYER_FIRST ? 5 : 4); i++) {
    int column = i % columns, row = i / columns;
    Rect box = {panel.x + MARGIN + column * pitch.x, panel.y + HAND_HEADING + row * pitch.y,
                pitch.x - HAND_GAP, pitch.y - HAND_GAP};
    if (rows == 1)
      box = (Rect){box.x, box.y + 6, box.width, box.height - 12};
    if (i < count)
      draw_hand_card(drawing, box, cards[i], player);
    else
      scene_box(scene, box, 7, pen_fill(INK_SHADE));
  }
  if (has_won && drawing->is_won) {
    g_autofree char *caption = cards_describe_win(position);
    scene_text(scene, (Point){rect_centre(panel).x, rect_bottom(panel) + HAND_CAPTION / 2 + 2},
               (TextStyle){22, ink, WEIGHT_BOLD, ALIGN_CENTRE, .room = panel.width - MARGIN},
               caption);
  }
}

static void draw_deck(Scene *scene, const Board *board, const Deck *deck) {
  Drawing drawing = {scene, board, deck};
  Move by_rank[DISGUISE_MOVES] = {0};
  drawing.is_won = disguise_winning_triple(board->line->end, drawing.triple);
  for (Move move = 0; move < DISGUISE_MOVES; move++)
    drawing.names[move] = game_move_name(board->line->game, move, NOTATION_PLAIN);
  for (Move move = 0; move < DISGUISE_MOVES; move++)
    by_rank[cards_rank(board->line->game, move)] = move;

  Rect table = {0, 0, WIDTH, 2 * (deck->card_height + MARGIN) + GAP + 2};
  scene_box(scene, table, 18, pen_fill(INK_SHADE));
  for (int rank = 0; rank < DISGUISE_MOVES; rank++)
    draw_table_card(&drawing, table_box(deck, rank), by_rank[rank]);
  Rect panel = {0, table.height + MARGIN, HAND_WIDTH, HAND_HEADING + HAND_HEIGHT + MARGIN};
  draw_hand(&drawing, panel, PLAYER_FIRST);
  panel.x = WIDTH - HAND_WIDTH;
  draw_hand(&drawing, panel, PLAYER_SECOND);
  scene->frame = rect_inset((Rect){0, 0, WIDTH, rect_bottom(panel) + HAND_CAPTION - 6}, -6);
  for (Move move = 0; move < DISGUISE_MOVES; move++)
    g_free(drawing.names[move]);
}

static char *describe_sum(const Drawing *drawing) {
  int a = disguise_number(drawing->triple[0]), b = disguise_number(drawing->triple[1]);
  int c = disguise_number(drawing->triple[2]), sum = a + b + c;
  int least = MIN(a, MIN(b, c)), most = MAX(a, MAX(b, c));
  return g_strdup_printf("%d + %d + %d = %d", least, sum - least - most, most, sum);
}

static char *describe_letter(const Drawing *drawing) {
  g_autofree char *letter = g_utf8_substring(common_letter(drawing, drawing->triple[0]), 0, 1);
  return g_strdup_printf(_("Three words with “%s”"), letter);
}

char *cards_describe_win(const Position *position) {
  Drawing drawing = {0};
  if (!disguise_winning_triple(position, drawing.triple))
    return NULL;
  if (position->game->rules == &fifteen_rules)
    return describe_sum(&drawing);
  for (int i = 0; i < DISGUISE_TRIPLE; i++)
    drawing.names[drawing.triple[i]] =
        game_move_name(position->game, drawing.triple[i], NOTATION_PLAIN);
  char *text = describe_letter(&drawing);
  for (int i = 0; i < DISGUISE_TRIPLE; i++)
    g_free(drawing.names[drawing.triple[i]]);
  return text;
}

static void draw_fifteen(Scene *scene, const Board *board) {
  static const Deck deck = {96, 130, 54, 30, 5, 1, TRUE};
  draw_deck(scene, board, &deck);
}

static void draw_words(Scene *scene, const Board *board) {
  static const Deck deck = {96, 96, 24, 18, 3, 2, FALSE};
  draw_deck(scene, board, &deck);
}

const BoardFigure fifteen_figure = {draw_fifteen, .print = print_fifteen};
const BoardFigure words_figure = {draw_words, .print = print_words};
