/* A tray with a button for each legal move, and its value. When the moves are too many, the buttons
 * stand for groups, and then for ever narrower ranges; that uses the board's `choice`. Print cannot
 * be clicked, so there it shows the first of the moves that win, and a tally. */
#pragma once

#include "figures/board.h"

/* The moves with indices from `first` up to `end`. */
typedef struct {
  int first, end;
  const char *name, *shortcut; /* of a group; the shortcut may be NULL */
} MoveRange;

typedef struct {
  int count;
  const Move *moves; /* as position_moves() lists them; or NULL where that would be slow, and: */
  Move (*move_at)(const Position *position, int index);
  const MoveRange *groups; /* optional; they cover all the moves, and none is empty */
  int group_count;
  /* These keep its height the same all through a game. */
  int most;            /* about how many moves a position has at most */
  const char *longest; /* about the longest name of a move; NULL if all are short */
} Tray;

/* Draws under `above`, across the board's width, and returns the box of both. A still picture on
 * screen has no tray, nor has print without values. */
Rect draw_tray(Scene *scene, const Board *board, const Tray *tray, Rect above);

/* The `choice` that brings these moves into the tray; never 0. */
gint64 tray_choice(MoveRange range);
