/* The signs that a person paints with, one of which is chosen. */
#pragma once

#include <adwaita.h>

#include "export/painter.h"

#define SARRUS_TYPE_BRUSH_BOX (sarrus_brush_box_get_type())
G_DECLARE_FINAL_TYPE(SarrusBrushBox, sarrus_brush_box, SARRUS, BRUSH_BOX, AdwBin)

/* For the pictures of a line, or for a position if that is NULL. */
SarrusBrushBox *sarrus_brush_box_new(const Game *game, const PictureLine *line);
char sarrus_brush_box_get_sign(SarrusBrushBox *self);
