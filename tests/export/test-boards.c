/* Printed boards, and the two kinds that are made of nothing else: diagrams and sequences. */
#include "export/entry.h"
#include "export/export.h"
#include "export/presets.h"
#include "figures/kit/heaps.h"
#include "figures/kit/tray.h"
#include "figures/print/print-board.h"
#include "figures/print/sequence-plies.h"
#include "scene/paint.h"
#include "support/fixtures.h"

#define ARTICLE "3_5 5_8 1_2 4_6 6_4"
#define FIVE "h8 i9 j8 i8 i7 g9 h6 k9"

typedef struct {
  const char *spec, *moves;
  gboolean is_quick; /* to solve */
} Case;

static const Case cases[] = {
    {"determinant", ARTICLE, TRUE},
    {"determinant", ARTICLE " 2_1 7_3 8_7 9_9", TRUE},
    {"determinant:size=2,numbers=-99/-5/0/99", "-99_1 99_2", TRUE},
    {"determinant:size=4", "3_5 15_8 1_2 14_6 16_7 12_1 7_3 8_4 9_9 10_13"},
    {"determinant:form=matrix", "3_5 5_1 1_9 4_6 6_2 2_7", TRUE},
    {"tictactoe", "b2 b3 a1 a2 c3", TRUE},
    {"tictactoe:marks=wild", "Xb2 Oa1", TRUE},
    {"mnk:width=7,height=6,k=4", "d3 d4 c3 e3"},
    {"mnk:width=2,height=9,k=3", "a1 b9"},
    {"fifteen", "5 1 2", TRUE},
    {"words", "hot wasp form", TRUE},
    {"words:lang=ru", "рыба бусы небо", TRUE},
    {"jam", "5 1 2", TRUE},
    {"stones", "1 2", TRUE},
    {"stones:heap=100000", "3", TRUE},
    {"stones:heap=3/4/5,take=any", "2_1", TRUE},
    {"stones:heap=9/1/2/3/4/5/6/7/8/1000", "3_1", TRUE},
    {"gomoku", FIVE},
    {"gomoku:size=unbounded", "a1 (-1,-2)"},
};

static PrintOptions options_of(const char *kind) {
  return export_default_options(export_kind_find(kind, NULL));
}

static PrintJob *job_of(const char *spec, const char *moves) {
  g_autoptr(Line) line = fixture_line(spec, moves);
  return export_job_new_for_line(line, (EngineLimits){.memory = 16 << 20, .threads = 1});
}

static Printout *draw(const char *spec, const char *moves, PrintOptions options, GError **error) {
  g_autoptr(PrintJob) job = job_of(spec, moves);
  return export_printout(job, &options, NULL, error);
}

static const Shape *shape_at(const Scene *scene, guint index) {
  return &g_array_index(scene->shapes, Shape, index);
}

static void check_scene(const Scene *scene, const char *what) {
  Rect ink = scene_ink(scene), frame = rect_inset(scene->frame, -0.01);
  g_test_message("%s, %.0f pt", what, scene->frame.width);
  g_assert_cmpfloat(print_least_type(scene), >=, PRINT_LEAST_TYPE);
  g_assert_true(rect_contains(frame, (Point){ink.x, ink.y}));
  g_assert_true(rect_contains(frame, (Point){rect_right(ink), rect_bottom(ink)}));
  g_autoptr(GArray) labels = g_array_new(FALSE, FALSE, sizeof(Rect));
  for (guint i = 0; i < scene->shapes->len; i++) {
    const Shape *shape = shape_at(scene, i);
    if (shape->pen.stroke != INK_NONE)
      g_assert_cmpfloat(shape->pen.width, >=, 0.28);
    if (shape->kind != SHAPE_TEXT)
      continue;
    Rect box = shape_ink(scene, shape);
    for (guint j = 0; j < labels->len; j++)
      if (rect_overlaps(box, g_array_index(labels, Rect, j)))
        g_test_fail_printf("%s at %.0f pt: “%s” overlaps", what, frame.width, shape->text);
    g_array_append_val(labels, box);
  }
}

