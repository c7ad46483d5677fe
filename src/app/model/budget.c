#include "app/model/budget.h"

#define MOST_DEFAULT_MEMORY ((gsize)2 << 30)

/* With the second question and the three sages, they add up to the whole. */
enum { WHOLE = 32 };
static const gsize shares[] = {[BUDGET_ANALYSIS] = 16,
                               [BUDGET_QUESTION] = 1,
                               [BUDGET_STRATEGY] = 3,
                               [BUDGET_REPORT] = 3,
                               [BUDGET_ARTICLE] = 1};

/* The cores are the process's, and so is this. */
static GMutex lock;
static EngineLimits chosen;
static guint lent;
static double chosen_seconds = USUAL_SECONDS;

void budget_set_seconds(double seconds) {
  g_mutex_lock(&lock);
  chosen_seconds = seconds;
  g_mutex_unlock(&lock);
}

double budget_seconds(double usual) {
  g_mutex_lock(&lock);
  double seconds = usual * chosen_seconds / USUAL_SECONDS;
  g_mutex_unlock(&lock);
  return seconds;
}

EngineLimits budget_default(void) {
  return engine_machine_limits(MOST_DEFAULT_MEMORY);
}

EngineLimits budget_total(void) {
  g_mutex_lock(&lock);
  EngineLimits total = chosen;
  g_mutex_unlock(&lock);
  return total.threads ? total : budget_default();
}

void budget_set_total(EngineLimits total) {
  g_mutex_lock(&lock);
  chosen = total;
  g_mutex_unlock(&lock);
}

EngineLimits budget_share(BudgetPart part) {
  EngineLimits total = budget_total();
  /* A question is soon over, but an analysis that began meanwhile keeps its threads to the end. */
  guint threads = part == BUDGET_QUESTION ? (total.threads + 1) / 2 : total.threads;
  return (EngineLimits){threads, total.memory / WHOLE * shares[part]};
}

guint budget_borrow_threads(BudgetPart part) {
  guint total = budget_total().threads, most = budget_share(part).threads;
  g_mutex_lock(&lock);
  guint threads = lent < total ? MIN(total - lent, most) : 1;
  lent += threads;
  g_mutex_unlock(&lock);
  return threads;
}

void budget_return_threads(guint threads) {
  g_mutex_lock(&lock);
  lent -= threads;
  g_mutex_unlock(&lock);
}
