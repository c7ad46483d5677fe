/* An author's marks on printed boards, and the other views of the disguises. */
#include <math.h>

#include "export/export.h"
#include "figures/mark-label.h"
#include "figures/place-classes.h"
#include "figures/print/print-board.h"
#include "support/fixtures.h"

static PrintJob *job_of(const char *spec, const char *moves) {
  g_autoptr(Line) line = fixture_line(spec, moves);
  return export_job_new_for_line(line, (EngineLimits){.memory = 16 << 20, .threads = 1});
}

static Scene *draw(const char *spec, const char *moves, const char *id, const char *value) {
  g_autoptr(PrintJob) job = job_of(spec, moves);
  if (id)
    node_set_text((Node *)job->node, id, value);
  PrintOptions options = export_default_options(export_kind(0));
  options.layers.coordinates = FALSE;
  options.look.stones = TRUE;
  return print_board_scene(job->figure, job->line, NULL, job->node, &options, 200);
}

static const Shape *shape_at(const Scene *scene, guint index) {
  return &g_array_index(scene->shapes, Shape, index);
}

static const Shape *find_text(const Scene *scene, const char *text) {
  for (guint i = 0; i < scene->shapes->len; i++)
    if (g_strcmp0(shape_at(scene, i)->text, text) == 0)
      return shape_at(scene, i);
  g_error("“%s” is not drawn", text);
}

static void test_subscripts(void) {
  static const char *const labels[][2] = {{"x_1", "x₁"},
                                          {"x₁", "x₁"},
                                          {"$x_7$", "x₇"},
                                          {"a_{12}+b_3", "a₁₂+b₃"},
                                          {"my_file", "my_file"},
                                          {"$5 or $6$", "$5 or $6$"},
                                          {"\\bye%<b>", "\\bye%<b>"},
                                          {"_1", "_1"}};
  for (gsize i = 0; i < G_N_ELEMENTS(labels); i++) {
    g_autofree char *shown = mark_label_text(labels[i][0]);
    g_assert_cmpstr(shown, ==, labels[i][1]);
  }
  g_autoptr(Scene) scene = draw("tictactoe", "", "LB", "a1:a_{ij}");
  g_assert_true(find_text(scene, "a")->style.italic);
  g_assert_cmpfloat(find_text(scene, "ij")->box.y, >, find_text(scene, "a")->box.y);
}

static void test_label_is_like_a_piece(void) {
  static const char *const specs[] = {"determinant", "determinant:form=matrix"};
  for (gsize i = 0; i < G_N_ELEMENTS(specs); i++) {
    g_autoptr(Scene) scene = draw(specs[i], "3_5", "LB", "4:7");
    const Shape *label = find_text(scene, "7"), *piece = find_text(scene, "3");
    g_assert_cmpfloat_with_epsilon(label->style.size, piece->style.size, 0.01);
    g_assert_cmpfloat_with_epsilon(label->box.y, piece->box.y, 0.01);
    g_assert_cmpfloat_with_epsilon(label->box.x, rect_centre(scene_find_place(scene, "4")->box).x,
                                   0.01);
  }
  g_autoptr(Scene) taken = draw("determinant", "3_5", "LB", "5:7");
  g_assert_cmpfloat(find_text(taken, "7")->box.y, >, find_text(taken, "3")->box.y);
}

static void test_empty_places(void) {
  static const struct {
    const char *spec, *moves;
    guint taken;
  } boards[] = {{"determinant:form=matrix", "3_5 5_8", 2},
                {"tictactoe", "b2 a1 c1", 3},
                {"gomoku", "h8 i9 j8", 3},
                {"fifteen", "", 9},
                {"jam", "", 9},
                {"stones", "", 1}};
  for (gsize i = 0; i < G_N_ELEMENTS(boards); i++) {
    g_autoptr(Scene) scene = draw(boards[i].spec, boards[i].moves, NULL, NULL);
    guint taken = 0;
    for (guint j = 0; j < scene->places->len; j++)
      taken += !place_is_empty(scene, g_array_index(scene->places, Place, j).box);
    g_assert_cmpuint(taken, ==, boards[i].taken);
  }
}

static void test_grounds_lie_under_pieces(void) {
  g_autoptr(Scene) filled = draw("determinant", "3_5", "SL", "5");
  g_assert_cmpint(shape_at(filled, 0)->pen.fill, ==, INK_MARK_TINT);
  g_autoptr(Scene) hatched = draw("determinant", "", "XH", "6");
  Rect cell = rect_inset(scene_find_place(hatched, "6")->box, -0.01);
  guint lines = 0;
  for (; shape_at(hatched, lines)->pen.stroke == INK_MARK; lines++)
    for (int end = 0; end < 2; end++)
      g_assert_true(rect_contains(cell, shape_at(hatched, lines)->points[end]));
  g_assert_cmpuint(lines, >=, 6);
}

