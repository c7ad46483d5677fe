#include "figures/print/position-graph.h"

#include <math.h>
#include <string.h>

#include "base/error.h"
#include "base/i18n.h"

#define NAME_STYLE ((TextStyle){8.5, INK_TEXT, .align = ALIGN_CENTRE})
#define NODE_HEIGHT 15.0
#define LEAST_GAP 5.0
#define USUAL_GAP 14.0
#define HEAD_LENGTH 4.0
#define HIGHEST_ARCH 110.0

typedef struct {
  guint from, to;
} Arrow;

typedef struct {
  gboolean is_impartial; /* a position is then the same whoever is to move */
  GPtrArray *positions;
  GArray *arrows;
  guint place[GRAPH_MOST_POSITIONS]; /* in the line */
  int sign[GRAPH_MOST_POSITIONS];    /* for the player to move: 1 wins, -1 loses, else 0 */
  Winner winner[GRAPH_MOST_POSITIONS];
  /* The layout. */
  gboolean is_upright;
  double node_width, pitch, highest;
} Graph;

static void graph_clear(Graph *graph) {
  g_ptr_array_unref(graph->positions);
  g_array_unref(graph->arrows);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Graph, graph_clear)

static gboolean is_alike_for_both(const Position *position, const GArray *moves) {
  g_autoptr(Position) passed = position_after_pass(position);
  if (position_count_moves(passed) != moves->len)
    return FALSE;
  g_autoptr(GArray) others = position_moves(passed);
  return moves->len ? memcmp(moves->data, others->data, moves->len * sizeof(Move)) == 0
                    : result_sign_for(position_outcome(position), position->to_move) ==
                          result_sign_for(position_outcome(passed), passed->to_move);
}

static gboolean refuse_size(GError **error) {
  return fail(error, SARRUS_ERROR_LIMIT,
              _("A graph holds at most %d positions and %d moves, and this game has more. Start "
                "nearer to the end, or export the map."),
              GRAPH_MOST_POSITIONS, GRAPH_MOST_MOVES);
}

static void add_arrow(Graph *graph, Arrow arrow) {
  for (guint i = 0; i < graph->arrows->len; i++)
    if (memcmp(&g_array_index(graph->arrows, Arrow, i), &arrow, sizeof arrow) == 0)
      return;
  g_array_append_val(graph->arrows, arrow);
}

/* It stops, and clears `is_impartial`, at a position that shows the players to differ. */
static gboolean explore(Graph *graph, const Position *start, GError **error) {
  g_ptr_array_set_size(graph->positions, 0);
  g_array_set_size(graph->arrows, 0);
  g_ptr_array_add(graph->positions, position_copy(start));
  for (guint from = 0; from < graph->positions->len; from++) {
    const Position *position = graph->positions->pdata[from];
    if (!position_check(position, error))
      return FALSE;
    if (graph->arrows->len + position_count_moves(position) > GRAPH_MOST_MOVES)
      return refuse_size(error);
    g_autoptr(GArray) moves = position_moves(position);
    if (graph->is_impartial && !is_alike_for_both(position, moves)) {
      graph->is_impartial = FALSE;
      return TRUE;
    }
    for (guint i = 0; i < moves->len; i++) {
      g_autoptr(Position) next = position_after(position, g_array_index(moves, Move, i));
      next->to_move = graph->is_impartial ? start->to_move : next->to_move;
      guint to = graph->positions->len;
      if (!g_ptr_array_find_with_equal_func(graph->positions, next, position_equal, &to))
        g_ptr_array_add(graph->positions, g_steal_pointer(&next));
      if (graph->positions->len > GRAPH_MOST_POSITIONS)
        return refuse_size(error);
      add_arrow(graph, (Arrow){from, to});
    }
  }
  return TRUE;
}

/* Next comes the position with the fewest moves into it from those that are not placed yet. */
static void place_positions(Graph *graph) {
  guint count = graph->positions->len;
  gboolean is_placed[GRAPH_MOST_POSITIONS] = {TRUE};
  for (guint place = 1; place < count; place++) {
    guint waits[GRAPH_MOST_POSITIONS] = {0}, best = 0;
    for (guint i = 0; i < graph->arrows->len; i++) {
      Arrow arrow = g_array_index(graph->arrows, Arrow, i);
      waits[arrow.to] += !is_placed[arrow.from] && arrow.from != arrow.to;
    }
    for (guint i = 1; i < count; i++)
      if (!is_placed[i] && (best == 0 || waits[i] < waits[best]))
        best = i;
    is_placed[best] = TRUE;
    graph->place[best] = place;
  }
}

char *position_node_name(const Position *position) {
  g_autofree char *text = position->game->rules->write_position(position);
  g_auto(GStrv) numbers = g_strsplit(text, " ", -1);
  return g_strjoinv(", ", numbers);
}

static char *name_node(const Graph *graph, guint index) {
  const Position *position = graph->positions->pdata[index];
  g_autofree char *name = position_node_name(position);
  const char *mover = position->to_move == PLAYER_FIRST ? "I: " : "II: ";
  return g_strconcat(graph->is_impartial ? "" : mover, name,
                     graph->winner[index] == WINNER_UNKNOWN ? " ?" : "", NULL);
}

static Point point_at(const Graph *graph, double along, double aside) {
  return graph->is_upright ? (Point){aside, along} : (Point){along, -aside};
}

