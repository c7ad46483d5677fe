/* The methods for boards against a plain reading of random rules. With `-m thorough` it tries many
 * more. */
#include <string.h>

#include "catalog/catalog.h"
#include "games/own/engine/graph.h"
#include "games/own/engine/solver.h"
#include "games/own/masks/descent.h"
#include "games/own/rules.h"
#include "plain-board.h"

enum { MEMORY = 1 << 24, TIGHT_MEMORY = 1 << 13, SAMPLES = 6 };

typedef struct {
  const PlainBoard *plain;
  Game *game;
} Pairing;

#define expect(pair, node, condition)                                                              \
  G_STMT_START {                                                                                   \
    if (!(condition))                                                                              \
      g_error(G_STRLOC ": %s\nat %s, %d to move (fate %d, remoteness %d, Grundy value %d) of\n%s", \
              #condition, (node)->cells, (node)->to_move, (node)->fate, (node)->remoteness,        \
              (node)->grundy, (pair)->plain->text);                                                \
  }                                                                                                \
  G_STMT_END

static Position *position_of(const Pairing *pair, const BoardNode *node) {
  g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(gint64));
  g_array_append_vals(cells, &(gint64){node->count}, 1);
  tiles_store(own_rulebook(pair->game),
              (Tiles){pair->plain->width, pair->plain->height, node->cells}, cells);
  return own_position(pair->game, state_of(cells), node->to_move);
}

static const BoardNode *follow(const Pairing *pair, const BoardNode *node, const Position *position,
                               Move move) {
  State state = own_state_after(position, move);
  const char *cells = tiles_of(own_rulebook(pair->game), state).cells;
  const BoardNode *found = NULL;
  for (guint i = 0; i < node->moves->len; i++) {
    const BoardNode *next = node->moves->pdata[i];
    if (!memcmp(next->cells, cells, strlen(next->cells)) &&
        (!pair->plain->has_count || next->count == state.cells[0]))
      found = next;
  }
  expect(pair, node, found != NULL);
  return found;
}

static Result result_at(const BoardNode *node) {
  Player winner = node->fate == BOARD_WIN ? node->to_move : player_other(node->to_move);
  return result_from_winner(node->fate == BOARD_DRAW ? WINNER_DRAW : winner_of(winner),
                            node->remoteness);
}

static void check_moves(const Pairing *pair, const BoardNode *node, const Position *position) {
  g_autoptr(GArray) moves = position_moves(position);
  g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) ends = g_hash_table_new(NULL, NULL);
  expect(pair, node, moves->len == node->moves->len);
  for (guint i = 0; i < moves->len; i++) {
    Move move = g_array_index(moves, Move, i);
    char *name = game_move_name(pair->game, move, NOTATION_PLAIN);
    expect(pair, node, position_read_move(position, name, NULL) == move);
    expect(pair, node, g_hash_table_add(names, name));
    expect(pair, node, g_hash_table_add(ends, (gpointer)follow(pair, node, position, move)));
  }
}

static void check_solution(const Pairing *pair, const BoardNode *node, const Position *position,
                           Engine *engine) {
  g_autoptr(Solution) solution = engine_solve(engine, position, SCOPE_ALL, NULL);
  expect(pair, node, result_equal(solution->result, result_at(node)));
  Move best = MOVE_NONE;
  Result wanted = result_at(node);
  wanted.remoteness -= node->fate != BOARD_DRAW;
  for (guint i = 0; i < solution->moves->len; i++) {
    const MoveValue *value = solution_move(solution, i);
    expect(pair, node,
           result_equal(value->result, result_at(follow(pair, node, position, value->move))));
    best = best == MOVE_NONE && result_equal(value->result, wanted) ? value->move : best;
  }
  expect(pair, node, solution->best == best);
  expect(pair, node, node->fate == BOARD_DRAW || (int)solution->line->len == node->remoteness);
}

static gboolean is_within(Distance distance, guint32 moves) {
  return distance.least <= moves && moves <= distance.most;
}

static void check_label(const Pairing *pair, const BoardNode *node, Label label) {
  expect(pair, node,
         is_within(label.win, node->fate == BOARD_WIN ? (guint32)node->remoteness : NEVER));
  expect(pair, node,
         is_within(label.loss, node->fate == BOARD_LOSS ? (guint32)node->remoteness : NEVER));
  expect(pair, node, label.grundy < 0 || label.grundy == node->grundy);
}

