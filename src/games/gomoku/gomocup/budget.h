/* The time, memory and threads that a Gomocup manager allows, and how much of them to use. */
#pragma once

#include "games/gomoku/gomocup/line.h"
#include "solve/engine.h"

#define GOMOCUP_NO_LIMIT G_MAXINT64

/* Times are in milliseconds, and memory in bytes. */
typedef struct {
  gint64 turn, match, left, memory, threads;
} GomocupBudget;

/* What holds until the manager says otherwise. */
GomocupBudget gomocup_budget_default(void);

/* Takes a value of INFO. Keys that are not limits are ignored. */
void gomocup_budget_set(GomocupBudget *budget, GomocupKey key, gint64 value);
/* These keep the clock for a manager that never sends time_left. */
void gomocup_budget_spend(GomocupBudget *budget, gint64 milliseconds);
void gomocup_budget_new_game(GomocupBudget *budget);

/* How long to search for the next move; 0 for not at all. */
gint64 gomocup_budget_for_move(const GomocupBudget *budget);
/* What the solver may take, if the user allows `most`. */
EngineLimits gomocup_budget_for_engine(const GomocupBudget *budget, EngineLimits most);
