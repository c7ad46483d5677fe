#include "games/own/masks/outlook.h"

/* The moves that a player has left, where moves only consume. */
typedef struct {
  int most;
  int safe, exposed; /* that share no cell: those that the other cannot spoil, and the rest */
  int spoils;        /* the most cells that one move changes */
  Bits reach;        /* the cells that any may change */
} Stock;

/* Cells are chosen until every move would use up one of them. */
static Stock count_most(const Layout *layout, const Future *future, Player player) {
  Stock stock = {0};
  Bits chosen = 0;
  for (guint i = layout->moves[player].from; i < layout->moves[player].to; i++) {
    Bits written = layout->shapes[i].written, used = written & layout->shapes[i].needed;
    Bits last = (Bits)1 << bits_last(used);
    stock.reach |= bits_spread(future->fits[i], written);
    stock.spoils = MAX(stock.spoils, bits_count(written));
    for (Bits left = future->fits[i]; left; left &= left - 1) {
      int anchor = bits_first(left);
      Bits is_missed = (used << anchor & chosen) == 0;
      chosen |= (last << anchor) & -is_missed;
      stock.most += (int)is_missed;
    }
  }
  return stock;
}

/* Counts moves that keep off `barred` and each other, and adds their cells to `taken`. */
static int pack(const Layout *layout, const Future *future, Player player, Bits barred,
                Bits *taken) {
  int count = 0;
  Bits used = *taken;
  for (guint i = layout->moves[player].from; i < layout->moves[player].to; i++) {
    Bits cells = layout->shapes[i].cells;
    for (Bits left = future->fits[i] & ~bits_touching(barred | used, cells); left;
         left &= left - 1) {
      Bits laid = cells << bits_first(left), is_free = (laid & used) == 0;
      used |= laid & -is_free;
      count += (int)is_free;
    }
  }
  *taken = used;
  return count;
}

static void take_stock(const Layout *layout, const Future *future, Player player, Stock *own,
                       Stock *other) {
  Bits taken[2] = {0};
  *own = count_most(layout, future, player);
  *other = count_most(layout, future, player_other(player));
  own->safe = pack(layout, future, player, other->reach, &taken[0]);
  own->exposed = pack(layout, future, player, 0, &taken[0]);
  other->safe = pack(layout, future, player_other(player), own->reach, &taken[1]);
  other->exposed = pack(layout, future, player_other(player), 0, &taken[1]);
}

static void bound_by_stock(const Layout *layout, const Future *future, Player player,
                           Bounds *bounds) {
  Stock own, other;
  take_stock(layout, future, player, &own, &other);
  int own_sure = own.safe + (own.exposed + other.spoils) / (other.spoils + 1);
  int other_sure = other.safe + other.exposed / (own.spoils + 1);
  bounds->least[GOAL_WIN] = (guint16)(2 * other_sure + 1);
  bounds->least[GOAL_LOSS] = (guint16)(2 * own_sure);
  if (own_sure > other.most)
    bounds_reach(bounds, GOAL_WIN, (guint)(2 * other.most + 1));
  else if (other_sure >= own.most)
    bounds_reach(bounds, GOAL_LOSS, (guint)(2 * own.most));
}

static gboolean counts_stock(const Layout *layout) {
  return layout->is_normal && layout->only_consumes;
}

Bounds outlook_bounds(const Layout *layout, const Masks *masks, const Future *future,
                      Player player) {
  Bounds bounds = {{1, 1}, {MOVES_NEVER, MOVES_NEVER}};
  gboolean may_move = FALSE;
  for (guint i = layout->moves[player].from; !may_move && i < layout->moves[player].to; i++)
    may_move = shape_fits(&layout->shapes[i], masks) != 0;
  if (!may_move || layout->stuck == GOAL_DRAW)
    bounds.least[GOAL_WIN] = bounds.least[GOAL_LOSS] = MOVES_NEVER;
  if (!may_move && layout->stuck != GOAL_DRAW)
    bounds.least[layout->stuck] = bounds.most[layout->stuck] = 0;
  if (may_move && counts_stock(layout))
    bound_by_stock(layout, future, player, &bounds);
  /* Where being stuck draws, a win needs an ending that may yet come to hold. */
  for (guint i = layout->endings.from; may_move && i < layout->endings.to; i++) {
    const Goal *result = layout->shapes[i].result;
    if (!future->fits[i] || result[player] == GOAL_DRAW)
      continue;
    bounds.least[result[player]] = 1;
    bounds.least[result[player_other(player)] == GOAL_WIN ? GOAL_LOSS : GOAL_WIN] = 1;
  }
  return bounds;
}

/* The nearer an ending is to holding, the more it counts. */
static int score_endings(const Layout *layout, const Masks *masks, const Future *future,
                         Player player) {
  int score = 0;
  for (guint i = layout->endings.from; i < layout->endings.to; i++) {
    const Shape *shape = &layout->shapes[i];
    if (!future->fits[i])
      continue;
    Bits lacks_none = future->fits[i], lacks_one = lacks_none, lacks_two = lacks_none;
    for (const Spot *test = shape->tests; test < shape->tests + shape->test_count; test++) {
      Bits holds = masks->planes[test->plane] >> test->offset;
      lacks_two = (lacks_two & holds) | lacks_one;
      lacks_one = (lacks_one & holds) | lacks_none;
      lacks_none &= holds;
    }
    int near = bits_count(lacks_one);
    int worth = 2 * bits_count(future->fits[i]) + 4 * bits_count(lacks_two) + 16 * near;
    if (shape->result[player_other(player)] == GOAL_LOSS)
      score -= worth + 256 * near;
    else if (shape->result[player_other(player)] == GOAL_WIN)
      score += worth;
  }
  return score;
}

int outlook_score(const Layout *layout, const Masks *masks, Future *future, Player player) {
  int replies = layout_count_moves(layout, masks, player);
  int lead =
      layout->is_partisan ? layout_count_moves(layout, masks, player_other(player)) - replies : 0;
  int score = (layout->stuck == GOAL_WIN ? -2 : 2) * lead - replies;
  if (layout->endings.from < layout->endings.to) {
    future_find(layout, masks, future);
    score += score_endings(layout, masks, future, player);
  } else if (counts_stock(layout) && layout->is_partisan) {
    Stock own, other;
    future_find(layout, masks, future);
    take_stock(layout, future, player, &own, &other);
    score += 8 * (other.most + other.safe - own.most - own.safe);
  }
  return score;
}
