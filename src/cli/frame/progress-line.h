/* One line on a terminal's standard error, redrawn by a thread of its own. Work that ends within a
 * second never shows it. */
#pragma once

#include "solve/monitor.h"

typedef struct ProgressLine ProgressLine;

/* `monitor` must outlive the line. */
ProgressLine *progress_line_start(Monitor *monitor);
/* Erases the line and frees it. */
void progress_line_stop(ProgressLine *line);
