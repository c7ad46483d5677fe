/* The figure of five in a row: what it crops, where it has edges, and what it says of a cell. */
#include "analysis/bulk.h"
#include "export/entry.h"
#include "figures/area.h"
#include "support/fixtures.h"

#define UNBOUNDED "gomoku:size=unbounded"

static Scene *draw(const Board *board) {
  return board_scene(board->line->game->entry->figure, board);
}

static Scene *print(const char *spec, const char *moves) {
  g_autoptr(Line) line = fixture_line(spec, moves);
  Board board = board_of(line);
  return draw(&board);
}

static guint count_edges(const Scene *scene) {
  guint count = 0;
  for (guint i = 0; i < scene->shapes->len; i++) {
    const Shape *shape = &g_array_index(scene->shapes, Shape, i);
    count += shape->kind == SHAPE_LINE && shape->pen.stroke == INK_TEXT ? 1 : 0;
  }
  return count;
}

static void test_crop(void) {
  g_autoptr(Scene) middle = print("gomoku", "h8 i9 j8");
  g_assert_nonnull(scene_find_place(middle, "f8"));
  g_assert_nonnull(scene_find_place(middle, "l8"));
  g_assert_cmpuint(middle->places->len, ==, 49);
  g_assert_cmpuint(count_edges(middle), ==, 0);
  g_autoptr(Scene) corner = print("gomoku", "a1 b2");
  g_assert_cmpuint(count_edges(corner), ==, 2);
  g_autoptr(Scene) empty = print("gomoku", "");
  g_assert_cmpuint(count_edges(empty), ==, 4);
  g_autoptr(Scene) open = print(UNBOUNDED, "a1 b2");
  g_assert_nonnull(scene_find_place(open, "(-1,-1)"));
  g_assert_cmpuint(count_edges(open), ==, 0);
}

static void test_far_apart(void) {
  g_autoptr(Scene) scene = print(UNBOUNDED, "h8 (9999,-9999)");
  g_assert_nonnull(scene_find_place(scene, "(9999,-9999)"));
  g_assert_cmpuint(scene->places->len, <, 1000);
  gboolean says_so = FALSE;
  for (guint i = 0; i < scene->shapes->len; i++)
    says_so |= g_strcmp0(g_array_index(scene->shapes, Shape, i).text,
                         "1 move lies outside this picture.") == 0;
  g_assert_true(says_so);
}

static void test_home_grows(void) {
  g_autoptr(Line) line = fixture_line(UNBOUNDED, "h8 a1");
  const BoardFigure *figure = line->game->entry->figure;
  for (guint i = 0; i < line->moves->len; i++)
    g_assert_true(area_holds(figure->home(line),
                             area_grow(figure->locate(line->game, line_move(line, i)), 3)));
}

static const char *name_at(const Scene *scene, const char *place) {
  return scene_target_at(scene, rect_centre(scene_find_place(scene, place)->box))->name;
}

static void test_names(void) {
  g_autoptr(Line) line = fixture_line(UNBOUNDED, "h8");
  g_autoptr(Solution) solution = solution_new(line->end, SCOPE_ALL);
  Move suggested = fixture_move(line->end, "h9");
  g_array_append_val(solution->suggestions, suggested);
  solution->elsewhere = result_from_winner(WINNER_FIRST, REMOTENESS_NONE);
  Board board = board_of(line);
  board.interactive = TRUE;
  board.solution = solution;
  g_autoptr(Scene) scene = draw(&board);
  g_assert_cmpstr(name_at(scene, "h8"), ==, "h8: first player, move 1");
  g_assert_cmpstr(name_at(scene, "h9"), ==, "h9: Unknown\nSuggested, not proved");
  g_assert_cmpstr(name_at(scene, "h10"), ==, "h10: Unknown");
  g_assert_cmpstr(name_at(scene, "a1"), ==, "a1: First player wins");
}

/* Hundreds of losses add nothing to the picture, and the one cell that holds does. */
static void test_bulk(void) {
  g_autoptr(Line) line = fixture_line("gomoku", "h8");
  g_autoptr(Solution) solution = solution_new(line->end, SCOPE_ALL);
  Board board = board_of(line);
  board.area = (Area){0, 0, 15, 15};
  g_autoptr(Scene) bare = draw(&board);
  Result loss = result_from_winner(WINNER_FIRST, REMOTENESS_NONE);
  loss.at_most = 12;
  for (guint i = 0; i < solution->moves->len; i++)
    g_array_index(solution->moves, MoveValue, i).result = loss;
  board.solution = solution;
  g_autoptr(Scene) lost = draw(&board);
  g_assert_cmpuint(lost->shapes->len, ==, bare->shapes->len);
  g_assert_cmpstr(bulk_meaning(bulk_of(solution), solution), ==, "Every move loses");

  g_array_index(solution->moves, MoveValue, 0).result = RESULT_UNKNOWN;
  g_autoptr(Scene) held = draw(&board);
  g_assert_cmpuint(held->shapes->len, >, bare->shapes->len);
  g_assert_cmpstr(bulk_meaning(bulk_of(solution), solution), ==, "Every unmarked cell loses");
  board.interactive = TRUE;
  g_autoptr(Scene) named = draw(&board);
  g_assert_cmpstr(name_at(named, "o15"), ==, "o15: First player wins in at most 12 moves");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/cropping/crop", test_crop);
  g_test_add_func("/cropping/far-apart", test_far_apart);
  g_test_add_func("/cropping/home-grows", test_home_grows);
  g_test_add_func("/cropping/names", test_names);
  g_test_add_func("/cropping/bulk", test_bulk);
  return g_test_run();
}
