/* Boards: their targets, their frames, and their exports. */
#include "conformance/samples.h"
#include "export/export.h"
#include "figures/area.h"
#include "support/fixtures.h"

#define SLACK 0.01
enum { OVERVIEW_WIDTH = 300 };

static const Target *target_at(const Scene *scene, guint index) {
  return &g_array_index(scene->targets, Target, index);
}

/* Whether some point of the target lies under no other. */
static gboolean can_be_hit(const Scene *scene, const Target *target) {
  static const double shares[] = {0.5, 0.25, 0.75};
  Rect box = target->box;
  for (gsize i = 0; i < G_N_ELEMENTS(shares); i++)
    for (gsize j = 0; j < G_N_ELEMENTS(shares); j++)
      if (scene_target_at(scene, (Point){box.x + box.width * shares[i],
                                         box.y + box.height * shares[j]}) == target)
        return TRUE;
  return FALSE;
}

static void add_choice(GArray *choices, gint64 choice) {
  for (guint i = 0; i < choices->len; i++)
    if (g_array_index(choices, gint64, i) == choice)
      return;
  g_array_append_val(choices, choice);
}

static void assert_inside_frame(const Scene *scene, Rect box) {
  Rect room = rect_inset(scene->frame, -SLACK);
  g_assert_cmpfloat(box.x, >=, room.x);
  g_assert_cmpfloat(box.y, >=, room.y);
  g_assert_cmpfloat(rect_right(box), <=, rect_right(room));
  g_assert_cmpfloat(rect_bottom(box), <=, rect_bottom(room));
}

/* Notes the moves and the choices that one click can make. */
static void click_everything(const Board *board, GHashTable *played, GArray *choices) {
  g_autoptr(Scene) scene = board_scene(board->line->game->entry->figure, board);
  assert_inside_frame(scene, scene_ink(scene));
  for (guint i = 0; i < scene->targets->len; i++) {
    const Target *target = target_at(scene, i);
    g_assert_cmpstr(target->name, >, "");
    assert_inside_frame(scene, target->box);
    if (target->move != TARGET_NONE)
      g_assert_true(position_check_move(board->line->end, target->move, NULL));
    if (!can_be_hit(scene, target))
      continue;
    if (target->move != TARGET_NONE)
      g_hash_table_add(played, GINT_TO_POINTER(target->move));
    else if (target->item != TARGET_NONE)
      add_choice(choices, target->item);
  }
}

/* For a figure that pans: all the cells of these moves. */
static Area area_of_moves(const Line *line, const GArray *moves) {
  const BoardFigure *figure = line->game->entry->figure;
  Area area = figure->home ? figure->home(line) : (Area){0};
  for (guint i = 0; figure->home && i < moves->len; i++)
    area = area_union(area, figure->locate(line->game, g_array_index(moves, Move, i)));
  return area;
}

static void assert_moves_clickable(const Line *line) {
  g_autoptr(GHashTable) played = g_hash_table_new(NULL, NULL);
  g_autoptr(GArray) choices = g_array_new(FALSE, FALSE, sizeof(gint64));
  add_choice(choices, TARGET_NONE);
  Board board = board_of(line);
  g_autoptr(GArray) moves = position_moves(line->end);
  board.interactive = TRUE;
  board.area = area_of_moves(line, moves);
  for (guint i = 0; i < choices->len; i++) {
    board.choice = g_array_index(choices, gint64, i);
    click_everything(&board, played, choices);
  }
  for (guint i = 0; i < moves->len; i++)
    g_assert_true(g_hash_table_contains(played, GINT_TO_POINTER(g_array_index(moves, Move, i))));
}

static void test_targets(gconstpointer spec) {
  g_autoptr(GPtrArray) lines = sample_lines(spec, 1);
  for (guint i = 0; i < lines->len; i++)
    assert_moves_clickable(lines->pdata[i]);
}

static void assert_framed(const Board *board) {
  const BoardFigure *figure = board->line->game->entry->figure;
  g_autoptr(Line) empty = line_new(board->line->game);
  Board opening = board_of(empty);
  opening.interactive = board->interactive;
  opening.area = board->area;
  g_autoptr(Scene) first = board_scene(figure, &opening);
  g_autoptr(Scene) scene = board_scene(figure, board);
  /* In print, a figure that pans may add a note on what is out of sight. */
  if (board->interactive || !figure->home)
    g_assert_cmpmem(&scene->frame, sizeof(Rect), &first->frame, sizeof(Rect));
  g_assert_cmpuint(scene->shapes->len, >, 0);
  g_assert_cmpuint(scene->places->len, >, 0);
  g_assert_cmpuint(scene->places->len, ==, first->places->len);
  assert_inside_frame(scene, scene_ink(scene));
  g_assert_true(board->interactive || scene->targets->len == 0);
  g_autoptr(Scene) overview = board_overview_scene(figure, board, OVERVIEW_WIDTH);
  if (overview)
    assert_inside_frame(overview, scene_ink(overview));
}

