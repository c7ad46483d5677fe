/* Finds the starts of a map that answer a question, tests a guess at its losing starts, and offers
 * their pattern. It works only while it is on the screen.
 *
 * Actions, for a guess that holds: guess.play and guess.test. */
#pragma once

#include <adwaita.h>

#include "app/map/map-sheet.h"

#define SARRUS_TYPE_MAP_QUESTIONS (sarrus_map_questions_get_type())
G_DECLARE_FINAL_TYPE(SarrusMapQuestions, sarrus_map_questions, SARRUS, MAP_QUESTIONS, AdwBin)

/* Call it once. The answers are marked on the sheet, which must get each chart first. */
void sarrus_map_questions_set_sheet(SarrusMapQuestions *self, SarrusMapSheet *sheet);
void sarrus_map_questions_set_chart(SarrusMapQuestions *self, const Chart *chart);
