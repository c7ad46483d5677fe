/* How far a search has got, in a line. */
#pragma once

#include "solve/monitor.h"

char *progress_text(Progress progress);
