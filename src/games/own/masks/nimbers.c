#include "games/own/masks/nimbers.h"

/* What is kept of a part: its value + 1, or else a bit for each small value that it has not. */
enum { VALUE_BITS = 16, MOST_EXCLUDED = MEMO_VALUE_BITS - VALUE_BITS };

static int kept_value(guint64 kept) {
  return (int)(kept & ((1U << VALUE_BITS) - 1)) - 1;
}

static guint64 exclusion(int value) {
  return value < MOST_EXCLUDED ? (guint64)1 << (VALUE_BITS + value) : 0;
}

/* A position as a sum. */
typedef struct {
  int known;             /* the nim-sum of the parts whose values are kept */
  guint open_count;      /* the others */
  Bits open[MOST_CELLS]; /* the largest first */
  guint64 kept;          /* of the largest */
  int weight;            /* a guess at the work that is left */
} Sum;

static void add_open(Sum *sum, Bits part, guint64 kept) {
  int size = bits_count(part);
  sum->open[sum->open_count++] = part;
  sum->weight += size * size;
  if (sum->open_count == 1 || size > bits_count(sum->open[0])) {
    sum->open[sum->open_count - 1] = sum->open[0];
    sum->open[0] = part;
    sum->kept = kept;
  }
}

static void read_sum(MaskSearch *search, const Masks *masks, Sum *sum) {
  const Layout *layout = search->layout;
  sum->known = sum->weight = 0;
  sum->kept = sum->open_count = 0;
  if (layout_ending(layout, masks, PLAYER_FIRST) != GOAL_OPEN)
    return;
  future_find(layout, masks, &search->future);
  /* An ending stops play in all parts at once, so with endings there is only one. */
  sum->open[0] = search->future.live;
  guint count = layout->is_normal ? future_split(layout, &search->future, sum->open) : 1;
  for (guint i = 0; i < count; i++) {
    Bits part = sum->open[i];
    Masks key;
    if (part_key(layout, masks, part, &key) && layout->is_normal &&
        part_is_answered(layout, masks, &search->future, part))
      continue;
    guint64 kept = memo_find(search->memo, &key, MEMO_NIMBER);
    if (kept_value(kept) == NIMBER_UNKNOWN)
      add_open(sum, part, kept);
    else
      sum->known ^= kept_value(kept);
  }
}

static Match match_of(const Sum *sum, int value) {
  if (sum->open_count == 0)
    return sum->known == value ? MATCH_YES : MATCH_NO;
  return sum->open_count == 1 && sum->kept & exclusion(value ^ sum->known) ? MATCH_NO
                                                                           : MATCH_UNKNOWN;
}

static gboolean some_move_gives(MaskSearch *search, const Masks *part, int value) {
  gsize first = mask_search_enter(search, part, PLAYER_FIRST), end = first;
  gboolean is_found = FALSE;
  for (gsize i = first; !is_found && i < search->candidate_count; i++) {
    Masks next = mask_search_after(search, part, i);
    Sum sum;
    read_sum(search, &next, &sum);
    Match match = match_of(&sum, value);
    is_found = match == MATCH_YES;
    if (match != MATCH_UNKNOWN)
      continue;
    search->candidates[end] = search->candidates[i];
    search->candidates[end++].score =
        -sum.weight - 16 * layout_count_moves(search->layout, &next, PLAYER_FIRST);
  }
  search->candidate_count = end;
  for (gsize i = first; !is_found && !search->is_cut && i < end; i++) {
    mask_search_pick(search, i);
    Masks next = mask_search_after(search, part, i);
    is_found = nimbers_prove(search, &next, value);
  }
  mask_search_leave(search, first);
  return is_found;
}

/* A part has a value just if it has no smaller one, and no move leads to that value. */
static gboolean part_has(MaskSearch *search, const Masks *key, int value) {
  guint64 kept = memo_find(search->memo, key, MEMO_NIMBER), before = search->work;
  if (kept_value(kept) != NIMBER_UNKNOWN || kept & exclusion(value))
    return kept_value(kept) == value;
  int found = NIMBER_UNKNOWN;
  if (some_move_gives(search, key, value)) {
    kept |= exclusion(value);
  } else {
    for (found = 0; found < value && !search->is_cut; found++)
      if (!(kept & exclusion(found)) && !some_move_gives(search, key, found))
        break;
    kept = (guint64)found + 1;
  }
  if (!search->is_cut)
    mask_search_keep(search, key, MEMO_NIMBER, kept, before);
  return found == value;
}

static int part_value(MaskSearch *search, const Masks *masks, Bits part) {
  Masks key;
  part_key(search->layout, masks, part, &key);
  int value = 0;
  while (!search->is_cut && !part_has(search, &key, value))
    value++;
  return value;
}

gboolean nimbers_prove(MaskSearch *search, const Masks *masks, int value) {
  Sum sum;
  read_sum(search, masks, &sum);
  if (match_of(&sum, value) != MATCH_UNKNOWN)
    return match_of(&sum, value) == MATCH_YES;
  for (guint i = 1; i < sum.open_count; i++)
    sum.known ^= part_value(search, masks, sum.open[i]);
  Masks key;
  part_key(search->layout, masks, sum.open[0], &key);
  return part_has(search, &key, value ^ sum.known);
}

int nimbers_find(MaskSearch *search, const Masks *masks) {
  Sum sum;
  read_sum(search, masks, &sum);
  for (guint i = 0; i < sum.open_count; i++)
    sum.known ^= part_value(search, masks, sum.open[i]);
  return sum.known;
}

Match nimbers_recall_match(MaskSearch *search, const Masks *masks, int value) {
  Sum sum;
  read_sum(search, masks, &sum);
  return match_of(&sum, value);
}

int nimbers_recall(MaskSearch *search, const Masks *masks) {
  Sum sum;
  read_sum(search, masks, &sum);
  return sum.open_count ? NIMBER_UNKNOWN : sum.known;
}
