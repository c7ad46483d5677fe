/* The rules of tic-tac-toe and of larger boards. */
#include <string.h>

#include "catalog/catalog.h"
#include "games/lines/tictactoe.h"
#include "support/fixtures.h"

#define TOP_ROW_OF_O "a1 a3 b1 b3 a2 c3"
#define NO_LINE "b2 a1 c1 a3 a2 c2 b3 b1 c3"

static void test_goals(void) {
  static const struct {
    const char *spec, *moves;
    Winner winner;
  } cases[] = {
      {"tictactoe", "a1 a3 b1 b3", WINNER_UNKNOWN},
      {"tictactoe", "a1 a3 b1 b3 c1", WINNER_FIRST},
      {"tictactoe", TOP_ROW_OF_O, WINNER_SECOND},
      {"tictactoe", NO_LINE, WINNER_DRAW},
      {"tictactoe:goal=misere", "a1 a3 b1 b3 c1", WINNER_SECOND},
      {"tictactoe:goal=misere", TOP_ROW_OF_O, WINNER_FIRST},
      {"tictactoe:goal=misere", NO_LINE, WINNER_DRAW},
      {"tictactoe:goal=line-first", TOP_ROW_OF_O, WINNER_FIRST},
      {"tictactoe:goal=line-first", NO_LINE, WINNER_SECOND},
      {"tictactoe:goal=line-second", "a1 a3 b1 b3 c1", WINNER_SECOND},
      {"tictactoe:goal=line-second", NO_LINE, WINNER_FIRST},
      {"tictactoe:marks=wild", "Oa1 Ob2 Oc3", WINNER_FIRST},
      {"tictactoe:marks=wild", "Oa1 Xb2 Oc3", WINNER_UNKNOWN},
      {"tictactoe:marks=wild", "Xa1 Xa2 Oc3 Xa3", WINNER_SECOND},
      {"tictactoe:marks=wild,goal=misere", "Oa1 Ob2 Oc3", WINNER_SECOND},
      {"tictactoe:marks=wild,goal=line-second", "Oa1 Ob2 Oc3", WINNER_SECOND},
      {"mnk:k=3", "c1 a4 d1 b4 a2", WINNER_UNKNOWN}, /* a line does not wrap round the edge */
      {"mnk:width=1,height=3,k=2", "a2 a1 a3", WINNER_FIRST},
      {"mnk:width=26,height=26,k=3", "z24 a1 x26 a2 y25", WINNER_FIRST},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(Position) position = fixture_position(cases[i].spec, cases[i].moves);
    g_assert_cmpint(position_outcome(position).winner, ==, cases[i].winner);
  }
}

static gboolean has_line_plainly(const Position *position) {
  const LinesSettings *settings = lines_settings(position->game);
  for (int start = 0; start < lines_cell_count(settings); start++) {
    Mark mark = lines_mark_at(position, start);
    for (int way = 0; way < 4 && mark != MARK_NONE; way++) {
      Cell cell = lines_cell(settings, start);
      int length = 0;
      while (lines_has_cell(settings, cell) &&
             lines_mark_at(position, lines_index(settings, cell)) == mark) {
        length++;
        cell = (Cell){cell.column + way % 3 - 1, cell.row + way / 3 - 1};
      }
      if (length >= settings->k)
        return TRUE;
    }
  }
  return FALSE;
}

static Move twin_move(const LinesSettings *settings, Move move, guint32 twin) {
  Cell cell = lines_cell(settings, lines_move_index(settings, move));
  gboolean is_o = lines_move_mark(settings, move, PLAYER_FIRST) == MARK_O;
  if (twin & 1 && settings->width == settings->height)
    cell = (Cell){cell.row, cell.column};
  cell.column = twin & 2 ? settings->width - 1 - cell.column : cell.column;
  cell.row = twin & 4 ? settings->height - 1 - cell.row : cell.row;
  return lines_move(settings, lines_index(settings, cell), is_o != !(twin & 8) ? MARK_O : MARK_X);
}

static void play_random_game(const Game *game, GRand *random) {
  const LinesSettings *settings = lines_settings(game);
  g_autoptr(Position) position = position_new(game);
  g_autoptr(Position) twin = position_new(game);
  guint32 symmetry = g_rand_int(random);
  for (int empty = lines_cell_count(settings); !position_is_over(position); empty--) {
    g_autoptr(GArray) moves = position_moves(position);
    g_assert_cmpint(moves->len, ==, settings->is_wild ? 2 * empty : empty);
    Move move = g_array_index(moves, Move, g_rand_int_range(random, 0, (gint32)moves->len));
    position_play(position, move);
    position_play(twin, twin_move(settings, move, symmetry));
    g_assert_cmpint(position_is_over(position), ==, empty == 1 || has_line_plainly(position));
    g_autoptr(Position) one = position_canonical(position);
    g_autoptr(Position) other = position_canonical(twin);
    g_assert_true(position_equal(one, other));
    g_assert_cmpint(has_line_plainly(one), ==, has_line_plainly(position));
  }
}

