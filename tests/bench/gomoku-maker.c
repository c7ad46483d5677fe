/* Makes the benchmark's positions of five in a row by self-play. */
#include <stdlib.h>

#include "bench.h"
#include "catalog/catalog.h"
#include "games/gomoku/choice.h"
#include "games/gomoku/rules.h"

enum { OPENING_STONES = 4, OPENING_REACH = 3, LEAST_STONES = 8, MOST_STONES = 70, LOSS_EVERY = 5 };
#define MOVE_SECONDS 0.02
#define PROOF_SECONDS 1.0

static void open_at_random(Line *line, guint32 seed) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
  int column = g_rand_int_range(rand, OPENING_REACH + 1, line->game->width - OPENING_REACH - 1);
  while (line->moves->len < OPENING_STONES) {
    int across = g_rand_int_range(rand, -OPENING_REACH, OPENING_REACH + 1);
    int up = g_rand_int_range(rand, -OPENING_REACH, OPENING_REACH + 1);
    Move move = gomoku_move((Cell){column + across, GOMOKU_HOME.row + up});
    if (position_check_move(line->end, move, NULL))
      line_play(line, move);
  }
}

static Winner prove(Engine *engine, const Line *game, guint length, double seconds) {
  g_autoptr(Line) line = line_prefix(game, length);
  g_autoptr(Monitor) monitor = monitor_new(NULL, seconds);
  return engine_value(engine, line->end, SCOPE_WINNER, monitor).winner;
}

/* Prints the earliest position of one game from which the engine proves its result throughout. */
static gboolean make_problem(const Game *game, guint32 seed, guint number) {
  g_autoptr(Engine) engine = catalog_engine_new(game, (EngineLimits){1, (gsize)256 << 20});
  g_autoptr(Line) line = line_new(game);
  open_at_random(line, seed);
  while (!position_is_over(line->end) && line->moves->len < MOST_STONES) {
    g_autoptr(Monitor) monitor = monitor_new(NULL, MOVE_SECONDS);
    g_autoptr(Solution) solution = engine_solve(engine, line->end, SCOPE_BEST, monitor);
    line_play(line, gomoku_choose(line->end, solution));
  }
  Winner winner = position_outcome(line->end).winner;
  if (winner == WINNER_UNKNOWN)
    return FALSE;
  gboolean is_loss = number % LOSS_EVERY == 0;
  guint last = line->moves->len - (is_loss ? 2 : 1), length = last;
  while (length >= LEAST_STONES + 2 && prove(engine, line, length - 2, PROOF_SECONDS) == winner)
    length -= 2;
  if (last - length < 6)
    return FALSE;
  g_autoptr(Line) problem = line_prefix(line, length);
  g_autofree char *moves = game_move_names(game, problem->moves, NOTATION_PLAIN);
  g_print("g%02u\t%s\t%s\t%s\n", number, moves, player_id(problem->end->to_move),
          is_loss ? "loss" : "win");
  return TRUE;
}

int bench_make_gomoku_positions(const char *count) {
  g_autoptr(Game) game = catalog_game_new("gomoku", NULL);
  guint64 wanted = g_ascii_strtoull(count, NULL, 10);
  g_print("id\tmoves\tto_move\tverdict\n");
  for (guint32 seed = 0, made = 0; made < wanted; seed++)
    made += make_problem(game, seed, made + 1) ? 1 : 0;
  return EXIT_SUCCESS;
}
