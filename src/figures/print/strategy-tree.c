#include "figures/print/strategy-tree.h"

#include <math.h>

#include "base/error.h"
#include "base/i18n.h"
#include "figures/print/game-tree.h"
#include "figures/print/position-graph.h"
#include "figures/print/tidy-layout.h"

#define NAME_SIZE 8.5
#define SMALL_SIZE 7.0
#define NODE_HEIGHT 12.5
#define ROW_HEIGHT 15.0
#define HEADING_HEIGHT 27.0
#define FORK_WIDTH 12.0
#define LEGEND_ROOM 50.0

enum { MOST_LEVELS = 24, MOST_MOVES = 400 };

typedef struct {
  const GameTree *tree;
  Scene *scene;
  TidyNode *places;
  Player winner;
  /* Of each level: where its edges leave the fork, and its nodes' left and width. */
  double fork[MOST_LEVELS + 1], left[MOST_LEVELS + 1], width[MOST_LEVELS + 1];
} Drawing;

static const char *player_name(const Game *game, Player player) {
  if (game->players[player])
    return game->players[player];
  return player == PLAYER_FIRST ? C_("over a level of a tree", "First")
                                : C_("over a level of a tree", "Second");
}

static gboolean is_cut(const GameTreeNode *node) {
  return node->n_children == 0 && !position_is_over(node->position);
}

static char *name_node(const GameTreeNode *node) {
  g_autofree char *name = position_node_name(node->position);
  return g_strconcat(name, is_cut(node) ? " …" : "", NULL);
}

static char *name_edge(const GameTree *tree, const GameTreeNode *node) {
  const Position *parent = game_tree_node(tree, node->parent)->position;
  if (node->depth == 0)
    return g_strdup("");
  Move move = g_array_index(node->moves, Move, 0);
  return parent->game->rules->describe_move ? parent->game->rules->describe_move(parent, move)
                                            : game_move_name(parent->game, move, NOTATION_UNICODE);
}

static guint count_levels(const GameTree *tree) {
  return game_tree_node(tree, tree->nodes->len - 1)->depth + 1;
}

static void plan_levels(Drawing *drawing) {
  const GameTree *tree = drawing->tree;
  Typeface face = drawing->scene->face;
  double edges[MOST_LEVELS + 1] = {0};
  for (guint i = 0; i < tree->nodes->len; i++) {
    const GameTreeNode *node = game_tree_node(tree, i);
    g_autofree char *name = name_node(node), *edge = name_edge(tree, node);
    TextStyle style = {NAME_SIZE, .weight = WEIGHT_BOLD};
    drawing->width[node->depth] =
        fmax(drawing->width[node->depth], fmax(text_width(face, style, name) + 7, 20));
    edges[node->depth] = fmax(edges[node->depth], text_width(face, (TextStyle){SMALL_SIZE}, edge));
    drawing->places[i] = (TidyNode){node->first_child, node->n_children, ROW_HEIGHT};
  }
  for (guint level = 1; level < count_levels(tree); level++) {
    drawing->fork[level] = drawing->left[level - 1] + drawing->width[level - 1] + FORK_WIDTH;
    drawing->left[level] = drawing->fork[level] + edges[level] + 6;
  }
  tidy_layout(drawing->places, tree->nodes->len);
}

static void draw_heading(const Drawing *drawing, guint level) {
  const Position *start = game_tree_node(drawing->tree, 0)->position;
  Player mover = level % 2 ? start->to_move : player_other(start->to_move);
  double left = drawing->fork[level] - FORK_WIDTH / 2;
  double right = drawing->left[level] + drawing->width[level], middle = (left + right) / 2;
  Ink ink = mover == PLAYER_FIRST ? INK_FIRST : INK_SECOND;
  scene_text(drawing->scene, (Point){middle, -HEADING_HEIGHT + 3},
             (TextStyle){NAME_SIZE, ink, WEIGHT_BOLD, ALIGN_CENTRE, .room = right - left},
             player_name(start->game, mover));
  scene_printf(drawing->scene, (Point){middle, -HEADING_HEIGHT + 13},
               (TextStyle){SMALL_SIZE, INK_MUTED, .align = ALIGN_CENTRE}, _("move %u"),
               (level + 1) / 2);
  scene_line(drawing->scene, (Point){left, -7}, (Point){right, -7}, pen_line(INK_TEXT, 0.4));
}

