/* The fours and open threes of a position of five in a row, found by looking along each line. They
 * serve pictures and explanations; no proof rests on them. */
#pragma once

#include "games/gomoku/rules.h"

typedef enum {
  THREAT_OPEN_THREE, /* one more stone makes it an open four */
  THREAT_FOUR,       /* one cell completes it */
  THREAT_OPEN_FOUR,  /* either of two cells does */
  THREAT_KINDS,
} ThreatKind;

typedef struct {
  ThreatKind kind;
  Player owner;
  Run stones; /* from the first to the last, with any gaps between */
} Threat;

/* Fills up to LINES_DIRECTIONS threats that the stone in a cell is part of; returns how many. */
guint gomoku_threats_through(const Position *position, Cell cell, Threat *threats);

/* Threat: each of the position once, and none if the game is over. */
GArray *gomoku_threats(const Position *position);

/* Cell: the empty ones in which the owner of a four would win. */
GArray *gomoku_threat_completions(const Position *position, Threat four);
