/* The losing positions on which a win rests, for a game whose positions have short names. */
#pragma once

#include "analysis/problems/problem.h"

typedef char *(*PositionNamer)(const Position *position);

/* Position: those that the winner leaves from `lost` on, whatever the replies, the nearest first.
 * Every move from one of them loses at once, or has an answer that leads to another. NULL if there
 * are more than `most`, or if a win is not proved. */
GPtrArray *losing_list(Engine *engine, const Position *lost, guint most, Monitor *monitor);

/* A translated sentence that names them, or NULL if they are too many to read, or just `lost`. */
char *losing_tell_list(Engine *engine, const Position *lost, PositionNamer name, Monitor *monitor);

/* "11 → 8; 10 → 8": the first few moves from `lost`, each with its answer. */
char *losing_tell_answers(Engine *engine, const Position *lost, PositionNamer name,
                          Monitor *monitor);
