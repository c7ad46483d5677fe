#include "games/gomoku/gomocup/budget.h"

enum {
  DEFAULT_TURN = 5000,
  /* For the pipes, the threads and a busy machine; a tenth of the time is kept back as well. */
  SLACK = 30,
  MOVES_AHEAD = 20,     /* a move gets this share of the match time that is left */
  OWN_BYTES = 12 << 20, /* the code, the libraries and the stacks */
  LEAST_TABLE_BYTES = 1 << 20,
};

GomocupBudget gomocup_budget_default(void) {
  return (GomocupBudget){DEFAULT_TURN, GOMOCUP_NO_LIMIT, GOMOCUP_NO_LIMIT, GOMOCUP_NO_LIMIT,
                         GOMOCUP_NO_LIMIT};
}

void gomocup_budget_set(GomocupBudget *budget, GomocupKey key, gint64 value) {
  gint64 limit = value > 0 ? value : GOMOCUP_NO_LIMIT;
  if (key == GOMOCUP_KEY_TIMEOUT_TURN)
    budget->turn = MAX(value, 0);
  else if (key == GOMOCUP_KEY_TIME_LEFT)
    budget->left = MAX(value, 0);
  else if (key == GOMOCUP_KEY_MAX_MEMORY)
    budget->memory = limit;
  else if (key == GOMOCUP_KEY_THREAD_NUM)
    budget->threads = limit;
  if (key != GOMOCUP_KEY_TIMEOUT_MATCH || limit == budget->match)
    return;
  /* A first limit may come after time_left, and must not add to it. */
  budget->left = budget->match == GOMOCUP_NO_LIMIT ? MIN(budget->left, limit) : limit;
  budget->match = limit;
}

void gomocup_budget_spend(GomocupBudget *budget, gint64 milliseconds) {
  budget->left -= MIN(budget->left, milliseconds);
}

void gomocup_budget_new_game(GomocupBudget *budget) {
  budget->left = budget->match;
}

gint64 gomocup_budget_for_move(const GomocupBudget *budget) {
  gint64 allowed = MIN(budget->turn, budget->left / MOVES_AHEAD);
  return MAX(allowed - allowed / 10 - SLACK, 0);
}

EngineLimits gomocup_budget_for_engine(const GomocupBudget *budget, EngineLimits most) {
  gint64 spare = MAX((budget->memory - OWN_BYTES) / 4 * 3, LEAST_TABLE_BYTES);
  return (EngineLimits){(guint)MIN(budget->threads, most.threads),
                        (gsize)MIN((guint64)spare, most.memory)};
}
