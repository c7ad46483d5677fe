#include "solve/gomoku/promise.h"

/* By shape_rank: none, two, open two, three, open three, wide three, four, open four, five. */
static const float made[SHAPE_KINDS] = {0, 0.3F, 1.0F, 1.0F, 2.2F, 2.6F, 1.0F, 8, 16};
static const float spoilt[SHAPE_KINDS] = {0, 0.05F, 0.1F, 0.2F, 0.4F, 0.5F, 0.7F, 1, 1};
/* What a shape on a crossing line is worth in a spot that the move's own line leads to. */
static const float crossing[SHAPE_KINDS] = {0, 0.1F, 0.4F, 0.5F, 1.3F, 1.5F, 1.5F, 2, 2};
static const float lead[SHAPE_KINDS] = {0, 0.1F, 0.3F, 0.8F, 0.4F, 0.4F, 0, 0, 0};
static const int stones_of[SHAPE_KINDS] = {1, 2, 2, 3, 3, 3, 4, 4, 4};

static float sum_of(const float *weights, const guint8 *shapes) {
  return weights[shape_rank(shapes[0])] + weights[shape_rank(shapes[1])] +
         weights[shape_rank(shapes[2])] + weights[shape_rank(shapes[3])];
}

static float follow_ups(const Field *field, Spot spot, Player player) {
  float total = 0;
  for (int direction = 0; direction < DIRECTIONS; direction++) {
    int rank = shape_rank(field->shapes[player][spot][direction]);
    if (lead[rank] <= 0)
      continue;
    float best = 0;
    for (guint gaps = field_gaps(field, spot, direction, player, stones_of[rank]); gaps;
         gaps &= gaps - 1) {
      const guint8 *shapes = field->shapes[player][spot_of_gap(spot, direction, gaps)];
      float worth = sum_of(crossing, shapes) - crossing[shape_rank(shapes[direction])];
      best = MAX(best, worth);
    }
    total += lead[rank] * best;
  }
  return total;
}

float promise_of_attack(const Field *field, Spot spot, Player attacker) {
  return sum_of(made, field->shapes[attacker][spot]) +
         T(0) * sum_of(spoilt, field->shapes[player_other(attacker)][spot]) +
         T(1) * follow_ups(field, spot, attacker);
}

float promise_of_defence(const Field *field, Spot spot, Player defender) {
  Player attacker = player_other(defender);
  return sum_of(made, field->shapes[attacker][spot]) +
         T(2) * sum_of(made, field->shapes[defender][spot]) +
         T(3) * follow_ups(field, spot, attacker);
}

void promise_sort(RatedSpot *spots, guint count, guint wanted) {
  for (guint i = 1; i < count && wanted; i++) {
    RatedSpot next = spots[i];
    guint place = MIN(i, wanted);
    if (next.promise <= spots[place - 1].promise)
      continue;
    guint last = MIN(i, wanted - 1);
    if (last < i)
      spots[i] = spots[last];
    for (place = last; place > 0 && spots[place - 1].promise < next.promise; place--)
      spots[place] = spots[place - 1];
    spots[place] = next;
  }
}

float promise_of_move(const Field *field, Spot spot, Player mover) {
  guint own = field->joined[mover][spot], other = field->joined[player_other(mover)][spot];
  if ((own | other) & SHAPE_FIVE)
    return own & SHAPE_FIVE ? 2000 : 1000;
  Spot centre = field_centre(field);
  int aside = ABS(spot_column(spot) - spot_column(centre)) + ABS(spot_row(spot) - spot_row(centre));
  float attack = promise_of_attack(field, spot, mover);
  float defence = promise_of_attack(field, spot, player_other(mover));
  return attack + 0.8F * defence - 0.01F * (float)aside;
}

float TUNE[64] = {
    /*0*/ 1,     1,    0.5F, 1, 6,    /*5*/ 1,      16,   1, 1, 1,
    /*10*/ 0.5F, 0.5F, 0.2F, 1, 0.3F, /*15*/ 0.05F, 4,    1, 2, 99,
    /*20*/ 9,    1,    0.5F, 1, 0.2F, /*25*/ 0,     1.3F, 2, 1, 0.02F,
    /*30*/ 0.5F};
