/* The vector kernels, in both their builds, against brute force. */
#include "games/determinant/engine/kernels.h"
#include "games/determinant/plain-determinant.h"
#include "games/determinant/random-determinant.h"

static Node random_node(GRand *rand, const Game *game, int empties, Position **position) {
  g_autoptr(Line) line = random_determinant_line(rand, game, empties);
  *position = g_rand_boolean(rand) ? position_after_pass(line->end) : position_copy(line->end);
  return node_from_position(*position);
}

/* The greatest score of any full table that can follow, or the least if `sign` is -1. */
static gint32 extreme_score(const Node *node, int sign) {
  gint32 extreme = node->empties ? -sign * SCORE_INFINITE : 0;
  for (int line = 0; line < GRID_LINES && !node->empties; line++)
    extreme += node->weights[line];
  for (int number = 0; number < GRID_CELLS; number++) {
    if (!(node->unused >> number & 1))
      continue;
    Node child;
    node_play(&child, node, step_of(number, __builtin_ctz(node->empty)));
    gint32 score = -extreme_score(&child, -sign);
    extreme = sign * score > sign * extreme ? score : extreme;
  }
  return extreme;
}

static gboolean is_sure(const Kernels *kernels, const Node *node, Step step, gint32 target) {
  StepSet wins = {0};
  kernels->sure_wins(node, target, &wins);
  return step_set_has(&wins, step);
}

/* Returns whether the floor under a random step comes within its own size of the truth. */
static gboolean check_floor(const Kernels *kernels, GRand *rand, const Game *game, int empties) {
  g_autoptr(Position) position = NULL;
  Node node = random_node(rand, game, empties, &position), child;
  g_autoptr(GArray) moves = position_moves(position);
  Move move = g_array_index(moves, Move, g_rand_int_range(rand, 0, (gint32)moves->len));
  Step step = node_step_for(&node, move);
  node_play(&child, &node, step);
  gint32 least = -extreme_score(&child, 1);
  g_assert_false(is_sure(kernels, &node, step, least + 1));
  return is_sure(kernels, &node, step, least - ABS(least));
}

static void test_floor(gconstpointer kernels) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  guint close[NUMBERS_KINDS] = {0}, rounds = 240;
  for (guint round = 0; round < rounds; round++)
    for (NumbersKind kind = 0; kind < NUMBERS_KINDS; kind++) {
      g_autoptr(Game) game = random_determinant_game(rand, round % 4 ? 4 : 3, kind);
      int empties = round % 40 == 1 ? 9 : g_rand_int_range(rand, 5, 8);
      close[kind] += check_floor(kernels, rand, game, empties) ? 1 : 0;
    }
  g_assert_cmpuint(close[NUMBERS_DEFAULT], >, rounds / 2);
  g_assert_cmpuint(close[NUMBERS_WITH_ZERO], >, rounds / 5);
}

static void check_endgame(const Kernels *kernels, GRand *rand, const Game *game, int empties) {
  g_autoptr(Position) position = NULL;
  Node node = random_node(rand, game, empties, &position);
  g_autoptr(PlainDeterminant) plain = plain_determinant_new(game, 12);
  Completions *completions = completions_new(node.settings);
  completions_prepare(completions, &node);
  int sign = position->to_move == PLAYER_FIRST ? 1 : -1;
  gint32 score = sign * plain_determinant_margin(plain, position);
  StepSet wins = {0};
  g_assert_false(kernels->endgame_wins(completions, &node, score + 1, &wins));
  g_assert_true(kernels->endgame_wins(completions, &node, score, &wins));
  Ranking ranking;
  kernels->rank(&node, &ranking);
  Step step = kernels->best(&ranking, &wins);
  int cell = cell_row(step_cell(step)) * node.settings->size + step_cell(step) % GRID_SIDE;
  position_play(position,
                determinant_move(determinant_first_equal(node.settings, step_number(step)), cell));
  g_assert_cmpint(sign * plain_determinant_margin(plain, position), ==, score);
  completions_free(completions);
}

static void test_endgame(gconstpointer kernels) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);
  for (int round = 0; round < 40 * NUMBERS_KINDS; round++) {
    g_autoptr(Game) game = random_determinant_game(rand, round % 4 ? 4 : 3, round % NUMBERS_KINDS);
    check_endgame(kernels, rand, game, round % 3 ? ENDGAME_FEWEST : ENDGAME_MOST);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/determinant/kernels/portable/floor", kernels_portable(), test_floor);
  g_test_add_data_func("/determinant/kernels/portable/endgame", kernels_portable(), test_endgame);
  g_test_add_data_func("/determinant/kernels/fastest/floor", kernels_fastest(), test_floor);
  g_test_add_data_func("/determinant/kernels/fastest/endgame", kernels_fastest(), test_endgame);
  return g_test_run();
}
