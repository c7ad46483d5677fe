/* The boards of games that people write, and the names of their players. */
#include "analysis/wording.h"
#include "export/entry.h"
#include "figures/move-table.h"
#include "figures/verdict-mark.h"
#include "games/own/rules.h"
#include "support/fixtures.h"

#define RACE                                                                                       \
  "own:players: A<b>, 100%s | start: a = 2, b = 3 | move: a += 1 | move: b *= 2 | win: a + b >= 8"

static Scene *scene_of(const Line *line) {
  Board board = board_of(line);
  board.interactive = TRUE;
  return board_scene(line->game->entry->figure, &board);
}

/* The first one. */
static const Target *target_of(const Scene *scene, const Line *line, const char *name) {
  Move move = fixture_move(line->end, name);
  for (guint i = 0; i < scene->targets->len; i++)
    if (g_array_index(scene->targets, Target, i).move == move)
      return &g_array_index(scene->targets, Target, i);
  g_assert_not_reached();
}

static gboolean has_text(const Scene *scene, const char *text) {
  for (guint i = 0; i < scene->shapes->len; i++)
    if (g_strcmp0(g_array_index(scene->shapes, Shape, i).text, text) == 0)
      return TRUE;
  return FALSE;
}

static void test_deeds(void) {
  g_autoptr(Line) line = fixture_line(RACE, "");
  g_autoptr(Scene) scene = scene_of(line);
  g_assert_true(has_text(scene, "b × 2"));
  g_assert_cmpstr(target_of(scene, line, "(2,6)")->name, ==, "(2,6)\nb × 2");
}

/* In both, the first number runs to the right or lies lowest. */
static void test_directions(void) {
  static const char *const shows[] = {"piece", "rows"};
  for (gsize i = 0; i < G_N_ELEMENTS(shows); i++) {
    g_autofree char *spec = g_strconcat(
        "own:start: a = 3, b = 3 | move: a -= 2 | move: b -= 1 | show: ", shows[i], NULL);
    g_autoptr(Line) line = fixture_line(spec, "");
    g_autoptr(Scene) scene = scene_of(line);
    Rect by_a = target_of(scene, line, "(1,3)")->box, by_b = target_of(scene, line, "(3,2)")->box;
    g_assert_cmpfloat(by_a.x, <, by_b.x);
    g_assert_true(i == 0 ? by_a.y < by_b.y : by_a.y > by_b.y);
  }
}

static void assert_holds(const char *rules, const char *show, const char *text) {
  g_autofree char *spec = g_strconcat("own:", rules, " | show: ", show, NULL);
  g_autoptr(Line) line = fixture_line(spec, "");
  g_autoptr(Scene) scene = scene_of(line);
  g_assert_true(has_text(scene, text));
  g_assert_cmpuint(scene->targets->len, >, 0);
  Rect room = rect_inset(scene->frame, -0.01), ink = scene_ink(scene);
  g_assert_true(ink.x >= room.x && rect_right(ink) <= rect_right(room));
  g_assert_true(ink.y >= room.y && rect_bottom(ink) <= rect_bottom(room));
}

static void test_any_numbers(void) {
  static const char *const shows[] = {"heaps", "numbers", "piece", "rows"};
  g_autoptr(GString) many = g_string_new("move: h -> h - 1 | heaps: 7");
  for (int i = 1; i < 100; i++)
    g_string_append(many, ", 7");
  for (gsize i = 0; i < G_N_ELEMENTS(shows); i++)
    assert_holds("start: a = 2^62, b = 1 | move: b -= 1", shows[i], "4611686018427387904");
  assert_holds(many->str, "heaps", "…");
  assert_holds("start: k = 4 | heaps: 2, 5 | move: h -> h - 1", "heaps", "k = 4");
}

static void test_names(void) {
  g_autoptr(Line) line = fixture_line(RACE, "(3,3)");
  g_autofree char *turn = wording_turn(line->end);
  g_assert_true(g_str_has_prefix(turn, "100%s to move · "));
  g_autofree char *verdict =
      wording_verdict(line->game, (Result){.winner = WINNER_FIRST, .remoteness = 3});
  g_assert_cmpstr(verdict, ==, "A<b> wins in 3 moves");
  g_assert_cmpstr(wording_winner_in(line->game, WINNER_SECOND), ==, "100%s");
  g_assert_cmpstr(wording_winner_in(line->game, WINNER_DRAW), ==, "Draw");
}

