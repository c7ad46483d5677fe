/* Answering by symmetry on a written game's board. It looks at the position alone: the reflection
 * of the opponent's move is the move that makes the board symmetric again. */
#pragma once

#include "game/position.h"

typedef enum {
  MIRROR_CENTRE,
  MIRROR_VERTICAL,
  MIRROR_HORIZONTAL,
  MIRROR_DIAGONAL, /* from a1 */
  MIRROR_ANTIDIAGONAL,
} MirrorKind;

/* Whether the pictures of each player reflect into those of the other, and the start is symmetric
 * or can be made so. Conditions and endings are left for the sage to try. */
gboolean mirror_applies(const Game *game, MirrorKind kind);

/* Whether a board is symmetric. */
gboolean mirror_holds(const Position *position, MirrorKind kind);
/* Appends the moves that leave the board symmetric. On one that is so already, only the first
 * player has any: those in the middle. */
void mirror_advise(const Position *position, MirrorKind kind, GArray *moves);
