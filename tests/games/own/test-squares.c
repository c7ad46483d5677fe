/* A written board under the hand, and what it draws. */
#include <math.h>
#include <string.h>

#include "analysis/levels.h"
#include "catalog/catalog.h"
#include "export/export.h"
#include "figures/print/print-board.h"
#include "games/own/board/slabs.h"
#include "games/own/random-board.h"
#include "games/own/random-own.h"
#include "games/own/rules.h"
#include "support/fixtures.h"

#define CRAM "own:board: 4 by 3 | move: .. -> dd turned"
#define PAWNS                                                                                      \
  "own:board: ooo/.../xxx | first: ./x -> x/. | first: o?/?x -> x?/?. mirrored | "                 \
  "second: o/. -> ./o | second: o?/?x -> .?/?o mirrored | first wins: has ~/x"
#define SLIDING                                                                                    \
  "own:board: 3 by 3 | start: n = 6 | first: . -> x, n -= 1 | second: . -> o, n -= 1 | "           \
  "first: x. -> .x lined if n = 0 | second: o. -> .o lined if n = 0 | "                            \
  "first wins: has xxx lined | second wins: has ooo lined"

static Scene *scene_of(const Line *line, gint64 choice) {
  Board board = board_of(line);
  board.interactive = TRUE;
  board.choice = choice;
  return board_scene(line->game->entry->figure, &board);
}

static gboolean can_be_hit(const Scene *scene, const Target *target) {
  return scene_target_at(scene, rect_centre(target->box)) == target;
}

static void click_all(const Line *line, gint64 choice, GHashTable *choices, GHashTable *moves) {
  if (!g_hash_table_add(choices, g_memdup2(&choice, sizeof choice)))
    return;
  g_autoptr(Scene) scene = scene_of(line, choice);
  for (guint i = 0; i < scene->targets->len; i++) {
    const Target *target = &g_array_index(scene->targets, Target, i);
    g_assert_cmpstr(target->name, >, "");
    g_assert_true(rect_contains(scene->frame, rect_centre(target->box)));
    if (target->move != TARGET_NONE && can_be_hit(scene, target))
      g_hash_table_add(moves, GINT_TO_POINTER(target->move));
    else if (target->item != TARGET_NONE && can_be_hit(scene, target))
      click_all(line, target->item, choices, moves);
  }
}

static void test_every_move_can_be_clicked(void) {
  static const char *const specs[] = {
      CRAM,
      PAWNS,
      "own:board: 2 by 2 | move: . -> x | move: . -> o | move: . -> a",
      "own:board: 2 by 1 | start: n = 0 | move: . -> x, n += k for k in 1..7 | move: n += 1",
      "own:board: 3 by 2 | move: . -> d | move: .. -> dd turned | move: ../.? -> ee/e? turned",
      "own:board: 3 by 2 | move: .../... -> aaa/aaa | move: .../... -> bbb/bbb | move: . -> x",
      "own:board: xo./.xo | move: xo. -> ..x lined | move: xo -> ox turned | move: x -> . | "
      "move: x. -> .x turned | move: x. -> dx turned",
      "own:board: .ox/ox. | move: .ox -> xxx lined | move: x -> o | move: ox -> xo lined",
      "own:board: ~../... | move: ?\?\?/?.?/??? -> ~~~/~k~/~~~",
  };
  for (gsize i = 0; i < G_N_ELEMENTS(specs); i++) {
    g_autoptr(Line) line = fixture_line(specs[i], "");
    for (guint turn = 0; turn < 2 && !position_is_over(line->end); turn++) {
      g_autoptr(GHashTable) choices =
          g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
      g_autoptr(GHashTable) clicked = g_hash_table_new(NULL, NULL);
      g_autoptr(GArray) moves = position_moves(line->end);
      click_all(line, TARGET_NONE, choices, clicked);
      g_assert_cmpuint(g_hash_table_size(clicked), ==, moves->len);
      for (guint k = 0; k < moves->len; k++)
        g_assert_true(
            g_hash_table_contains(clicked, GINT_TO_POINTER(g_array_index(moves, Move, k))));
      line_play(line, g_array_index(moves, Move, 0));
    }
  }
}

/* Half-way between the middles of two cells. */
static Target target_between(const Line *line, gint64 choice, const char *one, const char *other) {
  g_autoptr(Scene) scene = scene_of(line, choice);
  Rect both = rect_union(scene_find_place(scene, one)->box, scene_find_place(scene, other)->box);
  const Target *target = scene_target_at(scene, rect_centre(both));
  g_assert_nonnull(target);
  return (Target){.move = target->move, .item = target->item};
}