static void draw_node(const Drawing *drawing, guint index) {
  const GameTreeNode *node = game_tree_node(drawing->tree, index);
  guint level = node->depth;
  double y = drawing->places[index].centre;
  Rect box = {drawing->left[level], y - NODE_HEIGHT / 2, drawing->width[level], NODE_HEIGHT};
  g_autofree char *name = name_node(node), *edge = name_edge(drawing->tree, node);
  if (level > 0) {
    double fork = drawing->fork[level] - FORK_WIDTH / 2,
           from = drawing->places[node->parent].centre;
    Point line[] = {{fork - FORK_WIDTH / 2, from}, {fork, from}, {fork, y}, {box.x, y}};
    gboolean is_winners = node->position->to_move != drawing->winner;
    scene_path(drawing->scene, SHAPE_LINE, line, G_N_ELEMENTS(line),
               pen_line(INK_TEXT, is_winners ? 1.1 : 0.4));
    scene_text(drawing->scene, (Point){(fork + box.x) / 2, y - 5},
               (TextStyle){SMALL_SIZE, INK_MUTED, .align = ALIGN_CENTRE}, edge);
  }
  gboolean is_over = position_is_over(node->position);
  Ink tint = drawing->winner == PLAYER_FIRST ? INK_FIRST_TINT : INK_SECOND_TINT;
  scene_box(drawing->scene, box, 3, (Pen){is_over ? tint : INK_PAPER, INK_TEXT, is_over ? 1 : 0.4});
  scene_text(drawing->scene, rect_centre(box),
             (TextStyle){NAME_SIZE, INK_TEXT, is_over ? WEIGHT_BOLD : WEIGHT_REGULAR, ALIGN_CENTRE},
             name);
}

static Scene *draw_tree(const GameTree *tree, Player winner, Typeface face) {
  g_autofree TidyNode *places = g_new0(TidyNode, tree->nodes->len);
  Drawing drawing = {tree, scene_new(face), places, winner};
  plan_levels(&drawing);
  for (guint level = 1; level < count_levels(tree); level++)
    draw_heading(&drawing, level);
  for (guint i = 0; i < tree->nodes->len; i++)
    draw_node(&drawing, i);
  drawing.scene->frame = scene_ink(drawing.scene);
  return drawing.scene;
}

static gboolean is_proved(const GameTree *tree, Player winner) {
  for (guint i = 0; i < tree->nodes->len; i++)
    if (result_sign_for(game_tree_node(tree, i)->result, winner) <= 0)
      return FALSE;
  return TRUE;
}

static gboolean has_cut(const GameTree *tree) {
  for (guint i = 0; i < tree->nodes->len; i++)
    if (is_cut(game_tree_node(tree, i)))
      return TRUE;
  return FALSE;
}

gboolean stack_strategy_tree(Stack *stack, PrintJob *job, const PrintOptions *options,
                             GError **error) {
  int sign =
      result_sign_for(print_job_solve(job, job->line->end, SCOPE_BEST)->result, PLAYER_FIRST);
  if (sign == 0)
    return fail(
        error, SARRUS_ERROR_USAGE,
        _("Neither player has a proved win here, so there is no winning strategy to draw."));
  Player winner = sign > 0 ? PLAYER_FIRST : PLAYER_SECOND;
  g_autoptr(Scene) scene = NULL;
  gboolean goes_on = TRUE;
  guint depth = 0, wanted = options->depth ? (guint)options->depth : MOST_LEVELS;
  for (; goes_on && depth < MIN(wanted, MOST_LEVELS); depth++) {
    g_autoptr(GameTree) tree =
        game_tree_of_moves(job, (TreeTerms){depth + 1, .prune = TRUE, .most_moves = MOST_MOVES});
    if (tree && !is_proved(tree, winner))
      return fail(error, SARRUS_ERROR_LIMIT, _("Not every position of this strategy is proved."));
    g_autoptr(Scene) deeper = tree ? draw_tree(tree, winner, stack->face) : NULL;
    if (!deeper || deeper->frame.width > stack->width ||
        deeper->frame.height > stack->page_height - LEGEND_ROOM)
      break;
    g_clear_pointer(&scene, scene_free);
    scene = g_steal_pointer(&deeper);
    goes_on = has_cut(tree);
  }
  if (!scene || (options->depth && goes_on && depth < wanted))
    return fail(error, SARRUS_ERROR_LIMIT,
                _("This strategy does not fit one page. “--tree game --prune” draws it in parts."));
  stack_add(stack, scene, 0);
  g_autofree char *legend = g_strdup_printf(
      _("Winner: %s. Heavy lines are the winner’s moves, and every reply is shown. The game ends "
        "at a position in bold."),
      player_name(job->line->game, winner));
  if (options->legend)
    stack_add_note(stack, legend, 8);
  if (goes_on)
    stack_add_note(stack, _("Lines that end in “…” are cut short."), options->legend ? 0 : 8);
  return TRUE;
}
