/* What pictures do on a board, and how the moves are named. */
#include "catalog/catalog.h"
#include "game/move-list.h"
#include "game/position-text.h"

static Game *game_of(const char *rules) {
  g_autofree char *spec = g_strconcat("own:", rules, NULL);
  g_autoptr(GError) error = NULL;
  Game *game = catalog_game_new(spec, &error);
  g_assert_no_error(error);
  return game;
}

/* Each move and where it leads, with every name read back as a list of moves is. */
static char *list_moves(const Game *game) {
  g_autoptr(Position) start = position_new(game);
  g_autoptr(GArray) moves = position_moves(start);
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < moves->len; i++) {
    g_autofree char *name = game_move_name(game, g_array_index(moves, Move, i), NOTATION_PLAIN);
    g_autoptr(Line) line = line_new(game);
    g_autoptr(GError) error = NULL;
    move_list_play(line, name, &error);
    g_assert_no_error(error);
    g_autofree char *after = game->rules->write_position(line->end);
    g_string_append_printf(text, "%s%s %s", i ? ", " : "", name, after);
  }
  return g_string_free(text, FALSE);
}

static void test_moves(void) {
  static const char *const cases[][2] = {
      {"board: 2 by 2 | move: .. -> dd turned",
       "a2+b2 dd/.., a1+a2 d./d., b1+b2 .d/.d, a1+b1 ../dd"},
      {"board: ~./.. | move: ..->dd turned", "b1+b2 ~d/.d, a1+b1 ~./dd"},
      {"board: o.o/.x. | move: o?/?x -> x?/?. mirrored", "b1-a2 x.o/..., b1-c2 o.x/..."},
      {"board: xx. | move: xx. -> ..x", "a1-c1 ..x"},
      {"board: x. / .. | move: x. -> dx lined", "a2-b2 dx/.., a2-a1 d./x., a2-b1 d./.x"},
      {"board: .x | move: x? -> .x", "b1 .."},
      {"board: .. | move: ~. -> ?x", "a1 x."},
      {"board: … | move: .?. -> х?о", "a1+c1 x.o"},
      {"board: . | move: . -> x | move: . -> o | move: . -> x", "a1=x x, a1=o o"},
      {"board: x | move: x -> . | move: x -> ~", "a1=0 ., a1=@ ~"},
      {"board: x | move: ? -> o", "pass x, a1 o"},
      {"board: . | start: n = 0, m = 5 | move: . -> x, n += k for k in 1..2 | move: m -= 1",
       "a1:1:5 x;1,5, a1:2:5 x;2,5, pass .;0,4"},
      {"board: ... | move: ?.? -> ~k~", "a1 k~., b1 ~k~, c1 .~k"},
      {"board: o.o | move: .o -> x. mirrored", "a1+b1=0x .xo, b1+c1=x0 ox."},
      {"board: x. | first wins: has ~x | move: . -> o", ""},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(Game) game = game_of(cases[i][0]);
    g_autofree char *moves = list_moves(game);
    g_assert_cmpstr(moves, ==, cases[i][1]);
  }
}

static void test_typed_moves(void) {
  g_autoptr(Game) game =
      game_of("board: 3 by 2 | move: .. -> dd turned | move: . -> x | move: . -> o");
  g_autoptr(Position) start = position_new(game);
  g_assert_cmpint(position_read_move(start, "A2+a1", NULL), ==,
                  game_read_move(game, "a1+a2", NULL));
  static const char *const refusals[][2] = {
      {"a1", "a1=x, a1=o"}, {"a1+c1", "do not allow"}, {"d1", "no cell d1"}, {"a1-", "not a cell"}};
  for (gsize i = 0; i < G_N_ELEMENTS(refusals); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_cmpint(position_read_move(start, refusals[i][0], &error), ==, MOVE_NONE);
    g_assert_nonnull(g_strrstr(error->message, refusals[i][1]));
  }
}

static void test_stated_position(void) {
  g_autoptr(Game) game = game_of("board: 3 by 2 | start: n = 4 | move: . -> x");
  g_autoptr(Line) line = position_text_read(game, "~.X ... / second", NULL);
  g_autofree char *text = position_text_write(line);
  g_assert_cmpstr(text, ==, "~.x/...;4 / second");
  g_assert_null(position_text_read(game, "../....", NULL));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/own/board/moves", test_moves);
  g_test_add_func("/own/board/typed-moves", test_typed_moves);
  g_test_add_func("/own/board/stated-position", test_stated_position);
  return g_test_run();
}
