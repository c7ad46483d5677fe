/* The map of Stones ranges over its heaps, which are called a, b, c and so on. */
#pragma once

#include "analysis/map.h"

extern const MapMethod stones_map;