static void assert_two_clicks(const char *spec, const char *one, const char *other,
                              const char *name) {
  g_autoptr(Line) line = fixture_line(spec, "");
  Target first = target_between(line, TARGET_NONE, one, one);
  g_assert_cmpint(first.move, ==, TARGET_NONE);
  g_assert_cmpint(target_between(line, first.item, one, one).item, ==, first.item);
  g_assert_cmpint(target_between(line, first.item, other, other).move, ==,
                  fixture_move(line->end, name));
}

static void test_clicks(void) {
  g_autoptr(Line) line = fixture_line(CRAM, "");
  g_assert_cmpint(target_between(line, TARGET_NONE, "b2", "c2").move, ==,
                  fixture_move(line->end, "b2+c2"));
  assert_two_clicks(CRAM, "b2", "b1", "b1+b2");
  assert_two_clicks(PAWNS, "b1", "b2", "b1-b2");
  assert_two_clicks("own:board: 26 by 26 | move: .. -> dd turned", "z26", "y26", "y26+z26");
}

/* The box of the last shape that is filled with this ink at a cell's middle, in cells. */
static Point measure_piece(const Line *line, const char *cell, Ink ink) {
  g_autoptr(Scene) scene = scene_of(line, TARGET_NONE);
  Rect place = scene_find_place(scene, cell)->box, box = {0};
  for (guint i = 0; i < scene->shapes->len; i++) {
    const Shape *shape = &g_array_index(scene->shapes, Shape, i);
    if (shape->pen.fill == ink && rect_contains(shape->box, rect_centre(place)))
      box = shape->box;
  }
  return (Point){box.width / place.width, box.height / place.height};
}

static void test_a_domino_lies_as_it_was_laid(void) {
  g_autoptr(Line) flat = fixture_line(CRAM, "a1+b1 a2+b2");
  g_autoptr(Line) upright = fixture_line(CRAM, "a1+a2 b1+b2");
  Point size = measure_piece(flat, "a1", INK_FAINT);
  g_assert_true(size.x > 1.5 && size.y < 1);
  size = measure_piece(upright, "a1", INK_FAINT);
  g_assert_true(size.x < 1 && size.y > 1.5);
}

static void test_set_up_cells_are_cut_into_slabs(void) {
  g_autoptr(Game) game = fixture_game(CRAM);
  guint slabs[MOST_TILES] = {0};
  /* Taking the top two cells first would leave both others alone. */
  g_assert_cmpuint(slabs_guess(own_rulebook(game), (Tiles){3, 2, "dddd.."}, slabs), ==, 2);
  g_assert_true(slabs[0] == slabs[3] && slabs[1] == slabs[2] && slabs[0] != slabs[1]);
  g_assert_cmpuint(slabs_guess(own_rulebook(game), (Tiles){3, 2, "ddd..x"}, slabs), ==, 2);
  g_assert_true(slabs[0] == slabs[1] && slabs[2] != slabs[1] && slabs[5] == 0);
}

static guint count_texts(const Scene *scene, const char *part) {
  guint count = 0;
  for (guint i = 0; i < scene->shapes->len; i++) {
    const Shape *shape = &g_array_index(scene->shapes, Shape, i);
    count += shape->kind == SHAPE_TEXT && strstr(shape->text, part);
  }
  return count;
}

static void test_layers(void) {
  g_autoptr(Line) line = fixture_line(SLIDING, "a1 a2 b1 b2 c1");
  const BoardFigure *figure = line->game->entry->figure;
  Board board = board_of(line);
  g_autoptr(Scene) bare = print_board_draw(figure, &board, TRUE, 200, NULL);
  board.layers.winning_line = board.look.numbers = TRUE;
  g_autoptr(Scene) full = print_board_draw(figure, &board, TRUE, 200, NULL);
  g_assert_cmpuint(count_texts(bare, "n = 1"), ==, 1);
  g_assert_cmpuint(count_texts(bare, "5"), ==, 0);
  g_assert_cmpuint(count_texts(full, "5"), ==, 1);
  board.look.numbers = FALSE;
  g_autoptr(Scene) struck = print_board_draw(figure, &board, TRUE, 200, NULL);
  g_assert_cmpuint(struck->shapes->len, ==, bare->shapes->len + 1);
}

