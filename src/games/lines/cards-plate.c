/* A card keeps its place along one axis, and a player who takes it draws it aside along the other:
 * numbers up and down, words left and right. Where that has no room, the cards are tiles that show
 * their holders by their faces, and in the least room two lists. */
#include "base/i18n.h"
#include "figures/plates/plate.h"
#include "figures/verdict-mark.h"
#include "games/lines/cards-board.h"
#include "games/lines/disguises.h"

#define LEAST_BANDS_WIDTH 104.0
#define LEAST_TILES_WIDTH 56.0

/* Never three in a row, which would look like a line of tic-tac-toe. */
enum { NUMBERS_IN_ROW = 5, WORDS_IN_ROW = 2, LEAST_ACCOUNT_ROWS = 2 };

typedef struct {
  char *name;
  gboolean is_taken, is_winning;
  Piece piece;
} Card;

typedef struct {
  const Plate *plate;
  Card cards[DISGUISE_MOVES]; /* by rank */
  gboolean are_words;
} Deck;

static void deck_clear(Deck *deck) {
  for (int rank = 0; rank < DISGUISE_MOVES; rank++)
    g_free(deck->cards[rank].name);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Deck, deck_clear)

static Deck deal(const Plate *plate, gboolean are_words) {
  const Line *line = plate->board->line;
  Deck deck = {plate, .are_words = are_words};
  Card *by_move[DISGUISE_MOVES];
  for (Move move = 0; move < DISGUISE_MOVES; move++) {
    by_move[move] = &deck.cards[cards_rank(line->game, move)];
    *by_move[move] = (Card){game_move_name(line->game, move, NOTATION_PLAIN), .piece.move = move};
  }
  g_autoptr(GArray) pieces = plate_pieces(plate);
  for (guint i = 0; i < pieces->len; i++) {
    Piece piece = g_array_index(pieces, Piece, i);
    by_move[piece.move]->piece = piece;
    by_move[piece.move]->is_taken = TRUE;
  }
  Move triple[DISGUISE_TRIPLE];
  if (plate->board->layers.winning_line && disguise_winning_triple(line->end, triple))
    for (int i = 0; i < DISGUISE_TRIPLE; i++)
      by_move[triple[i]]->is_winning = TRUE;
  return deck;
}

static void draw_name(const Plate *plate, const Card *card, Point at, TextStyle style) {
  scene_text(plate->scene, at, style, card->name);
  if (!card->is_winning)
    return;
  double half = MIN(text_width(plate->scene->face, style, card->name), style.room) / 2;
  double y = at.y + 0.55 * style.size;
  scene_line(plate->scene, (Point){at.x - half, y}, (Point){at.x + half, y},
             pen_line(style.ink, MAX(0.07 * style.size, 0.5)));
}

/* The card lies `gap` inside its slot. */
static void draw_card(const Deck *deck, const Card *card, Rect slot, double gap, double size) {
  const Plate *plate = deck->plate;
  Rect box = rect_inset(slot, gap);
  double radius = 0.12 * MIN(box.width, box.height);
  Point at = rect_centre(box);
  TextStyle style = {size, INK_TEXT, .align = ALIGN_CENTRE, .room = 0.88 * box.width};
  Pen pen = {INK_PAPER, INK_MUTED, plate->hairline};
  if (card->is_taken) {
    pen = plate_token_pen(plate, card->piece.player);
    pen.width *= 1.2;
    style.ink = plate_token_ink(card->piece.player);
    style.weight = WEIGHT_BOLD;
  }
  scene_box(plate->scene, box, radius, pen);
  if (card->piece.is_last)
    plate_corner(plate, rect_inset(box, 0.6 * pen.width + 0.3 * radius), style.ink);
  if (!card->is_taken && plate_has_values(plate)) {
    TextStyle value = plate_label(plate);
    Point where = {at.x, at.y + 0.27 * box.height};
    value.room = 0.94 * box.width;
    if (box.width > 2 * box.height) {
      where = (Point){box.x + 0.81 * box.width, at.y};
      at.x -= 0.17 * box.width;
      style.room = 0.6 * box.width;
      value.room = 0.32 * box.width;
    } else {
      at.y -= 0.16 * box.height;
    }
    plate_value(plate, where, value, board_result_of(plate->board, card->piece.move));
  }
  draw_name(plate, card, at, style);
  scene_name_place(plate->scene, slot, card->name);
}

static void draw_tiles(const Deck *deck) {
  const Plate *plate = deck->plate;
  int in_row = deck->are_words ? WORDS_IN_ROW : NUMBERS_IN_ROW;
  int rows = (DISGUISE_MOVES + in_row - 1) / in_row;
  double width = plate->width / in_row, height = (deck->are_words ? 0.36 : 1.4) * width;
  for (int rank = 0; rank < DISGUISE_MOVES; rank++) {
    int column = rank % in_row, row = rank / in_row;
    double indent = row + 1 == rows ? width / 2 : 0;
    draw_card(deck, &deck->cards[rank],
              (Rect){indent + column * width, row * height, width, height},
              0.08 * MIN(width, height) + 0.2, MAX((deck->are_words ? 0.18 : 0.55) * width, 6.5));
  }
  plate->scene->frame = (Rect){0, 0, plate->width, rows * height};
}