static void test_legible_at_every_width(void) {
  static const int widths[] = {12, 20, 30, 40, 160};
  for (const Case *c = cases; c < cases + G_N_ELEMENTS(cases); c++) {
    g_autoptr(PrintJob) job = job_of(c->spec, c->moves);
    g_autoptr(Solution) solution =
        c->is_quick ? engine_try(job->engine, job->line->end, SCOPE_ALL, NULL, 60) : NULL;
    for (guint i = 0; i < 4 * G_N_ELEMENTS(widths); i++) {
      PrintOptions options = options_of("diagram");
      int width = widths[i / 4];
      options.face = i % 2 ? TYPEFACE_SERIF : TYPEFACE_SANS;
      options.look.numbers = options.look.stones = i % 4 >= 2;
      g_autoptr(Scene) scene =
          print_board_scene(job->figure, job->line, options.look.numbers ? solution : NULL, NULL,
                            &options, width * POINTS_PER_MM);
      g_assert_cmpfloat(scene->frame.width, <=, width * POINTS_PER_MM + 0.01);
      check_scene(scene, c->spec);
    }
  }
}

enum { MANY_HEAPS = 23 };

static void draw_many_heaps(Scene *scene, const Board *board) {
  Heap heaps[MANY_HEAPS];
  for (int i = 0; i < MANY_HEAPS; i++)
    heaps[i] = (Heap){i * i, .label = i % 2 ? "The left basket" : NULL};
  g_autoptr(GArray) moves = position_moves(board->line->end);
  Tray tray = {(int)moves->len, &g_array_index(moves, Move, 0), .most = 9,
               .longest = "a long name"};
  scene->frame =
      draw_tray(scene, board, &tray, draw_heaps(scene, board, &(Heaps){heaps, MANY_HEAPS}));
}

static void test_kit_serves_any_game(void) {
  static const BoardFigure figure = {draw_many_heaps};
  g_autoptr(PrintJob) job = job_of("tictactoe", "b2");
  g_autoptr(Solution) solution = engine_try(job->engine, job->line->end, SCOPE_ALL, NULL, 60);
  PrintOptions options = options_of("diagram");
  for (int width = 15; width <= 120; width *= 2) {
    g_autoptr(Scene) scene =
        print_board_scene(&figure, job->line, solution, NULL, &options, width * POINTS_PER_MM);
    g_assert_cmpuint(scene->places->len, ==, MANY_HEAPS);
    check_scene(scene, "many heaps");
  }
  Board board = board_of(job->line);
  board.interactive = TRUE;
  g_autoptr(Scene) scene = board_scene(&figure, &board);
  g_assert_cmpuint(scene->targets->len, ==, solution->moves->len);
  for (guint i = 0; i < scene->targets->len; i++) {
    const Target *target = &g_array_index(scene->targets, Target, i);
    g_assert_cmpint(target->move, ==, solution_move(solution, i)->move);
    g_assert_true(scene_target_at(scene, rect_centre(target->box)) == target);
  }
}

static GBytes *paint_in_one_ink(const Scene *scene) {
  enum { SIDE = 256 };
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, SIDE, SIDE);
  cairo_t *cr = cairo_create(surface);
  cairo_set_source_rgb(cr, 1, 1, 1);
  cairo_paint(cr);
  scene_paint(scene, cr, THEME_MONO);
  cairo_destroy(cr);
  cairo_surface_flush(surface);
  GBytes *pixels = g_bytes_new(cairo_image_surface_get_data(surface),
                               (gsize)SIDE * (gsize)cairo_image_surface_get_stride(surface));
  cairo_surface_destroy(surface);
  return pixels;
}

static GBytes *paint_moves(const char *spec, const char *moves, int width) {
  g_autoptr(Line) line = fixture_line(spec, moves);
  PrintOptions options = options_of("diagram");
  options.mono = TRUE;
  options.layers.last_move = FALSE;
  g_autoptr(Scene) scene = print_board_scene(line->game->entry->figure, line, NULL, NULL, &options,
                                             width * POINTS_PER_MM);
  return paint_in_one_ink(scene);
}

