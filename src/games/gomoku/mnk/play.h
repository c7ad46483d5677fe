/* Best play from a position whose winner is proved. */
#pragma once

#include "games/gomoku/mnk/study.h"

typedef struct {
  MnkStudy end; /* of the position that the line has reached */
  int cells[MNK_MOST_CELLS];
  guint length;
  int rejected; /* the cells before this one are proved not to be the next move */
} MnkPlay;

/* Adds the moves that it can prove to be the first of the best. Returns whether it is complete.
 * Without the remoteness, the line follows the proof. */
gboolean mnk_play_extend(MnkPlay *play, const MnkSolver *solver, gint64 allowance);

/* Completes a won game by the moves of the proof, which need not be the first among equals. */
void mnk_play_follow_proof(MnkPlay *play, const MnkSolver *solver);
