/* Blocking the signals would not do: any other thread would take them. */
#include "base/signal-hold.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

static const int fatal_signals[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGTERM, SIGALRM,
                                    SIGUSR1, SIGUSR2, SIGPIPE, SIGXCPU, SIGXFSZ};

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static atomic_int holds, waiting;

static void end_by(int number) {
  signal(number, SIG_DFL);
  kill(getpid(), number);
}

static void put_off(int number) {
  atomic_store(&waiting, number);
  /* The last hold may have ended on another thread since the signal came. */
  if (atomic_load(&holds) == 0)
    end_by(number);
}

static void replace_handlers(void (*from)(int), void (*to)(int)) {
  const struct sigaction action = {.sa_handler = to, .sa_flags = SA_RESTART};
  for (gsize i = 0; i < G_N_ELEMENTS(fatal_signals); i++) {
    struct sigaction old;
    if (sigaction(fatal_signals[i], NULL, &old) == 0 && old.sa_handler == from)
      sigaction(fatal_signals[i], &action, NULL);
  }
}

void signal_hold_begin(void) {
  pthread_mutex_lock(&mutex);
  if (atomic_fetch_add(&holds, 1) == 0)
    replace_handlers(SIG_DFL, put_off);
  pthread_mutex_unlock(&mutex);
}

void signal_hold_end(void) {
  pthread_mutex_lock(&mutex);
  if (atomic_fetch_sub(&holds, 1) == 1) {
    replace_handlers(put_off, SIG_DFL);
    if (signal_hold_is_pressed())
      end_by(atomic_load(&waiting));
  }
  pthread_mutex_unlock(&mutex);
}

gboolean signal_hold_is_pressed(void) {
  return atomic_load(&waiting) != 0;
}