/* A fresh solver proves no more than it must, and so leans on each of its shortcuts. */
static void check_need(const Pairing *pair, const BoardNode *node, State state, Need need,
                       gboolean wants_grundy, gsize memory) {
  g_autoptr(Solver) solver =
      solver_new(own_rulebook(pair->game), own_values(pair->game), wants_grundy, memory);
  solver_begin(solver, need, NULL);
  solver_want(solver, state, node->to_move);
  g_assert_true(solver_work(solver, EFFORT_FULL, NULL));
  Label label = solver_label(solver, state, node->to_move);
  check_label(pair, node, label);
  expect(pair, node, label_meets(label, need) || memory == TIGHT_MEMORY);
  if (wants_grundy && memory != TIGHT_MEMORY)
    expect(pair, node, MAX(label.grundy, -1) == (pair->plain->has_grundy ? node->grundy : -1));
}

static gboolean knows_nothing(gpointer data, State state, Player side, Label *label) {
  return FALSE;
}

static void check_graph(const Pairing *pair) {
  const BoardNode *start = pair->plain->nodes->pdata[0];
  g_autoptr(Position) position = position_of(pair, start);
  Mover mover;
  mover_init(&mover, own_rulebook(pair->game), own_values(pair->game));
  StateGraph *graph = state_graph_new(&mover, pair->plain->has_grundy, knows_nothing, NULL);
  StateTable *roots = state_table_new();
  state_table_add(roots, own_state(position), PLAYER_FIRST);
  state_graph_settle(graph, roots, NEED_VALUE, G_MAXUINT64, MEMORY, NULL);
  Label label = state_graph_label(graph, own_state(position), PLAYER_FIRST);
  expect(pair, start, result_equal(label_result(label, PLAYER_FIRST), result_at(start)));
  check_label(pair, start, label);
  state_table_free(roots);
  state_graph_free(graph);
}

static void check_game(const Pairing *pair, GRand *random) {
  const GPtrArray *nodes = pair->plain->nodes;
  g_autoptr(Engine) engine = catalog_engine_new(pair->game, (EngineLimits){1, MEMORY});
  check_graph(pair);
  for (guint i = 0; i < SAMPLES; i++) {
    const BoardNode *node =
        nodes
            ->pdata[i ? g_rand_int_range(random, 0, (gint32)(nodes->len / i) + 1) % nodes->len : 0];
    g_autoptr(Position) position = position_of(pair, node);
    State state = own_state(position);
    guint32 horizon = (guint32)g_rand_int_range(random, 1, 6);
    check_moves(pair, node, position);
    check_need(pair, node, state, NEED_WINNER, FALSE, MEMORY);
    check_need(pair, node, state, (Need){FALSE, horizon, horizon - 1}, i % 2 == 0, MEMORY);
    check_need(pair, node, state, NEED_VALUE, TRUE, TIGHT_MEMORY);
    check_solution(pair, node, position, engine);
  }
}

static void test_random_rules(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(15);
  guint games = g_test_thorough() ? 1500 : 120, most_positions = g_test_thorough() ? 2000 : 500;
  guint ending = 0, repeating = 0, symmetric = 0, impartial = 0;
  for (guint played = 0; played < games;) {
    g_autoptr(PlainBoard) plain = plain_board_new(random, most_positions);
    g_autofree char *spec = plain && plain->nodes->len >= 12 ? own_spec(plain->text) : NULL;
    /* A picture that can never fit is refused. */
    g_autoptr(Game) game = spec ? catalog_game_new(spec, NULL) : NULL;
    if (!game)
      continue;
    Pairing pair = {plain, game};
    const BoardNode *start = plain->nodes->pdata[0];
    gboolean must_end = pictures_must_end(own_rulebook(game));
    expect(&pair, start, !must_end || start->grundy >= 0);
    check_game(&pair, random);
    played++;
    ending += must_end ? 1 : 0;
    repeating += start->grundy < 0;
    symmetric += game->has_symmetry ? 1 : 0;
    impartial += must_end && plain->has_grundy;
  }
  g_test_message("%u must end, %u repeat, %u are symmetric, %u have Grundy values", ending,
                 repeating, symmetric, impartial);
  g_assert_cmpuint(MIN(MIN(ending, repeating), MIN(symmetric, impartial)), >=, games / 20);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/own/board-oracle/random-rules", test_random_rules);
  return g_test_run();
}