static void draw_arrow(Scene *scene, const Graph *graph, Arrow arrow) {
  gboolean wins = graph->sign[arrow.from] > 0 && graph->sign[arrow.to] < 0;
  double side = wins ? 1 : -1, span = (double)graph->place[arrow.to] - graph->place[arrow.from];
  double edge = (graph->is_upright ? graph->node_width : NODE_HEIGHT) / 2;
  /* Arrows leave a position after its middle and come in before it. */
  double from = graph->place[arrow.from] * graph->pitch + 3;
  double to = graph->place[arrow.to] * graph->pitch - 3;
  double rise = graph->highest * tanh(0.55 * MAX(fabs(span), 1) * graph->pitch / graph->highest);
  double top = side * (edge + HEAD_LENGTH + rise), neck = side * (edge + HEAD_LENGTH);
  Point curve[] = {point_at(graph, from, side * edge), point_at(graph, from, top),
                   point_at(graph, to, top), point_at(graph, to, neck)};
  Point head[] = {point_at(graph, to, side * edge), point_at(graph, to - 1.8, neck + side * 0.6),
                  point_at(graph, to + 1.8, neck + side * 0.6)};
  Ink ink = wins ? INK_ACCENT : INK_MUTED;
  scene_path(scene, SHAPE_CURVE, curve, G_N_ELEMENTS(curve), pen_line(ink, wins ? 1 : 0.45));
  scene_path(scene, SHAPE_POLYGON, head, G_N_ELEMENTS(head), pen_fill(ink));
}

static void draw_node(Scene *scene, const Graph *graph, guint index) {
  Point centre = point_at(graph, graph->place[index] * graph->pitch, 0);
  gboolean loses = graph->sign[index] < 0;
  Ink light = graph->winner[index] == WINNER_DRAW ? INK_RULE : INK_PAPER;
  scene_box(scene, rect_around(centre, graph->node_width, NODE_HEIGHT), 5,
            (Pen){loses ? INK_TEXT : light, INK_TEXT, 0.6, graph->winner[index] == WINNER_UNKNOWN});
  g_autofree char *name = name_node(graph, index);
  TextStyle style = NAME_STYLE;
  style.ink = loses ? INK_PAPER : INK_TEXT;
  scene_text(scene, centre, style, name);
}

/* Across the page if it fits, and else down it. */
static gboolean plan(Graph *graph, const Stack *stack) {
  guint count = graph->positions->len;
  graph->node_width = NODE_HEIGHT;
  for (guint i = 0; i < count; i++) {
    g_autofree char *name = name_node(graph, i);
    graph->node_width = fmax(graph->node_width, text_width(stack->face, NAME_STYLE, name) + 7);
  }
  graph->is_upright = count * (graph->node_width + LEAST_GAP) > stack->width;
  graph->pitch = graph->is_upright ? NODE_HEIGHT + LEAST_GAP
                                   : MIN(stack->width / count, graph->node_width + USUAL_GAP);
  double room = (stack->width - graph->node_width) / 2 - HEAD_LENGTH;
  graph->highest = graph->is_upright ? MIN(room, 2 * HIGHEST_ARCH) : HIGHEST_ARCH;
  return graph->highest >= NODE_HEIGHT;
}

static void explain(Stack *stack, const Graph *graph) {
  gboolean has[WINNER_DRAW + 1] = {0};
  for (guint i = 0; i < graph->positions->len; i++)
    has[graph->winner[i]] = TRUE;
  const char *const sentences[] = {
      _("The player to move wins from a white position and loses from a black one."),
      has[WINNER_DRAW] ? _("Grey positions are draws.") : NULL,
      has[WINNER_UNKNOWN] ? _("“?” stands for a result that is not proved.") : NULL,
      _("Heavy arrows lead from a win to a loss."),
      graph->is_impartial ? NULL : _("The player to move is marked I or II.")};
  g_autoptr(GString) text = g_string_new(NULL);
  for (guint i = 0; i < G_N_ELEMENTS(sentences); i++)
    if (sentences[i])
      g_string_append_printf(text, "%s%s", i ? " " : "", sentences[i]);
  stack_add_note(stack, text->str, 8);
}

gboolean stack_position_graph(Stack *stack, PrintJob *job, gboolean legend, GError **error) {
  g_auto(Graph) graph = {TRUE, g_ptr_array_new_with_free_func((GDestroyNotify)position_free),
                         g_array_new(FALSE, FALSE, sizeof(Arrow))};
  if (!explore(&graph, job->line->end, error) ||
      (!graph.is_impartial && !explore(&graph, job->line->end, error)))
    return FALSE;
  print_job_expect(job, graph.positions->len);
  for (guint i = 0; i < graph.positions->len; i++) {
    const Position *position = graph.positions->pdata[i];
    Result result = print_job_solve(job, position, SCOPE_BEST)->result;
    graph.winner[i] = result.winner;
    graph.sign[i] = result_sign_for(result, position->to_move);
  }
  place_positions(&graph);
  if (!plan(&graph, stack))
    return fail(error, SARRUS_ERROR_LIMIT, _("These positions need a wider figure."));
  g_autoptr(Scene) scene = scene_new(stack->face);
  for (guint i = 0; i < graph.arrows->len; i++)
    draw_arrow(scene, &graph, g_array_index(graph.arrows, Arrow, i));
  for (guint i = 0; i < graph.positions->len; i++)
    draw_node(scene, &graph, i);
  scene->frame = scene_ink(scene);
  stack_add(stack, scene, 0);
  if (legend)
    explain(stack, &graph);
  return TRUE;
}
