#include "analysis/sage/follower.h"

typedef struct {
  Strategy *strategy;
  guint32 seed;
} Follower;

static Decision follow(gconstpointer data, Engine *engine, const Position *position,
                       Monitor *monitor) {
  const Follower *follower = data;
  Question question = {position, NULL, engine, monitor};
  g_autoptr(GArray) advised =
      strategy_ask(follower->strategy, &question, follower->strategy->choices, NULL);
  g_autoptr(GArray) moves =
      advised && advised->len > 0 ? g_array_ref(advised) : position_moves(position);
  if (moves->len == 0)
    return (Decision){MOVE_NONE};
  g_autoptr(GRand) dice = g_rand_new_with_seed(follower->seed ^ position_hash(position));
  return (Decision){g_array_index(moves, Move, g_rand_int_range(dice, 0, (gint32)moves->len)),
                    .is_guess = !advised, .is_unadvised = advised && advised->len == 0};
}

static void follower_free(gpointer data) {
  strategy_free(((Follower *)data)->strategy);
  g_free(data);
}

Opponent *follower_new(Strategy *strategy, guint32 seed) {
  Follower follower = {strategy, seed};
  return opponent_new(follow, g_memdup2(&follower, sizeof follower), follower_free);
}
