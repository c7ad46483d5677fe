/* The prover of five in a row against the plain checker and the rules. */
#include "analysis/hints.h"
#include "analysis/suggestion.h"
#include "games/gomoku/engine/descent.h"
#include "games/gomoku/engine/engine.h"
#include "games/gomoku/engine/readout.h"
#include "games/gomoku/proof-checker.h"
#include "games/gomoku/rules.h"
#include "support/fixtures.h"

enum { MIB = 1 << 20, SHORT_SEARCH = 500 };

/* Only so that a broken prover fails instead of hanging. */
#define PATIENCE 240.0

#define DOUBLE_THREE "h8 a1 i8 o1 j9 a15 j10 o15"

static Engine *engine_for(const Position *position, guint threads, gsize memory) {
  return engine_new(&gomoku_engine, position->game, (EngineLimits){threads, memory});
}

static Solution *solve(const char *spec, const char *moves, Scope scope, double seconds) {
  g_autoptr(Position) position = fixture_position(spec, moves);
  g_autoptr(Engine) engine = engine_for(position, 1, (gsize)64 * MIB);
  g_autoptr(Monitor) monitor = monitor_new(NULL, seconds);
  return engine_solve(engine, position, scope, monitor);
}

static Proof *prove(const char *spec, const char *moves) {
  g_autoptr(Position) position = fixture_position(spec, moves);
  g_autoptr(Engine) engine = engine_for(position, 1, (gsize)64 * MIB);
  g_autoptr(Monitor) monitor = monitor_new(NULL, PATIENCE);
  Proof *proof = engine_prove(engine, position, monitor);
  g_assert_nonnull(proof);
  return proof;
}

static void assert_line_wins(const Solution *solution) {
  g_autoptr(Position) position = position_copy(solution->position);
  for (guint i = 0; i < solution->line->len; i++) {
    Move move = g_array_index(solution->line, Move, i);
    g_assert_true(position_check_move(position, move, NULL));
    position_play(position, move);
  }
  g_assert_true(position_is_over(position));
  g_assert_cmpint(position_outcome(position).winner, ==, solution->result.winner);
}

static void test_short_ends(void) {
  static const struct {
    const char *moves, *best;
    Winner winner;
    int remoteness;
  } cases[] = {
      {"h8 a1 i8 a3 j8 a5 k8 a7", "g8", WINNER_FIRST, 1},
      {"h8 a1 i8 a3 j8 a5 k8", "g8", WINNER_FIRST, 2},
      {"h8 a1 i8 a3 j8 o15", "g8", WINNER_FIRST, 3},
      {DOUBLE_THREE " j8", NULL, WINNER_FIRST, 4},
      {DOUBLE_THREE, NULL, WINNER_FIRST, 5},
      {"a1 h8 a3 i8 o15 j8 o1", "g8", WINNER_SECOND, 3},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(Solution) solution = solve("gomoku", cases[i].moves, SCOPE_BEST, PATIENCE);
    g_assert_cmpint(solution->result.winner, ==, cases[i].winner);
    g_assert_cmpint(solution->result.remoteness, ==, cases[i].remoteness);
    g_assert_cmpint((int)solution->line->len, ==, cases[i].remoteness);
    assert_line_wins(solution);
    if (cases[i].best)
      g_assert_cmpint(solution->best, ==, fixture_move(solution->position, cases[i].best));
  }
}

static void test_checker_refuses(void) {
  g_autoptr(Proof) proof = prove("gomoku", DOUBLE_THREE);
  g_assert_true(proof_holds(proof));
  /* The same crosses, against noughts that have a three of their own, or stand in the way. */
  g_autoptr(Position) countered = fixture_position("gomoku", "h8 c3 i8 d3 j9 e3 j10 o15");
  g_autoptr(Position) blocked = fixture_position("gomoku", "h8 g8 i8 j11 j9 i9 j10 o15");
  g_assert_false(proof_holds_from(proof, countered));
  g_assert_false(proof_holds_from(proof, blocked));
}