/* The two hands on either side of a rule, headed I and II. */
static void draw_account(const Deck *deck) {
  const Plate *plate = deck->plate;
  double step = 1.2 * plate->type, half = plate->width / 2;
  int counts[2] = {0};
  for (int rank = 0; rank < DISGUISE_MOVES; rank++) {
    const Card *card = &deck->cards[rank];
    if (!card->is_taken)
      continue;
    Player player = card->piece.player;
    Rect slot = {player == PLAYER_FIRST ? 0 : half, 1 + step * counts[player]++, half, step};
    if (card->piece.is_last)
      scene_box(plate->scene, slot, 0, pen_fill(plate_shade(plate, player)));
    /* Capitals are too wide. */
    g_autofree char *word = g_utf8_strdown(card->name, -1);
    draw_name(
        plate, &(Card){word, .is_winning = card->is_winning}, rect_centre(slot),
        (TextStyle){plate->type, player_ink(player), .align = ALIGN_CENTRE, .room = half - 0.5});
    scene_name_place(plate->scene, slot, card->name);
  }
  double height = 1 + step * MAX(LEAST_ACCOUNT_ROWS, MAX(counts[0], counts[1]));
  Pen pen = pen_line(INK_TEXT, plate->hairline);
  scene_line(plate->scene, (Point){0, 0}, (Point){plate->width, 0}, pen);
  scene_line(plate->scene, (Point){half, -step}, (Point){half, height}, pen);
  for (Player player = PLAYER_FIRST; player <= PLAYER_SECOND; player++)
    scene_text(plate->scene, (Point){(player + 0.5) * half, -0.55 * step},
               (TextStyle){plate->type, player_ink(player), WEIGHT_BOLD, ALIGN_CENTRE},
               player == PLAYER_FIRST ? "I" : "II");
  plate->scene->frame = (Rect){0, 0, plate->width, height};
}

/* `home` is the card's place on the table, and `aside` leads from there to the second player. */
static void draw_in_band(const Deck *deck, const Card *card, Rect home, Point aside) {
  const Plate *plate = deck->plate;
  double way = !card->is_taken ? 0 : card->piece.player == PLAYER_FIRST ? -1 : 1;
  Rect slot = {home.x + way * aside.x, home.y + way * aside.y, home.width, home.height};
  double size = deck->are_words ? 0.54 * home.height : 0.7 * home.width;
  draw_card(deck, card, slot, 0.08 * MIN(home.width, home.height), plate_temper(size));
  TextStyle style = plate_label(plate);
  plate_move_number(plate, rect_centre(home), style, card->piece.number);
}

static void draw_heading(const Plate *plate, Point at, double room, Player player) {
  scene_text(plate->scene, at,
             (TextStyle){plate->type, player_ink(player), .align = ALIGN_CENTRE, .italic = TRUE,
                         .room = room},
             player == PLAYER_FIRST ? C_("hand", "First") : C_("hand", "Second"));
}

static Rect draw_number_bands(const Deck *deck) {
  const Plate *plate = deck->plate;
  double width = plate->width / DISGUISE_MOVES;
  double height = (plate_has_values(plate) ? 1.75 : 1.35) * width, band = height + 0.2 * width;
  for (int rank = 0; rank < DISGUISE_MOVES; rank++)
    draw_in_band(deck, &deck->cards[rank], (Rect){rank * width, -height / 2, width, height},
                 (Point){0, band});
  double reach = 1.5 * band + 0.5 * plate->type;
  for (int way = -1; way <= 1; way += 2) {
    scene_line(plate->scene, (Point){0, way * band / 2}, (Point){plate->width, way * band / 2},
               pen_line(INK_TEXT, plate->hairline));
    draw_heading(plate, (Point){plate->width / 2, way * reach}, plate->width,
                 way < 0 ? PLAYER_FIRST : PLAYER_SECOND);
  }
  return (Rect){0, -reach, plate->width, 2 * reach};
}

static Rect draw_word_bands(const Deck *deck) {
  const Plate *plate = deck->plate;
  double band = plate->width / 2.94, width = 0.94 * band;
  double height = 1.8 * plate_temper(0.056 * plate->width) + 1, middle = plate->width / 2;
  for (int rank = 0; rank < DISGUISE_MOVES; rank++)
    draw_in_band(deck, &deck->cards[rank], (Rect){middle - width / 2, rank * height, width, height},
                 (Point){band, 0});
  for (int way = -1; way <= 1; way += 2) {
    double x = middle + way * band / 2;
    scene_line(plate->scene, (Point){x, -1.3 * plate->type}, (Point){x, DISGUISE_MOVES * height},
               pen_line(INK_TEXT, plate->hairline));
    draw_heading(plate, (Point){middle + way * band, -0.8 * plate->type}, width,
                 way < 0 ? PLAYER_FIRST : PLAYER_SECOND);
  }
  return (Rect){0, 0, plate->width, DISGUISE_MOVES * height};
}

static void print_cards(const Plate *plate, gboolean are_words) {
  g_auto(Deck) deck = deal(plate, are_words);
  if (plate->width < LEAST_TILES_WIDTH) {
    draw_account(&deck);
    return;
  }
  if (plate->width < LEAST_BANDS_WIDTH && !plate->board->look.numbers) {
    draw_tiles(&deck);
    return;
  }
  Rect frame = are_words ? draw_word_bands(&deck) : draw_number_bands(&deck);
  g_autofree char *win =
      plate->board->layers.winning_line ? cards_describe_win(plate->board->line->end) : NULL;
  TextStyle style = plate_label(plate);
  style.size *= 1.1;
  style.room = plate->width;
  if (win)
    scene_text(plate->scene, (Point){plate->width / 2, rect_bottom(frame) + 1.6 * style.size},
               style, win);
  plate->scene->frame = frame;
}

void print_fifteen(const Plate *plate) {
  print_cards(plate, FALSE);
}

void print_words(const Plate *plate) {
  print_cards(plate, TRUE);
}