static void test_arrow_points_at_its_end(void) {
  g_autoptr(Scene) scene = draw("gomoku", "h8", "AR", "h8:o15");
  const Shape *head = shape_at(scene, scene->shapes->len - 1);
  g_assert_cmpint(head->kind, ==, SHAPE_POLYGON);
  g_assert_true(rect_contains(scene_find_place(scene, "o15")->box, head->points[0]));
}

static void test_classes(void) {
  static const char *const boards[][3] = {
      {"tictactoe", "", "abab.baba"},
      {"tictactoe:marks=wild", "", "abab.baba"},
      {"tictactoe", "a1", ".aba.cbc."},
      {"tictactoe", "a1 b1", "........."},
      {"determinant", "", "aaaaaaaaa"},
      {"determinant", "7_1", ".aabccbcc"},
      {"fifteen", "5", "abab.baba"},
      {"stones:heap=3/4/3,take=any", "", "a.a"},
      {"own:board: ooo/.../xxx | first: ./x -> x/. | second: o/. -> ./o", "", "...a.ab.b"},
      {"own:board: ..../.... | move: .. -> xx", "", "abbaabba"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(boards); i++) {
    g_autoptr(Line) line = fixture_line(boards[i][0], boards[i][1]);
    g_autoptr(Scene) scene = draw(boards[i][0], boards[i][1], NULL, NULL);
    guint count = 0;
    g_autofree int *classes = place_classes(scene, line->end, &count);
    const char *expected = boards[i][2];
    g_test_message("%s %s", boards[i][0], boards[i][1]);
    g_assert_cmpuint(scene->places->len, ==, strlen(expected));
    for (guint a = 0; expected[a]; a++) {
      g_assert_cmpint(classes[a] == CLASS_NONE, ==, expected[a] == '.');
      for (guint b = 0; b < a; b++)
        g_assert_cmpint(classes[a] == classes[b], ==, expected[a] == expected[b]);
    }
  }
}

static void test_magic_square(void) {
  g_autoptr(PrintJob) job = job_of("fifteen", "");
  PrintOptions options = export_default_options(export_kind(0));
  options.look.grid_alone = TRUE;
  g_autoptr(Printout) printout = export_printout(job, &options, NULL, NULL);
  const Scene *page = printout_page(printout, 0);
  for (int number = 1; number <= 9; number++) {
    g_autofree char *name = g_strdup_printf("%d", number);
    const Shape *own = find_text(page, name);
    gint64 row = 0, column = 0;
    for (guint i = 0; i < page->shapes->len; i++) {
      const Shape *other = shape_at(page, i);
      gint64 value = other->text ? g_ascii_strtoll(other->text, NULL, 10) : 0;
      row += fabs(other->box.y - own->box.y) < 0.1 ? value : 0;
      column += fabs(other->box.x - own->box.x) < 0.1 ? value : 0;
    }
    g_assert_cmpint(row, ==, 15);
    g_assert_cmpint(column, ==, 15);
  }
}

static double distance_to(const Shape *road, Point at) {
  double least = G_MAXDOUBLE;
  for (guint i = 0; i < road->n_points; i++)
    least = MIN(least, hypot(road->points[i].x - at.x, road->points[i].y - at.y));
  return least;
}

static void test_winding_roads_pass_their_towns(void) {
  g_autoptr(PrintJob) job = job_of("jam", "");
  PrintOptions options = export_default_options(export_kind(0));
  options.look.winding = TRUE;
  g_autoptr(Scene) map = print_board_scene(job->figure, job->line, NULL, NULL, &options, 200);
  for (guint town = 9; town < 9 + 8; town++) {
    guint sum = 0;
    for (guint road = 0; road < 9; road++) {
      g_assert_cmpint(shape_at(map, road)->kind, ==, SHAPE_CURVE);
      const Shape *ring = shape_at(map, town);
      sum += distance_to(shape_at(map, road), rect_centre(ring->box)) < ring->radius ? road + 1 : 0;
    }
    g_assert_cmpuint(sum, ==, 15);
  }
  guint numbers = 0;
  for (guint i = 0; i < map->shapes->len; i++)
    numbers += shape_at(map, i)->kind == SHAPE_TEXT;
  g_assert_cmpuint(numbers, ==, 8 * 3 - 9); /* one for each stretch between two towns */
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/marks/subscripts", test_subscripts);
  g_test_add_func("/marks/label-is-like-a-piece", test_label_is_like_a_piece);
  g_test_add_func("/marks/empty-places", test_empty_places);
  g_test_add_func("/marks/grounds-lie-under-pieces", test_grounds_lie_under_pieces);
  g_test_add_func("/marks/arrow-points-at-its-end", test_arrow_points_at_its_end);
  g_test_add_func("/marks/classes", test_classes);
  g_test_add_func("/marks/magic-square", test_magic_square);
  g_test_add_func("/marks/winding-roads-pass-their-towns", test_winding_roads_pass_their_towns);
  return g_test_run();
}
