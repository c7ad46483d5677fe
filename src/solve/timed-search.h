/* A search on a thread of its own, whose answer is taken on time even if the engine is slow to
 * stop. */
#pragma once

#include "solve/engine.h"

typedef struct TimedSearch TimedSearch;

/* Asks for the best move. The engine is in use until the search is freed. */
TimedSearch *timed_search_start(Engine *engine, const Position *position, double seconds);
/* What is proved when the engine stops, or else a little after its time is over. */
Solution *timed_search_answer(TimedSearch *timed);
/* Waits for the engine. */
void timed_search_free(TimedSearch *timed);
