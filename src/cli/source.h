/* The SOURCE operand of a command. */
#pragma once

#include "cli/request.h"
#include "game/line.h"

/* The game of the operand with the moves of --moves, cut short by --ply. */
Line *source_read(const Request *request, GError **error);
