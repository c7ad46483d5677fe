#include "figures/graph.h"

#include "analysis/wording.h"
#include "base/i18n.h"
#include "figures/verdict-mark.h"

#define SYMBOL 9.0
#define LEAST_STEP 7.0 /* at which each move has a symbol of its own */
#define DOT 1.3
#define LEAST_CURSOR 4.0
#define AXIS_HEIGHT 13.0
#define LEAST_TICK_GAP 34.0

typedef struct {
  guint count;
  double least, most;
  Rect plot;
} Axes;

static double height_of(const Graph *graph, Result result) {
  return graph->game->has_margin ? result.margin : result_sign_for(result, PLAYER_FIRST);
}

static gboolean has_height(const Graph *graph, guint index) {
  Result result = graph->results[index];
  return graph->game->has_margin ? result.has_margin : result_is_known(result);
}

static double y_of(const Axes *axes, double value) {
  return axes->plot.y + axes->plot.height * (axes->most - value) / (axes->most - axes->least);
}

static double step_of(const Axes *axes) {
  return axes->plot.width / axes->count;
}

static Point point_of(const Graph *graph, const Axes *axes, guint index) {
  return (Point){
      axes->plot.x + (index + 0.5) * step_of(axes),
      y_of(axes, has_height(graph, index) ? height_of(graph, graph->results[index]) : 0)};
}

guint graph_moves_at(const Graph *graph, guint index) {
  return graph->moves < graph->count || graph->count < 2
             ? index
             : (guint)((guint64)index * graph->moves / (graph->count - 1));
}

static double x_after(const Graph *graph, const Axes *axes, guint made) {
  double index = graph->moves ? (double)made * (graph->count - 1) / graph->moves : made;
  return axes->plot.x + (index + 0.5) * step_of(axes);
}

static Axes fit_axes(const Graph *graph, double width, double height) {
  double labels = graph->game->has_margin ? 36 : 50;
  Axes axes = {.plot = {labels, SYMBOL, width - labels - LEAST_CURSOR / 2, height - 2 * SYMBOL}};
  axes.plot.height -= graph->moves > 0 ? AXIS_HEIGHT : 0;
  axes.count = graph->count;
  for (guint i = 0; i < graph->count; i++) {
    axes.least = MIN(axes.least, height_of(graph, graph->results[i]));
    axes.most = MAX(axes.most, height_of(graph, graph->results[i]));
  }
  if (!graph->game->has_margin || axes.least == axes.most) {
    axes.least = -1;
    axes.most = 1;
  }
  return axes;
}

/* Unknown results stand on the middle line, whose label must not pass them off as draws. */
static gboolean middle_is_only_unknown(const Graph *graph) {
  gboolean has_unknown = FALSE;
  for (guint i = 0; i < graph->count; i++) {
    if (graph->results[i].winner == WINNER_DRAW)
      return FALSE;
    has_unknown = has_unknown || !result_is_known(graph->results[i]);
  }
  return has_unknown;
}

static char *name_level(const Graph *graph, double level, Typeface face, TextStyle style) {
  if (graph->game->has_margin)
    return notation_signed((gint64)level);
  Winner winner = result_from_margin((gint32)level, 0).winner;
  return winner == WINNER_DRAW && middle_is_only_unknown(graph)
             ? g_strdup("")
             : winner_label(face, style, graph->game, winner);
}

static void draw_levels(Scene *scene, const Graph *graph, const Axes *axes) {
  double levels[] = {0, axes->most, axes->least}, zero = y_of(axes, 0);
  for (gsize i = 0; i < G_N_ELEMENTS(levels); i++) {
    double y = y_of(axes, levels[i]);
    if (i > 0 && (ABS(y - zero) < 13 || (graph->game->has_margin && ABS(levels[i]) <= 1)))
      continue;
    scene_line(scene, (Point){axes->plot.x + 1, y}, (Point){rect_right(axes->plot) - 1, y},
               (Pen){.stroke = INK_RULE, .width = 1, .dashed = i > 0});
    TextStyle style = {11, INK_MUTED, .align = ALIGN_RIGHT, .room = axes->plot.x - 6};
    g_autofree char *label = name_level(graph, levels[i], scene->face, style);
    scene_text(scene, (Point){axes->plot.x - 5, y}, style, label);
  }
}