static void test_overlines(void) {
  const char *six = "c8 a1 d8 a3 e8 a5 g8 o1 h8 o3", *threat = "h8 c1 i8 d1 j8 e1 a15 g1 o15 h1";
  g_autoptr(Solution) free_six = solve("gomoku", six, SCOPE_BEST, PATIENCE);
  g_assert_cmpint(free_six->result.remoteness, ==, 1);
  g_autoptr(Solution) exact_six = solve("gomoku:rule=exact", six, SCOPE_BEST, 0.2);
  g_assert_cmpint(exact_six->result.remoteness, !=, 1);
  g_autoptr(Solution) free_threat = solve("gomoku", threat, SCOPE_BEST, 0.2);
  g_assert_cmpint(free_threat->result.remoteness, !=, 3);
  g_autoptr(Solution) exact_threat = solve("gomoku:rule=exact", threat, SCOPE_BEST, PATIENCE);
  g_assert_cmpint(exact_threat->result.remoteness, ==, 3);
}

static Position *random_position(const char *spec, GRand *rand, int side, int stones) {
  Position *position = fixture_position(spec, "");
  while (stones) {
    int column = g_rand_int_range(rand, 0, side);
    Cell cell = {column, g_rand_int_range(rand, 0, side)};
    if (gomoku_stone_at(position, cell, NULL) ||
        gomoku_completes(position, cell, position->to_move))
      continue;
    position_play(position, gomoku_move(cell));
    stones--;
  }
  return position;
}

static void assert_shapes_follow_rules(const Position *position, const Frame *frame,
                                       const Field *field) {
  g_autoptr(GArray) moves = position_moves(position);
  for (guint i = 0; i < moves->len; i++) {
    Move move = g_array_index(moves, Move, i);
    for (Player player = PLAYER_FIRST; player <= PLAYER_SECOND; player++)
      g_assert_cmpint((field->joined[player][frame_spot(frame, field, move)] & SHAPE_FIVE) != 0, ==,
                      gomoku_completes(position, gomoku_cell(move), player));
  }
}

/* Plays and takes back at random, and compares with a field that is set up afresh. */
static void test_shapes(gconstpointer spec) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  g_autofree Field *fields = g_new(Field, 2);
  g_autofree Patterns *patterns = g_new(Patterns, 1);
  g_autoptr(Position) start = random_position(spec, rand, 9, 30);
  patterns_fill(patterns, gomoku_settings(start->game)->is_exact);
  Frame frame = {0};
  frame_lay_out(&frame, start, patterns, &fields[0]);
  for (int round = 0; round < 40; round++) {
    g_autoptr(Position) position = position_copy(start);
    while (fields[0].ply_count)
      field_take_back(&fields[0]);
    for (int i = g_rand_int_range(rand, 0, 40); i > 0; i--) {
      int column = g_rand_int_range(rand, 0, 9);
      Cell cell = {column, g_rand_int_range(rand, 0, 9)};
      if (gomoku_stone_at(position, cell, NULL) ||
          gomoku_completes(position, cell, position->to_move))
        continue;
      field_play(&fields[0], frame_spot(&frame, &fields[0], gomoku_move(cell)), position->to_move);
      position_play(position, gomoku_move(cell));
    }
    field_refresh(&fields[0]);
    frame_lay_out(&frame, position, patterns, &fields[1]);
    g_assert_cmpmem(fields[0].joined, sizeof fields[0].joined, fields[1].joined,
                    sizeof fields[1].joined);
    assert_shapes_follow_rules(position, &frame, &fields[0]);
  }
}

typedef struct {
  const char *spec;
  int side, least_stones, most_stones;
  guint most_steps;
  int with_threes, with_quiet_moves; /* how many such proofs to check */
} Sample;

/* A search of a fixed length, so that every run checks the same proofs. */
static VertexId search_briefly(Scout *scout, gboolean attacks) {
  store_clear(scout->store);
  scout->pause_at = scout->expanded + SHORT_SEARCH;
  VertexId root = descent_run(scout, attacks, INFINITY, 0);
  return store_is_proved(scout->store, root) ? root : 0;
}

