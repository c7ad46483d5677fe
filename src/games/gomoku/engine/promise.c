#include "games/gomoku/engine/promise.h"

#include "games/gomoku/engine/promise-weights.h"

/* What the other use of a spot counts for, beside the main one. */
#define SHARE_OF_COUNTERATTACK 0.5F
#define SHARE_OF_DEFENCE 0.8F
/* A four that does not win is only spent. */
#define COST_OF_FOUR 2.0F
/* Only breaks ties. */
#define COST_OF_STEP_ASIDE 0.01F

float promise_of_attack(const Outlook *outlook, Spot spot) {
  Trait traits[MOST_TRAITS];
  guint count = traits_list(outlook, spot, traits);
  int sum = 0;
  for (guint i = 0; i < count; i++)
    sum += promise_weights[traits[i]];
  return PROMISE_OF_NOTHING + (float)sum / PROMISE_STEPS;
}

Outlooks promise_outlooks(const Field *field, Player mover) {
  return (Outlooks){traits_outlook(field, mover), traits_outlook(field, player_other(mover))};
}

/* The attacker's best spot is most often the defender's too. */
float promise_of_defence(const Outlooks *outlooks, Spot spot) {
  return promise_of_attack(&outlooks->other, spot) +
         SHARE_OF_COUNTERATTACK * promise_of_attack(&outlooks->own, spot);
}

float promise_of_move(const Outlooks *outlooks, Spot spot) {
  const Field *field = outlooks->own.field;
  guint own = field->joined[outlooks->own.attacker][spot];
  guint other = field->joined[outlooks->other.attacker][spot];
  if ((own | other) & SHAPE_FIVE)
    return own & SHAPE_FIVE ? PROMISE_OF_FIVE : PROMISE_OF_BLOCK;
  Spot centre = field_centre(field);
  int aside = ABS(spot_column(spot) - spot_column(centre)) + ABS(spot_row(spot) - spot_row(centre));
  float promise = -COST_OF_STEP_ASIDE * (float)aside;
  if (!(own | other))
    return promise - PROMISE_OF_BLOCK / 2;
  promise -= own & SHAPE_FOUR ? COST_OF_FOUR : 0;
  return promise + promise_of_attack(&outlooks->own, spot) +
         SHARE_OF_DEFENCE * promise_of_attack(&outlooks->other, spot);
}

void promise_sort(RatedSpot *spots, guint count, guint wanted) {
  for (guint i = 1; i < count && wanted; i++) {
    RatedSpot next = spots[i];
    if (next.promise <= spots[MIN(i, wanted) - 1].promise)
      continue;
    guint place = MIN(i, wanted - 1);
    spots[i] = spots[place];
    for (; place > 0 && spots[place - 1].promise < next.promise; place--)
      spots[place] = spots[place - 1];
    spots[place] = next;
  }
}