/* The sizes lie on both sides of the 16 cells where masks give way to loops. */
static void test_random_games(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(3);
  for (int round = 0; round < 300; round++) {
    int width = g_rand_int_range(random, 2, 8), height = g_rand_int_range(random, 1, 6);
    g_autofree char *spec = g_strdup_printf("mnk:width=%d,height=%d,k=%d,marks=%s", width, height,
                                            g_rand_int_range(random, 2, MAX(width, height) + 1),
                                            round % 2 ? "wild" : "own");
    g_autoptr(Game) game = fixture_game(spec);
    play_random_game(game, random);
  }
}

static void test_mover_is_not_counted(void) {
  g_autoptr(Position) start = fixture_position("tictactoe", "");
  g_autoptr(Position) position = position_after_pass(start);
  position_play(position, fixture_move(position, "a1"));
  g_assert_cmpint(lines_mark_at(position, 0), ==, MARK_O);
}

static void assert_order(const char *spec, const char *played, const char *expected) {
  g_autoptr(Position) position = fixture_position(spec, played);
  g_autoptr(GArray) moves = position_moves(position);
  g_autofree char *names = game_move_names(position->game, moves, NOTATION_PLAIN);
  g_assert_cmpstr(names, ==, expected);
}

static void test_notation(void) {
  assert_order("tictactoe", "B2", "a1 b1 c1 a2 c2 a3 b3 c3");
  assert_order("mnk:width=2,height=2,k=2,marks=wild", "xa2", "Xa1 Oa1 Xb1 Ob1 Xb2 Ob2");
  g_autoptr(Position) latin = fixture_position("tictactoe:marks=wild", "Xa1 Ob2 Oc3 Xc1");
  g_autoptr(Position) mixed = fixture_position("tictactoe:marks=wild", "ХА1 0В2 ос3 хc1");
  g_assert_true(position_equal(latin, mixed));
}

static void test_bad_moves(void) {
  static const char *const cases[][3] = {
      {"tictactoe", "a1", "Empty cells: b1, c1, a2"},
      {"tictactoe", "d1", "from a1 to c3"},
      {"tictactoe", "a0", "no cell a0"},
      {"tictactoe", "a99999999999", "from a1 to c3"},
      {"tictactoe", "Xb2", "A move is a cell"},
      {"tictactoe", "", "A move is a cell"},
      {"tictactoe:marks=wild", "b2", "X or O"},
      {"tictactoe:marks=wild", "x", "X or O"},
      {"tictactoe:marks=wild", "Oa1", "already taken"},
      {"mnk:width=26,height=26", "a1", "p1, q1, …"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(Position) position =
        fixture_position(cases[i][0], strstr(cases[i][0], "wild") ? "Xa1" : "a1");
    g_autoptr(GError) error = NULL;
    g_assert_cmpint(position_read_move(position, cases[i][1], &error), ==, MOVE_NONE);
    assert_contains(error->message, cases[i][2]);
  }
}

static void test_bad_specs(void) {
  static const char *const cases[][2] = {
      {"mnk:k=5", "from 2 to 4"},
      {"mnk:width=3,height=2", "from 2 to 3"},
      {"mnk:k=1", "from 2"},
      {"mnk:width=27", "from 1 to 26"},
      {"mnk:height=0", "from 1 to 26"},
      {"mnk:width=1,height=1,k=2", "at least 2"},
      {"tictactoe:goal=win", "misere"},
      {"tictactoe:k=3", "marks"},
      {"words:lang=de", "ru"},
      {"jam:size=3", "size"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_null(catalog_game_new(cases[i][0], &error));
    assert_contains(error->message, cases[i][1]);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/lines/goals", test_goals);
  g_test_add_func("/lines/random-games", test_random_games);
  g_test_add_func("/lines/mover-is-not-counted", test_mover_is_not_counted);
  g_test_add_func("/lines/notation", test_notation);
  g_test_add_func("/lines/bad-moves", test_bad_moves);
  g_test_add_func("/lines/bad-specs", test_bad_specs);
  return g_test_run();
}
