/* The LabelMethod of stones. With several heaps it labels the largest, as if played alone. */
#pragma once

#include "analysis/labelling.h"

Labelling *label_stones(const Game *game, int most, Monitor *monitor);