static void test_random_proofs(gconstpointer data) {
  const Sample *sample = data;
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);
  g_autoptr(Game) game = fixture_game(sample->spec);
  g_autoptr(Monitor) monitor = monitor_new(NULL, NO_TIME_LIMIT);
  g_autofree Patterns *patterns = g_new(Patterns, 1);
  g_autofree Scout *scout = g_new0(Scout, 1);
  patterns_fill(patterns, gomoku_settings(game)->is_exact);
  scout->store = store_new((gsize)16 * MIB, 1);
  scout->monitor = monitor;
  Frame frame = {0};
  int wanted[] = {sample->with_threes, sample->with_quiet_moves};
  for (guint i = 0; wanted[0] + wanted[1] > 0; i++) {
    g_assert_cmpuint(i, <, 5000);
    int stones = g_rand_int_range(rand, sample->least_stones, sample->most_stones);
    g_autoptr(Position) position = random_position(sample->spec, rand, sample->side, stones);
    frame_lay_out(&frame, position, patterns, &scout->field);
    scout->attacker = i % 2;
    gboolean attacks = scout->attacker == position->to_move;
    VertexId root = search_briefly(scout, attacks);
    int order = root ? MIN(store_vertex(scout->store, root)->order, 2) : 0;
    if (order == 0 || wanted[order - 1] == 0)
      continue;
    g_autoptr(Proof) proof = readout_proof((Readout){scout, &frame, root, attacks}, position);
    if (proof_count_steps(proof) > sample->most_steps)
      continue;
    g_assert_true(proof_holds(proof));
    wanted[order - 1]--;
  }
  store_free(scout->store);
}

static void test_cells_left(gconstpointer spec) {
  g_autoptr(Position) position = fixture_position(spec, "h8 a1 i8 c1 j8");
  g_autoptr(Engine) engine = engine_for(position, 1, (gsize)64 * MIB);
  g_autoptr(Solution) solution = NULL;
  for (int round = 0; !solution || solution_tally(solution).final + 2 < solution->moves->len;
       round++) {
    g_assert_cmpint(round, <, 12);
    g_autoptr(Monitor) monitor = monitor_new(NULL, 0.1 * (1 << round));
    g_clear_pointer(&solution, solution_unref);
    solution = engine_solve(engine, position, SCOPE_ALL, monitor);
  }
  for (guint i = 0; i < solution->moves->len; i++) {
    const MoveValue *value = solution_move(solution, i);
    gboolean blocks =
        value->move == fixture_move(position, "g8") || value->move == fixture_move(position, "k8");
    g_assert_cmpint(value->result.remoteness == 3, ==, !blocks);
  }
  gboolean is_unbounded = gomoku_settings(position->game)->size == GOMOKU_UNBOUNDED;
  g_assert_cmpint(solution->elsewhere.winner, ==, is_unbounded ? WINNER_FIRST : WINNER_UNKNOWN);
}

static void test_no_edge(void) {
  const char *spec = "gomoku:size=unbounded";
  /* On 15×15 the edge closes this three. */
  g_autoptr(Solution) corner = solve(spec, "a1 h8 b1 h12 c1 n8", SCOPE_BEST, PATIENCE);
  g_assert_cmpint(corner->result.remoteness, ==, 3);
  g_autoptr(Solution) far =
      solve(spec, "(-900,7) h8 (-900,8) (500,5) (-900,9) (0,-800)", SCOPE_BEST, PATIENCE);
  g_assert_cmpint(far->result.winner, ==, WINNER_FIRST);
  assert_line_wins(far);
  /* Two plays far apart: the noughts' three is quicker than the crosses' double three. */
  g_autoptr(Solution) race =
      solve(spec, "h8 (300,1) i8 (301,1) j9 (302,1) j10 (700,700) j8", SCOPE_BEST, 0.3);
  g_assert_cmpint(race->result.winner, !=, WINNER_FIRST);
}

/* The checker tries every defence, so none of them outlasts the bound. */
static void test_bounds(void) {
  enum { WANTED = 6, LONGEST = 13 };
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);
  for (int checked = 0; checked < WANTED;) {
    g_autoptr(Position) position = random_position("gomoku:size=9", rand, 9, 20);
    g_autoptr(Engine) engine = engine_for(position, 1, (gsize)16 * MIB);
    g_autoptr(Monitor) monitor = monitor_new(NULL, 0.3);
    Result result = engine_value(engine, position, SCOPE_WINNER, monitor);
    if (!result_is_known(result) || result.remoteness != REMOTENESS_NONE ||
        result.at_most > LONGEST)
      continue;
    g_autoptr(Proof) proof = engine_prove(engine, position, NULL);
    g_assert_true(proof_holds_within(proof, result.at_most));
    g_assert_false(proof_holds_within(proof, 4));
    checked++;
  }
}

