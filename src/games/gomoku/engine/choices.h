/* The moves open to the player at the root: what is proved of each, and which to suggest. */
#pragma once

#include "games/gomoku/engine/frame.h"
#include "solve/search.h"

enum { NOT_ASKED = -1 };

typedef struct {
  Move move;
  Spot spot; /* SPOT_NONE where the prover cannot play */
  int index; /* among the search's moves, or NOT_ASKED */
  float promise;
  gboolean is_stray; /* one of the moves that the unbounded board does not list */
  gboolean is_suggested;
  Result result;
} Choice;

typedef struct {
  Search *search;
  GArray *list; /* Choice, the most promising first; strays come last */
  const Frame *frame;
  Move line_start; /* of the likely line that was last reported */
  guint strays_open;
  gboolean is_elsewhere_open; /* asked for, and not proved */
} Choices;

/* Settles the moves that end the game. */
void choices_init(Choices *choices, Search *search, const Frame *frame, const Field *field);
void choices_clear(Choices *choices);

static inline Choice *choices_get(const Choices *choices, guint index) {
  return &g_array_index(choices->list, Choice, index);
}

/* These report to the search, and leave alone what is settled already. */
void choices_settle(Choices *choices, Choice *choice, Result result);
/* Every move but those in `zone`, which may be NULL. Spots of the zone that the board does not list
 * become strays, and the result elsewhere waits for them. */
void choices_settle_outside(Choices *choices, const SpotList *zone, const Frame *frame,
                            Result result);

/* Reports the most promising moves that are not known to lose, and a likely line. The field holds
 * the search's position. */
void choices_suggest(Choices *choices, const Field *field);
