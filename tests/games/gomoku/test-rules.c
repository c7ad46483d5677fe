/* The rules of five in a row, also against m,n,k, which shares no mechanics with them. */
#include <string.h>

#include "game/move-list.h"
#include "games/gomoku/rules.h"
#include "support/fixtures.h"

#define UNBOUNDED "gomoku:size=unbounded"
#define GAP_IN_SIX "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 "

static void test_endings(void) {
  static const char *const cases[][3] = {
      {"gomoku", "a1 a9 b1 c9 c1 e9 d1 g9 e1", "first"},
      {"gomoku", "a1 o15 c1 n14 e1 m13 g1 l12 i1 k11", "second"},
      {"gomoku", "m1 a9 n1 c9 o1 e9 a2 g9 b2", "unknown"},
      {"gomoku", GAP_IN_SIX "d1", "first"},
      {"gomoku:rule=exact", GAP_IN_SIX "d1", "unknown"},
      {"gomoku:rule=exact", GAP_IN_SIX "d2 k9 d3 m9 d4 o9 d5 a11 d1", "first"},
      {UNBOUNDED, "(-1,3) a9 (0,2) c9 a1 e9 (2,0) g9 (3,-1)", "first"},
      {"gomoku:size=5",
       "a1 c1 b1 d1 e1 a2 c2 b2 d2 e2 a3 c3 b3 d3 e3 a4 c4 b4 d4 e4 a5 c5 b5 d5 e5", "draw"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(Position) position = fixture_position(cases[i][0], cases[i][1]);
    g_assert_cmpstr(winner_id(position_outcome(position).winner), ==, cases[i][2]);
  }
}

static void test_winning_run(void) {
  g_autoptr(Position) position = fixture_position("gomoku", GAP_IN_SIX);
  Run runs[LINES_DIRECTIONS];
  g_assert_cmpuint(gomoku_winning_runs(position, runs), ==, 0);
  g_assert_cmpint(gomoku_completing_move(position, PLAYER_SECOND), ==, MOVE_NONE);
  position_play(position, gomoku_completing_move(position, PLAYER_FIRST));
  g_assert_cmpuint(gomoku_winning_runs(position, runs), ==, 1);
  g_assert_cmpint(gomoku_move(runs[0].from), ==, gomoku_move((Cell){0, 0}));
  g_assert_cmpint(gomoku_move(runs[0].to), ==, gomoku_move((Cell){5, 0}));
}

static void test_names(void) {
  g_autoptr(Line) line =
      fixture_line(UNBOUNDED, "1. (1,1), ( −3 , 12 ) 2. Z27 (26,26)! (9999,-9999),(0,0) $(-5,2)$");
  g_autofree char *names = game_move_names(line->game, line->moves, NOTATION_PLAIN);
  g_assert_cmpstr(names, ==, "a1 (-3,12) (26,27) z26 (9999,-9999) (0,0) (-5,2)");
  static const char *const refusals[][3] = {
      {"gomoku", "p1", "a1 to o15"},
      {"gomoku", "(0,3)", "no cell (0,3)"},
      {"gomoku", "h8 (8,8)", "h8 is already"},
      {UNBOUNDED, "(10000,1)", "too far"},
      {UNBOUNDED, "(-2147483647,1)", "too far"},
      {UNBOUNDED, "(1)", "brackets"},
      {UNBOUNDED, "(", "brackets"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(refusals); i++) {
    g_autoptr(Line) refused = fixture_line(refusals[i][0], "");
    g_autoptr(GError) error = NULL;
    g_assert_false(move_list_play(refused, refusals[i][1], &error));
    assert_contains(error->message, refusals[i][2]);
  }
}

static gboolean is_near_a_stone(const GArray *stones, Cell cell) {
  for (guint i = 0; i < stones->len; i++) {
    Cell stone = g_array_index(stones, GomokuStone, i).cell;
    if (MAX(ABS(stone.column - cell.column), ABS(stone.row - cell.row)) <= GOMOKU_REACH)
      return TRUE;
  }
  return FALSE;
}

static void test_listing(void) {
  g_autoptr(Position) position = fixture_position(UNBOUNDED, "(-9,4) h8 i9 t9 (3,-20) (3,-9)");
  g_autoptr(GArray) stones = gomoku_stones(position);
  g_autoptr(GArray) expected = g_array_new(FALSE, FALSE, sizeof(Move));
  for (int row = -30; row < 30; row++)
    for (int column = -30; column < 30; column++) {
      Cell cell = {column, row};
      Move move = gomoku_move(cell);
      if (is_near_a_stone(stones, cell) && !gomoku_stone_at(position, cell, NULL))
        g_array_append_val(expected, move);
    }
  g_autoptr(GArray) moves = position_moves(position);
  g_assert_cmpmem(moves->data, moves->len * sizeof(Move), expected->data,
                  expected->len * sizeof(Move));
  g_assert_true(position_check_move(position, gomoku_move((Cell){500, -500}), NULL));
}

static void test_stone_limit(void) {
  g_autoptr(Position) position = fixture_position(UNBOUNDED, "");
  for (int i = 0; i < GOMOKU_MOST_STONES; i++)
    position_play(position, gomoku_move((Cell){i, 0}));
  g_autoptr(GError) error = NULL;
  g_assert_false(position_is_over(position));
  g_assert_false(position_check_move(position, gomoku_move((Cell){0, 1}), &error));
  assert_contains(error->message, "1000");
}

static void test_twins(void) {
  static const struct {
    const char *spec, *one, *other;
    gboolean are_twins;
  } cases[] = {
      {"gomoku", "a1 b3", "o15 m14", TRUE},
      {"gomoku", "a1 b3", "b1 c3", FALSE},
      {UNBOUNDED, "a1 b3", "(-70,40) (-72,41)", TRUE},
      {UNBOUNDED, "a1 b3 h8", "b3 a1 h8", FALSE},
      {UNBOUNDED, "(-9999,0) (9999,1)", "(5,9999) (4,-9999)", TRUE},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(Position) one = fixture_position(cases[i].spec, cases[i].one);
    g_autoptr(Position) other = fixture_position(cases[i].spec, cases[i].other);
    position_canonicalize(one);
    position_canonicalize(other);
    g_assert_cmpint(position_equal(one, other), ==, cases[i].are_twins);
  }
}

static void test_like_mnk(void) {
  for (guint32 seed = 0; seed < 40; seed++) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    g_autoptr(Position) ours = fixture_position("gomoku:size=7", "");
    g_autoptr(Position) theirs = fixture_position("mnk:width=7,height=7,k=5", "");
    while (!position_is_over(theirs)) {
      g_autoptr(GArray) moves = position_moves(ours), their_moves = position_moves(theirs);
      g_assert_cmpuint(moves->len, ==, their_moves->len);
      int index = g_rand_int_range(rand, 0, (gint32)moves->len);
      position_play(ours, g_array_index(moves, Move, index));
      position_play(theirs, g_array_index(their_moves, Move, index));
      g_assert_cmpint(position_outcome(ours).winner, ==, position_outcome(theirs).winner);
    }
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/gomoku/endings", test_endings);
  g_test_add_func("/gomoku/winning-run", test_winning_run);
  g_test_add_func("/gomoku/names", test_names);
  g_test_add_func("/gomoku/listing", test_listing);
  g_test_add_func("/gomoku/stone-limit", test_stone_limit);
  g_test_add_func("/gomoku/twins", test_twins);
  g_test_add_func("/gomoku/like-mnk", test_like_mnk);
  return g_test_run();
}
