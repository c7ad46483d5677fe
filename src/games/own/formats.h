/* A file of rules, ending in .game, opens as a record with no moves yet. */
#pragma once

#include "record/formats.h"

extern const Formats own_formats;