static void test_moves_are_kept(void) {
  const char *spec = "own:start: n = 9 | first: n -= k for k in 1..3 | second: n -= 1";
  g_autoptr(Line) line = fixture_line(spec, "");
  g_autoptr(Position) position = position_copy(line->end);
  g_autoptr(GArray) once = own_kept_moves(position), again = own_kept_moves(position);
  g_assert_true(once == again && once->len == 3);
  position->to_move = PLAYER_SECOND;
  g_autoptr(GArray) others = own_kept_moves(position);
  g_assert_cmpuint(others->len, ==, 1);
  position_play(position, g_array_index(others, Move, 0));
  position->to_move = PLAYER_SECOND;
  g_autoptr(GArray) later = own_kept_moves(position);
  g_assert_cmpint(g_array_index(later, Move, 0), ==, fixture_move(position, "7"));
}

static void test_only_listed_moves_are_legal(void) {
  g_autoptr(Line) line =
      fixture_line("own:start: a = 20, b = 5 | move: a -= 3 * k, b += k for k in 1..9 | "
                   "move: b = k * k for k in 0..4 | move: a += 1 for k in 1..5 | "
                   "move: b = 2 * k, a = 12 / k for k in 0..3",
                   "");
  g_autoptr(GArray) moves = position_moves(line->end);
  guint legal = 0;
  for (gint64 a = 0; a < 25; a++)
    for (gint64 b = 0; b < 25; b++)
      legal +=
          position_check_move(line->end, own_move(line->game, (State){(gint64[]){a, b}, 2}), NULL);
  g_assert_cmpuint(legal, ==, 6 + 5 + 1 + 3);
  g_assert_cmpuint(legal, ==, moves->len);
  for (guint i = 0; i < moves->len; i++)
    g_assert_true(position_check_move(line->end, g_array_index(moves, Move, i), NULL));
  g_autofree char *deed = own_rules.describe_move(line->end, fixture_move(line->end, "(8,9)"));
  g_assert_cmpstr(deed, ==, "a − 12, b + 4");
}

static void test_heading_stays_readable(void) {
  g_autoptr(Line) line = fixture_line(RACE, "");
  Board board = board_of(line);
  g_autoptr(Scene) wide = move_table_head_scene(&(MoveTable){&board, NULL, RANK_BY_MOVE}, 400);
  g_autoptr(Scene) narrow = move_table_head_scene(&(MoveTable){&board, NULL, RANK_BY_MOVE}, 190);
  g_assert_true(has_text(wide, "Moves left"));
  g_assert_true(has_text(narrow, "Moves") && has_text(narrow, "left"));
}

static void test_long_name_is_cut(void) {
  g_autoptr(Game) game =
      fixture_game("own:players: Ann, Bartholomew the Unready | start: n = 3 | move: n -= 1");
  TextStyle style = {12, .room = 60};
  g_autofree char *whole = winner_label(TYPEFACE_SANS, style, game, WINNER_FIRST);
  g_autofree char *cut = winner_label(TYPEFACE_SANS, style, game, WINNER_SECOND);
  g_assert_cmpstr(whole, ==, "Ann");
  g_assert_true(g_str_has_prefix(cut, "Barth") && g_str_has_suffix(cut, "…"));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/own-board/deeds", test_deeds);
  g_test_add_func("/own-board/directions", test_directions);
  g_test_add_func("/own-board/any-numbers", test_any_numbers);
  g_test_add_func("/own-board/names", test_names);
  g_test_add_func("/own-board/moves-are-kept", test_moves_are_kept);
  g_test_add_func("/own-board/only-listed-moves-are-legal", test_only_listed_moves_are_legal);
  g_test_add_func("/own-board/heading-stays-readable", test_heading_stays_readable);
  g_test_add_func("/own-board/long-name-is-cut", test_long_name_is_cut);
  return g_test_run();
}
