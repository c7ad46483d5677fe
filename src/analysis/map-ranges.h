/* The ranges of a map as a person types them: "a=0..15, b=7". */
#pragma once

#include "analysis/map.h"

/* An array of MapRange that owns their names. `text` need not be valid UTF-8. */
GArray *map_ranges_read(const char *text, GError **error);
