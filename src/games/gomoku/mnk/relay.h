/* Lets an engine of `gomoku` answer a search of `mnk` with k = 5 on the same square. */
#pragma once

#include "solve/engine.h"

/* What `search` holds already stays, and so does a line that is more than a first winning move. */
void mnk_relay(Engine *engine, Search *search);
