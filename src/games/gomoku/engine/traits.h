/* What is noticed about an attacking move, as a list of traits. Each trait has a weight in
 * promise-weights.h, and the move's promise is their sum. The field must be refreshed. */
#pragma once

#include "games/gomoku/engine/field.h"

typedef enum { FORCE_QUIET, FORCE_THREE, FORCE_FOUR, FORCES } Force;

enum {
  TALLIES = 6,   /* counts are told apart this far */
  BEARINGS = 10, /* in line at 1 to 4, out of line at 1 to 4, farther, or no such move */
  PAIRS = SHAPE_KINDS * SHAPE_KINDS,
  LEADS = 7, /* the shapes up to a four */

  /* Where each group of traits starts. */
  TRAIT_MADE = 0,                                       /* the two best shapes that it makes */
  TRAIT_THIRD = TRAIT_MADE + PAIRS,                     /* the next */
  TRAIT_SPOILT = TRAIT_THIRD + SHAPE_KINDS,             /* the defender's best shape there */
  TRAIT_CROSSING = TRAIT_SPOILT + FORCES * SHAPE_KINDS, /* own shapes across a gap it leaves */
  TRAIT_FORKED = TRAIT_CROSSING + LEADS * SHAPE_KINDS,  /* a second such shape */
  TRAIT_GIFT = TRAIT_FORKED + LEADS * SHAPE_KINDS,      /* the defender's shape in that gap */
  TRAIT_LAST = TRAIT_GIFT + LEADS * SHAPE_KINDS,        /* where the last attack was */
  TRAIT_REPLY = TRAIT_LAST + FORCES * BEARINGS,         /* and the reply */
  TRAIT_FRIENDS = TRAIT_REPLY + FORCES * BEARINGS,      /* own stones nearby */
  TRAIT_FOES = TRAIT_FRIENDS + FORCES * 2 * TALLIES,    /* the defender's, and walls */
  TRAIT_FOURS = TRAIT_FOES + FORCES * 2 * TALLIES,      /* from here on, of the whole position */
  TRAIT_THREES = TRAIT_FOURS + FORCES * TALLIES,
  TRAIT_COUNTER_FOURS = TRAIT_THREES + FORCES * TALLIES,
  TRAIT_COUNTER_THREES = TRAIT_COUNTER_FOURS + FORCES * TALLIES,
  TRAIT_UNDER_THREAT = TRAIT_COUNTER_THREES + FORCES * TALLIES,
  TRAITS = TRAIT_UNDER_THREAT + FORCES,

  MOST_TRAITS = 16 + 3 * DIRECTIONS * 2 * REACH,
};

typedef guint16 Trait;

/* What all moves of a position have in common. */
typedef struct {
  const Field *field;
  Player attacker;
  Spot last, reply;
  guint8 fours[2], threes[2]; /* tallies of the spots that make one, for each Player */
  gboolean is_under_threat;
} Outlook;

Outlook traits_outlook(const Field *field, Player attacker);

/* Fills up to MOST_TRAITS, and returns how many. */
guint traits_list(const Outlook *outlook, Spot spot, Trait *traits);
