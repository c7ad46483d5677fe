#include "games/own/board/offers.h"

#include <math.h>
#include <string.h>

#include "games/own/board/slabs.h"
#include "games/own/notation/stamps.h"

#define LEAST_PITCH 0.2

enum { CELL_BITS = 10 };

/* Where a move shifts several pieces, the hand takes the mover's own. */
static gboolean find_journey(StampCell *changes, guint count, char own, guint *from, guint *to) {
  guint owned = 0;
  for (guint i = 0; i < count; i++) {
    StampCell change = changes[i];
    if (change.before == own || change.after == own) {
      changes[i] = changes[owned];
      changes[owned++] = change;
    }
  }
  for (guint end = 0; end < owned; end++)
    for (guint start = 0; owned == 2 && start < owned; start++)
      if (changes[start].before == own && changes[end].after == own) {
        *from = start;
        *to = end;
        return TRUE;
      }
  return cells_find_journey(changes, count, from, to);
}

static void add_key(Offers *offers, Offer *offer, Tiles tiles, StampCell change) {
  int cell = change.down * tiles.width + change.right;
  g_array_append_val(offers->keys, cell);
  if (offer->key_count++ == 0)
    offer->tile = change.after;
  offer->spot.x += (change.right + 0.5 - offer->spot.x) / offer->key_count;
  offer->spot.y += (change.down + 0.5 - offer->spot.y) / offer->key_count;
}

/* A name of one cell leaves out the others that the move changes. */
static gboolean is_named(Move move, Tiles tiles, StampCell change) {
  const char *name = board_move_name(move);
  return strpbrk(name, "+-") || (name[0] - 'a' == change.right &&
                                 g_ascii_strtoll(name + 1, NULL, 10) == tiles.height - change.down);
}

static void add_offer(Offers *offers, Tiles tiles, BoardMove move, Player mover) {
  StampCell changes[MOST_TILES];
  guint count = move.laying.stamp ? tiles_list_changes(tiles, move.laying, changes) : 0;
  guint from = 0, to = 0;
  Offer offer = {move.move, move.laying, .first_key = offers->keys->len};
  offer.is_journey =
      find_journey(changes, count, mover == PLAYER_FIRST ? TILE_FIRST : TILE_SECOND, &from, &to);
  if (offer.is_journey) {
    add_key(offers, &offer, tiles, changes[from]);
    add_key(offers, &offer, tiles, changes[to]);
  }
  for (int takes_any = FALSE; takes_any <= TRUE && offer.key_count == 0; takes_any++)
    for (guint i = 0; i < count; i++)
      if (is_named(move.move, tiles, changes[i]) &&
          (takes_any || (changes[i].before == TILE_EMPTY && changes[i].after != TILE_HOLE)))
        add_key(offers, &offer, tiles, changes[i]);
  offers->has_journeys |= offer.is_journey;
  offers->has_covers |= !offer.is_journey && offer.key_count > 1;
  g_array_append_val(offers->list, offer);
}

/* Moves on one cell stand side by side in it. */
static void share_cells(Offers *offers) {
  guint sharers[MOST_TILES] = {0}, seated[MOST_TILES] = {0};
  for (guint i = 0; i < offers->list->len; i++)
    if (offers_at(offers, i)->key_count == 1)
      sharers[offer_key(offers, offers_at(offers, i), 0)]++;
  for (guint i = 0; i < offers->list->len; i++) {
    Offer *offer = &g_array_index(offers->list, Offer, i);
    if (offer->key_count != 1)
      continue;
    int cell = offer_key(offers, offer, 0);
    offer->sharers = sharers[cell];
    offer->spot.x += (seated[cell]++ + 0.5) / offer->sharers - 0.5;
  }
}

static gint compare_heights(gconstpointer first, gconstpointer second) {
  const Point *a = first, *b = second;
  return (a->y > b->y) - (a->y < b->y);
}

static double measure_pitch(const Offers *offers) {
  g_autoptr(GArray) list = g_array_new(FALSE, FALSE, sizeof(Point));
  for (guint i = 0; i < offers->list->len; i++)
    if (offers_at(offers, i)->key_count > 0)
      g_array_append_vals(list, &offers_at(offers, i)->spot, 1);
  g_array_sort(list, compare_heights);
  const Point *spots = (const Point *)(gconstpointer)list->data;
  double pitch = 1;
  for (guint i = 0; i < list->len && pitch >= LEAST_PITCH; i++)
    for (guint j = i + 1; j < list->len && spots[j].y - spots[i].y < pitch; j++)
      pitch = fmin(pitch, fmax(fabs(spots[j].x - spots[i].x), spots[j].y - spots[i].y));
  return pitch >= LEAST_PITCH ? pitch : 0;
}

Offers *offers_new(Standing standing) {
  Offers *offers = g_new0(Offers, 1);
  offers->list = g_array_new(FALSE, FALSE, sizeof(Offer));
  offers->keys = g_array_new(FALSE, FALSE, sizeof(int));
  g_autoptr(GArray) moves = board_moves_list(standing);
  for (guint i = 0; i < moves->len; i++)
    add_offer(offers, tiles_of(standing.book, standing.state), g_array_index(moves, BoardMove, i),
              standing.player);
  share_cells(offers);
  offers->pitch = offers->has_journeys ? 0 : measure_pitch(offers);
  return offers;
}

void offers_free(Offers *offers) {
  g_array_unref(offers->list);
  g_array_unref(offers->keys);
  g_free(offers);
}

Pick pick_of_choice(gint64 choice) {
  choice = MAX(choice, 0);
  Pick pick = {.page = (guint)(choice >> CELL_BITS * MOST_PICKED)};
  for (; pick.count < MOST_PICKED && choice % (1 << CELL_BITS) != 0; choice >>= CELL_BITS)
    pick.cells[pick.count++] = (int)(choice % (1 << CELL_BITS)) - 1;
  return pick;
}

gint64 pick_choice(Pick pick) {
  gint64 choice = (gint64)pick.page << CELL_BITS * MOST_PICKED;
  for (guint i = 0; i < pick.count; i++)
    choice |= (gint64)(pick.cells[i] + 1) << CELL_BITS * i;
  return choice;
}

gboolean pick_has(Pick pick, int cell) {
  for (guint i = 0; i < pick.count; i++)
    if (pick.cells[i] == cell)
      return TRUE;
  return FALSE;
}

gboolean pick_allows(Pick pick, const Offers *offers, const Offer *offer) {
  guint met = 0;
  for (guint i = 0; i < offer->key_count; i++) {
    int cell = offer_key(offers, offer, i);
    if (offer->is_journey ? i < pick.count && pick.cells[i] == cell : pick_has(pick, cell))
      met++;
  }
  return met == pick.count;
}

gboolean pick_awaits(Pick pick, const Offers *offers, const Offer *offer, guint key) {
  return pick.count < MOST_PICKED &&
         (offer->is_journey ? key == pick.count : !pick_has(pick, offer_key(offers, offer, key)));
}