static void draw_point(Scene *scene, const Graph *graph, const Axes *axes, guint index) {
  Point point = point_of(graph, axes, index);
  Result result = graph->results[index];
  double step = step_of(axes);
  if (step >= LEAST_STEP)
    draw_winner_symbol(scene, point, MIN(SYMBOL, step), result.winner, graph->solving);
  else if (result_is_known(result))
    scene_circle(scene, point, DOT, pen_fill(winner_ink(result.winner)));
  g_autofree char *verdict = wording_verdict(graph->game, result);
  guint made = graph_moves_at(graph, index);
  char *name = made ? g_strdup_printf(_("After move %u: %s"), made, verdict)
                    : g_strdup_printf(_("At the start: %s"), verdict);
  Rect column = {point.x - step / 2, 0, step, scene->frame.height};
  scene_target(scene, (Target){column, 4, TARGET_NONE, made, name});
}

/* Where moves are only dots, each run with one winner has a symbol, if there is room for it. */
static void draw_runs(Scene *scene, const Graph *graph, const Axes *axes) {
  for (guint first = 0, end = 0; first < graph->count; first = end) {
    Winner winner = graph->results[first].winner;
    while (end < graph->count && graph->results[end].winner == winner)
      end++;
    if ((end - first) * step_of(axes) >= LEAST_STEP)
      draw_winner_symbol(scene, point_of(graph, axes, (first + end - 1) / 2), SYMBOL, winner,
                         graph->solving);
  }
}

/* Numbers every 1, 2, 5, 10, 20… moves, as closely as they fit. */
static void draw_axis(Scene *scene, const Graph *graph, const Axes *axes) {
  TextStyle style = {10.5, INK_MUTED, .align = ALIGN_CENTRE};
  g_autofree char *longest = g_strdup_printf("%u", graph->moves);
  double width = text_width(scene->face, style, longest), y = scene->frame.height - AXIS_HEIGHT;
  guint every = 1;
  for (guint i = 0; every < graph->moves && x_after(graph, axes, every) - x_after(graph, axes, 0) <
                                                MAX(LEAST_TICK_GAP, width + 10);
       i++)
    every = i % 3 == 1 ? every / 2 * 5 : every * 2;
  for (guint made = 0; made <= graph->moves; made += every) {
    double x = x_after(graph, axes, made);
    scene_line(scene, (Point){x, y - 3}, (Point){x, y}, pen_line(INK_FAINT, 1));
    scene_printf(scene, (Point){MIN(x, scene->frame.width - width / 2), y + AXIS_HEIGHT / 2}, style,
                 "%u", made);
  }
}

Scene *graph_scene(const Graph *graph, double width, double height) {
  Scene *scene = scene_new(graph->face);
  scene->frame = (Rect){0, 0, width, height};
  if (graph->count == 0)
    return scene;
  Axes axes = fit_axes(graph, width, height);
  if (graph->current != TARGET_NONE) {
    Point centre = {x_after(graph, &axes, (guint)graph->current), rect_centre(axes.plot).y};
    scene_box(
        scene,
        rect_around(centre, CLAMP(step_of(&axes), LEAST_CURSOR, 20), axes.plot.height + 2 * SYMBOL),
        6, pen_fill(INK_SHADE));
  }
  draw_levels(scene, graph, &axes);
  for (guint i = 1; i < graph->count; i++)
    if (has_height(graph, i - 1) && has_height(graph, i))
      scene_line(scene, point_of(graph, &axes, i - 1), point_of(graph, &axes, i),
                 pen_line(INK_MUTED, 1.3));
  for (guint i = 0; i < graph->count; i++)
    draw_point(scene, graph, &axes, i);
  if (step_of(&axes) < LEAST_STEP)
    draw_runs(scene, graph, &axes);
  if (graph->moves > 0)
    draw_axis(scene, graph, &axes);
  return scene;
}