static void test_one_ink_shows_the_owner(void) {
  static const char *const swaps[][3] = {{"determinant", "3_5 5_8", "5_8 3_5"},
                                         {"tictactoe:marks=wild", "Xa1 Ob2", "Ob2 Xa1"},
                                         {"fifteen", "1 2", "2 1"},
                                         {"words", "hot wasp", "wasp hot"},
                                         {"jam", "1 2", "2 1"},
                                         {"gomoku", "h8 i9", "i9 h8"}};
  for (gsize i = 0; i < 2 * G_N_ELEMENTS(swaps); i++) {
    g_autoptr(GBytes) one = paint_moves(swaps[i / 2][0], swaps[i / 2][1], i % 2 ? 12 : 40);
    g_autoptr(GBytes) other = paint_moves(swaps[i / 2][0], swaps[i / 2][2], i % 2 ? 12 : 40);
    g_assert_false(g_bytes_equal(one, other));
  }
}

/* All the text of a figure, with a bar after each piece. */
static char *text_of(const Printout *printout) {
  const Scene *page = printout_page(printout, 0);
  GString *text = g_string_new("|");
  for (guint i = 0; i < page->shapes->len; i++)
    if (shape_at(page, i)->text)
      g_string_append_printf(text, "%s|", shape_at(page, i)->text);
  return g_string_free(text, FALSE);
}

static gboolean says(const char *spec, const char *moves, PrintOptions options, const char *words) {
  g_autoptr(GError) error = NULL;
  g_autoptr(Printout) printout = draw(spec, moves, options, &error);
  g_assert_no_error(error);
  check_scene(printout_page(printout, 0), spec);
  g_autofree char *text = text_of(printout);
  return strstr(text, words) != NULL;
}

static void assert_refused(const char *spec, const char *moves, PrintOptions options,
                           const char *advice) {
  g_autoptr(GError) error = NULL;
  g_autoptr(Printout) printout = draw(spec, moves, options, &error);
  g_assert_null(printout);
  g_assert_nonnull(strstr(error->message, advice));
}

#define LAYER(field) G_STRUCT_OFFSET(PrintOptions, field)

static void test_layers_switch(void) {
  static const struct {
    gsize offset;
    const char *spec, *moves, *words;
  } layers[] = {
      {LAYER(values), "determinant", ARTICLE, "|2₁|−7|"},
      {LAYER(caption), "determinant", ARTICLE, "|Second player wins by 7|"},
      {LAYER(layers.products), "determinant", ARTICLE, "|72|"},
      {LAYER(layers.measures), "determinant", ARTICLE, "71/15|"},
      {LAYER(layers.coordinates), "determinant", ARTICLE, "|9|"},
      {LAYER(layers.coordinates), "tictactoe", "b2", "|c|"},
      {LAYER(look.numbers), "jam", "5 1 2", "|3.|"},
      {LAYER(layers.winning_line), "fifteen", "5 1 2 3 8", "|2 + 5 + 8 = 15|"},
      {LAYER(equivalent), "fifteen", "5", "|c|"},
  };
  for (gsize i = 0; i < 2 * G_N_ELEMENTS(layers); i++) {
    PrintOptions options = options_of("diagram");
    G_STRUCT_MEMBER(gboolean, &options, layers[i / 2].offset) = i % 2 == 1;
    g_assert_cmpint(says(layers[i / 2].spec, layers[i / 2].moves, options, layers[i / 2].words), ==,
                    i % 2 == 1);
  }
}

