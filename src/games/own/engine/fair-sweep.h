/* A map of boards, whose starts differ too much in cost to be taken in their order. They share the
 * time and the threads, and the small ones go first. */
#pragma once

#include "games/own/engine/map-sweep.h"

/* As map_sweep(), which serves other maps better, and to which it leaves them. */
gboolean fair_sweep(const Rulebook *book, const MapRequest *request, EngineLimits limits,
                    Monitor *monitor, GError **error);
