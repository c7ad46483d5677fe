/* The annotated game of a report, set as a book would: in two columns, the moves in bold with their
 * comments, each variation indented after the move that it replaces, and the diagrams that
 * report-diagrams.h chooses. Nothing here recurses. */
#pragma once

#include "figures/print/flow.h"
#include "figures/print/print-job.h"

/* What goes past these is left out, with a sentence that says so. */
enum { REPORT_MOST_MOVES = 5000, REPORT_MOST_TEXT = 1000000, REPORT_MOST_DIAGRAMS = 300 };

/* `main_line` is of the record's main line, and of SOLVED_GAME. Its end gets a diagram if
 * `with_end`. */
void flow_annotated_game(Flow *flow, PrintJob *job, const SolvedLine *main_line,
                         const PrintOptions *options, gboolean with_end);
