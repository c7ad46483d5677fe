#include "games/gomoku/engine/fours.h"

enum {
  MOST_TRIES = 120, /* for each first spot */
  MOST_NEXT = DIRECTIONS * 2 * REACH,
};

typedef struct {
  Field *field;
  Player attacker;
  FourChain *chain;
  int tries;
} Hunt;

/* How many spots would make five once the player has `spot`, up to two, and which. */
static guint find_fives(const Field *field, Spot spot, Player player, Spot fives[2]) {
  guint count = 0;
#pragma GCC unroll 4
  for (int direction = 0; direction < DIRECTIONS; direction++)
    for (guint gaps = field_gaps(field, spot, direction, player, REACH); gaps && count < 2;
         gaps &= gaps - 1)
      fives[count++] = spot_of_gap(spot, direction, gaps);
  return count;
}

static gboolean is_open(const Field *field, Spot spot) {
  return spot_box_holds(field->playable, spot) && field_is_empty(field, spot);
}

static gboolean makes_five(const Field *field, Spot spot, Player player) {
  guint shapes = 0;
#pragma GCC unroll 4
  for (int direction = 0; direction < DIRECTIONS; direction++)
    shapes |= field->patterns->shape[field_view(field, spot, direction, player)];
  return (shapes & SHAPE_FIVE) != 0;
}

static guint list_next_fours(const Hunt *hunt, Spot four, Spot *next) {
  guint count = 0;
#pragma GCC unroll 4
  for (int direction = 0; direction < DIRECTIONS; direction++)
    for (guint gaps = field_gaps(hunt->field, four, direction, hunt->attacker, REACH - 1); gaps;
         gaps &= gaps - 1)
      next[count++] = spot_of_gap(four, direction, gaps);
  return count;
}

static gboolean try_each(Hunt *hunt, guint ply, const Spot *spots, guint count);

static gboolean try_four(Hunt *hunt, guint ply, Spot four, Spot block) {
  Field *field = hunt->field;
  Player defender = player_other(hunt->attacker);
  Spot next[MOST_NEXT];
  field_flip(field, four, hunt->attacker);
  field_flip(field, block, defender);
  /* A block that is itself a four leaves one move, which must be a four again. */
  guint threats = find_fives(field, block, defender, next);
  guint count = threats ? threats == 1 : list_next_fours(hunt, four, next);
  gboolean wins = count && try_each(hunt, ply + 2, next, count);
  field_flip(field, block, defender);
  field_flip(field, four, hunt->attacker);
  hunt->chain->spots[ply] = four;
  hunt->chain->spots[ply + 1] = block;
  return wins;
}

static gboolean try_each(Hunt *hunt, guint ply, const Spot *spots, guint count) {
  const Field *field = hunt->field;
  Spot fours[2 * MOST_NEXT], blocks[2 * MOST_NEXT];
  guint found = 0;
  for (guint i = 0; i < count; i++) {
    if (!is_open(field, spots[i]))
      continue;
    Spot *end = &hunt->chain->spots[ply];
    guint fives = find_fives(field, spots[i], hunt->attacker, end + 1);
    if (fives == 2) {
      *end = spots[i];
      hunt->chain->length = ply + 3;
      return TRUE;
    }
    if (fives && found < G_N_ELEMENTS(fours) && spot_box_holds(field->playable, end[1])) {
      fours[found] = spots[i];
      blocks[found++] = end[1];
    }
  }
  for (guint i = 0; i < found && ply < 2 * MOST_FOURS; i++) {
    if (ply == 0)
      hunt->tries = MOST_TRIES;
    if (hunt->tries-- > 0 && try_four(hunt, ply, fours[i], blocks[i]))
      return TRUE;
  }
  return FALSE;
}

gboolean fours_win(Field *field, Player attacker, const Spot *firsts, guint count,
                   FourChain *chain) {
  for (guint i = 0; i < count; i++)
    if (is_open(field, firsts[i]) && makes_five(field, firsts[i], attacker)) {
      chain->length = 1;
      chain->spots[0] = firsts[i];
      return TRUE;
    }
  Hunt hunt = {field, attacker, chain};
  return try_each(&hunt, 0, firsts, count);
}
