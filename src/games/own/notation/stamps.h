/* Turning and mirroring a picture, once for all positions. */
#pragma once

#include "games/own/notation/pattern.h"

/* Fills the stamps and the margin. Their memory is added to `blocks`. */
void pattern_make_stamps(Pattern *pattern, GPtrArray *blocks);

/* Whether the cells that must be on the board have room on one of this size. */
gboolean stamp_has_room(const Stamp *stamp, gint64 width, gint64 height);

/* Finds a piece that leaves one of these cells and arrives in another, the farthest such. */
gboolean cells_find_journey(const StampCell *cells, guint count, guint *from, guint *to);
