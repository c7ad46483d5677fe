/* A map, and the answers to a question on it, as text for a person and as JSON. */
#pragma once

#include "analysis/map-answers.h"

void map_labels_print(const Game *game, const MapRequest *map, const MapLabel *labels,
                      guint64 count);
void map_labels_print_json(const Game *game, const MapRequest *map, const MapLabel *labels,
                           guint64 count);

void map_answers_print(const Game *game, const MapRequest *map, const MapAnswers *answers);
void map_answers_print_json(const Game *game, const MapRequest *map, const MapAnswers *answers);
