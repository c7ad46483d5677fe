#include "analysis/opponent.h"

#include <stdatomic.h>

struct Opponent {
  DecideFunc decide;
  gpointer data;
  GDestroyNotify free_data;
  guint32 seed;
  atomic_uint decisions;
};

Opponent *opponent_new(DecideFunc decide, gpointer data, GDestroyNotify free_data, guint32 seed) {
  Opponent *opponent = g_atomic_rc_box_new(Opponent);
  *opponent = (Opponent){decide, data, free_data, seed, 0};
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

Decision opponent_decide(Opponent *opponent, Engine *engine, const Position *position,
                         Monitor *monitor) {
  const guint32 seeds[] = {opponent->seed, position->game->may_repeat
                                               ? atomic_fetch_add(&opponent->decisions, 1)
                                               : position_hash(position)};
  g_autoptr(GRand) dice = g_rand_new_with_seed_array(seeds, G_N_ELEMENTS(seeds));
  return opponent->decide(opponent->data, engine, position, dice, monitor);
}
