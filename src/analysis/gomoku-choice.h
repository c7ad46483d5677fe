/* A move to play in five in a row, proved or not. The game must be unfinished and have a move. */
#pragma once

#include "solve/engine.h"

/* Without a search: a win, else a block, else the cell on the most promising lines. */
Move gomoku_choose_at_once(const Position *position);

/* A win or a block; else the engine's best move if it proves one before the monitor says stop; else
 * its first suggestion; else the choice made at once. */
Move gomoku_choose(Engine *engine, const Position *position, Monitor *monitor);
