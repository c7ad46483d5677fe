/* Positions along a line of play, in a row or a grid, each with its letter, move and value. */
#pragma once

#include "figures/print/print-job.h"
#include "figures/print/print-options.h"

Printout *sequence_printout(PrintJob *job, const PrintOptions *options, GError **error);

/* A small board is read without them. */
gboolean sequence_has_coordinates(const BoardFigure *figure, const Game *game);
