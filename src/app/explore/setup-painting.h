/* Setting up a position by painting its cells, in a game that has a Painter. */
#pragma once

#include "app/widgets/scene-view.h"
#include "game/position.h"

/* Returns the brushes and the other controls, or NULL if this position cannot be painted. It
 * takes over `board`, and writes each change of the position into `text`. */
GtkWidget *setup_painting_new(const Position *position, SarrusSceneView *board, GtkEditable *text);
