/* A player of five in a row that answers the lines of a Gomocup manager. It does no input or output
 * of its own. */
#pragma once

#include "export/entry.h"
#include "games/gomoku/gomocup/line.h"

extern const Protocol gomocup_protocol;

typedef struct GomocupBrain GomocupBrain;

/* It never takes more than `limits`, or `most_seconds` for a move, whatever the manager allows. */
GomocupBrain *gomocup_brain_new(EngineLimits limits, double most_seconds);
void gomocup_brain_free(GomocupBrain *brain);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GomocupBrain, gomocup_brain_free)

/* The answer, as one line without its end; NULL where the protocol wants none. */
char *gomocup_brain_answer(GomocupBrain *brain, const GomocupLine *line);
