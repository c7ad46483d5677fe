#include "analysis/sage/follower.h"

static Decision follow(gconstpointer data, Engine *engine, const Position *position, GRand *dice,
                       Monitor *monitor) {
  Strategy *strategy = (Strategy *)data;
  Question question = {position, NULL, engine, monitor};
  g_autoptr(GArray) advised = strategy_ask(strategy, &question, strategy->choices, NULL);
  g_autoptr(GArray) moves =
      advised && advised->len > 0 ? g_array_ref(advised) : position_moves(position);
  if (moves->len == 0)
    return (Decision){MOVE_NONE};
  return (Decision){g_array_index(moves, Move, g_rand_int_range(dice, 0, (gint32)moves->len)),
                    .is_guess = !advised, .is_unadvised = advised && advised->len == 0};
}

static void follower_free(gpointer strategy) {
  strategy_free(strategy);
}

Opponent *follower_new(Strategy *strategy, guint32 seed) {
  return opponent_new(follow, strategy, follower_free, seed);
}
