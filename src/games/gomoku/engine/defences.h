/* The defender's moves. They are listed in stages, the likeliest first, and a vertex is proved
 * only when every legal move has an answered edge or lies outside the zone of a covering one. */
#pragma once

#include "games/gomoku/engine/scout.h"

/* Fills a draft for the defender's turn, with its edges in scout->edges. Returns FALSE if the
 * attack has plainly failed. */
gboolean defences_open(Scout *scout, Vertex *draft);

typedef enum { DEFENCES_GO_ON, DEFENCES_ANSWERED, DEFENCES_ENDLESS } DefencesLeft;

/* Once every active defence is answered, brings on the next. */
DefencesLeft defences_widen(Scout *scout, Vertex *vertex);
