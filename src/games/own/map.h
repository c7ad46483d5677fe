/* The map of a person's own game ranges over the names of `let` and `start`. */
#pragma once

#include "analysis/map.h"

extern const MapMethod own_map;
