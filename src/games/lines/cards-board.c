#include "games/lines/cards-board.h"

#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "figures/kit/cards.h"
#include "games/lines/disguises.h"

/* The place in a winning card's name of the letter that all three share, or NULL. */
static const char *common_letter(char *const *names, const Move *triple, Move move) {
  for (const char *at = names[move]; *at; at = g_utf8_next_char(at)) {
    int holders = 0;
    for (int i = 0; i < DISGUISE_TRIPLE; i++)
      holders += g_utf8_strchr(names[triple[i]], -1, g_utf8_get_char(at)) != NULL;
    if (holders == DISGUISE_TRIPLE)
      return at;
  }
  return NULL;
}

static char *describe_win(char *const *names, const Move *triple) {
  const char *common = common_letter(names, triple, triple[0]);
  if (common) {
    g_autofree char *letter = g_utf8_substring(common, 0, 1);
    return g_strdup_printf(_("Three words with “%s”"), letter);
  }
  int a = disguise_number(triple[0]), b = disguise_number(triple[1]);
  int c = disguise_number(triple[2]), sum = a + b + c;
  int least = MIN(a, MIN(b, c)), most = MAX(a, MAX(b, c));
  return g_strdup_printf("%d + %d + %d = %d", least, sum - least - most, most, sum);
}

static int compare_names(const void *a, const void *b) {
  return strcmp(((const Counter *)a)->name, ((const Counter *)b)->name);
}

static void draw(Scene *scene, const Board *board) {
  const Position *position = board->line->end;
  g_auto(GStrv) names = g_new0(char *, DISGUISE_MOVES + 1);
  Counter cards[DISGUISE_MOVES];
  for (Move move = 0; move < DISGUISE_MOVES; move++) {
    Player holder = PLAYER_FIRST;
    names[move] = game_move_name(position->game, move, NOTATION_PLAIN);
    cards[move] = counter_of(board, move, names[move],
                             disguise_holder(position, move, &holder) ? &holder : NULL);
  }
  Move triple[DISGUISE_TRIPLE];
  gboolean is_won = board->layers.winning_line && disguise_winning_triple(position, triple);
  for (int i = 0; is_won && i < DISGUISE_TRIPLE; i++) {
    cards[triple[i]].is_lit = TRUE;
    cards[triple[i]].letter = common_letter(names, triple, triple[i]);
  }
  g_autofree char *caption = is_won ? describe_win(names, triple) : NULL;
  /* This order says nothing of the hidden grid. */
  qsort(cards, DISGUISE_MOVES, sizeof *cards, compare_names);
  draw_deck(scene, board,
            &(Deck){cards, DISGUISE_MOVES, position->game->rules == &words_rules, caption});
}

const BoardFigure cards_figure = {draw};
