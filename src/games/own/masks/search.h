/* What the depth-first searches of one layout share. They are for rules whose play must end. */
#pragma once

#include "games/own/masks/memo.h"
#include "games/own/masks/parts.h"

enum { SEARCH_MOST_DEPTH = 400 };

/* A move that waits for its turn. The highest score goes first. */
typedef struct {
  gint32 score;
  guint16 shape, anchor;
} Candidate;

typedef struct {
  Layout *layout;
  Memo *memo;
  Monitor *monitor;    /* or NULL */
  guint64 work, limit; /* in positions looked at */
  guint64 polled;
  /* By the limit, the monitor or the depth. Whatever a search then returns means nothing. */
  gboolean is_cut;
  gboolean is_too_deep;
  guint depth;
  Candidate *candidates; /* of all the open positions; the array moves */
  gsize candidate_count, candidate_room;
  Future future; /* of the position that was looked at last */
} MaskSearch;

/* It takes the layout. */
MaskSearch *mask_search_new(Layout *layout, gsize memory);
void mask_search_free(MaskSearch *search);

/* Lets the next searches do so much work. */
void mask_search_allow(MaskSearch *search, guint64 work, Monitor *monitor);

/* Opens a position, whose moves become the candidates from the index that this returns. */
gsize mask_search_enter(MaskSearch *search, const Masks *masks, Player player);
void mask_search_leave(MaskSearch *search, gsize first);
/* Brings the best of the candidates from `index` on to that place. */
void mask_search_pick(MaskSearch *search, gsize index);

/* Keeps what was proved since the work stood at `before`. What was asked for is forgotten last. */
static inline void mask_search_keep(MaskSearch *search, const Masks *key, guint tag, guint64 value,
                                    guint64 before) {
  memo_keep(search->memo, key, tag, value, search->depth ? search->work - before : G_MAXUINT64,
            search->monitor);
}

static inline Masks mask_search_after(const MaskSearch *search, const Masks *masks, gsize index) {
  Masks next = *masks;
  Candidate move = search->candidates[index];
  layout_play(search->layout, &search->layout->shapes[move.shape], move.anchor, &next);
  return next;
}
