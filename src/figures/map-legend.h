/* The signs in the cells of a map, and the legend that explains them. */
#pragma once

#include "analysis/map.h"
#include "scene/scene.h"

/* Of a block of cells that differ, seen from afar; and of a cell to which a move leads. */
#define INK_MIXED_CELLS INK_FIRST_GHOST
#define INK_REACHED_CELL INK_FIRST_TINT

Ink map_cell_fill(MapLabel label);
/* Translated: W, L, D or a question mark. */
const char *map_cell_letter(Winner winner);
void map_cell_draw_found(Scene *scene, Rect cell);
void map_cell_draw_failure(Scene *scene, Rect cell);

/* What there is to explain, beside wins and losses. */
typedef struct {
  char *lead; /* whose wins they are */
  gboolean has_letters, has_draws, has_finished, has_blocks, has_found, has_failure;
  gboolean has_moves; /* between its cells */
  guint unknown;
} MapLegend;

/* It breaks into lines of that width. */
Scene *map_legend_scene(const MapLegend *legend, double width);
