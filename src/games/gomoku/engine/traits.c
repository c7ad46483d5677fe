#include "games/gomoku/engine/traits.h"

#include <string.h>

enum { NEARBY = 2 };

static guint8 tally(guint count) {
  static const guint8 tallies[] = {0, 1, 1, 2, 2, 3, 3, 3, 4, 4, 4, 4, TALLIES - 1};
  return tallies[MIN(count, G_N_ELEMENTS(tallies) - 1)];
}

/* How many of eight spots have one of the shapes, which are two neighbouring bits. */
static guint count_in(guint64 eight, Shape lower) {
  const guint64 each_byte = 0x0101010101010101U;
  eight >>= __builtin_ctz(lower);
  return (guint)((((eight | eight >> 1) & each_byte) * each_byte) >> 56);
}

Outlook traits_outlook(const Field *field, Player attacker) {
  Outlook outlook = {field, attacker};
  if (field->ply_count >= 2 && field->plies[field->ply_count - 2].player == attacker) {
    outlook.last = field->plies[field->ply_count - 2].spot;
    outlook.reply = field->plies[field->ply_count - 1].spot;
  } else if (field->ply_count && field->plies[field->ply_count - 1].player == attacker) {
    outlook.last = field->plies[field->ply_count - 1].spot;
  }
  for (Player player = PLAYER_FIRST; player <= PLAYER_SECOND; player++) {
    guint fours = 0, threes = 0;
    guint64 all = 0;
    for (int row = field->busy.bottom; row <= field->busy.top; row++)
      for (int column = field->busy.left; column <= field->busy.right; column += 8) {
        guint64 eight;
        memcpy(&eight, &field->joined[player][spot_at(column, row)], sizeof eight);
        fours += count_in(eight, SHAPE_FOUR);
        threes += count_in(eight, SHAPE_OPEN_THREE);
        all |= eight;
      }
    outlook.fours[player] = tally(fours);
    outlook.threes[player] = tally(threes / 2);
    outlook.is_under_threat |= player != attacker && count_in(all, SHAPE_OPEN_FOUR);
  }
  return outlook;
}

static int bearing(Spot spot, Spot other) {
  if (other == SPOT_NONE)
    return BEARINGS - 1;
  int across = ABS(spot_column(spot) - spot_column(other));
  int up = ABS(spot_row(spot) - spot_row(other)), distance = MAX(across, up);
  if (distance > REACH)
    return 2 * REACH;
  return distance - 1 + (!across || !up || across == up ? 0 : REACH);
}

static Trait *list_neighbours(const Outlook *outlook, Spot spot, Force force, Trait *next) {
  static const guint8 bits_in[1 << (2 * NEARBY + 1)] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2,
                                                        3, 2, 3, 3, 4, 1, 2, 2, 3, 2, 3,
                                                        3, 4, 2, 3, 3, 4, 3, 4, 4, 5};
  int friends = 0, foes = 0, left = spot_column(spot) - NEARBY;
  for (int row = spot_row(spot) - NEARBY; row <= spot_row(spot) + NEARBY; row++) {
    const FieldLine *line = &outlook->field->lines[0][row];
    friends += bits_in[(line->stones[outlook->attacker] >> left) % G_N_ELEMENTS(bits_in)];
    foes += bits_in[((line->stones[outlook->attacker ^ 1] | line->walls) >> left) %
                    G_N_ELEMENTS(bits_in)];
  }
  *next++ = (Trait)(TRAIT_FRIENDS + force * 2 * TALLIES + MIN(friends, 2 * TALLIES - 1));
  *next++ = (Trait)(TRAIT_FOES + force * 2 * TALLIES + MIN(foes, 2 * TALLIES - 1));
  return next;
}

/* The ranks of the two best of three shapes. */
static inline void rank_two(guint a, guint b, guint c, int *best, int *second) {
  *best = shape_rank(a | b | c);
  *second = shape_rank(MAX(MIN(a, b), MIN(MAX(a, b), c)));
}

static Trait *list_gaps(const Outlook *outlook, Spot spot, Trait *next) {
  static const int stones_in[LEADS] = {1, 2, 2, 3, 3, 3, 4};
  const Field *field = outlook->field;
  Player attacker = outlook->attacker;
#pragma GCC unroll 4
  for (int direction = 0; direction < DIRECTIONS; direction++) {
    int lead = shape_rank(field->shapes[attacker][spot][direction]);
    if (lead == 0 || lead >= LEADS)
      continue;
    for (guint gaps = field_gaps(field, spot, direction, attacker, stones_in[lead]); gaps;
         gaps &= gaps - 1) {
      Spot gap = spot_of_gap(spot, direction, gaps);
      const guint8 *shapes = field->shapes[attacker][gap];
      int best, second;
      rank_two(shapes[direction ^ 1], shapes[direction ^ 2], shapes[direction ^ 3], &best, &second);
      *next++ = (Trait)(TRAIT_CROSSING + lead * SHAPE_KINDS + best);
      *next++ = (Trait)(TRAIT_FORKED + lead * SHAPE_KINDS + second);
      *next++ =
          (Trait)(TRAIT_GIFT + lead * SHAPE_KINDS + shape_rank(field->joined[attacker ^ 1][gap]));
    }
  }
  return next;
}

guint traits_list(const Outlook *outlook, Spot spot, Trait *traits) {
  const Field *field = outlook->field;
  Player attacker = outlook->attacker, defender = player_other(attacker);
  const guint8 *shapes = field->shapes[attacker][spot];
  guint high[] = {MAX(shapes[0], shapes[1]), MAX(shapes[2], shapes[3])};
  guint low = MAX(MIN(shapes[0], shapes[1]), MIN(shapes[2], shapes[3]));
  guint best = MAX(high[0], high[1]), runner_up = MIN(high[0], high[1]);
  Force force = best >= SHAPE_FOUR         ? FORCE_FOUR
                : best >= SHAPE_OPEN_THREE ? FORCE_THREE
                                           : FORCE_QUIET;
  Trait *next = traits;
  *next++ = (Trait)(TRAIT_MADE + shape_rank(best) * SHAPE_KINDS + shape_rank(MAX(runner_up, low)));
  *next++ = (Trait)(TRAIT_THIRD + shape_rank(MIN(runner_up, low)));
  *next++ = (Trait)(TRAIT_SPOILT + force * SHAPE_KINDS + shape_rank(field->joined[defender][spot]));
  *next++ = (Trait)(TRAIT_LAST + force * BEARINGS + bearing(spot, outlook->last));
  *next++ = (Trait)(TRAIT_REPLY + force * BEARINGS + bearing(spot, outlook->reply));
  *next++ = (Trait)(TRAIT_FOURS + force * TALLIES + outlook->fours[attacker]);
  *next++ = (Trait)(TRAIT_THREES + force * TALLIES + outlook->threes[attacker]);
  *next++ = (Trait)(TRAIT_COUNTER_FOURS + force * TALLIES + outlook->fours[defender]);
  *next++ = (Trait)(TRAIT_COUNTER_THREES + force * TALLIES + outlook->threes[defender]);
  if (outlook->is_under_threat)
    *next++ = (Trait)(TRAIT_UNDER_THREAT + force);
  next = list_neighbours(outlook, spot, force, next);
  return (guint)(list_gaps(outlook, spot, next) - traits);
}
