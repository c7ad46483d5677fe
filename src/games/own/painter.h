/* Painting the positions and pictures of a game on a board. */
#pragma once

#include "export/painter.h"

extern const Painter own_painter;
