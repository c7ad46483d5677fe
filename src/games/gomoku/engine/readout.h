/* Reading a proof out of the store. The field must hold the position of the proved vertex. */
#pragma once

#include "games/gomoku/engine/frame.h"
#include "games/gomoku/engine/scout.h"
#include "solve/proof.h"

typedef struct {
  Scout *scout;
  const Frame *frame;
  VertexId proved;
  gboolean is_attackers_turn;
} Readout;

/* Appends the line in which the defender holds out longest, as Move. */
void readout_line(Readout readout, GArray *line);

Proof *readout_proof(Readout readout, const Position *position);
