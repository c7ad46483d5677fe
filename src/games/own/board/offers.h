/* How a hand reaches the legal moves of a board.
 *
 * A move is known by its key cells: where its piece starts and ends; or else the cells where it
 * puts pieces down; or else all that it changes. Clicking keys narrows the moves down to one. If no
 * piece travels, each move also has a spot amid its keys, and where the spots are far enough apart
 * one click there is enough. */
#pragma once

#include "games/own/board-moves.h"
#include "scene/scene.h"

enum { MOST_PICKED = 4 };

/* Cells are indices into the tiles. */
typedef struct {
  Move move;
  Laying laying;
  gboolean is_journey;
  guint first_key, key_count;
  char tile;     /* what the first key comes to hold */
  Point spot;    /* in cells, from the top left corner */
  guint sharers; /* of a single key: the moves that divide it, this one too */
} Offer;

typedef struct {
  GArray *list; /* Offer */
  GArray *keys; /* int */
  gboolean has_journeys, has_covers;
  double pitch; /* between the nearest spots, at most 1; 0 if some are too near to be of use */
} Offers;

Offers *offers_new(Standing standing);
void offers_free(Offers *offers);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Offers, offers_free)

static inline const Offer *offers_at(const Offers *offers, guint index) {
  return &g_array_index(offers->list, Offer, index);
}

static inline int offer_key(const Offers *offers, const Offer *offer, guint index) {
  return g_array_index(offers->keys, int, offer->first_key + index);
}

/* The keys clicked so far, and the page of buttons for the moves that cells cannot tell apart. */
typedef struct {
  int cells[MOST_PICKED];
  guint count, page;
} Pick;

Pick pick_of_choice(gint64 choice);
gint64 pick_choice(Pick pick);
gboolean pick_has(Pick pick, int cell);
gboolean pick_allows(Pick pick, const Offers *offers, const Offer *offer);
/* For a move that the pick allows: whether this one of its keys may be clicked next. */
gboolean pick_awaits(Pick pick, const Offers *offers, const Offer *offer, guint key);