static void test_likely_line(void) {
  g_autoptr(Position) position = fixture_position("gomoku", "h8");
  g_autoptr(Solution) solution = solve("gomoku", "h8", SCOPE_BEST, 0.05);
  const GArray *line = suggestion_line(solution);
  g_assert_nonnull(line);
  g_assert_cmpuint(line->len, ==, 5);
  g_autoptr(Engine) engine = engine_for(position, 1, (gsize)16 * MIB);
  g_autoptr(Monitor) monitor = monitor_new(NULL, 0.05);
  g_autoptr(Hints) hints = hints_new(engine, NULL, position, monitor);
  g_assert_cmpuint(hints->count, ==, 1);
  g_assert_true(position_check_move(position, hints->move, NULL));
  for (guint i = 0; i < line->len; i++) {
    g_assert_true(position_check_move(position, g_array_index(line, Move, i), NULL));
    position_play(position, g_array_index(line, Move, i));
  }
}

static void test_suggestions(void) {
  g_autoptr(Solution) opening = solve("gomoku", "", SCOPE_BEST, 0.05);
  g_assert_cmpint(opening->result.winner, ==, WINNER_UNKNOWN);
  g_assert_cmpint(opening->best, ==, MOVE_NONE);
  g_assert_cmpuint(opening->suggestions->len, >, 0);
  g_assert_cmpint(g_array_index(opening->suggestions, Move, 0), ==,
                  fixture_move(opening->position, "h8"));
}

typedef struct {
  Monitor *monitor;
  guint64 positions;
} Watch;

static gpointer stop_after_positions(gpointer data) {
  const Watch *watch = data;
  while (monitor_progress(watch->monitor).visited < watch->positions &&
         !monitor_poll(watch->monitor, 0))
    g_usleep(G_USEC_PER_SEC / 100);
  monitor_stop(watch->monitor);
  return NULL;
}

/* Past the positions that one thread takes alone, in a table so small that it is tidied often. */
static void test_threads_in_little_memory(void) {
  g_autoptr(Position) position = fixture_position("gomoku", "d8 c9 e11 e14 i12 i11 e9 g11");
  g_autoptr(Engine) engine = engine_for(position, 3, (gsize)4 * MIB);
  g_autoptr(Monitor) monitor = monitor_new(NULL, PATIENCE);
  Watch watch = {monitor, 140000};
  GThread *watcher = g_thread_new("watch", stop_after_positions, &watch);
  g_autoptr(Solution) solution = engine_solve(engine, position, SCOPE_ALL, monitor);
  g_assert_cmpuint(monitor_progress(monitor).visited, >=, watch.positions);
  g_thread_join(watcher);
  g_assert_cmpint(solution->result.winner, ==, WINNER_FIRST);
  g_assert_cmpuint(solution_tally(solution).by_winner[WINNER_FIRST], >, 0);
  assert_line_wins(solution);
  g_autoptr(Proof) proof = engine_prove(engine, position, NULL);
  g_assert_true(proof_holds(proof));
}

int main(int argc, char **argv) {
  static const Sample samples[] = {
      {"gomoku:size=7", 7, 8, 22, 600, 30, 4},
      {"gomoku:size=8,rule=exact", 8, 14, 36, 800, 30, 2},
      {"gomoku", 9, 10, 26, 120, 5, 0},
      {"gomoku:size=unbounded", 6, 8, 16, 50, 2, 0},
  };
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/gomoku/short-ends", test_short_ends);
  g_test_add_func("/gomoku/checker-refuses", test_checker_refuses);
  g_test_add_func("/gomoku/overlines", test_overlines);
  g_test_add_data_func("/gomoku/shapes/freestyle", "gomoku:size=9", test_shapes);
  g_test_add_data_func("/gomoku/shapes/exact", "gomoku:size=9,rule=exact", test_shapes);
  g_test_add_data_func("/gomoku/shapes/unbounded", "gomoku:size=unbounded", test_shapes);
  for (gsize i = 0; i < G_N_ELEMENTS(samples); i++) {
    g_autofree char *path = g_strconcat("/gomoku/random-proofs/", samples[i].spec, NULL);
    g_test_add_data_func(path, &samples[i], test_random_proofs);
  }
  g_test_add_data_func("/gomoku/cells-left/bounded", "gomoku", test_cells_left);
  g_test_add_data_func("/gomoku/cells-left/unbounded", "gomoku:size=unbounded", test_cells_left);
  g_test_add_func("/gomoku/no-edge", test_no_edge);
  g_test_add_func("/gomoku/bounds", test_bounds);
  g_test_add_func("/gomoku/likely-line", test_likely_line);
  g_test_add_func("/gomoku/suggestions", test_suggestions);
  g_test_add_func("/gomoku/threads-in-little-memory", test_threads_in_little_memory);
  return g_test_run();
}
