#include "analysis/opponent.h"

struct Opponent {
  DecideFunc decide;
  gpointer data;
  GDestroyNotify free_data;
};

Opponent *opponent_new(DecideFunc decide, gpointer data, GDestroyNotify free_data) {
  Opponent *opponent = g_atomic_rc_box_new(Opponent);
  *opponent = (Opponent){decide, data, free_data};
  return opponent;
}

Opponent *opponent_ref(Opponent *opponent) {
  return g_atomic_rc_box_acquire(opponent);
}

static void clear(gpointer data) {
  Opponent *opponent = data;
  if (opponent->free_data)
    opponent->free_data(opponent->data);
}

void opponent_unref(Opponent *opponent) {
  g_atomic_rc_box_release_full(opponent, clear);
}

Decision opponent_decide(const Opponent *opponent, Engine *engine, const Position *position,
                         Monitor *monitor) {
  return opponent->decide(opponent->data, engine, position, monitor);
}
