/* The method for a board of up to 64 cells, where moves are pictures alone and play must end: the
 * searches of masks/, given their turns. */
#pragma once

#include "games/own/engine/label.h"

typedef struct BoardSearch BoardSearch;

/* NULL if the rules do not allow it. The mover must outlive it. */
BoardSearch *board_search_new(Mover *mover, gboolean has_grundy, gsize memory);
void board_search_free(BoardSearch *boards);

/* Whether it serves this position; the functions below are only for those. */
gboolean board_search_serves(BoardSearch *boards, State state);

/* Of a position that no ending line has finished. */
Label board_search_label(BoardSearch *boards, State state, Player side);

typedef struct {
  Need need;
  gboolean wants_grundy;
  void (*tell)(gpointer data); /* or NULL; called whenever more is proved */
  gpointer data;
} BoardTask;

typedef enum {
  BOARDS_DONE, /* or stopped; the length of a game is left out where it would cost too much */
  BOARDS_FULL,
  BOARDS_UNFIT, /* play is too long, and it serves no position any more */
} BoardOutcome;

BoardOutcome board_search_settle(BoardSearch *boards, const StateTable *roots, BoardTask task);
