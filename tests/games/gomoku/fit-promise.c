/* Prints games/gomoku/engine/promise-weights.h anew: a softmax over the moves of a position and "no
 * move wins", fitted with AdaGrad to searches that use the present weights. */
#include <math.h>

#include "games/gomoku/engine/promise.h"
#include "games/gomoku/lessons.h"

enum { SEED = 1, GAMES = 200, PASSES = 3, BATCH = 16 };

#define RATE 0.25
#define DECAY 1e-3

typedef struct {
  double weights[TRAITS], slopes[TRAITS], squares[TRAITS];
} Fit;

static double odds_of(const Fit *fit, const Trait *move) {
  double promise = (double)PROMISE_OF_NOTHING;
  for (guint i = 1; i <= *move; i++)
    promise += fit->weights[move[i]];
  return exp2(promise);
}

static void learn(Fit *fit, const Lesson *lesson) {
  double odds[SPOTS], total = 1;
  const Trait *move = lesson->traits;
  for (guint i = 0; i < lesson->moves; i++, move += *move + 1)
    total += odds[i] = odds_of(fit, move);
  move = lesson->traits;
  for (guint i = 0; i < lesson->moves; i++, move += *move + 1)
    for (guint j = 1; j <= *move; j++)
      fit->slopes[move[j]] += ((int)i == lesson->winner) - odds[i] / total;
}

static void step(Fit *fit) {
  for (guint i = 0; i < TRAITS; i++) {
    double slope = fit->slopes[i] - DECAY * fit->weights[i];
    fit->slopes[i] = 0;
    fit->squares[i] += slope * slope;
    fit->weights[i] += RATE * slope / sqrt(fit->squares[i] + 1);
  }
}

int main(void) {
  g_autoptr(GPtrArray) lessons = lessons_gather(SEED, GAMES);
  g_autoptr(GRand) rand = g_rand_new_with_seed(SEED);
  g_autofree Fit *fit = g_new0(Fit, 1);
  for (guint i = 1; i <= PASSES * lessons->len; i++) {
    learn(fit, lessons->pdata[g_rand_int_range(rand, 0, (gint32)lessons->len)]);
    if (i % BATCH == 0)
      step(fit);
  }
  g_print("/* Written by \"./dev fit\". They order the search; no result depends on them. */\n"
          "#pragma once\n\n#include \"games/gomoku/engine/traits.h\"\n\n"
          "static const gint16 promise_weights[TRAITS] = {");
  for (guint i = 0; i < TRAITS; i++)
    g_print("%s%ld", i ? ", " : "", lround(fit->weights[i] * PROMISE_STEPS));
  g_print("};\n");
  return 0;
}
