/* Cards on a table, and under it a hand for each player. In a figure too narrow for hands, the
 * cards stay on the table and show their holders by their faces. */
#pragma once

#include "figures/kit/counter.h"

typedef struct {
  const Counter *cards; /* in their order on the table; each is a place for marks */
  int count;
  gboolean are_words;  /* and not playing cards with a number or a letter */
  const char *caption; /* how the game was won, or NULL */
} Deck;

/* Fills the board's width and sets the frame. */
void draw_deck(Scene *scene, const Board *board, const Deck *deck);
