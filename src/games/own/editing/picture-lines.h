/* The lines with pictures in a text that is being written. These fill the members of Painter. */
#pragma once

#include <string.h>

#include "export/painter.h"
#include "games/own/engine/tiles.h"

typedef enum { OWNER_BOTH, OWNER_FIRST, OWNER_SECOND } MoveOwner;

GArray *picture_lines_list(const char *text);
char *picture_lines_write(const char *text, const PictureLine *line, char **words, GError **error);
const char *picture_lines_complete(const char *text, const char *beginning);

static inline Tiles sketch_tiles(const Sketch *sketch) {
  return (Tiles){sketch->width, sketch->height, sketch->cells};
}

static inline void sketch_fill(Sketch *sketch, Tiles tiles) {
  *sketch = (Sketch){tiles.width, tiles.height};
  memcpy(sketch->cells, tiles.cells, (gsize)tiles.width * (gsize)tiles.height);
}