static void assert_framed_every_way(const Line *line, const Solution *solution) {
  g_autoptr(GArray) moves = position_moves(line->end);
  Board board = board_of(line);
  const BoardFigure *figure = line->game->entry->figure;
  /* A part of the board, so that some of the play is out of sight. */
  board.area = figure->home ? area_resize(figure->home(line), 9, 7) : (Area){0};
  board.solution = solution;
  board.face = TYPEFACE_SERIF;
  assert_framed(&board);
  board.face = TYPEFACE_SANS;
  board.interactive = board.solving = TRUE;
  assert_framed(&board);
  board.look = (BoardLook){TRUE, TRUE, TRUE};
  board.preview = moves->len ? g_array_index(moves, Move, moves->len - 1) : MOVE_NONE;
  assert_framed(&board);
}

static gboolean is_open_ended(const char *spec) {
  g_autoptr(Game) game = fixture_game(spec);
  return game->entry->engine->is_open_ended;
}

static Line *late_position(const char *spec) {
  if (!is_open_ended(spec))
    return sample_endgame(spec, 0);
  g_autoptr(Line) game = sample_game(spec, 0);
  return line_prefix(game, game->moves->len - 2);
}

/* NULL for an engine that ends by itself. */
static Monitor *brief_monitor(const char *spec) {
  return is_open_ended(spec) ? monitor_new(NULL, 0.1) : NULL;
}

static void test_frames(gconstpointer spec) {
  g_autoptr(GPtrArray) lines = sample_lines(spec, 1);
  for (guint i = 0; i < lines->len; i++) {
    const Line *line = lines->pdata[i];
    g_autoptr(Solution) unknown = solution_new(line->end, SCOPE_ALL);
    assert_framed_every_way(line, NULL);
    assert_framed_every_way(line, unknown);
  }
  g_autoptr(Line) line = late_position(spec);
  g_autoptr(Monitor) monitor = brief_monitor(spec);
  g_autoptr(Engine) engine = catalog_engine_new(line->game, engine_default_limits());
  g_autoptr(Solution) solution = engine_solve(engine, line->end, SCOPE_ALL, monitor);
  assert_framed_every_way(line, solution);
}

static void assert_exports(const Line *line) {
  for (guint kind = 0; export_kind(kind); kind++) {
    PrintOptions options = export_default_options(export_kind(kind));
    options.values = options.caption = TRUE;
    options.format = options.kind->is_figure ? FORMAT_SVG : FORMAT_PDF;
    g_autoptr(PrintJob) job = export_job_new_for_line(line, engine_default_limits());
    if (export_needs_strategy(&options))
      job->handbook = handbook_new(line, STRATEGY_PERFECT);
    g_autoptr(Monitor) monitor = monitor_new(NULL, 0.2);
    g_autoptr(GError) error = NULL;
    g_autoptr(Printout) printout = export_printout(job, &options, monitor, &error);
    /* Other kinds mark as unknown what a busy machine left unproved, but a worksheet may not. */
    if (!printout && monitor_stopped(monitor) && g_str_equal(options.kind->name, "worksheet"))
      continue;
    g_assert_no_error(error);
    g_assert_nonnull(printout);
    for (guint i = 0; i < printout->pages->len; i++)
      assert_inside_frame(printout_page(printout, i), scene_ink(printout_page(printout, i)));
    g_autoptr(GBytes) bytes = printout_render(printout, options.format, &error);
    g_assert_no_error(error);
    g_assert_cmpuint(g_bytes_get_size(bytes), >, 0);
  }
}

static void test_exports(gconstpointer spec) {
  g_autoptr(Line) endgame = late_position(spec);
  /* Judging the early moves of a large game would never end. */
  g_autoptr(Line) line = line_new_at(endgame->end);
  g_autoptr(GArray) moves = position_moves(line->end);
  line_play(line, g_array_index(moves, Move, 0));
  assert_exports(line);
  g_autoptr(Line) game = sample_game(spec, 0);
  assert_exports(game);
}

void add_figure_tests(void) {
  add_test_for_variants("/figures/targets", test_targets);
  add_test_for_variants("/figures/frames", test_frames);
  add_test_for_variants("/figures/exports", test_exports);
}
