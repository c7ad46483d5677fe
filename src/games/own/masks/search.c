#include "games/own/masks/search.h"

enum { WORK_PER_POLL = 1 << 11 };

MaskSearch *mask_search_new(Layout *layout, gsize memory) {
  MaskSearch *search = g_new0(MaskSearch, 1);
  search->layout = layout;
  search->memo = memo_new(layout->plane_count, memory);
  return search;
}

void mask_search_free(MaskSearch *search) {
  layout_free(search->layout);
  memo_free(search->memo);
  g_free(search->candidates);
  g_free(search);
}

static void poll_monitor(MaskSearch *search) {
  search->is_cut |= search->monitor && monitor_poll(search->monitor, search->work - search->polled);
  search->polled = search->work;
}

void mask_search_allow(MaskSearch *search, guint64 work, Monitor *monitor) {
  search->limit = search->work + MIN(work, G_MAXUINT64 - search->work);
  search->monitor = monitor;
  search->is_cut = FALSE;
  poll_monitor(search);
}

gsize mask_search_enter(MaskSearch *search, const Masks *masks, Player player) {
  const Layout *layout = search->layout;
  gsize first = search->candidate_count;
  search->is_too_deep |= ++search->depth > SEARCH_MOST_DEPTH;
  search->is_cut |= search->is_too_deep || search->work >= search->limit;
  if (search->work - search->polled >= WORK_PER_POLL)
    poll_monitor(search);
  for (guint i = layout->moves[player].from; !search->is_cut && i < layout->moves[player].to; i++) {
    if (search->candidate_room < search->candidate_count + MOST_CELLS) {
      search->candidate_room = 2 * search->candidate_count + MOST_CELLS;
      search->candidates = g_renew(Candidate, search->candidates, search->candidate_room);
    }
    for (Bits anchors = shape_fits(&layout->shapes[i], masks); anchors; anchors &= anchors - 1)
      search->candidates[search->candidate_count++] =
          (Candidate){0, (guint16)i, (guint16)bits_first(anchors)};
  }
  search->work += 1 + search->candidate_count - first;
  return first;
}

void mask_search_leave(MaskSearch *search, gsize first) {
  search->candidate_count = first;
  search->depth--;
}

void mask_search_pick(MaskSearch *search, gsize index) {
  Candidate *candidates = search->candidates;
  gsize best = index;
  for (gsize i = index + 1; i < search->candidate_count; i++)
    best = candidates[i].score > candidates[best].score ? i : best;
  Candidate chosen = candidates[best];
  candidates[best] = candidates[index];
  candidates[index] = chosen;
}
