/* The condition of a lemma: how it follows from its answers, and whether a position meets it. */
#pragma once

#include "games/gomoku/certify/lemma.h"

/* Fills in all of a lemma that follows from its kind, turn and answers. */
void condition_derive(Library *library, Lemma *lemma);

/* These three ask about the surveyed position after the attacker's `move`, which is not yet on it.
 */
gboolean condition_holds(const Lemma *lemma, Survey *survey, Spot move, const Field *field);
/* Whether a condition that holds would also hold with a stone of the defender's on an empty spot.
 */
gboolean condition_bears(const Lemma *lemma, const Survey *survey, Spot move, Spot defence);
/* The empty spots where it would not, in order. FALSE if the prover cannot play on them all. */
gboolean condition_zone(const Lemma *lemma, Survey *survey, Spot move, const Field *field,
                        SpotList *zone);
