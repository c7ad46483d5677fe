#include "games/gomoku/certify/facts.h"

enum { TOUCHED = HALF_WINDOW + 1 };

static Facts facts_of_empty_spot(const Field *field, Spot spot) {
  Facts facts = FACT_LACKED;
  for (int direction = 0; direction < DIRECTIONS; direction++) {
    int half = HALF_WINDOW * direction_steps[direction];
    if (field->is_unbounded || (spot_box_holds(field->playable, (Spot)(spot - half)) &&
                                spot_box_holds(field->playable, (Spot)(spot + half))))
      facts |= 1U << (8 * direction);
  }
  return facts;
}

void survey_reset(Survey *survey, const Field *field, Player attacker) {
  /* Stones nearer to the rim share no window with a spot where the prover plays. */
  const SpotBox near = {TOUCHED, FIELD_SIDE - 1 - TOUCHED, TOUCHED, FIELD_SIDE - 1 - TOUCHED};
  survey->is_exact = field->is_exact;
  survey->busy = SPOT_BOX_EMPTY;
  for (int spot = 0; spot < SPOTS; spot++)
    survey->at[spot] = facts_of_empty_spot(field, (Spot)spot);
  for (guint i = 0; i < field->stone_count; i++)
    if (spot_box_holds(near, field->stones[i] / 2))
      survey_put(survey, field->stones[i] / 2, field->stones[i] % 2 == attacker, &(FactsUndo){0});
}

void survey_put(Survey *survey, Spot spot, gboolean is_attackers, FactsUndo *undo) {
  undo->busy = survey->busy;
  if (!is_attackers)
    survey->busy = spot_box_with(survey->busy, spot, HALF_WINDOW);
  for (int direction = 0; direction < DIRECTIONS; direction++) {
    Facts counts = facts_of_direction(direction);
    for (int i = -TOUCHED; i <= TOUCHED; i++) {
      Facts *facts = &survey->at[spot + i * direction_steps[direction]];
      undo->old[direction][i + TOUCHED] = *facts;
      if (ABS(i) < TOUCHED)
        *facts = (*facts & ~counts) | (is_attackers ? 0 : (*facts & counts) << 1 & counts);
      else if (survey->is_exact && !is_attackers)
        *facts &= ~counts;
    }
  }
  survey->at[spot] ^= is_attackers ? FACT_LACKED | FACT_OWNED : FACT_DEFENDED;
}

void survey_take_back(Survey *survey, Spot spot, const FactsUndo *undo) {
  survey->busy = undo->busy;
  for (int direction = DIRECTIONS - 1; direction >= 0; direction--)
    for (int i = -TOUCHED; i <= TOUCHED; i++)
      survey->at[spot + i * direction_steps[direction]] = undo->old[direction][i + TOUCHED];
}
