/* Another program as a strategy. For each position it gets a line with the moves so far, and
 * answers with a line that holds its move, or an empty one for silence. */
#pragma once

#include "analysis/sage/strategy.h"

enum { ANSWER_MOST_SECONDS = 10 };

/* Runs `command` through /bin/sh. Freeing the strategy ends it with all that it started. `seconds`
 * is the monitor's time limit: a program that spends the last half of it on one answer is at fault
 * too. Only one may live at a time, since it changes the handling of signals. */
Strategy *strategy_new_program(const char *command, double seconds, GError **error);
