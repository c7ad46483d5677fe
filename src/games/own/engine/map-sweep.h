/* The labels of many starts, and their answers to a question. */
#pragma once

#include "analysis/map.h"
#include "games/own/notation/rulebook.h"

/* As MapMethod.sweep. */
gboolean map_sweep(const Rulebook *book, const MapRequest *request, EngineLimits limits,
                   Monitor *monitor, GError **error);
