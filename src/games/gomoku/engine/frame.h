/* Where a position lies on the field. A bounded board fits whole. Of the unbounded one the field
 * shows the part with the most play, and knows how dangerous the stones elsewhere are. */
#pragma once

#include "games/gomoku/engine/field.h"
#include "games/gomoku/rules.h"

typedef struct {
  Cell origin;         /* the cell under spot 0 */
  gboolean is_partial; /* some stones lie where the prover cannot play */
} Frame;

/* Sets the field up. The frame stays where it is if the position still fits well. */
void frame_lay_out(Frame *frame, const Position *position, const Patterns *patterns, Field *field);

/* SPOT_NONE if the prover cannot play there. */
Spot frame_spot(const Frame *frame, const Field *field, Move move);
Move frame_move(const Frame *frame, Spot spot);
