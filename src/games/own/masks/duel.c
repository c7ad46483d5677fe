#include "games/own/masks/duel.h"

enum { BOUND_BITS = 12 };
G_STATIC_ASSERT(MOVES_NEVER == (1 << BOUND_BITS) - 1 && 4 * BOUND_BITS <= MEMO_VALUE_BITS);

/* Larger parts are not worth solving for themselves. */
enum { MOST_SMALL_PART = 12 };

static Goal opposite(Goal goal) {
  return goal == GOAL_WIN ? GOAL_LOSS : GOAL_WIN;
}

static guint64 pack_bounds(Bounds bounds) {
  guint64 word = 0;
  for (guint goal = 0; goal < 2; goal++)
    word = (word << BOUND_BITS | bounds.least[goal]) << BOUND_BITS | bounds.most[goal];
  return word;
}

static Bounds unpack_bounds(guint64 word) {
  Bounds bounds;
  for (guint goal = 2; goal-- > 0; word >>= 2 * BOUND_BITS) {
    bounds.most[goal] = word & MOVES_NEVER;
    bounds.least[goal] = word >> BOUND_BITS & MOVES_NEVER;
  }
  return bounds;
}

static guint tag_of(const MaskSearch *search, Player player) {
  return search->layout->is_partisan ? player : PLAYER_FIRST;
}

/* Leaves the position's future in the search. */
static Bounds look_up(MaskSearch *search, const Masks *masks, Player player, Masks *key) {
  future_find(search->layout, masks, &search->future);
  part_key(search->layout, masks, search->future.live, key);
  guint64 kept = memo_find(search->memo, key, tag_of(search, player));
  return kept ? unpack_bounds(kept)
              : outlook_bounds(search->layout, masks, &search->future, player);
}

Bounds duel_recall(MaskSearch *search, const Masks *masks, Player player) {
  Masks key;
  return look_up(search, masks, player, &key);
}

/* A win takes one move that leads to a loss, and a loss all moves that lead to wins. */
typedef struct {
  const Masks *masks;
  Player other;
  Goal goal;
  guint rest;   /* the moves that are allowed after one */
  guint needed; /* by the moves that were tried */
  gsize first;  /* of the candidates */
} Attempt;

static gboolean is_decided(const Attempt *attempt) {
  return (attempt->needed == MOVES_NEVER) != (attempt->goal == GOAL_WIN);
}

static void note_move(Attempt *attempt, guint needed) {
  attempt->needed = attempt->goal == GOAL_WIN ? needed : MAX(attempt->needed, needed);
}

static void try_endings(MaskSearch *search, Attempt *attempt) {
  gsize end = attempt->first;
  for (gsize i = end; !is_decided(attempt) && i < search->candidate_count; i++) {
    Masks next = mask_search_after(search, attempt->masks, i);
    Goal ending = layout_ending(search->layout, &next, attempt->other);
    if (ending == GOAL_OPEN)
      search->candidates[end++] = search->candidates[i];
    else
      note_move(attempt, ending == opposite(attempt->goal) ? 0 : MOVES_NEVER);
  }
  search->candidate_count = end;
}

static void score_moves(MaskSearch *search, const Attempt *attempt) {
  for (gsize i = attempt->first; i < search->candidate_count; i++) {
    Masks next = mask_search_after(search, attempt->masks, i);
    search->candidates[i].score =
        outlook_score(search->layout, &next, &search->future, attempt->other);
  }
}

static guint try_moves(MaskSearch *search, const Masks *masks, Player player, Goal goal,
                       guint moves) {
  Attempt attempt = {masks,
                     player_other(player),
                     goal,
                     moves == MOVES_SOME ? moves : moves - 1,
                     goal == GOAL_WIN ? MOVES_NEVER : 0,
                     mask_search_enter(search, masks, player)};
  if (search->layout->endings.from < search->layout->endings.to)
    try_endings(search, &attempt);
  if (attempt.rest && !is_decided(&attempt))
    score_moves(search, &attempt);
  for (gsize i = attempt.first;
       i < search->candidate_count && !is_decided(&attempt) && !search->is_cut; i++) {
    mask_search_pick(search, i);
    Masks next = mask_search_after(search, masks, i);
    note_move(&attempt, duel_prove(search, &next, attempt.other, opposite(goal), attempt.rest));
  }
  mask_search_leave(search, attempt.first);
  return attempt.needed >= MOVES_SOME ? attempt.needed : attempt.needed + 1;
}

static Masks masks_within(const Masks *masks, Bits area) {
  Masks within = *masks;
  for (guint plane = 0; plane < MOST_PLANES; plane++)
    within.planes[plane] &= area;
  return within;
}

/* The small parts in which whoever begins loses. Where the last move wins they change no winner. */
static Bits find_idle_parts(MaskSearch *search, const Masks *masks) {
  Bits parts[MOST_CELLS], idle = 0;
  guint count = future_split(search->layout, &search->future, parts);
  for (guint i = 0; count > 1 && i < count; i++) {
    if (bits_count(parts[i]) > MOST_SMALL_PART)
      continue;
    Masks part = masks_within(masks, parts[i]);
    if (duel_prove(search, &part, PLAYER_FIRST, GOAL_LOSS, MOVES_SOME) != MOVES_NEVER &&
        duel_prove(search, &part, PLAYER_SECOND, GOAL_LOSS, MOVES_SOME) != MOVES_NEVER)
      idle |= parts[i];
  }
  return idle;
}

guint duel_prove(MaskSearch *search, const Masks *masks, Player player, Goal goal, guint moves) {
  Masks key;
  Bounds bounds = look_up(search, masks, player, &key);
  if (bounds.most[goal] <= moves)
    return bounds.most[goal];
  if (bounds.least[goal] > moves || search->is_cut)
    return MOVES_NEVER;
  guint64 before = search->work;
  guint needed = MOVES_NEVER;
  Bits idle = moves == MOVES_SOME && search->layout->is_normal ? find_idle_parts(search, masks) : 0;
  if (idle) {
    Masks rest = masks_within(masks, ~idle);
    needed = duel_prove(search, &rest, player, goal, moves);
    needed = MAX(needed, MOVES_SOME);
  } else {
    needed = try_moves(search, masks, player, goal, moves);
  }
  if (search->is_cut)
    return MOVES_NEVER;
  if (needed != MOVES_NEVER)
    bounds_reach(&bounds, goal, needed);
  else if (moves == MOVES_SOME && !search->layout->may_draw)
    bounds_reach(&bounds, opposite(goal), MOVES_SOME);
  else
    bounds.least[goal] = (guint16)(moves + 1);
  mask_search_keep(search, &key, tag_of(search, player), pack_bounds(bounds), before);
  return needed;
}
