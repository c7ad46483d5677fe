#include "games/own/filing.h"

#include <pthread.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static StateTable *table;
static guint holders;

void filing_hold(void) {
  pthread_mutex_lock(&lock);
  if (holders++ == 0)
    table = state_table_new();
  pthread_mutex_unlock(&lock);
}

void filing_release(void) {
  pthread_mutex_lock(&lock);
  if (--holders == 0)
    g_clear_pointer(&table, state_table_free);
  pthread_mutex_unlock(&lock);
}

Move filing_number(State state) {
  pthread_mutex_lock(&lock);
  guint32 number = state_table_add(table, state, PLAYER_FIRST);
  pthread_mutex_unlock(&lock);
  return (Move)number;
}

State filing_state(Move number) {
  pthread_mutex_lock(&lock);
  State state = state_table_get(table, (guint32)number, NULL);
  pthread_mutex_unlock(&lock);
  return state;
}