static void test_last_move_switches(void) {
  for (const Case *c = cases; c < cases + G_N_ELEMENTS(cases); c++) {
    PrintOptions options = options_of("diagram");
    g_autoptr(Printout) with = draw(c->spec, c->moves, options, NULL);
    options.layers.last_move = FALSE;
    g_autoptr(Printout) without = draw(c->spec, c->moves, options, NULL);
    /* A heap that is drawn as a mound has no room for what was taken. */
    if (!g_str_equal(c->spec, "stones:heap=100000"))
      g_assert_cmpuint(printout_page(with, 0)->shapes->len, >,
                       printout_page(without, 0)->shapes->len);
  }
}

static void test_marks(void) {
  g_autoptr(PrintJob) job = job_of("tictactoe", "b2");
  g_strfreev(node_swap_property((Node *)job->node, "LB", g_strsplit("a1:here", ",", -1)));
  PrintOptions options = options_of("diagram");
  for (options.layers.marks = FALSE; options.layers.marks <= TRUE; options.layers.marks++) {
    g_autoptr(Printout) printout = export_printout(job, &options, NULL, NULL);
    g_autofree char *text = text_of(printout);
    g_assert_cmpint(strstr(text, "|here|") != NULL, ==, options.layers.marks);
  }
}

static void test_advised_width_works(void) {
  PrintOptions options = options_of("diagram");
  options.look.numbers = TRUE;
  options.width = 40;
  assert_refused("gomoku", "a1 o15", options, "Make it 55 mm wide");
  options.width = 55;
  g_assert_true(says("gomoku", "a1 o15", options, "|1|2|"));
}

/* The box of the longest strokes, which are the board's own lines. */
static Rect board_box(const char *spec, const char *moves, PrintOptions options) {
  g_autoptr(Printout) printout = draw(spec, moves, options, NULL);
  const Scene *page = printout_page(printout, 0);
  Rect box = {0};
  for (guint i = 0; i < page->shapes->len; i++) {
    Rect ink = shape_ink(page, shape_at(page, i));
    if (shape_at(page, i)->pen.stroke != INK_NONE && ink.width > box.width)
      box = ink;
  }
  return box;
}

static void test_layers_leave_the_board_in_place(void) {
  static const char *const games[][3] = {{"determinant", "", ARTICLE " 2_1 7_3 8_7 9_9"},
                                         {"determinant", "3_5", ARTICLE},
                                         {"tictactoe", "", "b2 b3"},
                                         {"mnk:width=7,height=6,k=4", "", "d3"}};
  for (gsize i = 0; i < 2 * G_N_ELEMENTS(games); i++) {
    PrintOptions full = options_of("diagram");
    full.width = i % 2 ? 40 : 70;
    PrintOptions bare = full;
    bare.layers = (BoardLayers){0};
    g_strlcpy(full.caption_text, "Some words of the author’s own", sizeof full.caption_text);
    Rect one = board_box(games[i / 2][0], games[i / 2][1], bare);
    Rect other = board_box(games[i / 2][0], games[i / 2][2], full);
    g_assert_cmpfloat_with_epsilon(one.x, other.x, 0.1);
    g_assert_cmpfloat_with_epsilon(one.y, other.y, 0.1);
    g_assert_cmpfloat_with_epsilon(one.width, other.width, 0.1);
    g_assert_cmpfloat_with_epsilon(rect_centre(one).x, print_width(&full) / 2, 0.1);
  }
}

static void test_type_suits_the_document(void) {
  for (gsize i = 0; i < 2 * G_N_ELEMENTS(cases); i++) {
    PrintOptions options = options_of(i % 2 ? "sequence" : "diagram");
    export_preset_apply(export_preset_find("article", NULL), &options);
    options.results = FALSE;
    g_autoptr(Printout) printout = draw(cases[i / 2].spec, cases[i / 2].moves, options, NULL);
    const Scene *page = printout_page(printout, 0);
    check_scene(page, cases[i / 2].spec);
    for (guint j = 0; j < page->shapes->len; j++)
      g_assert_cmpfloat(shape_at(page, j)->style.size, <=, 1.4 * options.text_size);
  }
}