static void test_a_printed_tree_marks_a_repetition(void) {
  g_autoptr(Line) line = fixture_line(
      "own:board: x./~~/o. | first: x. -> .x mirrored | second: o. -> .o mirrored", "");
  for (int depth = 3; depth <= 4; depth++) {
    guint kind = 0;
    while (!g_str_equal(export_kind(kind)->name, "tree"))
      kind++;
    PrintOptions options = export_default_options(export_kind(kind));
    options.depth = depth;
    g_autoptr(PrintJob) job = export_job_new_for_line(line, engine_default_limits());
    g_autoptr(Printout) printout = export_printout(job, &options, NULL, NULL);
    g_assert_nonnull(printout);
    g_assert_cmpuint(count_texts(printout_page(printout, 0), "repeats"), ==, depth == 4);
  }
}

/* From every won position of a random game, where pieces could slide to and fro for ever. */
static void test_the_computer_ends_a_won_game(void) {
  g_autoptr(Game) game = fixture_game(SLIDING);
  g_autoptr(Engine) engine = catalog_engine_new(game, engine_default_limits());
  g_autoptr(Opponent) computer = level_opponent_new(LEVEL_PERFECT, 1);
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  g_autoptr(Position) position = position_new(game);
  guint long_wins = 0;
  for (guint turn = 0; turn < 30 && !position_is_over(position); turn++) {
    g_autoptr(Solution) solution = engine_solve(engine, position, SCOPE_VALUE, NULL);
    g_autoptr(Position) played = position_copy(position);
    guint length = 0;
    for (; solution->result.winner != WINNER_DRAW && !position_is_over(played); length++) {
      g_assert_cmpint((int)length, <, solution->result.remoteness);
      position_play(played, opponent_decide(computer, engine, played, NULL).move);
    }
    long_wins += length > 2;
    g_autoptr(GArray) moves = position_moves(position);
    position_play(position, g_array_index(moves, Move, g_rand_int_range(rand, 0, (int)moves->len)));
  }
  g_assert_cmpuint(long_wins, >, 0);
}

/* On the screen and on paper, with the values and with each move under the pointer in turn. */
static void draw_every_preview(const Line *line, const GArray *moves) {
  g_autoptr(Solution) unproved = solution_new(line->end, SCOPE_ALL);
  for (guint i = 0; i <= MIN(moves->len, 12); i++) {
    Board board = board_of(line);
    board.interactive = i < moves->len;
    board.style.is_print = !board.interactive;
    board.solution = unproved;
    board.preview = board.interactive ? g_array_index(moves, Move, i) : MOVE_NONE;
    g_autoptr(Scene) scene = board_scene(line->game->entry->figure, &board);
    g_assert_true(isfinite(scene->frame.height) && scene->frame.height > 0);
  }
}

static guint draw_some_play(const char *text, GRand *dice) {
  g_autofree char *spec = own_spec(text);
  g_autoptr(Game) game = catalog_game_new(spec, NULL);
  g_autoptr(Line) line = game ? line_new(game) : NULL;
  guint drawn = 0;
  for (; line && drawn < 4 && !position_is_over(line->end); drawn++) {
    g_autoptr(GArray) moves = position_moves(line->end);
    draw_every_preview(line, moves);
    line_play(line, g_array_index(moves, Move, g_rand_int_range(dice, 0, (gint32)moves->len)));
  }
  return drawn;
}

static void test_any_rules_are_drawn(void) {
  g_autoptr(GRand) dice = g_rand_new_with_seed(15);
  int rounds = g_test_slow() ? 5000 : 60;
  guint drawn = draw_some_play("board: 2 by 1\nmove: . -> .\n", dice);
  g_assert_cmpuint(drawn, ==, 4);
  for (int i = 0; i < rounds; i++) {
    DrawnRules board = drawn_rules(dice);
    g_autofree char *text = drawn_rules_text(&board);
    g_auto(RandomRules) numbers =
        random_rules(dice, i % 2 ? RULES_OF_HEAPS : RULES_OF_NUMBERS, FALSE);
    drawn += draw_some_play(text, dice) + draw_some_play(numbers.text, dice);
  }
  g_assert_cmpuint(drawn, >, 2 * rounds);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/squares/every-move-can-be-clicked", test_every_move_can_be_clicked);
  g_test_add_func("/squares/any-rules-are-drawn", test_any_rules_are_drawn);
  g_test_add_func("/squares/clicks", test_clicks);
  g_test_add_func("/squares/a-domino-lies-as-it-was-laid", test_a_domino_lies_as_it_was_laid);
  g_test_add_func("/squares/set-up-cells-are-cut", test_set_up_cells_are_cut_into_slabs);
  g_test_add_func("/squares/layers", test_layers);
  g_test_add_func("/squares/a-printed-tree-marks-a-repetition",
                  test_a_printed_tree_marks_a_repetition);
  g_test_add_func("/squares/the-computer-ends-a-won-game", test_the_computer_ends_a_won_game);
  return g_test_run();
}