static void test_sequence_products(void) {
  PrintOptions options = options_of("sequence");
  options.results = FALSE;
  for (options.width = 40; options.width < 200; options.width += 25) {
    g_assert_true(says("determinant", ARTICLE, options, "|72|"));
    g_assert_true(says("determinant", ARTICLE " 2_1 7_3 8_7 9_9", options, "|252|"));
  }
  options.layers.products = FALSE;
  g_assert_false(says("determinant", ARTICLE, options, "|72|"));
}

static void test_sequence_labels(void) {
  PrintOptions options = options_of("sequence");
  g_strlcpy(options.plies, "5; 2 – 3,3", sizeof options.plies);
  g_assert_true(says("determinant", ARTICLE, options, "|a|) 5₈? (+98)|"));
  g_assert_true(says("determinant", ARTICLE, options, "|b|) 1₂ (+98)|"));
  g_assert_true(says("determinant", ARTICLE, options, "|c|) 6₄? (−7)|"));
  options = options_of("sequence");
  options.best_play = TRUE;
  g_assert_true(says("stones:heap=6", "1", options, "|0 stones|"));
  g_assert_true(says("stones:heap=10000", "", options, "|l|) move 5000: 3"));
}

static void test_sequence_refusals(void) {
  static const char *const lists[][2] = {
      {"6", "no move 6"}, {"two", "“two”"}, {"3-1", "“3-1”"}, {"99999999999", "not the number"}};
  PrintOptions options = options_of("sequence");
  options.results = FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS(lists); i++) {
    g_strlcpy(options.plies, lists[i][0], sizeof options.plies);
    assert_refused("determinant", ARTICLE, options, lists[i][1]);
  }
  g_strlcpy(options.plies, "1-", sizeof options.plies);
  assert_refused("stones:heap=1000", "", options, "no more than 60");
  options.columns = 1;
  assert_refused("determinant", ARTICLE, options, "taller than a page");
  options.columns = 5;
  options.width = 40;
  assert_refused("determinant", ARTICLE, options, "too small");
}

static void test_shared_crop(void) {
  PrintOptions options = options_of("sequence");
  options.results = FALSE;
  g_autoptr(Printout) printout = draw("gomoku", FIVE, options, NULL);
  g_autofree char *text = text_of(printout);
  g_auto(GStrv) between = g_strsplit(text, "|f|g|h|i|j|k|l|", -1);
  g_assert_cmpuint(g_strv_length(between), ==, 8 + 1);
}

static void test_letters(void) {
  static const struct {
    guint index;
    const char *letter;
  } letters[] = {{0, "a"}, {25, "z"}, {26, "aa"}, {27, "ab"}, {52, "ba"}};
  for (gsize i = 0; i < G_N_ELEMENTS(letters); i++) {
    g_autofree char *letter = sequence_letter(letters[i].index);
    g_assert_cmpstr(letter, ==, letters[i].letter);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_set_nonfatal_assertions();
  g_test_add_func("/boards/legible-at-every-width", test_legible_at_every_width);
  g_test_add_func("/boards/kit-serves-any-game", test_kit_serves_any_game);
  g_test_add_func("/boards/one-ink-shows-the-owner", test_one_ink_shows_the_owner);
  g_test_add_func("/diagram/layers-switch", test_layers_switch);
  g_test_add_func("/diagram/last-move-switches", test_last_move_switches);
  g_test_add_func("/diagram/marks", test_marks);
  g_test_add_func("/diagram/advised-width-works", test_advised_width_works);
  g_test_add_func("/diagram/layers-leave-the-board", test_layers_leave_the_board_in_place);
  g_test_add_func("/diagram/type-suits-the-document", test_type_suits_the_document);
  g_test_add_func("/sequence/products", test_sequence_products);
  g_test_add_func("/sequence/labels", test_sequence_labels);
  g_test_add_func("/sequence/refusals", test_sequence_refusals);
  g_test_add_func("/sequence/shared-crop", test_shared_crop);
  g_test_add_func("/sequence/letters", test_letters);
  return g_test_run();
}
